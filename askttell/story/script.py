"""Every text that is spoken or narrated, with its id, its speaker and its cue."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from askttell.story.model import Character, Story
from askttell.story.names import ANY, NARRATOR
from askttell.story.rules import Action, Rule
from askttell.story.trees import Text

_LONGEST_LABEL = 48


def line_id(site: str, source: str) -> str:
    """A name that is safe for a file, and changes only with the text's site and the writer's words.

    It is the same in every language.
    """
    label = re.sub(r"[^a-z0-9]+", "-", site.partition("#")[0].lower())[:_LONGEST_LABEL].strip("-")
    checksum = crc32(f"{site}\n{source}".encode(errors="replace"))
    return f"{label or 'line'}-{checksum:08x}"


def gossip_site(teller: str, text: Text) -> str:
    """Any character may say a topic's `gossip`, and each has an id of its own for it."""
    return f"{teller}.{text.site}"


class ScriptLine(NamedTuple):
    id: str
    speaker: str
    """A character, `player` or `narrator`."""
    text: Text
    cue: str
    """What brings it on."""
    note: str = ""


def script(story: Story) -> Iterator[ScriptLine]:
    """The intro, each owner's lines in the order written, the gossip, then the descriptions."""
    if story.intro:
        yield _line(NARRATOR, story.intro, "the opening")
    for owner in story.owners.values():
        for action, cue in _cued_actions(owner):
            yield from _lines_of(action, owner.id, cue, "")
    for topic in map(story.topics.__getitem__, story.rumours):
        for teller in story.characters:
            for text in topic.gossip:
                id = line_id(gossip_site(teller, text), text.source)
                yield ScriptLine(id, teller, text, f"passes on {topic.id}")
    for table in (story.characters, story.things, story.places):
        for id, each in table.items():
            if each.description:
                yield _line(NARRATOR, each.description, f"a look at {id}")


def _line(speaker: str, text: Text, cue: str, note: str = "") -> ScriptLine:
    return ScriptLine(line_id(text.site, text.source), speaker, text, cue, note)


def _lines_of(action: Action, owner: str, cue: str, note: str) -> Iterator[ScriptLine]:
    """A note holds for its action's beats too, unless they have their own."""
    note = action.note or note
    if action.when and action.when.terms:
        cue += f"; if {', '.join(term.text for term in action.when.terms)}"
    for spoken, texts in action.passages:
        speaker = (action.by or owner) if spoken else NARRATOR
        yield from (_line(speaker, text, cue, note) for text in texts if text.words)
    for beat in action.beats:
        yield from _lines_of(beat, owner, cue, note)


def _cued_actions(owner: Character) -> Iterator[tuple[Action, str]]:
    for rule in owner.rules:
        yield rule.action, cue_of(rule)
        if rule.insist:
            yield rule.insist, f"{rule.id}: gets no answer"
    for state in owner.states.values():
        name = f"{owner.id}.{state.id}"
        moments = {"enter": state.enter, "during": state.during, "exit": state.exit}
        yield from ((action, f"{name}: {moment}") for moment, action in moments.items() if action)
        yield from ((each.action, f"{name}: to {each.to}") for each in state.transitions)
    for offer in owner.offers.values():
        yield from ((action, f"{offer.id}: {moment}") for moment, action in offer.actions.items())


def cue_of(rule: Rule) -> str:
    """As `bob.Annoyed: ask identity; when AskedRepeatedly`."""
    topics: dict[str, list[str]] = {}
    for key, topic in rule.triggers:
        topics.setdefault(key, []).append("any" if topic == ANY else topic)
    parts = [f"{key} {', '.join(ids)}" for key, ids in topics.items()]
    if rule.choice:
        parts.append(f'the choice "{rule.choice.words}"')
    if rule.after:
        parts.append(f"after {', '.join(rule.after)}")
    if rule.when.terms:
        parts.append(f"when {', '.join(term.text for term in rule.when.terms)}")
    return f"{rule.id}: {'; '.join(parts)}" if parts else rule.id
