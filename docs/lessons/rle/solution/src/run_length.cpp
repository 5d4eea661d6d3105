#include "life/run_length.hpp"

namespace life {
namespace {

/// Knows what the runs mean, and nothing about the text that they came from.
class Pen {
public:
    void draw(char symbol, std::int64_t length) {
        if (symbol == 'b') {
            at_.x += length;
        } else if (symbol == '$') {
            at_ = {0, at_.y + length};
        } else {
            for (std::int64_t drawn = 0; drawn < length; ++drawn) {
                cells_.insert(at_);
                ++at_.x;
            }
        }
    }

    const LiveCells& cells() const { return cells_; }

private:
    Position at_;
    LiveCells cells_;
};

std::string run(std::int64_t length, char symbol) {
    if (length == 0) {
        return "";
    }
    return (length == 1 ? "" : std::to_string(length)) + symbol;
}

}  // namespace

LiveCells from_rle(const std::string& text) {
    Pen pen;
    std::int64_t count = 0;
    std::int64_t line = 1;
    std::int64_t column = 0;
    for (const char symbol : text) {
        ++column;
        if (symbol == '!') {
            break;
        }
        if (symbol >= '0' && symbol <= '9') {
            count = count * 10 + (symbol - '0');
        } else if (symbol == 'b' || symbol == 'o' || symbol == '$') {
            pen.draw(symbol, count == 0 ? 1 : count);
            count = 0;
        } else if (symbol == '\n') {
            ++line;
            column = 0;
        } else if (symbol != ' ' && symbol != '\t' && symbol != '\r') {
            const std::string place = "line " + std::to_string(line) + ", column " + std::to_string(column);
            throw Error(place + ": expected a count, b, o, $ or !");
        }
    }
    return pen.cells();
}

std::string to_rle(const LiveCells& cells) {
    std::string text;
    Position next;             // Just after the last cell that was seen.
    std::int64_t waiting = 0;  // Live cells that are seen but not yet written.
    for (const Position cell : cells) {
        if (cell != next) {
            text += run(waiting, 'o');
            waiting = 0;
        }
        if (cell.y > next.y) {
            text += run(cell.y - next.y, '$');
            next = {0, cell.y};
        }
        text += run(cell.x - next.x, 'b');
        ++waiting;
        next.x = cell.x + 1;
    }
    return text + run(waiting, 'o') + "!";
}

}  // namespace life
