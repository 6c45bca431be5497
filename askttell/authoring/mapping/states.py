"""Each character's state machine."""

from collections.abc import Iterable

from askttell.authoring.index import Index
from askttell.authoring.mapping.chart import DOT, DOTTED, SLANTED, Chart
from askttell.story import aspects
from askttell.story.model import Character, Story


def draw_states(chart: Chart, story: Story) -> None:
    changes: dict[str, dict[tuple[str, str], None]] = {}
    for change in story.derived(Index).changing(aspects.STATE):
        cause = (change.step.rule.id if change.step.rule else change.action.key).partition(".")[2]
        changes.setdefault(change.subject[0], {})[cause.replace("#", " "), change.value] = None
    for id, character in story.characters.items():
        if not character.states:
            continue
        with chart.group(("machine", id), f"States of {character.name}"):
            outermost = [state.id for state in character.states.values() if not state.path[1:]]
            _draw_level(chart, character, outermost)
            for cause in dict.fromkeys(cause for cause, _ in changes.get(id, ())):
                chart.node(("become", id, cause), cause, SLANTED)
        for cause, to in changes.get(id, ()):
            chart.arrow(("become", id, cause), ("state", id, to), "become", DOTTED)


def _draw_level(chart: Chart, character: Character, states: Iterable[str]) -> None:
    id = character.id
    for place, state in enumerate(map(character.states.__getitem__, states)):
        key = ("state", id, state.id)
        if place == 0:
            chart.node(("first", *key), "start", DOT)
            chart.arrow(("first", *key), key)
        if state.children:
            with chart.group(key, state.id + " (history)" * state.history):
                _draw_level(chart, character, state.children)
        else:
            chart.node(key, state.id)
        for transition in state.transitions:
            when = ", ".join(term.text for term in transition.when.terms)
            chart.arrow(key, ("state", id, transition.to), when)
