"""Showing and setting facts from the prompt."""

import re

from askttell.authoring.fillings import slot_values
from askttell.loading.values import TRUTHS
from askttell.play.game import Game
from askttell.story.names import NOTHING, did_you_mean, fold
from askttell.story.problems import Fault, StoryError
from askttell.story.values import NUMBER, TRUTH, Fact, Value
from askttell.understanding.match.captures import fact_named

_ASSIGNMENT = re.compile(r"([^\s=]+)\s*(?:=|\s(?:to\s)?)\s*(.*)", re.DOTALL)
_NUMERAL = re.compile(r"[-+]?[0-9]*\.?[0-9]+")
_MOST_SHOWN = 200


def describe_facts(game: Game, part_of_name: str) -> str:
    keys = [key for key in game.story.facts if fold(part_of_name) in fold(key)]
    if not keys and game.story.facts:
        hint = did_you_mean(part_of_name, game.story.facts)
        return f"No fact has `{part_of_name}` in its name. {hint}".rstrip()
    rows = [describe_fact(game, key) + _expiry(game, key) for key in keys[:_MOST_SHOWN]]
    if more := len(keys) - len(rows):
        rows.append(f"And {more} more. Type part of a name after `/facts` to see fewer.")
    return "\n".join(rows) or "This story has no facts."


def describe_fact(game: Game, key: str) -> str:
    try:
        value = game.facts[key]
    except StoryError as error:  # A grade is worked out, and that can fail.
        return f"{key} has no value. {error.problems[0].message}"
    return f"{key} = {_shown(game.story.facts[key], value)}"


def _expiry(game: Game, key: str) -> str:
    if (due := game.state.expiries.get(key)) is None:
        return ""
    turns, earlier = due.turn - game.turn_number, _shown(game.story.facts[key], due.earlier)
    return f"  (for {turns} more turn{'s' * (turns != 1)}, then {earlier})"


def _shown(fact: Fact, value: Value | None) -> str:
    if fact.holds or value is None:
        return str(value or NOTHING)
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value}"' if isinstance(value, str) else f"{value:.15g}"


def values_for(game: Game, name: str) -> list[str]:
    """All that the fact of this name can be set to, where that can be listed."""
    fact = fact_named(game.story, name, game.scene().talking_to)
    if fact and fact.holds:
        return [*map(str, slot_values(game.story, fact.holds)), NOTHING]
    return ["true", "false"] if fact and fact.type == TRUTH else []


def set_fact(game: Game, assignment: str) -> str:
    """Carries out `gold = 3` or `gold 3`, and returns the fact's key. Raises `Fault`."""
    parts = _ASSIGNMENT.fullmatch(assignment)
    if not parts:
        raise Fault("bad-set", "Give a fact and its value, like this: `/set gold = 3`")
    name, typed = parts.groups()
    key = _key(game, name)
    try:
        game.facts[key] = _value(game, key, typed)
    except (KeyError, TypeError, ValueError) as refusal:
        raise Fault("bad-set", str(refusal.args[0])) from None
    return key


def _key(game: Game, name: str) -> str:
    # A bare name may be a fact of the character being talked to, as it is in their rules.
    if fact := fact_named(game.story, name, game.scene().talking_to):
        return fact.key
    hint = did_you_mean(name, game.story.facts, "`/facts` lists them.")
    raise Fault("bad-set", f"There is no fact `{name}`.", hint)


def _value(game: Game, key: str, typed: str) -> Value | None:
    kind = game.story.facts[key].type
    if holds := game.story.facts[key].holds:
        ids = {fold(id): id for id in values_for(game, key)}
        if fold(typed) not in ids:
            what = f"`{key}` holds the kind `{holds}`, and `{typed}` is not of it."
            raise Fault("bad-set", what, did_you_mean(typed, ids.values()))
        return ids[fold(typed)] if game.story.is_a(ids[fold(typed)], holds) else None
    if kind == NUMBER:
        if not _NUMERAL.fullmatch(typed):
            raise Fault("bad-set", f"`{key}` is a number, and `{typed}` is not.")
        return float(typed) if "." in typed else int(typed)
    if kind == TRUTH:
        if typed.lower() not in TRUTHS:
            raise Fault("bad-set", f"`{key}` can be only `true` or `false`.")
        return TRUTHS[typed.lower()]
    quoted = len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "\"'"
    return typed[1:-1] if quoted else typed
