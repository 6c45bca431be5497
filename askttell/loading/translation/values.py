"""Finds the words in a story's logic that a text can show, such as a fact's first value.

They are translated only as they are shown, so conditions and saves keep the story's own words.
"""

from collections.abc import Iterator

from askttell.story import trees
from askttell.story.model import Story
from askttell.story.names import fold
from askttell.story.problems import Position
from askttell.story.script import script
from askttell.story.values import TEXT, TRUTH


def shown_values(story: Story) -> dict[tuple[str, str], Position]:
    """Each `{value}` as it is written, with each word that it can show, and where it first is."""
    texts = [line.text for line in script(story)]
    texts += [*story.names.values(), *(rule.choice for rule in story.rules.values() if rule.choice)]
    given: dict[str, list[trees.Expression]] = {}
    for action in (action for owner in story.owners.values() for action in owner.actions()):
        for effect in action.effects:
            cases = (
                effect.cases.values() if isinstance(effect, trees.MemberAssignment) else [effect]
            )
            for each in cases:
                if isinstance(each, trees.Assignment):
                    given.setdefault(each.fact, []).append(each.args[0])
    found: dict[tuple[str, str], Position] = {}
    for text in texts:
        nodes = text.template.walk() if text.template else ()
        for insert in (a for node in nodes if isinstance(node, trees.Template) for a in node.args):
            for value in _values(story, given, insert, set()):
                found.setdefault((insert.text, value), text.at)
    return found


def _values(
    story: Story, given: dict[str, list[trees.Expression]], node: trees.Expression, seen: set[str]
) -> Iterator[str]:
    if node.type == TRUTH:
        yield from ("true", "false")
    if node.type != TEXT:
        return
    keys: list[str] = []
    match node:
        case trees.Constant(str(value)):
            yield value
        case trees.HostCall(name=name):
            yield str(story.host[name])
        case trees.FactValue(key):
            keys = [key]
        case trees.OwnFact(name):
            keys = [key for key in story.facts if fold(key).partition(".")[2] == name]
        case trees.Member((_, *parts)) | trees.Named((*parts,)):
            for part in parts:
                yield from _values(story, given, part, seen)
    for key in keys:
        if key not in seen and story.facts[key].type == TEXT:
            seen.add(key)
            yield str(story.facts[key].first)
            for each in given.get(key, ()):
                yield from _values(story, given, each, seen)
