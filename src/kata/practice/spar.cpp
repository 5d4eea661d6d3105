#include "kata/practice/spar.hpp"

namespace life::kata {

void spar(const std::string& test_file, OnSave<Reply>& replies, Desk& desk) {
    const std::string heading =
        "You write the tests, in " + test_file + ". I write the laziest code that passes them.\n\n";
    for (;;) {
        if (replies.look()) {
            desk.show_meanwhile(paragraphs(heading + "Thinking...", desk.look()));
        }
        if (const std::optional<Reply> reply = replies.take()) {
            desk.show(
                paragraphs(heading + reply->text +
                               (reply->gives_up ? "To play again, 'life kata reset ID' empties the file."
                                                : "Save to play.  q quit"),
                           desk.look()));
            if (reply->gives_up) {
                return;
            }
        }
        const std::optional<int> key = desk.wait_for_key(std::chrono::milliseconds(50));
        if (key == 'q' || (key == Desk::end_of_input && !replies.is_working())) {
            return;
        }
    }
}

}  // namespace life::kata
