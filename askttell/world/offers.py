"""Which offer a character takes up."""

from collections.abc import Iterator
from heapq import merge
from itertools import groupby
from operator import itemgetter

from askttell.dialogue.context import Scope
from askttell.expressions.numbers import tidy
from askttell.state.state import State
from askttell.story import trees
from askttell.story.behaviour import Need, Offer
from askttell.story.curves import urgency
from askttell.story.model import Character, Story
from askttell.world.routes import Routes

_FEW_OFFERS = 8

Satisfies = tuple[tuple[Need, float], ...]


def score(scope: Scope, offer: Offer) -> float | str:
    """The offer's score, or the key that rules it out: cooldown, reach or when."""
    return _obstacle(scope, offer) or _worth(scope.state, offer.satisfies)


def best_offer(scope: Scope) -> Offer | None:
    """That with the highest score, if it meets the threshold; in a tie, the first written."""
    state = scope.state
    menu = state.story.derived(_Menus)[scope.owner]
    obstacles = {offer.id: _obstacle(scope, offer) for offer in menu.always_read}
    for offer in menu.best_first(state):
        if not (obstacles[offer.id] if offer.id in obstacles else _obstacle(scope, offer)):
            return offer
    return None


def in_reach(state: State, character: str, offer: Offer) -> bool:
    if offer.thing is None or (spot := state.positions[offer.thing]) == character:
        return True
    if spot in state.positions:
        return False
    return state.story.derived(Routes).steps(state.positions[character], spot) is not None


def _obstacle(scope: Scope, offer: Offer) -> str | None:
    state = scope.state
    ended = state.rested.get((scope.owner, offer.id)) if offer.cooldown else None
    if ended is not None and state.now.turn - ended <= offer.cooldown:
        return "cooldown"
    if not in_reach(state, scope.owner, offer):
        return "reach"
    if not offer.when.terms:
        return None
    scope.site = f"{scope.owner}.{offer.id}"
    return None if scope.evaluate(offer.when) else "when"


def _worth(state: State, satisfies: Satisfies) -> float:
    total = 0.0
    for need, amount in satisfies:
        total += urgency(need.curve, state.facts[need.fact]) * amount
    return tidy(total)


class _Menu:
    """One character's offers, arranged so that the best are found without scoring the rest."""

    def __init__(self, story: Story, character: Character) -> None:
        self._threshold = character.threshold
        self._offers = offers = list(character.offers.values())
        self.always_read = [o for o in offers if o.when.terms and _may_be_noticed(story, o.when)]
        """Their conditions may call the host or meet a fault, so they are never skipped."""
        # Offers that differ only in their first amount rank the same way at every level of need.
        self._amounts = amounts = [offer.satisfies[0][1] for offer in offers]
        ladders: dict[object, list[int]] = {}
        for order in sorted(range(len(offers)), key=amounts.__getitem__, reverse=True):
            satisfies = offers[order].satisfies
            ladders.setdefault((satisfies[0][0].id, satisfies[1:]), []).append(order)
        self._ladders = list(ladders.values())
        """Each lists offers by their places in the order written, the most satisfying first."""

    def best_first(self, state: State) -> Iterator[Offer]:
        """Those that meet the threshold."""
        offers, threshold = self._offers, self._threshold
        if len(offers) <= _FEW_OFFERS:
            # Scoring all of so few is quicker than ladders.
            worths = [(-_worth(state, each.satisfies), order) for order, each in enumerate(offers)]
            yield from (offers[order] for less, order in sorted(worths) if -less >= threshold)
            return
        if all(_worth(state, offers[ladder[0]].satisfies) < threshold for ladder in self._ladders):
            return
        scored = [self._tiers(state, ladder) for ladder in self._ladders]
        for worth, tied in groupby(merge(*scored, key=itemgetter(0), reverse=True), itemgetter(0)):
            if worth < threshold:
                return
            yield from (offers[order] for order in merge(*[tier for _, tier in tied]))

    def _tiers(self, state: State, ladder: list[int]) -> Iterator[tuple[float, list[int]]]:
        """Each run of offers that satisfy just the same, with its worth."""
        for _, run in groupby(ladder, self._amounts.__getitem__):
            tier = list(run)
            yield _worth(state, self._offers[tier[0]].satisfies), tier


class _Menus(dict[str, _Menu]):
    def __init__(self, story: Story) -> None:
        self._story = story

    def __missing__(self, id: str) -> _Menu:
        menu = self[id] = _Menu(self._story, self._story.characters[id])
        return menu


def _may_be_noticed(story: Story, condition: trees.Condition) -> bool:
    return any(
        isinstance(part, trees.HostCall)
        or (isinstance(part, trees.Arithmetic) and part.sign in "/%")
        or (isinstance(part, trees.FactValue) and story.facts[part.key].kind == "grade")
        for term in condition.terms
        for part in term.walk()
    )
