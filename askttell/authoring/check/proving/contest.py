"""Whether a rule can win a situation. Who beats whom is asked of the engine's own ranking."""

from collections.abc import Iterator
from functools import cached_property

from askttell.authoring.check.proving.formulas import Formula, joined, test
from askttell.authoring.check.proving.meaning import SPEAKER, Meaning, has_fired
from askttell.authoring.check.proving.prospects import Prospects
from askttell.authoring.check.proving.situations import LINE, Situation, cues_in
from askttell.authoring.check.proving.values import YES, compared
from askttell.dialogue.choosing import rank
from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import EVENT, Cue, Rule

# Leaving a rival out can only make a rule look livelier, and it keeps the work linear.
MOST_RIVALS = 48

_QUESTION = ("question",)
_INSISTING = ("truth", "insisting")
_CLOSE_LAWS = ("special", "order")


class Contest:
    def __init__(self, prospects: Prospects, situation: Situation, steady_host: bool) -> None:
        self.situation = situation
        self._prospects, self._steady_host = prospects, steady_host
        self.cues = {cue.rule.order: cue for cue in cues_in(prospects.story, situation)}
        self._competing: dict[tuple[int, bool], Formula] = {}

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
            asked = [(test(_QUESTION, names.of(id)), has_fired(id)) for id in rule.after]
            yield "after", joined(False, [joined(True, each) for each in asked])
        elif rule.after:
            yield "after", test(_QUESTION, names.of(*rule.after), False)
        elif self.situation.kind == LINE and not rule.also:
            insistent = self._prospects.story.derived(_insistent_rules).get(rule.owner)
            if insistent:
                open_now = test(_QUESTION, names.of(*insistent), not wanted)
                yield "insist", joined(not wanted, (open_now, test(_INSISTING, YES, not wanted)))
        if rule.once:
            yield "once", has_fired(rule.id, not wanted)
        elif rule.cooldown:
            rested = compared(">", rule.cooldown)
            yield "cooldown", self.meaning(cue).since_said(rule.id, rested, wanted)

    def threats(self, cue: Cue) -> Iterator[tuple[Cue, str, Formula]]:
        """Each rule that beats this one, the law, and what must be so for it not to."""
        if cue.rule.also:
            return
        for rival in self.ranked[:MOST_RIVALS]:
            if rival.rank < cue.rank:
                return
            if rival is cue or not self._is_steady(rival) or not (law := beats(rival, cue)):
                continue
            escape = self.competes(rival, False)
            if law not in _CLOSE_LAWS:
                yield rival, law, escape
            elif (spoilers := self._spoilers(rival)) is not None:
                yield rival, law, joined(False, (escape, *map(self.competes, spoilers)))

    def _is_steady(self, rival: Cue) -> bool:
        """On a topic that it names, a catch-all counts other verbs, and may read differently."""
        named = (key != EVENT and topic != ANY for key, topic in rival.rule.triggers)
        return not (self.situation.is_open and rival.rule.when.terms and any(named))

    def _spoilers(self, rival: Cue) -> list[Cue] | None:
        """The laws filter in turn, so a third rule can knock a close rival out and then lose."""
        if self.ranked[MOST_RIVALS:] and self.ranked[MOST_RIVALS].rank == rival.rank:
            return None
        peers = (cue for cue in self.ranked[:MOST_RIVALS] if cue.rank == rival.rank)
        spoilers = [cue for cue in peers if beats(cue, rival) in ("narrower", "special")]
        return spoilers if all(map(self._is_steady, spoilers)) else None

    def winning(self, cue: Cue) -> list[Formula]:
        """What is so whenever the rule fires here."""
        escapes = [escape for _, _, escape in self.threats(cue)]
        return [self._prospects.setting(self.situation), self.competes(cue), *escapes]


def beats(one: Cue, other: Cue) -> str | None:
    """The law by which `one` beats `other` when only those two hold."""
    winner, law = rank([one, other] if one.rule.order < other.rule.order else [other, one])
    return law if winner is one else None


def _insistent_rules(story: Story) -> dict[str, list[str]]:
    return {
        id: [rule.id for rule in owner.rules if rule.insist] for id, owner in story.owners.items()
    }
