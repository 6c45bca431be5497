"""The game as a speaker finds it, for reading their lines."""

from collections.abc import Iterator, Mapping, Sequence

from askttell.dialogue.choices import offered
from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.conversation import open_question, settle
from askttell.state.memory import Utterance, ids_in_line, lines_since
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER, fold
from askttell.story.problems import Fault
from askttell.story.rules import EVENT, Rule
from askttell.story.values import Value
from askttell.understanding.reading import Choice, Clarification, Exchange, Stakes

_LASTING = {aspects.FACT, aspects.STATE, aspects.ANYTHING}
"""Offence is kept in facts and states, and the engine cannot tell which of them mean it."""
_NO_NAMES: Mapping[str, str] = {}


class SceneView:
    """The live game, as the `understanding.reading.Scene` that lines are read against."""

    def __init__(self, context: TurnContext, speaker: str) -> None:
        self._context, self._state, self.speaker = context, context.state, speaker

    @property
    def talking_to(self) -> str | None:
        if self.speaker == PLAYER:
            return self._state.now.talking_to
        return next(filter(self.is_here, self.addressed()), None)

    @property
    def last_topic(self) -> str | None:
        if self.speaker == PLAYER:
            return self._state.now.it
        contact = self._state.contacts.get((self.speaker, self.talking_to or ""))
        return contact and contact.topic

    @property
    def last_topic_was_picked(self) -> bool:
        return self.speaker == PLAYER and self._state.now.it_was_picked

    @property
    def clarification(self) -> Clarification | None:
        now = self._state.now
        if now.clarification is None or self.speaker != PLAYER:
            return None
        return Clarification(*now.clarification, now.clarification_about)

    @property
    def recent(self) -> Sequence[Exchange]:
        return [Exchange(*each[1:]) for each in sorted(self._state.recent.values())]

    def present(self) -> Sequence[str]:
        here = self._state.characters_in(self._state.positions[self.speaker])
        return here if self.speaker == PLAYER else [id for id in here if id != self.speaker]

    def addressed(self) -> Sequence[str]:
        contacts = self._state.contacts
        known = [id for id in self._state.story.characters if (self.speaker, id) in contacts]
        return sorted(known, key=lambda id: -contacts[self.speaker, id].line)

    def question(self, character: str) -> str | None:
        return open_question(self._state, character)

    def asked_at(self, character: str) -> int:
        question = self._state.questions.get(character)
        return question.turn if question else 0

    def just_said(self, character: str) -> str | None:
        said, reply = self._state.said, self._state.just_said.get(character)
        others = self._state.story.derived(_heard_beside_replies).get(character, ())
        spoken = [id for id in (*others, reply) if id and id in said]
        return max(spoken, key=lambda id: said[id].last_turn, default=None)

    def has_raised(self, topic: str, listener: str | None) -> bool:
        return (self.speaker, listener, topic) in self._state.raised

    def takes_any_answer(self, character: str) -> bool:
        question = self._state.questions.get(character)
        if question is None:
            return False
        return (
            question.turn == self._state.now.turn or self._state.story.rules[question.rule].linger
        )

    def is_here(self, id: str) -> bool:
        return self._state.together(self.speaker, id)

    def holds(self, thing: str) -> bool:
        return self._state.positions.get(thing) == self.speaker

    def exits(self) -> Mapping[str, str]:
        place = self._state.story.places.get(self._state.positions[self.speaker] or "")
        return place.exits if place else {}

    def may_suggest(self, topic: str, listener: str | None) -> bool:
        suggest = self._state.story.topics[topic].suggest
        if suggest is None:
            return True
        scope = Scope(self._context, listener or NARRATOR)
        scope.site = topic
        try:
            return bool(scope.evaluate(suggest))
        except Fault:
            return False

    def choices(self, character: str) -> Sequence[Choice]:
        if character not in self._state.offered or self.speaker != PLAYER:
            return ()
        try:
            return [Choice(*each) for each in offered(self._context, character)]
        except Fault:
            return ()

    def choice_stakes(self, rule: str) -> Stakes:
        return self._stakes_of(self._state.story.rules[rule])

    def lately(self) -> Iterator[str]:
        for line in lines_since(self._state, 0):
            if line.speaker == self.speaker and line.topic and line.verb != "arrive":
                yield from ids_in_line(self._state, line.number)
                yield line.topic

    def names(self) -> Mapping[str, str]:
        changing = self._state.story.names
        return {id: self._context.name_of(id) for id in changing} if changing else _NO_NAMES

    def stakes(
        self, verb: str, topic: str, listener: str | None, slots: Mapping[str, Value]
    ) -> Stakes:
        state, owner = self._state, listener or NARRATOR
        line = Utterance(self.speaker, owner, verb, topic).fill(state.story, slots)
        with state.trial():
            state.set_now("turn", state.now.turn + 1)
            try:
                _, (winner, _) = settle(self._context, line, open_question(state, owner))
            except Fault:
                return Stakes.SMALL_TALK
        # A rule that takes any topic would fire however the line was read.
        if winner is None or not winner.rank.names_topic:
            return Stakes.SMALL_TALK
        least = Stakes.LASTING if fold(topic) == "insult" else Stakes.SMALL_TALK
        return max(self._stakes_of(winner.rule), least)

    def _stakes_of(self, first: Rule) -> Stakes:
        """Those of the rule, and of any that it may go to."""
        rules, every = [first], self._state.story.rules
        for rule in rules:
            rules += [every[id] for id in rule.action.goes_to if all(r.id != id for r in rules)]
        writes = self._context.program.library.writes
        effects = (e for rule in rules for action in rule.action.walk() for e in action.effects)
        changed = {write.aspect for effect in effects for write in writes(effect, first.owner)}
        if aspects.ENDING in changed:
            return Stakes.ENDING
        return Stakes.LASTING if first.once or changed & _LASTING else Stakes.SMALL_TALK


def _heard_beside_replies(story: Story) -> Mapping[str, list[str]]:
    """Each owner's `also` and `on: turn` rules that examples are written to follow."""
    found: dict[str, list[str]] = {}
    for id in dict.fromkeys(id for _, example in story.examples for id in example.after):
        rule = story.rules[id]
        if rule.also or (EVENT, "turn") in rule.triggers:
            found.setdefault(rule.owner, []).append(id)
    return found
