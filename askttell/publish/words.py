"""A page's own words in one language: the pack's `[page]`, with what the story adds to it."""

import re
from collections.abc import Iterator

from askttell.control.slots import slot_name
from askttell.play.game import Game
from askttell.story.model import Story
from askttell.story.names import listed
from askttell.understanding.language import Language, language_named, language_of
from askttell.understanding.packs import DEFAULT, shipped_section

_BLANK = re.compile(r"\{[^{}]*\}|[{}]")
_LINE = "line_"
_RIGHT_TO_LEFT = {
    *("ar", "arc", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"),
    *("Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa"),
}


def page_words(story: Story) -> tuple[dict[str, str], list[str]]:
    """The words, and a note for the writer on each of the story's own that cannot be used."""
    pack, game = language_of(story).pack, Game(story)
    words = shipped_section(DEFAULT, "page") | shipped_section(pack.folder, "page")
    added, notes = pack.additions.get("page", {}), []
    for key, stock in words.items():
        blanks = set(_BLANK.findall(stock))
        usable = [each for each in (added.get(key, ""), stock) if _has_blanks(each, blanks)]
        fault = f"it needs {listed([f'`{each}`' for each in sorted(blanks)])}, and no other braces"
        if key.startswith(_LINE):
            command = key.removeprefix(_LINE)
            if added.get(key) in usable:
                fault = f"the story does not read it as the command `{command}`"
            lines = (*usable[:-1], *_own_lines(language_of(story), command), stock)
            usable = [next((each for each in lines if _is_read_as(game, each, command)), stock)]
        elif not blanks:
            fault = "it needs some words, and no braces"
        words[key] = next(iter(usable), stock)
        if added.get(key, words[key]) != words[key]:
            notes.append(f"In `{story.language}`, the page passes over your `{key}`: {fault}.")
    words["slot_previous"] = slot_name(words["slot_previous"]) or "0"
    if not pack.is_shipped and (left := [k for k in words if k not in added and _LINE not in k]):
        notes.append(
            f"In `{story.language}`, {len(left)} of the page's own texts are in English. "
            f"Give yours under `[page]` in `languages/{story.language}.toml`."
        )
    return words, notes


def _has_blanks(text: str, blanks: set[str]) -> bool:
    return bool(text.strip()) and set(_BLANK.findall(text)) == blanks


def _own_lines(language: Language, command: str) -> list[str]:
    """Where English stands in for a pack, the story's own commands are the ones to show."""
    if language.pack.is_shipped:
        return []
    english = set(_lines_in_pack(language_named(), command))
    return [line for line in _lines_in_pack(language, command) if line not in english]


def _lines_in_pack(language: Language, command: str) -> Iterator[str]:
    if command == "correction":
        yield from (f"{phrase} {{what}}" for phrase in sorted(language.corrections))
    elif command in ("save", "restore"):
        yield from (f"{word} {{name}}" for word, each in language.slots.items() if each == command)
    else:
        yield from (phrase for phrase, each in language.game.items() if each == command)


def _is_read_as(game: Game, line: str, command: str) -> bool:
    if command == "correction":
        language = language_of(game.story)
        start = language.words(line.removesuffix("{what}"))
        return language.corrections.opening(start) == len(start) > 0
    return game.understand(line.replace("{name}", "x1")).verb == command


def direction_of(code: str) -> str:
    """The `dir` of a page. A script in the code, as in `ks_Deva`, outweighs the language."""
    language, *rest = code.split("_")
    script = next((part for part in rest if len(part) == 4), language)
    return "rtl" if script in _RIGHT_TO_LEFT else "ltr"
