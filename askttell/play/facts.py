"""A game's facts as a mapping that checks names and types."""

from collections.abc import Iterator, MutableMapping

from askttell.dialogue.host import is_like
from askttell.dialogue.stage import Context, Stage
from askttell.expressions.numbers import tidy
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.names import NARRATOR, fold, offer
from askttell.story.problems import Fault, Report, StoryError
from askttell.story.values import Fact, Value, described, type_of
from askttell.understanding.match.captures import facts_by_fold
from askttell.world.reasoning import read_grade


class Facts(MutableMapping[str, Value]):
    """Needs and grades are here too; a grade can only be read."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def __getitem__(self, name: str) -> Value:
        fact, stage = self._find(name), self._stage
        if fact.kind != "grade":
            value: Value = stage.state.facts[fact.key]
            return value
        stage.host.refuse_reentry()
        # A host function may answer differently now, though the state has not changed.
        afresh = Stage(stage.state, stage.program, stage.host, stage.on_address)
        try:
            return read_grade(Context(afresh, NARRATOR), fact)
        except Fault as fault:
            report = Report(stage.story.sources)
            report.fault(fault, fact.at)
            raise StoryError(report.problems) from None

    def __setitem__(self, name: str, value: Value) -> None:
        self._stage.host.refuse_reentry()
        fact = self._find(name)
        if fact.kind == "grade":
            raise TypeError(f"`{fact.key}` is a grade, which is worked out and cannot be set.")
        if not isinstance(value, Value) or type_of(value) != fact.type:
            raise TypeError(f"`{fact.key}` must be {described(fact.type)}, and {value!r} is not.")
        if not is_like(value, fact.first):
            raise ValueError(f"`{fact.key}` must stay within {LARGEST_NUMBER:,} of zero.")
        self._stage.state.set_fact(fact, tidy(value) if isinstance(value, float) else value)
        self._stage.state.compact()

    def __delitem__(self, name: str) -> None:
        raise TypeError("A story's facts cannot be removed.")

    def __iter__(self) -> Iterator[str]:
        return iter(self._stage.story.facts)

    def __len__(self) -> int:
        return len(self._stage.story.facts)

    def __repr__(self) -> str:
        return repr(dict(self))

    def _find(self, name: str) -> Fact:
        story = self._stage.story
        if fact := story.derived(facts_by_fold).get(fold(str(name))):
            return fact
        raise KeyError(f"The story has no fact `{name}`. {offer(str(name), story.facts)}".strip())
