#include "engines/int128.hpp"
#include "formats/rule_text.hpp"
#include "formats/writing.hpp"
#include "text/escape.hpp"
#include "text/formatted.hpp"

namespace life::formats {
namespace {

/// Joins runs into lines of at most 70 characters, as the format asks.
class RleBody {
public:
    void add(Int128 length, char tag) {
        if (length > 0 && tag != tag_) {
            write_run();
            tag_ = tag;
        }
        length_ += length;
    }

    std::string finish() {
        add(1, '!');
        write_run();
        return std::move(text_) + '\n';
    }

private:
    void write_run() {
        if (length_ == 0) {
            return;
        }
        const std::string run = length_ == 1 ? std::string(1, tag_) : formatted("{}{}", length_, tag_);
        if (text_.size() - line_start_ + run.size() > 70) {
            text_ += '\n';
            line_start_ = text_.size();
        }
        text_ += run;
        length_ = 0;
    }

    Int128 length_ = 0;
    std::string text_;
    std::size_t line_start_ = 0;
    char tag_ = 'o';
};

}  // namespace

std::string name_and_comments(const Metadata& about) {
    std::string text = about.name.empty() ? "" : "#N " + printable(about.name) + "\n";
    for (const std::string& comment : about.comments) {
        text += comment.empty() ? "#C\n" : "#C " + printable(comment) + "\n";
    }
    return text;
}

std::string write_rle(const Universe& universe, const Metadata& about) {
    const Area bounds = universe.bounds();
    const Position corner = corner_in_file(about.shape.size);
    // Golly reads this line only if it comes first.
    std::string text = formatted("#CXRLE Pos={},{} Gen={}\n", bounds.top_left.x + corner.x,
                                 bounds.top_left.y + corner.y, about.generation);
    text += name_and_comments(about);
    text += formatted("x = {}, y = {}, rule = {}{}\n", bounds.size().width, bounds.size().height,
                      to_string(about.rule), suffix_of(about.shape));

    RleBody body;
    Int128 x = bounds.top_left.x;
    Int128 y = bounds.top_left.y;
    for (const Position cell : universe.cells_in(bounds)) {
        body.add(cell.y - y, '$');
        body.add(cell.x - (cell.y == y ? x : bounds.top_left.x), 'b');
        body.add(1, 'o');
        x = Int128{cell.x} + 1;
        y = cell.y;
    }
    return text + body.finish();
}

}  // namespace life::formats
