"""Versions of a claim that nobody can ever hear."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.index import GOSSIP, Change
from askttell.story import aspects
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import EVENT


def unheard_versions(reach: Reachability) -> Iterator[Finding]:
    """A player can type anything, but has no cause to where no rule takes it as a statement."""
    story = reach.story
    answered = {
        topic
        for rule in (story.rules.values() if story.claims else ())
        if rule.can_hear(PLAYER) and reach.can_fire(rule.id)
        for trigger, topic in rule.triggers
        if trigger not in (EVENT, "ask")
    }
    for claim, versions in story.claims.items():
        for id in versions:
            if id not in answered and not _is_said(reach, id):
                what = (
                    f"Nobody can ever hear `{id}`: no character says it, "
                    "and no rule answers the player who does."
                )
                hint = (
                    f"Give a rule `reveals: {id}` or `tell: {claim}`; or list it under someone's "
                    "`believes`, and give it `spreads`."
                )
                yield Finding("unheard-version", story.topics[id].at, what, hint, subject=id)


def _is_said(reach: Reachability, version: str) -> bool:
    index = reach.index
    reveals = [c for c in index.changing(aspects.KNOWS, ANY, version) if c.how == aspects.ALOUD]
    return any(
        each.step in reach.steps and (each.step.moment != GOSSIP or _starts(reach, each, version))
        for each in (*reveals, *index.changing(aspects.SPEECH, ANY, "tell", version))
    )


def _starts(reach: Reachability, gossip: Change, version: str) -> bool:
    """Whether the gossip can believe the version without having been told."""
    who = gossip.step.owner
    writes = reach.index.changing(aspects.BELIEF, who, version)
    is_persuaded = any(each.value is True and each.step in reach.steps for each in writes)
    return is_persuaded or version in reach.story.characters[who].believes.values()
