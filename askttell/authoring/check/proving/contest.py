"""Whether a rule can win a situation. Who beats whom is asked of the engine's own ranking."""

from collections.abc import Iterator
from functools import cached_property

from askttell.authoring.check.proving.formulas import TRUE, Formula, joined, test
from askttell.authoring.check.proving.meaning import SPEAKER, Meaning, has_fired
from askttell.authoring.check.proving.prospects import Prospects
from askttell.authoring.check.proving.situations import LINE, Situation, cues_in
from askttell.authoring.check.proving.values import NO, compared
from askttell.dialogue.choosing import rank
from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import EVENT, Cue, Rule

# Leaving a rival out can only make a rule look livelier, and it keeps the work linear.
_MOST_RIVALS = 48
_CROWD = 8

_QUESTION = ("question",)
_INSISTING = ("truth", "insisting")
_CLOSE_LAWS = ("special", "order")


class Contest:
    def __init__(self, prospects: Prospects, situation: Situation, steady_host: bool) -> None:
        self.situation = situation
        self._prospects, self._steady_host = prospects, steady_host
        self.cues = {cue.rule.order: cue for cue in cues_in(prospects.story, situation)}
        insisters = prospects.story.derived(_insisters)
        self._may_insist = situation.kind == LINE and situation.owner in insisters
        self._competing: dict[tuple[int, bool], Formula] = {}
        self._escapes: dict[int, Formula] = {}

    def cue_of(self, rule: Rule) -> Cue:
        return self.cues[rule.order]

    def meaning(self, cue: Cue) -> Meaning:
        story, names = self._prospects.story, self._prospects.names
        return Meaning(story, names, self.situation, cue.counted, self._steady_host)

    @cached_property
    def ranked(self) -> list[Cue]:
        """Those that compete, the strongest first."""
        competing = [cue for cue in self.cues.values() if not cue.rule.also]
        return sorted(competing, key=lambda cue: cue.rank, reverse=True)

    def competes(self, cue: Cue, wanted: bool = True) -> Formula:
        """True just where nothing rules the cue out or, if not `wanted`, where something does."""
        key = cue.rule.order, wanted
        if key not in self._competing:
            when = self.meaning(cue).of_all(cue.rule.when.terms, wanted)
            keys = [formula for _, formula in self.keys_allow(cue, wanted)]
            self._competing[key] = joined(wanted, (when, *keys))
        return self._competing[key]

    def keys_allow(self, cue: Cue, wanted: bool = True) -> Iterator[tuple[str, Formula]]:
        """What each key of the rule but `when` asks for."""
        rule, names = cue.rule, self._prospects.names
        if rule.hears is not None and self.situation.has_line:
            yield "from", test(SPEAKER, names.of(*rule.hears), wanted)
        if rule.after and wanted:
            yield "after", joined(False, map(self._is_open, rule.after))
        elif rule.after:
            yield "after", test(_QUESTION, names.of(*rule.after), False)
        elif self._may_insist and not rule.also:
            yield "insist", test(_INSISTING, NO, wanted)
        if rule.once:
            yield "once", has_fired(rule.id, not wanted)
        elif rule.cooldown:
            rested = compared(">", rule.cooldown)
            yield "cooldown", self.meaning(cue).since_said(rule.id, rested, wanted)

    def _is_open(self, question: str) -> Formula:
        asked = [test(_QUESTION, self._prospects.names.of(question)), has_fired(question)]
        insists = self._prospects.story.rules[question].insist
        return joined(True, asked if insists else [*asked, test(_INSISTING, NO)])

    def threats(self, cue: Cue) -> Iterator[tuple[Cue, str, Formula]]:
        """Each rule that beats this one, the law, and what must be so for it not to."""
        for rival, law in self.beaters(cue):
            if self._is_steady(rival):
                close = law in _CLOSE_LAWS
                yield (
                    rival,
                    law,
                    self._out_of_the_way(rival) if close else self.competes(rival, False),
                )

    def beaters(self, cue: Cue) -> Iterator[tuple[Cue, str]]:
        """Each rule that would beat this one if both held, and the law."""
        questions = set(cue.rule.after)
        for rival in () if cue.rule.also else self.ranked[:_MOST_RIVALS]:
            if rival.rank < cue.rank:
                return
            apart = questions and rival.rule.after and questions.isdisjoint(rival.rule.after)
            if rival is not cue and not apart and (law := _beats(rival, cue)):
                yield rival, law

    def _is_steady(self, rival: Cue) -> bool:
        """On a topic that it names, a catch-all counts other verbs, and may read differently."""
        named = (key != EVENT and topic != ANY for key, topic in rival.rule.triggers)
        return not (self.situation.is_open and rival.rule.when.terms and any(named))

    def _out_of_the_way(self, rival: Cue) -> Formula:
        """The laws filter in turn, so a third rule can knock a close rival out and then lose."""
        key = rival.rule.order
        if key not in self._escapes:
            peers = (cue for cue in self.ranked if cue.rank == rival.rank)
            spoilers = [cue for cue in peers if _beats(cue, rival) in ("narrower", "special")]
            ways = (self.competes(rival, False), *map(self.competes, spoilers))
            known = len(spoilers) <= _MOST_RIVALS and all(map(self._is_steady, spoilers))
            self._escapes[key] = joined(False, ways) if known else TRUE
        return self._escapes[key]

    def can_win(self, cue: Cue) -> bool:
        # In a crowd, most rules that cannot fire yet fail by themselves, which is quicker to see.
        if len(self.cues) > _CROWD and self._prospects.example(self.competes(cue)) is None:
            return False
        return self._prospects.example(*self.winning(cue)) is not None

    def winning(self, cue: Cue) -> list[Formula]:
        """What is so whenever the rule fires here."""
        escapes = [escape for _, _, escape in self.threats(cue)]
        return [self._prospects.setting(self.situation), self.competes(cue), *escapes]


def _beats(one: Cue, other: Cue) -> str | None:
    """The law by which `one` beats `other` when only those two hold."""
    winner, law = rank([one, other] if one.rule.order < other.rule.order else [other, one])
    return law if winner is one else None


def _insisters(story: Story) -> set[str]:
    return {rule.owner for rule in story.rules.values() if rule.insist}
