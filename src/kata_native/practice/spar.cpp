#include "kata_native/practice/spar.hpp"

namespace life::kata {

void spar(const std::string& test_file, OnSave<Reply>& replies, WatchTerminal& terminal) {
    const std::string heading =
        "You write the tests, in " + test_file + ". I write the simplest code that passes them.\n\n";
    for (;;) {
        if (replies.poll()) {
            terminal.show_meanwhile(wrapped_prose(heading + "Thinking...", terminal.style()));
        }
        if (const std::optional<Reply> reply = replies.take()) {
            terminal.show(
                wrapped_prose(heading + reply->text +
                                  (reply->gives_up ? "To play again, 'life kata reset ID' empties the file."
                                                   : "Save to play.  q quit"),
                              terminal.style()));
            if (reply->gives_up) {
                return;
            }
        }
        const std::optional<int> key = terminal.wait_for_key(std::chrono::milliseconds(50));
        if (key == 'q' || (key == WatchTerminal::end_of_input && !replies.is_working())) {
            return;
        }
    }
}

}  // namespace life::kata
