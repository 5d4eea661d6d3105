"""The page that `life explain` writes, opened in Chromium. LIFE_PROGRAM names the built program."""

import os
import subprocess
import tempfile
from pathlib import Path

from browser import BrowserTest


class ExplainPage(BrowserTest):
    def open(self, engine, scheme="light"):
        page = Path(self.enterContext(tempfile.TemporaryDirectory()), "page.html")
        subprocess.run([os.environ["LIFE_PROGRAM"], "explain", "blinker", "--engine", engine, "-o", page], check=True)
        self.browser.open(page, scheme=scheme)

    def texts(self, selector):
        return self.browser.value_of(f"[...document.querySelectorAll('{selector}')].map(part => part.textContent)")

    def test_space_plays_and_pauses(self):
        self.open("markers")
        self.browser.press(" ")
        self.browser.wait_for("document.getElementById('slider').value >= 3")
        self.assertEqual(self.texts("#play"), ["Pause"])

        self.browser.press(" ")
        paused_at = self.texts("#place")
        self.browser.value_of("new Promise(resolve => setTimeout(resolve, 2000))")
        self.assertEqual(self.texts("#play, #place"), ["Play", *paused_at])

    def test_playing_stops_at_the_end_and_can_start_again(self):
        self.open("markers")
        self.browser.press("End", "ArrowLeft", "ArrowLeft", " ")
        self.browser.wait_for("document.getElementById('slider').value == 32")
        self.assertEqual(self.texts("#play"), ["Play"])

        self.browser.press(" ", " ")
        self.assertEqual(self.texts("#place"), ["Step 1 of 32"])

    def test_space_and_enter_press_the_button_that_has_the_focus(self):
        self.open("markers")
        self.browser.press("Tab", "Tab", "Tab", " ", "Enter")
        self.assertEqual(self.texts("#play, #place"), ["Play", "Step 3 of 32"])

    def test_has_labelled_axes_and_a_legend(self):
        self.open("markers")
        self.assertEqual(self.texts(".axis"), ["x →", "y↓"])
        self.assertEqual(self.texts("th[scope]"), list("01234" "012"))
        self.assertIn("2live now, dead next", self.texts("#legend li"))

    def test_counter_shows_the_next_generation_as_it_forms(self):
        self.open("counter")
        populations = []
        for _ in range(self.browser.value_of("steps.length") - 2):
            self.browser.press("ArrowRight")
            populations.append(len(self.texts("table:last-child .v1")))
        self.assertEqual(self.texts("caption"), ["board", "counts", "next"])
        self.assertEqual(list(dict.fromkeys(populations)), [0, 1, 2, 3])

    def test_is_easy_to_read(self):
        for scheme in ("light", "dark"):
            self.open("markers", scheme)
            self.browser.press(*["ArrowRight"] * 8)
            self.assertEqual(self.browser.value_of("faintText()"), [], scheme)
