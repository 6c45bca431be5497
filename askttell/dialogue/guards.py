"""The rule keys that stand for conditions: `from`, `after`, `once` and `cooldown`.

The chooser and the tools read a rule's guards as they read its `when`, so a key that becomes a
guard needs teaching to neither. Guards do not count as conditions in ranking.
"""

from collections.abc import Iterable
from functools import lru_cache

from askttell.dialogue.context import Scope
from askttell.expressions.library import Builtin
from askttell.story import aspects
from askttell.story.aspects import AMONG, Access
from askttell.story.rules import Guard
from askttell.story.trees import BuiltinCall, Compare, Constant, Not
from askttell.story.values import CHARACTER, NUMBER, RULE, TRUTH


def _hears(scope: Scope, *speakers: str) -> bool:
    return scope.line is None or scope.line.speaker in speakers


HIDDEN = (
    Builtin(
        "(hears)",
        TRUTH,
        (),
        "One of these characters said the present line, if there is one.",
        _hears,
        lambda owner, *speakers: [Access(aspects.SPEAKER, (), AMONG, speakers)],
    ),
    Builtin(
        "(answers)",
        TRUTH,
        (),
        "The owner has the question of one of these rules open to an answer.",
        lambda scope, *rules: scope.question in rules,
        lambda owner, *rules: [Access(aspects.QUESTION, (owner,), AMONG, rules)],
    ),
)


def _call(name: str, type: str, ids: Iterable[str], gives: str = TRUTH) -> BuiltinCall:
    return BuiltinCall(tuple(Constant(id, type=type) for id in ids), name, type=gives)


@lru_cache(maxsize=64)
def hears(speakers: frozenset[str]) -> Guard:
    failure = "does not hear this speaker (`from` says whom it hears)"
    return Guard("from", _call("(hears)", CHARACTER, sorted(speakers)), failure)


def after(questions: Iterable[str]) -> Guard:
    return Guard("after", _call("(answers)", RULE, questions), "its question is not open")


def once(rule: str) -> Guard:
    return Guard("once", Not((_call("Said", RULE, [rule]),)), "is spent (`once`)", is_limit=True)


def cooldown(rule: str, turns: int) -> Guard:
    since = _call("TurnsSinceSaid", RULE, [rule], NUMBER)
    test = Compare((since, Constant(turns, type=NUMBER)), ">")
    return Guard("cooldown", test, "is still in its `cooldown`", is_limit=True)
