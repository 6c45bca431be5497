"""A game's facts as a mapping that checks names and types."""

from collections.abc import Iterator, MutableMapping
from typing import Any

from askttell.dialogue.context import Scope, TurnContext
from askttell.dialogue.host import is_like
from askttell.expressions.numbers import tidy
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.names import NARRATOR, did_you_mean, fold
from askttell.story.problems import Fault, Report, StoryError
from askttell.story.values import Fact, Value, described, type_of
from askttell.understanding.match.captures import facts_by_fold
from askttell.world.reasoning import read_grade


class Facts(MutableMapping[str, Any]):
    """`Session.facts`. It includes needs and grades; a grade can only be read."""

    def __init__(self, context: TurnContext) -> None:
        self._context = context

    def __getitem__(self, name: str) -> Value | None:
        fact, context = self._find(name), self._context
        if fact.kind != "grade":
            value: Value | None = context.state.facts[fact.key]
            return value
        context.host.refuse_reentry()
        # A host function may answer differently now, though the state has not changed.
        afresh = TurnContext(context.state, context.program, context.host, context.on_address)
        try:
            return read_grade(Scope(afresh, NARRATOR), fact)
        except Fault as fault:
            report = Report(context.story.sources)
            report.fault(fault, fact.at)
            raise StoryError(report.problems) from None

    def __setitem__(self, name: str, value: Value | None) -> None:
        self._context.host.refuse_reentry()
        fact = self._find(name)
        if fact.kind == "grade":
            raise TypeError(f"`{fact.key}` is a grade, which is worked out and cannot be set.")
        if fact.holds:
            value = self._id(fact, value)
        elif not isinstance(value, Value) or type_of(value) != fact.type:
            raise TypeError(f"`{fact.key}` must be {described(fact.type)}, and {value!r} is not.")
        elif not is_like(value, value):
            raise ValueError(f"`{fact.key}` must stay within {LARGEST_NUMBER:,} of zero.")
        self._context.state.set_fact(fact, tidy(value) if isinstance(value, float) else value)
        self._context.state.compact()

    def __delitem__(self, name: str) -> None:
        raise TypeError("A story's facts cannot be removed.")

    def __iter__(self) -> Iterator[str]:
        return iter(self._context.story.facts)

    def __len__(self) -> int:
        return len(self._context.story.facts)

    def __repr__(self) -> str:
        return repr(dict(self))

    def _id(self, fact: Fact, name: object) -> str | None:
        story = self._context.story
        if name is None:
            return None
        if not isinstance(name, str):
            raise TypeError(f"`{fact.key}` must be an id or None, and {name!r} is not.")
        id = next((id for id in story.topics if fold(id) == fold(name)), None)
        if not story.is_a(id, fact.holds):
            what = f"`{fact.key}` holds `{fact.holds}`, and `{name}` is not one."
            raise ValueError(f"{what} {did_you_mean(name, story.members(fact.holds))}".strip())
        return id

    def _find(self, name: str) -> Fact:
        story = self._context.story
        if fact := story.derived(facts_by_fold).get(fold(str(name))):
            return fact
        raise KeyError(
            f"The story has no fact `{name}`. {did_you_mean(str(name), story.facts)}".strip()
        )
