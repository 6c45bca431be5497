"""Finds the cheapest ways to a want, and so how far off it is and what to do first."""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from askttell.authoring.explore.steering.agenda import agenda
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.steering.ways import ALREADY, Errand, Want, Way

_GRAPH_SIZES = (300, 1_000, 3_000, 10_000, 30_000)
"""Where everything bears on everything, a plan from the nearer wants is good enough."""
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
    wants, errands, early = agenda(root, best, urgency or {})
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
            for way in want[0](view, *want[1:]):
                ways.append(way)
                if way is ALREADY:
                    break
                wanted += way.wants


def _cheapest(graph: Graph, weigh: Weigh | None) -> tuple[dict[Want, float], dict[Want, Way]]:
    """Knuth's form of Dijkstra's method: a way is open once enough of its wants are."""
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
