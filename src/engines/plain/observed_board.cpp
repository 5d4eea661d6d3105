#include "engines/plain/observed_board.hpp"

#include <deque>

#include "engines/plain/rule_table.hpp"
#include "life/board.hpp"

namespace life {
namespace {

struct DecoratorState {
    std::unique_ptr<CellStore> store;
    StepObserver observer;
    /// Board asks the rule about the cells of the last list that it took from the store, in that order.
    std::deque<Cell> listed{};
    bool has_decided = false;

    void notify(const StepEvent& event) const {
        const auto stored = [this](Position at) -> std::optional<int> {
            const auto cell = store->find(at);
            return cell ? std::optional(cell->is_alive() ? 1 : 0) : std::nullopt;
        };
        observer(event, {[&](Position at) { return stored(at).value_or(0); }, stored});
    }
};

class ObservedStore : public CellStore {
public:
    explicit ObservedStore(std::shared_ptr<DecoratorState> shared) : shared_(std::move(shared)) {}

    void put(const Cell& cell) override {
        shared_->store->put(cell);
        // Before any decision, a live cell is one that is being placed.
        if (shared_->has_decided || !cell.is_alive()) {
            shared_->notify(
                {shared_->has_decided ? StepEvent::Kind::applied : StepEvent::Kind::added, cell.position});
        }
    }

    void remove_dead() override {
        shared_->store->remove_dead();
        if (shared_->has_decided) {
            shared_->notify({StepEvent::Kind::dropped});
        }
    }

    std::vector<Cell> cells() const override {
        std::vector<Cell> all = shared_->store->cells();
        shared_->listed.assign(all.begin(), all.end());
        return all;
    }

    std::optional<Cell> find(Position position) const override { return shared_->store->find(position); }
    std::size_t size() const override { return shared_->store->size(); }

private:
    std::shared_ptr<DecoratorState> shared_;
};

class ObservedRule : public Rule {
public:
    ObservedRule(const Rule& rule, std::shared_ptr<DecoratorState> shared)
        : rule_(rule), shared_(std::move(shared)) {}

    State next_state(State current, int live_neighbours) const override {
        const State next = rule_.next_state(current, live_neighbours);
        if (!shared_->listed.empty()) {
            shared_->has_decided = true;
            shared_->notify({StepEvent::Kind::decided, shared_->listed.front().position,
                             current == State::alive, live_neighbours, next == State::alive});
            shared_->listed.pop_front();
        }
        return next;
    }

private:
    RuleTable rule_;
    std::shared_ptr<DecoratorState> shared_;
};

}  // namespace

std::unique_ptr<Universe> make_observed_board(const Rule& rule, const Shape& shape,
                                              std::unique_ptr<CellStore> store, StepObserver observer) {
    const auto shared =
        std::make_shared<DecoratorState>(DecoratorState{std::move(store), std::move(observer)});
    return std::make_unique<Board>(std::make_unique<ObservedRule>(rule, shared), make_edges(shape),
                                   std::make_unique<ObservedStore>(shared));
}

}  // namespace life
