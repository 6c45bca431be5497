"""Finds the cheapest ways to a want, and so how far off it is and what to do first."""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from askttell.authoring.explore.moves import WAIT
from askttell.authoring.explore.steering import conditions, firing, states
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.steering.ways import (
    ALREADY,
    DONE,
    DRAWN,
    VALUE,
    Errand,
    Want,
    Way,
    Ways,
)

_GRAPH_SIZES = (300, 1_000, 3_000, 10_000, 30_000)
"""Where everything bears on everything, a plan from the nearer wants is good enough."""
_NAMED: dict[object, Callable[..., Ways]] = {
    DONE: firing.done,
    VALUE: conditions.value_is,
    DRAWN: states.drawn_to,
}
_WHOLE = 1 - 1e-9

Graph = dict[Want, list[Way]]
Weigh = Callable[[Want, int], float]
"""Scales the cost of a want's nth way, so that another attempt takes other ways."""


class Plan(NamedTuple):
    distance: float
    errands: list[Errand]
    """What the cheapest ways call for now, the most pressing first."""
    others: list[Errand]
    """What they will call for later, and what dearer ways do."""
    wants: list[Want]
    """All that the cheapest ways still lack, the nearest last; with no plan, all that is lost."""


def plan_for(
    view: View, root: Want, weigh: Weigh | None = None, urgency: Mapping[Want, int] | None = None
) -> Plan:
    graph: Graph = {}
    wanted = deque([root])
    with view.next_turn():
        for size in _GRAPH_SIZES:
            _grow(view, graph, wanted, size)
            costs, best = _cheapest(graph, weigh)
            if root in costs or not wanted:
                break
    view.wants_weighed += len(graph)
    if root not in costs:
        return Plan(math.inf, [], [], [want for want in graph if want not in costs])
    wants, errands, early = _in_order(root, best, urgency or {})
    distance = sum(best[want].cost for want in wants)
    dearer = [
        way.errand
        for ways in graph.values()
        for way in ways
        if way.errand and all(costs.get(want) == 0 for want in way.wants)
    ]
    others = [each for each in dict.fromkeys(early + dearer) if each not in errands]
    return Plan(distance, errands, others, wants)


def _grow(view: View, graph: Graph, wanted: deque[Want], size: int) -> None:
    while wanted and len(graph) < size:
        want = wanted.popleft()
        if want not in graph:
            ways = graph[want] = []
            ways_to: Callable[..., Ways] = _NAMED.get(want[0]) or want[0]
            for way in ways_to(view, *want[1:]):
                ways.append(way)
                if way is ALREADY:
                    break
                wanted += way.wants


def _cheapest(graph: Graph, weigh: Weigh | None) -> tuple[dict[Want, float], dict[Want, Way]]:
    """Each want's least cost and best way, by Knuth's generalisation of Dijkstra's algorithm."""
    heap: list[tuple[float, int]] = []
    entries: list[tuple[Want, Way]] = []
    spent: list[float] = []
    lacking: list[float] = []
    users: dict[Want, list[tuple[int, float]]] = defaultdict(list)
    for want, ways in graph.items():
        for nth, way in enumerate(ways):
            index = len(entries)
            entries.append((want, way))
            spent.append(way.cost * weigh(want, nth) if weigh and way.cost else way.cost)
            lacking.append(_WHOLE if way.shares else len(way.wants))
            if not way.wants:
                heap.append((spent[index], index))
            for at, part in enumerate(way.wants):
                users[part].append((index, way.shares[at] if way.shares else 1))
    heapq.heapify(heap)
    costs: dict[Want, float] = {}
    best: dict[Want, Way] = {}
    while heap:
        cost, index = heapq.heappop(heap)
        want, way = entries[index]
        if want in costs:
            continue
        if cost:
            best[want] = _what_is_left(way, costs)
        costs[want] = cost
        for user, share in users.get(want, ()):
            if lacking[user] > 0:
                spent[user] += cost
                lacking[user] -= share
                if lacking[user] <= 0:
                    heapq.heappush(heap, (spent[user], user))
    return costs, best


def _what_is_left(way: Way, costs: dict[Want, float]) -> Way:
    """The way with only those of its wants that are needed and not yet met."""
    wants = way.wants
    if way.shares:
        known = [pair for pair in zip(wants, way.shares, strict=True) if pair[0] in costs]
        wants, total = (), 0.0
        for want, share in sorted(known, key=lambda pair: costs[pair[0]]):
            if total < _WHOLE:
                wants, total = (*wants, want), total + share
    return Way(
        way.cost, tuple([want for want in wants if costs[want]]), way.errand, (), way.is_fleeting
    )


class _Claim(NamedTuple):
    is_timely: bool = True
    """False for what would not last until the rest is ready."""
    urgency: int = 0
    depth: int = 0


def _in_order(
    root: Want, chosen: Mapping[Want, Way], urgency: Mapping[Want, int]
) -> tuple[list[Want], list[Errand], list[Errand]]:
    """What the root lacks, the nearest last; and the errands that are ready, and those too early.

    `chosen` has a way to each want that is not met, after the ways to its own unmet wants.
    Errands that serve an urgent want come first, and then those furthest from the root.
    """
    fleeting = _fleeting(chosen)
    claims = {root: _Claim()}
    wants: list[Want] = []
    early: list[Errand] = []
    ready: list[tuple[int, int, int, int, Errand]] = []
    for want, way in reversed(list(chosen.items())):
        if want not in claims:
            continue
        wants.append(want)
        is_timely, urgent, depth = claims[want]
        urgent += urgency.get(want, 0)
        all_but_ready = fleeting.issuperset(way.wants)
        for part in way.wants:
            timely = (is_timely or bool(way.errand)) and (all_but_ready or part not in fleeting)
            claim = _Claim(timely, urgent, depth + bool(way.errand))
            claims[part] = max(claims.get(part, claim), claim)
        if way.errand and not way.wants and not is_timely:
            early.append(way.errand)
        elif way.errand and not way.wants:
            # Other errands pass the time too, so waiting can wait.
            lateness = 0 if urgent else {None: 1, WAIT: 2}.get(way.errand.move, 0)
            ready.append((lateness, -urgent, -depth, -len(ready), way.errand))
    timely_ones = dict.fromkeys(each[-1] for each in sorted(ready))
    return wants, list(timely_ones), [each for each in early if each not in timely_ones]


def _fleeting(chosen: Mapping[Want, Way]) -> set[Want]:
    fleeting: set[Want] = set()
    for want, way in chosen.items():
        if way.is_fleeting or (not way.errand and fleeting.issuperset(way.wants)):
            fleeting.add(want)
    return fleeting
