#pragma once

#include <functional>

#include "life/input_source.hpp"
#include "terminal/console.hpp"

namespace life::terminal {

/// Takes a typed answer on the bottom line of the screen. Escape ends the input.
class Prompt : public InputSource {
public:
    /// `backdrop` draws the rest of the screen, with the given notice on it.
    using Backdrop = std::function<std::vector<Line>(const std::string& notice)>;

    Prompt(Console& console, Backdrop backdrop);

    std::optional<std::string> ask(const std::string& question) override;
    void reject(const std::string& reason) override;

    /// Takes one key, and is true only for y.
    bool confirm(const std::string& question);

private:
    /// Shows the text, and waits for a key. Escape stands in for it if the program must end.
    int next_key(const std::string& text, const std::string& after_cursor = "");

    Console& console_;
    Backdrop backdrop_;
    std::string reason_;
};

/// Lets the player pick one of the items, which scroll if they do not fit. Nothing if they back out.
std::optional<std::size_t> choose_from(Console& console, const std::string& heading,
                                       const std::vector<std::string>& items);

/// Shows the lines until a key other than Up or Down, which scroll them.
void show_page(Console& console, const std::string& heading, const std::vector<std::string>& lines);

/// Lets the player go forward and back through slides, until q. A slide is drawn for a given width.
void show_slides(Console& console, std::size_t count,
                 const std::function<std::vector<std::string>(std::size_t index, std::size_t width)>& slide);

}  // namespace life::terminal
