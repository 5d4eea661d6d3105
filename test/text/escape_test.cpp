#include "text/escape.hpp"

#include <gmock/gmock.h>

namespace life {
namespace {

TEST(Printable, DisarmsControlCharactersAndKeepsTheRest) {
    EXPECT_EQ(printable("a\x1B[2J\tb\n\x7F\xC2\x9B caf\xC3\xA9 \xE9"), "a?[2J b??? caf\xC3\xA9 \xE9");
}

TEST(HtmlText, HoldsNoMarkup) {
    EXPECT_EQ(html_text("<b a=\"&\">\n"), "&#60;b a=&#34;&#38;&#34;&#62;?");
}

TEST(ACsvCell, IsNeverAFormulaOrTwoCells) {
    EXPECT_EQ(csv_cell("Ada"), "Ada");
    EXPECT_EQ(csv_cell(" =1+1"), "' =1+1");
    EXPECT_EQ(csv_cell("a;\"b\""), R"("a;""b""")");
}

}  // namespace

}  // namespace life
