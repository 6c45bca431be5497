"""Writes a story's PO file, or brings it up to date without losing a translation."""

from collections.abc import Callable, Hashable, Iterator
from datetime import UTC, datetime
from os.path import relpath
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from rapidfuzz import fuzz

from askttell.loading.translation.po import without_octal
from askttell.loading.translation.translator import Key, Translator
from askttell.story.model import Story
from askttell.story.problems import Position
from askttell.story.script import cue_of, script

STORY_FIELD = "X-Story"
"""The header that names the story's file, since two stories may share a folder."""

_FUZZY = "fuzzy"
_ALIKE = 70
"""How alike, in per cent, a text must be to one elsewhere to be taken for it."""
_ADVICE = (
    "A translation of {title}, for askttell.\n"
    "Copy whatever stands in braces as it is. Only the words after a colon and\n"
    "between bars are yours to translate, as in {{coins: Münze|Münzen}}."
)


def read_po(text: str) -> polib.POFile:
    # Given the text itself, polib would split it at Unicode's rarer line breaks too.
    with TemporaryDirectory() as folder:
        file = Path(folder, "old.po")
        file.write_text(without_octal(text), encoding="utf-8")
        return polib.pofile(str(file), encoding="utf-8")


def updated(old: polib.POFile, story: Story, translator: Translator) -> polib.POFile:
    """Has an entry for each text that the story now has, in order, and then the obsolete ones."""
    new = polib.POFile(encoding="utf-8")
    new.header = old.header or _ADVICE.format(title=" ".join((story.title or "a story").split()))
    new.metadata = _metadata(story) | old.metadata | _fixed_metadata(story)
    spare = [each for each in old if each.msgstr or each.tcomment]
    earlier = _matched(list(translator.wanted), spare)
    comments = _comments(story)
    folder = Path(story.at.file).parent
    files = {file: number for number, file in enumerate(story.sources)}

    def place(key: Key) -> tuple[bool, bool, int, int]:
        at, _, is_optional = translator.wanted[key]
        return is_optional, key[0].startswith("message: "), files.get(at.file, 0), at.line

    for context, source in sorted(translator.wanted, key=place):
        wanted = translator.wanted[context, source]
        said = "\n".join(comments.get((wanted.at, source), ()))
        file = Path(relpath(wanted.at.file, folder)).as_posix().replace(" ", "_")
        entry = polib.POEntry(
            msgctxt=context,
            msgid=source,
            comment=wanted.comment or said,
            occurrences=[(file, str(wanted.at.line))],
        )
        if before := earlier.get((context, source)):
            _carry_over(before, entry)
        new.append(entry)
    kept = set(map(id, earlier.values()))
    gone = [each for each in spare if id(each) not in kept]
    gone += _typed_over([each for each in old if not (each.msgstr or each.tcomment)], new)
    new.extend(_obsolete(gone, set(translator.wanted)))
    return new


def _typed_over(empty: list[polib.POEntry], new: polib.POFile) -> Iterator[polib.POEntry]:
    """Those whose `msgid` is like nothing in its place: perhaps a translation in the wrong row."""
    sources: dict[str, list[str]] = {}
    for entry in new:
        sources.setdefault(entry.msgctxt, []).append(entry.msgid)
    for entry in empty:
        here = sources.get(entry.msgctxt)
        if here and all(fuzz.ratio(entry.msgid, each) < _ALIKE for each in here):
            yield entry


def _metadata(story: Story) -> dict[str, str]:
    return {
        "Project-Id-Version": " ".join((story.id or story.title or "story").split()),
        "PO-Revision-Date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M%z"),
        "Last-Translator": "",
        "Language-Team": "",
        "Language": story.language,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
    }


def _fixed_metadata(story: Story) -> dict[str, str]:
    return {
        "Content-Type": "text/plain; charset=UTF-8",
        "X-Source-Language": story.source_language,
        STORY_FIELD: Path(story.at.file).name,
    }


def _comments(story: Story) -> dict[tuple[Position, str], dict[str, None]]:
    """The rows that tell a translator who says a text, and when."""
    rows: dict[tuple[Position, str], dict[str, None]] = {}
    for line in script(story):
        said = [
            f"Speaker: {line.speaker}. Cue: {line.cue}",
            *[f"Note: {line.note}"] * bool(line.note),
        ]
        tidy = (" ".join(row.split()) for row in said)
        rows.setdefault((line.text.at, line.text.source), {}).update(dict.fromkeys(tidy))
    for rule in story.rules.values():
        if rule.choice:
            row = " ".join(f"A numbered choice for the player. Cue: {cue_of(rule)}".split())
            rows[rule.choice.at, rule.choice.source] = {row: None}
    return rows


def _key(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def _matched(wanted: list[Key], old: list[polib.POEntry]) -> dict[Key, polib.POEntry]:
    """The entry that each text had: the same, moved, reworded in place, or both."""
    live_last = sorted(old, key=lambda each: not each.obsolete)
    by_key = {_key(each): each for each in live_last}
    found = {key: by_key.pop(key) for key in wanted if key in by_key}
    translations: dict[str, set[str]] = {}
    for (_, source), entry in by_key.items():
        translations.setdefault(source, set()).add(entry.msgstr)

    def pair(shared: Callable[[Key], Hashable], least: Callable[[polib.POEntry], int]) -> None:
        """Among those that have something in common, the most alike are paired first."""
        groups: dict[Hashable, list[Key]] = {}
        for was in by_key:
            groups.setdefault(shared(was), []).append(was)
        pairs = [(k, was) for k in wanted if k not in found for was in groups.get(shared(k), ())]
        scores = {
            (key, was): (_likeness(key, was), fuzz.ratio(key[0], was[0])) for key, was in pairs
        }
        for key, was in sorted(pairs, key=scores.__getitem__, reverse=True):
            if key not in found and was in by_key and scores[key, was][0] >= least(by_key[was]):
                found[key] = by_key.pop(was)
                # The same words may have been translated differently for different speakers.
                if len(translations[was[1]]) > 1 and not found[key].fuzzy:
                    found[key].flags.append(_FUZZY)

    pair(lambda key: (_kind(key), key[1]), lambda old: 0)
    # One that went in an earlier update has no claim to whatever stands in its place now.
    pair(lambda key: key[0], lambda old: _ALIKE if old.obsolete else 0)
    pair(_kind, lambda old: _ALIKE)
    return found


def _likeness(key: Key, was: Key) -> float:
    """A list is still itself with items added, taken away or reordered."""
    is_list = _kind(key) in ("phrasings", "aliases", "examples", "synonyms")
    return (fuzz.token_set_ratio if is_list else fuzz.ratio)(key[1], was[1])


def _kind(key: Key) -> str:
    """Such as `name` or `phrasings`; empty for what is said or narrated."""
    return key[0].partition(": ")[2].partition(" ")[0]


def _carry_over(old: polib.POEntry, new: polib.POEntry) -> None:
    new.msgstr, new.tcomment, new.flags = old.msgstr, old.tcomment, list(old.flags)
    if old.fuzzy and old.previous_msgid == new.msgid:  # The story's edit has been taken back.
        new.flags.remove(_FUZZY)
    elif old.fuzzy:
        new.previous_msgid = old.previous_msgid
    elif old.msgid != new.msgid and old.msgstr:
        new.previous_msgid, new.flags = old.msgid, [_FUZZY, *old.flags]


def _obsolete(entries: list[polib.POEntry], taken: set[Key]) -> Iterator[polib.POEntry]:
    for old in entries:
        context, source = _key(old)
        while (context, source) in taken:  # gettext refuses twins, even obsolete ones.
            context += " (earlier)"
        taken.add((context, source))
        yield polib.POEntry(
            msgctxt=context or None,
            msgid=source,
            msgstr=old.msgstr,
            tcomment=old.tcomment,
            flags=old.flags,
            obsolete=True,
        )
