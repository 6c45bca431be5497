"""Times a published page in Chromium, from a file. Needs the `test` extra.

python scripts/benchmark_page.py [--story NAME] [--runs N] [--sources] [--semantic]
                                 [--translations] [--recordings MB]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from environment import ROOT
from playwright.sync_api import sync_playwright

import askttell
from askttell.cli.arguments import find_story
from askttell.publish import document
from askttell.semantic.setup import attach_semantics
from askttell.understanding.reader import Reader

sys.path.insert(0, str(ROOT / "tests"))
from web.driver import Player, launch  # noqa: E402

LOOSE_LINES = (
    *("who was it that found the dead man", "waht about the watr", "was he well liked round here"),
    *("is there anybody who wished him harm", "tell me how the valley came to be flooded"),
    *(
        "where were you standing when it hapened",
        "do you serve anything hot",
        "whats the docter like",
    ),
    *("i would like to know who holds the keys", "could it have been an acident"),
)
# In the page, so that Playwright's own delays are left out.
PROBE = """
window.times = {asked: [], answered: [], tasks: [0]};
new PerformanceObserver(list => times.tasks.push(...list.getEntries().map(each => each.duration)))
    .observe({type: "longtask", buffered: true});
const noteEnter = event => event.key === "Enter" && times.asked.push(performance.now());
addEventListener("keydown", noteEnter, true);
new MutationObserver(() => {
    const box = document.getElementById("line");
    if (!times.ready && document.querySelector(".exchange")) {
        times.ready = performance.now();
        requestAnimationFrame(() => setTimeout(() => times.shown = performance.now()));
        box.value = FIRST_LINE;
        box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
    }
    if (times.answered.length < times.asked.length && !document.querySelector(".waiting"))
        times.answered.push(performance.now());
}).observe(document, {childList: true, subtree: true});
"""


def visit(context, page, first_line, figures, which):
    tab = context.new_page()
    tab.add_init_script(PROBE.replace("FIRST_LINE", repr(first_line)))
    tab.goto(f"{page.as_uri()}?seed={which == 'later':d}")
    player = Player(tab)
    player.warm()
    for line in LOOSE_LINES:
        player.say(line)
    times = tab.evaluate("times")
    delays = [end - start for start, end in zip(times["asked"], times["answered"], strict=True)]
    figures["The text box takes a line"].append(times["ready"])
    figures["The opening is painted"].append(times["shown"])
    figures[f"First reply, {which} visit"].append(times["answered"][0])
    figures["A loose line"] += delays[1:]
    figures["Longest task over 50 ms, on the page's thread"].append(max(times["tasks"]))
    tab.close()


def native_times(story, first_line):
    session = askttell.Session(story)
    session.say(first_line)
    story.derived(Reader).prepare()
    for line in LOOSE_LINES:
        started = time.perf_counter()
        session.say(line)
        yield 1000 * (time.perf_counter() - started)


def noise(folder, megabytes):
    """Files of 25 kB, which pack no better than four seconds of recorded speech."""
    files = {f"line-{number}": folder / f"line-{number}.mp3" for number in range(40 * megabytes)}
    for file in files.values():
        file.write_bytes(os.urandom(25_000))
    return files


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--story", default="inquest")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--sources", action="store_true", help="as with neither Node nor 3.14")
    parser.add_argument("--semantic", action="store_true", help="as if the story used the model")
    parser.add_argument("--translations", action="store_true", help="carry the story's others too")
    parser.add_argument("--recordings", type=int, default=0, metavar="MB", help="carry as many")
    args = parser.parse_args()
    if args.sources:
        document.precompiled = lambda *_: None
    story, figures = askttell.load(find_story(args.story)), defaultdict(list)
    if args.semantic:
        attach_semantics(story := replace(story, understanding="semantic"))
    first_line = askttell.Session(story).suggestions()[-1]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = Path(folder, "page.html")
        editions = [document.Edition(story, noise(Path(folder), args.recordings))]
        for code in story.languages[1:] if args.translations else ():
            editions.append(document.Edition(askttell.load(find_story(args.story), code)))
        built = document.build_page(
            story, lambda *_: None, semantic=args.semantic, editions=editions
        )
        print(f"{page.write_bytes(built.content) / 1e6:.1f} MB")
        for _ in range(args.runs):
            browser = launch(playwright)
            context = browser.new_context(offline=True, locale=story.language.replace("_", "-"))
            for which in ("first", "later"):
                visit(context, page, first_line, figures, which)
            browser.close()
    figures["A loose line, in this Python"] += native_times(story, first_line)
    print("| ms | Median | Worst |\n|---|--:|--:|")
    for name, times in figures.items():
        print(f"| {name} | {statistics.median(times):,.0f} | {max(times):,.0f} |")


if __name__ == "__main__":
    main()
