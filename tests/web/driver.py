"""Plays a published page in Chromium. `scripts/benchmark_page.py` uses it too."""

import os
import shutil
from pathlib import Path

QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # Slow to start, and never seen.
)
PATIENCE_MS = 120_000
PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}

_STORYS_TEXT = """exchange => [...exchange.children]
    .filter(each => !each.matches(".typed, .guess, .remark, .the-end"))
    .map(each => each.textContent).join("\\n")"""


WATCH_WORKER = """Worker = class extends Worker {
    constructor(...given) { window.worker = super(...given) }
}"""
_ASK_WORKER = """message => new Promise(done => {
    worker.addEventListener("message", ({data}) => `${data}`.includes('"id": "x"') && done(data));
    worker.postMessage(message);
})"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("ASKTTELL_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


class Player:
    """`frame` is the tab itself, or a frame within it that holds the story."""

    def __init__(self, tab, frame=None):
        self.tab, self.frame = tab, frame or tab
        self.box = self.frame.get_by_role("textbox")
        self.log = self.frame.get_by_role("log")
        self.sheet = self.frame.get_by_role("dialog")
        self.offers = self.frame.locator("#offers")
        self.warning = self.frame.locator("#warning")

    def type(self, line):
        self.box.fill(line)
        self.box.press("Enter")

    def say(self, line):
        self.type(line)
        return self.reply()

    def reply(self):
        self.frame.wait_for_function("!document.querySelector('.waiting')", timeout=PATIENCE_MS)
        return self.log.locator(".exchange:has(.typed)").last.evaluate(_STORYS_TEXT)

    def opening(self):
        return self.log.locator(".exchange").first.evaluate(_STORYS_TEXT)

    def warm(self):
        done = "performance.getEntriesByName('askttell-warm').length"
        self.frame.wait_for_function(done, timeout=PATIENCE_MS)

    def ask_worker(self, message):
        """A JSON-RPC message whose id is `x`, in a page opened with `WATCH_WORKER`."""
        return self.frame.evaluate(_ASK_WORKER, message)

    def press(self, name, within=None):
        (within or self.frame).get_by_role("button", name=name, exact=True).click()

    def switch_to(self, language):
        self.frame.locator("#open-languages").click()
        self.press(language, self.sheet)

    def faults_in_access(self):
        """What axe finds, once its script has been run in the page."""
        found = self.tab.evaluate("axe.run()")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found]

    def download(self, name):
        """The text of what a button in the menu downloads."""
        self.frame.locator("#open-menu").click()
        with self.tab.expect_download() as caught:
            self.press(name, self.sheet)
        self.frame.locator("#close-sheet").click()
        return Path(caught.value.path()).read_bytes().decode()
