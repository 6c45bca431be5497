"""Puts the errands of the chosen ways in the order in which to try them."""

from collections.abc import Mapping
from typing import NamedTuple

from askttell.authoring.explore.moves import WAIT
from askttell.authoring.explore.steering.ways import Errand, Want, Way

Chosen = Mapping[Want, Way]
"""A way to each want that is not met, with only the parts that are not; parts come first."""


class _Claim(NamedTuple):
    is_timely: bool = True
    """False for what would not last until the rest is ready."""
    urgency: int = 0
    depth: int = 0


def agenda(
    root: Want, chosen: Chosen, urgency: Mapping[Want, int]
) -> tuple[list[Want], list[Errand], list[Errand]]:
    """What the root lacks, the nearest last; and the errands that are ready, and those too early.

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


def _fleeting(chosen: Chosen) -> set[Want]:
    fleeting: set[Want] = set()
    for want, way in chosen.items():
        if way.is_fleeting or (not way.errand and fleeting.issuperset(way.wants)):
            fleeting.add(want)
    return fleeting
