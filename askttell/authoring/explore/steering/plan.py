"""Finds the cheapest ways to a want, and so how far off it is and what to do first."""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from askttell.authoring.explore.moves import WAIT
from askttell.authoring.explore.steering.view import View
from askttell.authoring.explore.steering.ways import ALREADY, Errand, Want, Way

_GRAPH_SIZES = (300, 1_000, 3_000, 10_000, 30_000)
"""Where everything bears on everything, a plan from the nearer wants is good enough."""

Graph = dict[Want, list[Way]]
Weigh = Callable[[Want, int], float]
"""Scales the cost of a want's nth way, so that another attempt takes other ways."""


class Plan(NamedTuple):
    distance: float
    errands: list[Errand]
    """What the cheapest ways call for now, the most pressing first."""
    others: list[Errand]
    """What dearer ways call for."""


def plan_for(view: View, root: Want, weigh: Weigh | None = None) -> Plan:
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
        return Plan(math.inf, [], [])
    distance, errands = _follow(root, graph, costs, best)
    others = dict.fromkeys(
        way.errand
        for ways in graph.values()
        for way in ways
        if way.errand and all(costs.get(want) == 0 for want in way.wants)
    )
    return Plan(distance, errands, [each for each in others if each not in errands])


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
            lacking.append(1 - 1e-9 if way.shares else len(way.wants))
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
        costs[want], best[want] = cost, _enough_of(way, costs)
        for user, share in users.get(want, ()):
            if lacking[user] > 0:
                spent[user] += cost
                lacking[user] -= share
                if lacking[user] <= 0:
                    heapq.heappush(heap, (spent[user], user))
    return costs, best


def _enough_of(way: Way, costs: dict[Want, float]) -> Way:
    if not way.shares:
        return way
    known = [pair for pair in zip(way.wants, way.shares, strict=True) if pair[0] in costs]
    chosen, total = [], 0.0
    for want, share in sorted(known, key=lambda pair: costs[pair[0]]):
        if total < 1 - 1e-9:
            chosen.append(want)
            total += share
    return Way(way.cost, tuple(chosen), way.errand)


def _follow(
    root: Want, graph: Graph, costs: dict[Want, float], best: dict[Want, Way]
) -> tuple[float, list[Errand]]:
    """The cost of the chosen ways, each counted once, and those errands that are ready."""
    depths = {root: 0}
    distance = 0.0
    ready: list[tuple[bool, int, int, Errand]] = []
    # Each want was settled after its parts, so in reverse its depth is known before theirs.
    for want in reversed(best):
        if want not in depths:
            continue
        way, depth = best[want], depths[want]
        distance += way.cost
        unmet = [part for part in way.wants if costs[part]]
        for part in unmet:
            depths[part] = max(depths.get(part, 0), depth + bool(way.errand))
        if way.errand and not unmet:
            fleeting = way.errand.move in (None, WAIT)
            ready.append((fleeting, -depth, -len(ready), way.errand))
    return distance, list(dict.fromkeys(each[-1] for each in sorted(ready)))
