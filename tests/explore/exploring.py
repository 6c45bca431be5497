"""Runs explore, and holds it to what it claims."""

from support import story

import askttell
from askttell.authoring.explore.explorer import explore
from askttell.authoring.explore.findings import as_json

AMPLE = 120
"""Seconds. A story that is settled sooner takes less."""


def replays(tale, kind, name, found):
    session = askttell.Session(tale, seed=found["seed"])
    last = [session.opening, *map(session.say, found["inputs"])][-1]
    if kind == "rules":
        return name in last.rules
    return last.ended and (last.ending or "(unnamed)") == name


def explored(tale, seconds=AMPLE):
    """Results by name, rules and endings alike. Each way has been played again."""
    tale = story(tale) if isinstance(tale, str) else tale
    results = as_json(explore(tale, seconds))
    for kind, of_kind in results.items():
        for name, found in of_kind.items():
            assert found["status"] != "reached" or replays(tale, kind, name, found), (name, found)
    return results["rules"] | results["endings"]


def not_reached(results):
    return {
        name: found["status"] for name, found in results.items() if found["status"] != "reached"
    }
