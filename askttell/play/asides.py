"""The commands that take no turn and change nothing."""

from collections.abc import Callable

from askttell.dialogue.output import HEADING, NOTE, Line
from askttell.dialogue.stage import Stage
from askttell.play.scene import SceneView
from askttell.play.suggesting import suggestions
from askttell.story.names import PLAYER, listed
from askttell.understanding.reader import Reader
from askttell.understanding.reading import Clarification
from askttell.world.describing import look, things_at

_MOST_TOPICS = 20
_HELP_EXAMPLES = 3


def _show_each(stage: Stage, items: list[str]) -> None:
    stage.lines += [Line(None, f"  {item}", kind=NOTE) for item in items]


def _topics(stage: Stage) -> None:
    lines = suggestions(stage, _MOST_TOPICS + 1)
    stage.clear()
    stage.show("topics" if lines else "no_topics", NOTE)
    _show_each(stage, lines[:_MOST_TOPICS])
    if lines[_MOST_TOPICS:]:
        stage.show("more_topics", NOTE)


def _help(stage: Stage) -> None:
    story, scene = stage.story, SceneView(stage, PLAYER)
    examples = suggestions(stage, _HELP_EXAMPLES)
    stage.clear()
    someone = scene.talking_to or next(iter(scene.present() or story.characters))
    examples.append(f"talk to {story.name_of(someone)}")
    examples += [f"go {way}" for way in scene.exits()][:1]
    stage.show("help", NOTE)
    _show_each(stage, examples)
    if story.places:
        stage.show("help_places", NOTE)
    stage.show("help_commands", NOTE)


def _recap(stage: Stage) -> None:
    told: dict[str, list[str]] = {}
    for (speaker, words), kept in sorted(stage.state.recap.items(), key=lambda e: e[1].order):
        told.setdefault(speaker, []).append(kept.filled or words)
    for speaker, speeches in told.items():
        stage.show("recap", HEADING, name=stage.story.name_of(speaker))
        stage.lines += [Line(None, f"  - {' '.join(speech.split())}") for speech in speeches]
    if not told:
        stage.show("no_recap", NOTE)


def _inventory(stage: Stage) -> None:
    things = things_at(stage, PLAYER)
    stage.show("carrying" if things else "empty_handed", things=things)


def ask_which(stage: Stage, clarification: Clarification) -> None:
    story = stage.story
    label = story.name_of if clarification.kind == "whom" else story.derived(Reader).label
    options = [label(option) for option in clarification.options]
    if options[1:]:
        options = [f"({number}) {option}" for number, option in enumerate(options, 1)]
    stage.show(clarification.kind, NOTE, options=listed(options, story.messages["or"]))


ASIDES: dict[str | None, Callable[[Stage], None]] = {
    "topics": _topics,
    "help": _help,
    "recap": _recap,
    "inventory": _inventory,
    "look": look,
}
