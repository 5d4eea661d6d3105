#include "terminal/mouse_reports.hpp"

#include <array>

namespace life::terminal {
namespace {

enum Button {
    left_pressed = 0,
    released = 3,
    left_dragged = 32,
    wheel_turned_up = 64,
    wheel_turned_down = 65
};

std::optional<Event> mouse_event(int button, int column, int row) {
    if (column < 1 || row < 1) {
        return std::nullopt;
    }
    const Position mouse_position{column - 1, row - 1};
    switch (button) {
        case left_pressed:
            return Event{Event::Kind::press, 0, mouse_position};
        case left_dragged:
            return Event{Event::Kind::drag, 0, mouse_position};
        case released:
            return Event{Event::Kind::release, 0, mouse_position};
        case wheel_turned_up:
            return Event{Event::Kind::key, Key::wheel_up};
        case wheel_turned_down:
            return Event{Event::Kind::key, Key::wheel_down};
        default:
            return std::nullopt;
    }
}

}  // namespace

std::optional<Event> read_decimal_mouse_report(const NextByte& next) {
    std::array<int, 3> numbers{};
    int byte = 0;
    for (int& number : numbers) {
        for (byte = next(); byte >= '0' && byte <= '9'; byte = next()) {
            number = (number * 10 + byte - '0') % 100'000;
        }
    }
    if (byte != 'M' && byte != 'm') {
        return std::nullopt;
    }
    return mouse_event(byte == 'm' ? released : numbers[0], numbers[1], numbers[2]);
}

std::optional<Event> read_byte_mouse_report(const NextByte& next) {
    const std::array<int, 3> bytes{next(), next(), next()};
    return mouse_event(bytes[0] - ' ', bytes[1] - ' ', bytes[2] - ' ');
}

}  // namespace life::terminal
