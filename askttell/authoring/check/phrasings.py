"""Phrasings that two topics share, and topics that no typed line reaches."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.authoring.fillings import fillings
from askttell.dialogue.context import TurnContext
from askttell.dialogue.host import Host
from askttell.loading.translation.po import read_entries
from askttell.play.scene import SceneView
from askttell.state.records import OpenQuestion
from askttell.state.state import State
from askttell.story.messages import filled
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER, listed
from askttell.story.problems import Position
from askttell.story.rules import EVENT, Rule
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reader import Reader
from askttell.world.activities import pause
from askttell.world.library import program_of

_SYMBOL = re.compile(r"[#$%&*+/<=>@^|~]")
_FILLINGS_TRIED = 6


def shared_phrasings(reach: Reachability) -> Iterator[Finding]:
    """Warns of a phrasing that several topics have, unless all are things, people or places."""
    story = reach.story
    book = story.derived(Phrasebook)
    for key, topics in book.written.items():
        for sharing in _spelt_alike(book, key, topics) if topics[1:] else ():
            if len(sharing) > 1 and not all(_is_a_being(story, id) for id in sharing):
                id, text = sharing.popitem()
                names = listed([f"`{each}`" for each in (*sharing, id)])
                what = f'"{text}" is a phrasing of {names}, so it does not say which is meant.'
                hint = "Keep it for one of them, or make them one topic."
                places = filter(None, (_translation_of(story, each) for each in (id, *sharing)))
                at = next(places, story.topics[id].at)
                yield Finding("shared-phrasing", at, what, hint, (), key, text)


def _spelt_alike(book: Phrasebook, key: str, topics: Sequence[str]) -> list[dict[str, str]]:
    """Topics with their own spelling of a phrasing. A player can tell `C++` from `C`."""
    groups: dict[str, dict[str, str]] = {}
    for id in topics:
        for text in book.texts(id) if id not in book.built_in.values() else ():
            if (book.language.normalise(text) or text.strip()) == key:
                symbols = "".join(_SYMBOL.findall(text))
                groups.setdefault(symbols, {}).setdefault(id, text)
    return list(groups.values())


def _is_a_being(story: Story, id: str) -> bool:
    return id in story.positions or id in story.places


def untypable_topics(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    for owner in story.owners.values():
        for verb, by_topic in owner.index.items():
            for topic, candidates in by_topic.items() if verb not in (EVENT, "arrive") else ():
                rules = tuple(candidate.rule for candidate in candidates)
                if topic == ANY or topic in reach.index.patterns or all(r.choice for r in rules):
                    continue
                line = rules[0], verb, topic
                if _is_unmistakable(story, *line) or _reads_back(story, *line):
                    continue
                what = (
                    f"Every way to type `{verb}: {topic}` is read as something else, "
                    f"so `{rules[0].id}` cannot be suggested, and may never be heard."
                )
                translated = _translation_of(story, topic)
                where = "here" if translated else "under `topics`"
                hint = f"Give `{topic}` a phrasing of its own {where}."
                at = translated or rules[0].at
                yield Finding("untypable-topic", at, what, hint, rules, topic)


def _is_unmistakable(story: Story, rule: Rule, verb: str, topic: str) -> bool:
    """Whether the topic has a phrasing of its own, in a line that no other phrasing can claim.

    Most have, and this spares them the reader, whose indexes cost more than all the other checks.
    """
    book, owner = story.derived(Phrasebook), story.owners[rule.owner]
    normalise = book.language.normalise
    # An open question changes how lines are read, and an answer is worded as an order is.
    if verb == "answer":
        is_doubtful = owner.id == NARRATOR or topic in owner.index.get("order", ())
    else:
        is_doubtful = bool(rule.after)
    if is_doubtful or topic in book.slotted:
        return False
    own = next((t for t in book.texts(topic) if book.written.get(normalise(t)) == (topic,)), None)
    if own is None:
        return False
    line = normalise(filled(book.language.templates[verb][0], {"who": owner.name, "what": own}))
    is_captured = any(each.runs[0][:1] == line.split()[:1] for each in book.patterns)
    return not is_captured and book.written.get(line, (topic,)) == (topic,)


def _reads_back(story: Story, rule: Rule, verb: str, topic: str) -> bool:
    scene, reader = _FaceToFace(story, rule, verb, topic), story.derived(Reader)
    tries = islice(fillings(story, topic), _FILLINGS_TRIED)
    return any(reader.line_for(verb, scene.talking_to, topic, scene, dict(each)) for each in tries)


class _FaceToFace(SceneView):
    """The scene in which a topic has its best chance: with only it and the rule's owner there."""

    def __init__(self, story: Story, rule: Rule, verb: str, topic: str) -> None:
        state = State(story, 0)
        here = topic if topic in story.places else state.positions[PLAYER]
        for id in state.positions:
            state.positions[id] = here if id in (PLAYER, rule.owner, topic) else None
        if topic in story.things and verb != "take":
            state.positions[topic] = PLAYER
        if rule.owner != NARRATOR:
            state.now.talking_to = rule.owner
        if rule.after:
            state.questions[rule.owner] = OpenQuestion(rule.after[0], 0)
        program = story.derived(program_of)
        super().__init__(TurnContext(state, program, Host(story, None), pause), PLAYER)

    def may_suggest(self, topic: str, listener: str | None) -> bool:
        return True


def _translation_of(story: Story, topic: str) -> Position | None:
    """Where a translator has written the topic's phrasings, or else its name."""
    written = story.derived(_translated_entries)
    return written.get(f"{topic}: phrasings") or written.get(f"{topic}: name")


def _translated_entries(story: Story) -> dict[str, Position]:
    files = [file for file in story.sources if file.lower().endswith(".po")]
    entries = (each for file in files for each in read_entries(story.sources[file], file).values())
    return {each.context: each.at for each in entries if each.text and not each.is_fuzzy}
