"""Which rules can keep a rule from winning."""

from collections.abc import Iterator

from askttell.authoring.explore.deeds import Deeds
from askttell.authoring.explore.moves import is_yes_or_no
from askttell.story.model import Story
from askttell.story.names import ANY
from askttell.story.rules import EVENT, GREETINGS, SPEECH_VERBS, Rule


class Rivals:
    """Get it with `story.derived(Rivals)`."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._found: dict[str, list[Rule]] = {}

    def of(self, rule: Rule) -> list[Rule]:
        """Those that may hear the same line or event, and rank as high."""
        if rule.id not in self._found:
            rivals = {} if rule.also else {each.id: each for each in self._search(rule)}
            self._found[rule.id] = list(rivals.values())
        return self._found[rule.id]

    def _search(self, rule: Rule) -> Iterator[Rule]:
        index = self._story.owners[rule.owner].index
        for verb, subject, cue in self._story.derived(Deeds).cues[rule.id]:
            for other_verb, by_subject in index.items():
                widely = subject in (ANY, "line") or other_verb == EVENT
                for other in by_subject if widely else (subject, ANY):
                    if _may_meet((verb, subject), (other_verb, other)):
                        cues = by_subject.get(other, ())
                        yield from (c.rule for c in cues if c.rank >= cue.rank and not c.rule.also)


def _may_meet(one: tuple[str, str], other: tuple[str, str]) -> bool:
    """Whether one line or event could come under both (verb, subject) pairs."""
    if (EVENT, "line") in (one, other):
        return all(
            verb in SPEECH_VERBS or (verb == EVENT and subject in ("line", *GREETINGS))
            for verb, subject in (one, other)
        )
    verbs, subjects = {one[0], other[0]}, {one[1], other[1]} - {ANY}
    if EVENT in verbs:
        return one == other
    yes_or_no = all(map(is_yes_or_no, subjects))
    same_line = len(verbs) == 1 or "answer" in verbs or (verbs == {"ask", "tell"} and yes_or_no)
    return same_line and len(subjects) < 2
