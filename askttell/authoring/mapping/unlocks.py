"""What unlocks what: rules, and the clues, facts, things and events that join them."""

from collections.abc import Iterator
from typing import NamedTuple

from askttell.authoring.index import Change, Index
from askttell.authoring.mapping.chart import BOX, DOTTED, FLAG, ROUND, Chart
from askttell.story import aspects, trees
from askttell.story.aspects import Access
from askttell.story.model import Story
from askttell.story.names import ANY, PLAYER
from askttell.story.rules import EVENT, Rule


class Box(NamedTuple):
    label: str
    shape: str = ROUND


Link = tuple[Box, Box, str]
"""From, to, and the words on the arrow."""

_SIGNS_OF_LACK = ("<", "<=", "!=")
_CHOICE = "choice: "


def draw_unlocks(chart: Chart, story: Story) -> None:
    """Only what is both brought about and waited for is drawn, and every ending."""
    index = story.derived(Index)
    needs = [link for rule in story.rules.values() for link in _needs(index, rule)]
    gifts = [link for change in index.changes for link in _gifts(change)]
    needed, given = {link[0] for link in needs}, {link[1] for link in gifts}
    gifts = [link for link in gifts if link[1] in needed or link[1].shape != ROUND]
    needs = [link for link in needs if link[0] in given or link[0].shape == BOX]
    links = [link for link in (*gifts, *needs) if link[0] != link[1]]
    if not links:
        return
    with chart.group("unlocks", "What unlocks what"):
        for box in dict.fromkeys(box for link in links for box in link[:2]):
            chart.node(box, *box)
    for start, end, label in links:
        chart.arrow(start, end, label, *[DOTTED] * (label == "answer" or label.startswith(_CHOICE)))


def _needs(index: Index, rule: Rule) -> Iterator[Link]:
    this = Box(rule.id, BOX)
    answer = f"{_CHOICE}{rule.choice.words}" if rule.choice else "answer"
    yield from ((Box(question, BOX), this, answer) for question in rule.after)
    reads = []
    for trigger, subject in rule.triggers:
        if trigger == EVENT:
            reads.append((aspects.touches(aspects.EVENT, subject), ""))
        elif trigger in ("show", "give"):
            reads.append((Access(aspects.POSITION, (subject,), aspects.EQUALS, PLAYER), trigger))
        if trigger != EVENT and rule.hears != frozenset([PLAYER]):
            reads.append((aspects.touches(aspects.SPEECH, rule.owner, "", subject), ""))
    reads += [each for term in rule.when.terms for each in _waited_for(index, rule.owner, term)]
    yield from ((box, this, label) for read, label in reads if (box := _box(*read)))


def _waited_for(
    index: Index, owner: str, node: trees.Expression, wanted: bool = True
) -> Iterator[tuple[Access, str]]:
    """The reads that must have come about for a term to hold. Negated ones are left out."""
    if isinstance(node, trees.Named | trees.And | trees.Or | trees.Not):
        for part in node.parts:
            yield from _waited_for(index, owner, part, wanted != isinstance(node, trees.Not))
    elif isinstance(node, trees.Member):
        for part in node.parts[1:]:
            yield from _waited_for(index, owner, part, wanted)
    elif isinstance(node, trees.Compare):
        lacks = (node.sign in _SIGNS_OF_LACK) == wanted
        for read in filter(None, (index.exact_read(part, owner) for part in node.walk())):
            if not (lacks and (read.aspect, read.how) == (aspects.SAID, aspects.VALUE)):
                yield read, node.text if wanted else f"not {node.text}"
    elif wanted and (exact := index.exact_read(node, owner)):
        yield exact, ""


def _gifts(change: Change) -> Iterator[Link]:
    rule, subject = change.step.rule, change.subject
    source = Box(rule.id if rule else change.action.key.replace("#", " "), BOX)
    if change.how == aspects.ALOUD:
        subject = (PLAYER, *subject[1:])
    label = f"{change.how} {change.value.text}" if change.how.endswith("=") else ""
    label = "goto" if change.how == aspects.FIRES else label
    boxes = [_box(change.aspect, subject, change.how, change.value)]
    if change.aspect == aspects.SPEECH and subject[1] == "tell":
        boxes.append(_box(aspects.KNOWS, subject[::2], aspects.SETS, True))
    yield from ((source, box, label) for box in boxes if box and ANY not in subject)


def _box(aspect: str, subject: tuple[str, ...], how: str, value: object) -> Box | None:
    match aspect, subject, how:
        case aspects.FACT, (key,), _:
            return Box(key)
        case aspects.SAID | aspects.JUST_SAID | aspects.SINCE_SAID, (rule,), _:
            return Box(rule, BOX)
        case aspects.KNOWS, (who, topic), _ if value is not False:
            return Box(f"{who} knows {topic}")
        case aspects.BELIEF, (who, version), _ if value is not False:
            return Box(f"{who} believes {version}")
        case aspects.POSITION, (thing,), aspects.EQUALS | aspects.GIVES | aspects.SETS:
            return Box(f"{value} has {thing}")
        case aspects.STATE, (who,), _:
            return Box(f"{who} is in {value}")
        case aspects.SPEECH, (listener, _, topic), _:
            return Box(f"{listener} hears of {topic}")
        case aspects.EVENT, (name,), _:
            return Box(f"event {name}")
        case aspects.ENDING, (name,), _:
            return Box(f"ending {name}".strip(), FLAG)
    return None
