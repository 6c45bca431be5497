"""Whether a rule can win against the others that the same line or event sets off."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from askttell.authoring.check.proving.domains import Domains
from askttell.authoring.check.proving.encoder import INSISTING, Encoder
from askttell.authoring.check.proving.formulas import TRUE, Formula, joined, test
from askttell.authoring.check.proving.values import NO
from askttell.authoring.situations import LINE, RuleSituation, candidates_in
from askttell.dialogue.choosing import beats, outlasts_insisting
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import EVENT, RuleCandidate

# The cap keeps the work linear. Fewer rivals can only hide a dead rule, never invent one.
_MOST_RIVALS = 48
_CROWD = 8

_OF_THE_LINE = (aspects.TOPIC, aspects.SLOT)
_CLOSE_LAWS = ("special", "order")


class Contest:
    """The rules that compete in one situation. Who beats whom comes from the engine's own
    ranking.
    """

    def __init__(self, domains: Domains, situation: RuleSituation, steady_host: bool) -> None:
        self.situation = situation
        self._domains, self._steady_host = domains, steady_host
        self.candidates = {
            candidate.rule.order: candidate for candidate in candidates_in(domains.story, situation)
        }
        self._places = {order: nth for nth, order in enumerate(self.candidates)}
        insisters = domains.story.derived(_insisters)
        self._may_insist = situation.kind == LINE and situation.owner in insisters
        self._competing: dict[tuple[int, bool], Formula] = {}
        self._escapes: dict[int, Formula] = {}

    def encoder(self, candidate: RuleCandidate) -> Encoder:
        index, names = self._domains.index, self._domains.names
        return Encoder(index, names, self.situation, candidate, self._steady_host)

    @cached_property
    def ranked(self) -> list[RuleCandidate]:
        """Those that compete, the strongest first."""
        competing = [candidate for candidate in self.candidates.values() if not candidate.rule.also]
        return sorted(competing, key=lambda candidate: candidate.rank.strength, reverse=True)

    def competes(self, candidate: RuleCandidate, wanted: bool = True) -> Formula:
        """A formula that is true where the rule's guards and `when` hold; or fail, if not
        `wanted`.
        """
        key = candidate.rule.order, wanted
        if key not in self._competing:
            when = self.encoder(candidate).of_all(candidate.rule.when.terms, wanted)
            keys = [formula for _, formula in self.keys_allow(candidate, wanted)]
            self._competing[key] = joined(wanted, (when, *keys))
        return self._competing[key]

    def keys_allow(
        self, candidate: RuleCandidate, wanted: bool = True
    ) -> Iterator[tuple[str, Formula]]:
        """A formula for each of the rule's guards, with the key that it comes from."""
        encoder = self.encoder(candidate)
        yield from ((guard.key, encoder.of(guard.test, wanted)) for guard in candidate.rule.guards)
        if self._may_insist and not outlasts_insisting(candidate):
            yield "insist", test(INSISTING, NO, wanted)

    def threats(self, candidate: RuleCandidate) -> Iterator[tuple[RuleCandidate, str, Formula]]:
        """Each rule that beats this one, the law by which it does, and a formula for its
        absence.
        """
        for rival, law in self.beaters(candidate):
            if self._is_steady(rival):
                close = law in _CLOSE_LAWS
                yield (
                    rival,
                    law,
                    self._out_of_the_way(rival) if close else self.competes(rival, False),
                )

    def beaters(self, candidate: RuleCandidate) -> Iterator[tuple[RuleCandidate, str]]:
        """Each rule that would beat this one if both held, and the law."""
        questions = set(candidate.rule.after)
        for rival in () if candidate.rule.also else self.ranked[:_MOST_RIVALS]:
            if rival.rank.strength < candidate.rank.strength:
                return
            apart = questions and rival.rule.after and questions.isdisjoint(rival.rule.after)
            if rival is not candidate and not apart and (law := beats(rival, candidate)):
                yield rival, law

    def _is_steady(self, rival: RuleCandidate) -> bool:
        """Whether the rival's conditions read the same on every topic that the situation covers.

        An `any` rule that also names topics counts other verbs on those, so it does not.
        """
        named = (key != EVENT and topic != ANY for key, topic in rival.rule.triggers)
        return not (self.situation.is_open and rival.rule.when.terms and any(named))

    def _out_of_the_way(self, rival: RuleCandidate) -> Formula:
        """The rival fails, or a third rule that holds knocks it out under an earlier law."""
        key = rival.rule.order
        if key not in self._escapes:
            peers = (
                candidate
                for candidate in self.ranked
                if candidate.rank.strength == rival.rank.strength
            )
            spoilers = [
                candidate
                for candidate in peers
                if beats(candidate, rival) in ("narrower", "special")
            ]
            ways = (self.competes(rival, False), *map(self.competes, spoilers))
            known = len(spoilers) <= _MOST_RIVALS and all(map(self._is_steady, spoilers))
            self._escapes[key] = joined(False, ways) if known else TRUE
        return self._escapes[key]

    @cached_property
    def _pattern(self) -> Hashable:
        """The first contest that differs from this only in its topic. Large stories have many."""
        owner, _, verb, topic = self.situation
        tests = [test for each in self.candidates.values() for test in each.rule.tests]
        reads = self._domains.index.reads_within(tests, owner)
        if not topic or any(topic in each.subject or each.aspect in _OF_THE_LINE for each in reads):
            return self
        rules = [(c.rule.tests, c.rule.also, c.rank, c.counted) for c in self.candidates.values()]
        return self._domains.patterns.setdefault((owner, verb, *rules), self)

    def can_win(self, candidate: RuleCandidate) -> bool:
        domains = self._domains
        key = self._pattern, domains.speakers(self.situation), self._places[candidate.rule.order]
        if key in domains.winners:
            return True
        # In a crowd, most rules that cannot fire yet fail by themselves, which is quicker to see.
        if len(self.candidates) > _CROWD and domains.example(self.competes(candidate)) is None:
            return False
        if wins := domains.example(*self.winning(candidate)) is not None:
            domains.winners.add(key)
        return wins

    def winning(self, candidate: RuleCandidate) -> list[Formula]:
        """Formulas that must all be true for the rule to fire in this situation."""
        escapes = [escape for _, _, escape in self.threats(candidate)]
        return [self._domains.setting(self.situation), self.competes(candidate), *escapes]


def _insisters(story: Story) -> set[str]:
    return {rule.owner for rule in story.rules.values() if rule.insist}
