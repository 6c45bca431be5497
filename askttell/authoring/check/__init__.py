"""Finds mistakes in a story that loads, such as rules that can never fire.

To add a check, write a function from a `Reachability` to `Finding`s and list it here. Its code goes
in ignoring.py, and an example in docs/problems.md.
"""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike

from askttell.authoring.check import dead_rules, facts, phrasings, world
from askttell.authoring.check.braces import unfilled_braces
from askttell.authoring.check.circles import goto_circles
from askttell.authoring.check.clues import one_time_clues
from askttell.authoring.check.findings import Finding, as_problems
from askttell.authoring.check.ignoring import unknown_codes
from askttell.authoring.check.languages import language_gaps, missing_articles
from askttell.authoring.check.mentions import undiscussed_mentions
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.check.proving.reasons import why_impossible
from askttell.authoring.check.questions import unanswered_questions, unheard_asks
from askttell.authoring.check.rivalry import rivalries
from askttell.authoring.check.schedules import unwalkable_schedules
from askttell.authoring.check.strays import unread_files
from askttell.authoring.check.versions import unheard_versions
from askttell.authoring.check.walking_off import walks_off
from askttell.authoring.index import Index
from askttell.loading.load import load
from askttell.story import aspects
from askttell.story.collector import collector_paused
from askttell.story.model import Story
from askttell.story.problems import Problem, StoryError

Check = Callable[[Reachability], Iterable[Finding]]

_PROOFS: tuple[Check, ...] = (
    *(dead_rules.dead_rules, dead_rules.dead_conditions, dead_rules.narrator_memories),
    *(rivalries, facts.never_changed, facts.never_read, unanswered_questions, unheard_asks),
    *(walks_off, one_time_clues, undiscussed_mentions, goto_circles, unwalkable_schedules),
    *(world.unreachable_states, world.unreachable_places, world.unheard_events, unheard_versions),
)
"""These rest on knowing all that the story can do."""
_OTHERS: tuple[Check, ...] = (
    *(facts.early_grades, phrasings.shared_phrasings, phrasings.untypable_topics),
    *(unfilled_braces, unread_files, unknown_codes, language_gaps, missing_articles),
)


def check_path(path: str | PathLike[str], language: str | None = None) -> tuple[Problem, ...]:
    """Why the story does not load or, if it does, its warnings."""
    try:
        return check_story(load(path, language))
    except StoryError as error:
        return error.problems


def check_story(story: Story) -> tuple[Problem, ...]:
    """Every warning, the loader's included, in the order of the files."""
    with collector_paused():
        reach = Reachability(story, _has_a_host(story))
        reach.vouch_for(dead_rules.excused_rules(reach))
        checks = _PROOFS * reach.is_proof + _OTHERS
        found = as_problems(story, (finding for check in checks for finding in check(reach)))
    return tuple(sorted((*story.problems, *found), key=lambda p: (p.file, p.line, p.column)))


def impossible_rules(story: Story) -> Mapping[str, str]:
    """The rules that provably can never fire, each with the reason.

    It holds even if a host drives the characters, supplies the `host` functions, sets the facts
    in `host_sets` and raises the events in `host_raises`.
    """
    with collector_paused():
        reach = Reachability(story, driven=True)
        dead = (
            rule for rule in story.rules.values() if reach.is_proof and not reach.can_fire(rule.id)
        )
        return {rule.id: why_impossible(reach, rule).why for rule in dead}


def _has_a_host(story: Story) -> bool:
    """Whether the story shows any sign of being run by a host program."""
    declared = story.host or story.host_sets or story.host_raises
    return bool(declared or story.derived(Index).changing(aspects.CALL))
