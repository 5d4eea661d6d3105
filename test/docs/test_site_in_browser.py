"""The real site, opened from its files in Chromium."""

from pathlib import Path

from browser import BrowserTest
from checker.website import build_site

ROOT = Path(__file__).resolve().parents[2]


class Site(BrowserTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.first_page = build_site(ROOT)
        cls.site = cls.first_page.parent

    def search_for(self, query, scheme="light"):
        """Types the query, and returns the words that the first result marks."""
        self.browser.open(self.first_page, scheme=scheme)
        self.browser.wait_for("document.querySelector('.md-search-result__meta').textContent.includes('Type to')")
        self.browser.value_of("document.querySelector('.md-search__input').focus()")
        self.browser.send("Input.insertText", text=query)
        self.browser.press("End")
        self.browser.wait_for("document.querySelectorAll('.md-search-result__item').length")
        return self.browser.value_of(
            "[...document.querySelectorAll('.md-search-result__item:first-child mark')].map(mark => mark.textContent)")

    def test_search_finds_code_as_it_is_written(self):
        for query in ("testing::NiceMock", "--edges", "EXPECT_CALL", "std::unique_ptr", "NiceMock<MockScreen>",
                      "./life kata", "C++", "B3/S23", "test double"):
            with self.subTest(query):
                self.assertIn(query.lower(), [words.lower() for words in self.search_for(query)])

    def test_search_falls_back_on_the_parts_of_a_name(self):
        self.assertIn("EXPECT_CALL", self.search_for("other::EXPECT_CALL"))

    def test_search_results_are_easy_to_read(self):
        for scheme in ("light", "dark"):
            self.search_for("mock", scheme)
            self.assertEqual(self.browser.value_of("faintText()"), [], scheme)
            self.browser.open(self.site / "docs/reference.html", "?h=mock", scheme)
            self.browser.wait_for("document.querySelectorAll('article mark').length")
            self.assertEqual(self.browser.value_of("faintText()"), [], scheme)

    def test_every_page_is_easy_to_read_and_shows_its_listings_whole(self):
        for page in [self.first_page, *self.site.glob("docs/**/*.html")]:
            with self.subTest(str(page.relative_to(self.site))):
                self.browser.open(page)
                self.browser.value_of("document.querySelectorAll('details').forEach(part => part.open = true)")
                for width, scheme in ((1366, "default"), (1366, "slate"), (360, "default")):
                    self.browser.resize(width)
                    self.browser.value_of(f"document.body.dataset.mdColorScheme = '{scheme}'")
                    self.assertEqual(self.browser.value_of("[...faintText(), ...cutOffListings()]"), [], scheme)

    def test_copying_a_console_listing_takes_only_its_commands(self):
        session = (ROOT / "docs/commands.md").read_text().partition("```console\n")[2].partition("```")[0]
        commands = [line[2:] for line in session.splitlines() if line.startswith("$ ")]
        self.browser.open(self.site / "docs/commands.html")
        self.browser.value_of("document.querySelector('.console').scrollIntoView()")
        self.browser.wait_for("document.querySelectorAll('.console .md-clipboard').length")
        self.browser.value_of("document.oncopy = () => { window.copied = getSelection().toString(); }")

        for way in ("document.querySelector('.console .md-clipboard').click()",
                    "getSelection().selectAllChildren(document.querySelector('.console code'));"
                    "document.execCommand('copy')"):
            self.assertEqual(self.browser.value_of(f"copied = ''; {way}; copied").splitlines(), commands, way)
