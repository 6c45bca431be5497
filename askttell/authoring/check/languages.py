"""What will not work in a language that has no pack, and names whose gender is unknown."""

from collections.abc import Iterator
from pathlib import Path

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.loading.translation.finding import FOLDER
from askttell.story.model import Story
from askttell.story.names import listed
from askttell.story.problems import Position
from askttell.understanding.generate.grammar import grammar_of, noun_of
from askttell.understanding.language import language_of
from askttell.understanding.packs import DEFAULT, base_of, shipped_section

_WITHOUT = {
    "spelling": "words are not matched to their other forms",
    "commands": "commands such as `take` and `undo` must be typed in English",
    "talk": "greetings and questions are not recognised, and a denial can match what it denies",
    "names": "pronouns are not understood",
    "numbers": "numbers must be typed as figures",
    "time": "`wait until` must be typed in English",
    "standard_topics": "yes, no and the other standard topics have only English phrasings",
    "templates": "suggestions are worded in English",
    "articles": "names are shown with no article",
    "plurals": "numbers choose among English's two plural forms",
    "messages": "the stock messages are English",
    "terminal": "the terminal's menus are English",
    "page": "a web page's buttons are English",
}
"""Each section of a pack, with what a player meets while the English one stands in."""


def language_gaps(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    pack = language_of(story).pack
    if pack.is_shipped:
        return
    lacking = [name for name in _WITHOUT if name not in pack.additions and _matters(story, name)]
    if lacking:
        file = f"{FOLDER}/{base_of(story.language)}.toml"
        what = f"There is no language pack for `{story.language}`, so some things will not work."
        rows = [f"- {_WITHOUT[name][0].upper()}{_WITHOUT[name][1:]}." for name in lacking]
        headings = listed([f"`[{name}]`" for name in lacking])
        hint = "\n".join([*rows, f"To supply them, write `{file}`, with {headings}."])
        yield Finding(
            "no-pack", _place(story), what, hint, word="language" * (not story.is_translated)
        )


def missing_articles(reach: Reachability) -> Iterator[Finding]:
    """A translation's are found as it is loaded, where its lines are known."""
    story = reach.story
    grammar = grammar_of(language_of(story))
    for table in (story.things, story.places) if not story.is_translated else ():
        for id, each in table.items():
            if grammar.lacks_article(noun_of(story, id, each.name)):
                what = (
                    f"`{each.name}` will be shown with no article, since nothing tells its gender."
                )
                first = next(iter(grammar.articles))
                hint = f"Add `article: {first}` or the like, or `article: none` for a proper name."
                yield Finding("no-article", each.at, what, hint)


def _matters(story: Story, section: str) -> bool:
    """A PO file can hold the messages and standard topics, and then counts its own gaps."""
    if section == "messages" and not story.is_translated:
        stock = shipped_section(DEFAULT, section)
        return 2 * sum(story.messages[key] == text for key, text in stock.items()) > len(stock)
    if section in ("messages", "standard_topics"):
        return not story.is_translated
    return section != "time" or story.clock is not None


def _place(story: Story) -> Position:
    files = (file for file in story.sources if Path(file).suffix.lower() == ".po")
    return next((Position(file, 1, 1) for file in files), story.at)
