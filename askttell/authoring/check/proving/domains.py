"""What has been found possible so far, and from that the values that each variable can take."""

from collections.abc import Hashable, Iterable
from math import inf

from askttell.authoring.check.proving.encoder import SPEAKER, TOPIC
from askttell.authoring.check.proving.formulas import (
    FALSE,
    Formula,
    Solution,
    Test,
    Variable,
    joined,
    solve,
)
from askttell.authoring.check.proving.ranges import Range
from askttell.authoring.check.proving.values import (
    ANY_COUNT,
    ANY_TRUTH,
    ANY_VALUE,
    YES,
    ZERO,
    Domain,
    Numbering,
    ValueSet,
    all_but,
    at_least,
)
from askttell.authoring.check.proving.whereabouts import Whereabouts
from askttell.authoring.check.proving.worklist import Worklist
from askttell.authoring.index import Index
from askttell.authoring.situations import (
    AWAY,
    ELSEWHERE,
    GREETING,
    RAISED,
    TURN,
    RuleSituation,
)
from askttell.story import aspects
from askttell.story.model import Story
from askttell.story.names import ANY, NARRATOR, PLAYER

_FROM_ONE = Domain(at_least(1), whole=True)
_PLAIN = {
    "truth": ANY_TRUTH,
    "count": ANY_COUNT,
    "part of a count": _FROM_ONE,
    "no line": ZERO,
    "no reply": ZERO,
}


class Domains:
    """The findings so far. `driven` allows for a host that speaks and acts as any character."""

    def __init__(self, story: Story, driven: bool) -> None:
        self.story, self.index, self.driven = story, story.derived(Index), driven
        self.names, self.worklist = Numbering(), Worklist()
        self.whereabouts = Whereabouts(story, self.worklist, driven)
        free = story.host_sets | self.index.captured.keys()
        self.ranges = {key: Range(fact, key in free) for key, fact in story.facts.items()}
        self.patterns: dict[Hashable, Hashable] = {}
        self.winners: set[Hashable] = set()
        """Both are for `Contest`, which solves each pattern of rules only once."""
        self._found: dict[Hashable, dict[str, None]] = {}

    def note(self, key: Hashable, what: str = "") -> bool:
        """Records something as possible. True if it was not already known."""
        known = self._found.setdefault(key, {})
        if what in known:
            return False
        known[what] = None
        self.worklist.grew(key)
        return True

    def found(self, key: Hashable) -> Iterable[str]:
        self.worklist.read(key)
        return self._found.get(key, ())

    def can_fire(self, rule: str) -> bool:
        return bool(self.found(("fires", rule)))

    def example(self, *formulas: Formula) -> Solution | None:
        return solve(formulas, self.domain_of)

    def setting(self, situation: RuleSituation) -> Formula:
        """A formula for the situation's speaker and topic; `FALSE` if it can never arise."""
        if situation.kind == ELSEWHERE:
            return joined(True, ())
        if not (speakers := self.speakers(situation)):
            return FALSE
        if situation.is_open:
            return Test(SPEAKER, speakers)
        return joined(True, (Test(SPEAKER, speakers), Test(TOPIC, self.names.of(situation.topic))))

    def speakers(self, situation: RuleSituation) -> ValueSet:
        owner, kind, verb, topic = situation
        player = self.names.of(PLAYER)
        if kind == AWAY:
            return player
        if kind == RAISED:
            return player if verb in self.story.host_raises or self.found(("raised", verb)) else ()
        by_player = self.whereabouts.meet(PLAYER, owner) and self.is_at_hand(verb, topic)
        if kind in (TURN, GREETING) or owner == NARRATOR:
            return player if by_player else ()
        if self.driven and self.whereabouts.spots(owner):
            return all_but(self.names.of(owner, *([] if by_player else [PLAYER])))
        subjects = (topic, ANY) if topic else (None,)
        others = [id for each in subjects for id in self.found(("speaks", owner, verb, each))]
        return self.names.of(*others, *([PLAYER] if by_player else []))

    def is_at_hand(self, verb: str, topic: str | None) -> bool:
        story, whereabouts = self.story, self.whereabouts
        if topic is None:
            return True
        if verb == "give" and topic in story.things:
            return PLAYER in whereabouts.spots(topic)
        must_be_here = (
            (verb == "show" and topic in story.things)
            or (verb in ("take", "examine") and topic in story.positions)
            or (verb in ("arrive", "examine") and topic in story.places)
        )
        return not must_be_here or whereabouts.meet(PLAYER, topic)

    def domain_of(self, variable: Variable) -> Domain:
        """The values that a variable can take. One of a kind not listed here can take any."""
        match variable:
            case ("present lines", _, includes_this_one):
                return _FROM_ONE if includes_this_one else ANY_COUNT
            case ("at most", most, *_):
                return Domain(((0, most),), whole=True)
            case ("one of", ids, *_):
                return Domain(self.names.of(*ids))
            case (aspects.FACT, key):
                self.worklist.read(variable)
                return self.ranges[key].domain(self.names)
            case (aspects.SAID, rule):
                most = (1 if self.story.rules[rule].once else inf) if self.can_fire(rule) else 0
                return Domain(((0, most),), whole=True)
            case (aspects.SINCE_SAID, rule):
                return ANY_COUNT if self.can_fire(rule) else Domain(at_least(inf))
            case (aspects.LINES, listener, _, _):
                return ZERO if listener == NARRATOR else ANY_COUNT
            case (aspects.STATE, character):
                return Domain(self.names.of(*self.found(("rests in", character))))
            case (aspects.KNOWS, character, topic):
                return self._knowledge(topic, character)
            case (aspects.BELIEF, who, claim) if who in self.story.characters:
                own = self.story.characters[who].believes.get(claim)
                is_fixed = own and not any(self.found(("changes mind", id)) for id in (who, ANY))
                return Domain(self.names.of(own)) if is_fixed else ANY_VALUE
            case (aspects.OVERHEARD, character, _):
                alone = character != PLAYER and len(self.story.characters) < 2
                return ZERO if alone or character == NARRATOR else ANY_TRUTH
            case ("together", one, other):
                return ANY_TRUTH if self.whereabouts.meet(one, other) else ZERO
            case (aspects.POSITION | "place", id):
                return self._position(variable[0], id)
        return _PLAIN.get(variable[0], ANY_VALUE)

    def _position(self, kind: str, id: str) -> Domain:
        whereabouts = self.whereabouts
        spots = whereabouts.spots(id) if kind == aspects.POSITION else whereabouts.places(id)
        # A thing goes offstage with whoever holds it.
        away = whereabouts.may_be_offstage(id) or (kind == "place" and id in self.story.things)
        return Domain(self.names.of(*spots, *([None] if away else [])))

    def _knowledge(self, topic: str, who: str) -> Domain:
        def can(change: str) -> bool:
            keys = [(change, each, person) for each in (topic, ANY) for person in (who, ANY)]
            return any(map(self.found, keys))

        if character := self.story.characters.get(who):
            # The player can tell anyone of anything.
            return Domain(YES) if topic in character.knows and not can("forgets") else ANY_TRUTH
        return ANY_TRUTH if can("learns") or (self.driven and who == PLAYER) else ZERO
