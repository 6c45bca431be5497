"""`recap`: what the player has been told, and the rival accounts of each claim side by side."""

from collections.abc import Iterator

from askttell.dialogue.context import TurnContext
from askttell.dialogue.output import HEADING, NOTE, Line
from askttell.state.memory import knows
from askttell.story.messages import filled
from askttell.story.model import Story
from askttell.story.names import PLAYER
from askttell.story.script import script
from askttell.understanding.generate.wording import is_sentence
from askttell.understanding.language import language_of
from askttell.world.gossip import topic_label
from askttell.world.wording import all_of, definite


def speeches(context: TurnContext) -> dict[str, list[str]]:
    """What each character has told the player, in order."""
    told: dict[str, list[str]] = {}
    translated = context.story.derived(_translated_speeches)
    for (speaker, words), kept in sorted(context.state.recap.items(), key=lambda e: e[1].order):
        told.setdefault(speaker, []).append(kept.filled or translated.get((speaker, words), words))
    return told


def recap(context: TurnContext) -> None:
    sections = [
        (context.message("recap", name=definite(context, speaker)), told)
        for speaker, told in speeches(context).items()
    ]
    sections += accounts(context)
    for heading, rows in sections:
        context.lines += [Line(None, heading, kind=HEADING)] if heading else []
        context.lines += [Line(None, f"  - {' '.join(row.split())}") for row in rows]
    if not sections:
        context.show("no_recap", NOTE)


def _translated_speeches(story: Story) -> dict[tuple[str, str], str]:
    """A save keeps the writer's own words, so that it can move between languages."""
    lines = script(story) if story.is_translated else ()
    return {(each.speaker, each.text.source): each.text.words for each in lines}


def accounts(context: TurnContext) -> Iterator[tuple[str, list[str]]]:
    """For each claim that has come up, a heading, and a row for each version that has.

    They name only who spoke to the player, who must ask to learn where it began.
    """
    noted: dict[str, list[tuple[str, str]]] = {}
    for version, teller, hearer in sorted(
        context.state.notebook, key=lambda k: (context.state.notebook[k], k)
    ):
        noted.setdefault(version, []).append((teller, hearer))
    for claim, versions in context.story.claims.items():
        known = (id for id in versions if id in noted or knows(context.state, PLAYER, id))
        if rows := [_account(context, id, noted.get(id, [])) for id in known]:
            yield context.message("accounts", claim=_quoted(context, claim)), rows


def _account(context: TurnContext, version: str, tellings: list[tuple[str, str]]) -> str:
    people = {
        "account_heard": [teller for teller, hearer in tellings if hearer == PLAYER],
        "account_told": [hearer for teller, hearer in tellings if teller == PLAYER],
    }
    notes = [
        context.message(key, names=all_of(context.story, [definite(context, id) for id in ids]))
        for key, ids in people.items()
        if ids
    ]
    note = "; ".join(filter(None, notes or [context.message("account_found")]))
    label = topic_label(context, version)
    return f"{label[:1].upper()}{label[1:]}" + (note and f" ({note})")


def _quoted(context: TurnContext, topic: str) -> str:
    label = topic_label(context, topic)
    if is_sentence(language_of(context.story), label):
        return filled(context.story.messages["quoted"], {"words": label})
    return label
