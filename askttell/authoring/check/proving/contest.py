"""Whether a rule can win a situation. Who beats whom is asked of the engine's own ranking."""

from collections.abc import Iterator
from functools import cached_property

from askttell.authoring.check.proving.domains import Domains
from askttell.authoring.check.proving.encoder import INSISTING, Encoder
from askttell.authoring.check.proving.formulas import TRUE, Formula, joined, test
from askttell.authoring.check.proving.values import NO
from askttell.authoring.situations import LINE, Situation, cues_in
from askttell.dialogue.choosing import beats, outlasts_insisting
from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import EVENT, Cue

# The cap keeps the work linear. Fewer rivals can only hide a dead rule, never invent one.
_MOST_RIVALS = 48
_CROWD = 8

_CLOSE_LAWS = ("special", "order")


class Contest:
    def __init__(self, domains: Domains, situation: Situation, steady_host: bool) -> None:
        self.situation = situation
        self._domains, self._steady_host = domains, steady_host
        self.cues = {cue.rule.order: cue for cue in cues_in(domains.story, situation)}
        insisters = domains.story.derived(_insisters)
        self._may_insist = situation.kind == LINE and situation.owner in insisters
        self._competing: dict[tuple[int, bool], Formula] = {}
        self._escapes: dict[int, Formula] = {}

    def encoder(self, cue: Cue) -> Encoder:
        index, names = self._domains.index, self._domains.names
        return Encoder(index, names, self.situation, cue.counted, self._steady_host)

    @cached_property
    def ranked(self) -> list[Cue]:
        """Those that compete, the strongest first."""
        competing = [cue for cue in self.cues.values() if not cue.rule.also]
        return sorted(competing, key=lambda cue: cue.rank.strength, reverse=True)

    def competes(self, cue: Cue, wanted: bool = True) -> Formula:
        """True just where nothing rules the cue out or, if not `wanted`, where something does."""
        key = cue.rule.order, wanted
        if key not in self._competing:
            when = self.encoder(cue).of_all(cue.rule.when.terms, wanted)
            keys = [formula for _, formula in self.keys_allow(cue, wanted)]
            self._competing[key] = joined(wanted, (when, *keys))
        return self._competing[key]

    def keys_allow(self, cue: Cue, wanted: bool = True) -> Iterator[tuple[str, Formula]]:
        """What each key of the rule but `when` asks for."""
        encoder = self.encoder(cue)
        yield from ((guard.key, encoder.of(guard.test, wanted)) for guard in cue.rule.guards)
        if self._may_insist and not outlasts_insisting(cue):
            yield "insist", test(INSISTING, NO, wanted)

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
            if rival.rank.strength < cue.rank.strength:
                return
            apart = questions and rival.rule.after and questions.isdisjoint(rival.rule.after)
            if rival is not cue and not apart and (law := beats(rival, cue)):
                yield rival, law

    def _is_steady(self, rival: Cue) -> bool:
        """False for a catch-all that also names topics, since on those it counts other verbs."""
        named = (key != EVENT and topic != ANY for key, topic in rival.rule.triggers)
        return not (self.situation.is_open and rival.rule.when.terms and any(named))

    def _out_of_the_way(self, rival: Cue) -> Formula:
        """The rival fails, or a third rule that holds knocks it out under an earlier law."""
        key = rival.rule.order
        if key not in self._escapes:
            peers = (cue for cue in self.ranked if cue.rank.strength == rival.rank.strength)
            spoilers = [cue for cue in peers if beats(cue, rival) in ("narrower", "special")]
            ways = (self.competes(rival, False), *map(self.competes, spoilers))
            known = len(spoilers) <= _MOST_RIVALS and all(map(self._is_steady, spoilers))
            self._escapes[key] = joined(False, ways) if known else TRUE
        return self._escapes[key]

    def can_win(self, cue: Cue) -> bool:
        # In a crowd, most rules that cannot fire yet fail by themselves, which is quicker to see.
        if len(self.cues) > _CROWD and self._domains.example(self.competes(cue)) is None:
            return False
        return self._domains.example(*self.winning(cue)) is not None

    def winning(self, cue: Cue) -> list[Formula]:
        """What is so whenever the rule fires here."""
        escapes = [escape for _, _, escape in self.threats(cue)]
        return [self._domains.setting(self.situation), self.competes(cue), *escapes]


def _insisters(story: Story) -> set[str]:
    return {rule.owner for rule in story.rules.values() if rule.insist}
