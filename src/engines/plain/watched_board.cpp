#include "engines/plain/watched_board.hpp"

#include <deque>

#include "engines/plain/rule_table.hpp"
#include "life/board.hpp"

namespace life {
namespace {

/// What the two decorators have overheard between them.
struct Overheard {
    std::unique_ptr<CellStore> store;
    Witness witness;
    /// Board asks the rule about the cells of the last list that it took from the store, in that order.
    std::deque<Cell> listed{};
    bool has_decided = false;

    void tell(const Moment& moment) const {
        const auto stored = [this](Position at) -> std::optional<int> {
            const auto cell = store->find(at);
            return cell ? std::optional(cell->is_alive() ? 1 : 0) : std::nullopt;
        };
        witness(moment, {[&](Position at) { return stored(at).value_or(0); }, stored});
    }
};

class WatchedStore : public CellStore {
public:
    explicit WatchedStore(std::shared_ptr<Overheard> heard) : heard_(std::move(heard)) {}

    void put(const Cell& cell) override {
        heard_->store->put(cell);
        // Before any decision, a live cell is one that is being placed.
        if (heard_->has_decided || !cell.is_alive()) {
            heard_->tell({heard_->has_decided ? Moment::Kind::settled : Moment::Kind::added, cell.position});
        }
    }

    void remove_dead() override {
        heard_->store->remove_dead();
        if (heard_->has_decided) {
            heard_->tell({Moment::Kind::dropped});
        }
    }

    std::vector<Cell> cells() const override {
        std::vector<Cell> all = heard_->store->cells();
        heard_->listed.assign(all.begin(), all.end());
        return all;
    }

    std::optional<Cell> find(Position position) const override { return heard_->store->find(position); }
    std::size_t size() const override { return heard_->store->size(); }

private:
    std::shared_ptr<Overheard> heard_;
};

class WatchedRule : public Rule {
public:
    WatchedRule(const Rule& rule, std::shared_ptr<Overheard> heard) : rule_(rule), heard_(std::move(heard)) {}

    State next_state(State current, int live_neighbours) const override {
        const State next = rule_.next_state(current, live_neighbours);
        if (!heard_->listed.empty()) {
            heard_->has_decided = true;
            heard_->tell({Moment::Kind::decided, heard_->listed.front().position, current == State::alive,
                          live_neighbours, next == State::alive});
            heard_->listed.pop_front();
        }
        return next;
    }

private:
    RuleTable rule_;
    std::shared_ptr<Overheard> heard_;
};

}  // namespace

std::unique_ptr<Universe> make_watched_board(const Rule& rule, const Shape& shape,
                                             std::unique_ptr<CellStore> store, Witness witness) {
    const auto heard = std::make_shared<Overheard>(Overheard{std::move(store), std::move(witness)});
    return std::make_unique<Board>(std::make_unique<WatchedRule>(rule, heard), make_edges(shape),
                                   std::make_unique<WatchedStore>(heard));
}

}  // namespace life
