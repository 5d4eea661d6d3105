#include "life/board.hpp"

namespace life {

Board::Board(std::unique_ptr<Rule> rule, std::unique_ptr<Edges> edges, std::unique_ptr<CellStore> store)
    : rule_(std::move(rule)), edges_(std::move(edges)), store_(std::move(store)) {}
void Board::place(const std::vector<Cell>&) {}
std::uint64_t Board::advance(std::uint64_t, const KeepGoing&) {
    return 0;
}
std::uint64_t Board::population() const {
    return 0;
}
Area Board::bounds() const {
    return {};
}
std::vector<Position> Board::cells_in(const Area&) const {
    return {};
}

}  // namespace life
