"""Which rules no transcript fires."""

from collections.abc import Iterable, Iterator
from os.path import realpath
from typing import NamedTuple

from askttell.authoring.transcripts.replay import Replay
from askttell.story.model import Story
from askttell.story.rules import Rule


class Coverage(NamedTuple):
    story: Story
    unfired: list[Rule]
    """In the order written."""

    def rows(self) -> Iterator[str]:
        total = len(self.story.rules)
        fired = total - len(self.unfired)
        share = 100 * fired // total if total else 100
        summary = f"{self.story.title or self.story.at.file}: {fired} of {total} rules fired"
        yield f"{summary} ({share}%)." + (" No transcript fires these:" if self.unfired else "")
        for rule in self.unfired:
            yield f"  {rule.at.file}:{rule.at.line}: {rule.id}"


def coverage(replays: Iterable[Replay]) -> list[Coverage]:
    """One for each story that was played, over all of its transcripts."""
    stories: dict[str, Story] = {}
    fired: dict[str, set[str]] = {}
    for replay in replays:
        file = realpath(replay.story.at.file)  # The same for each of its languages.
        if file not in stories or not replay.story.is_translated:
            stories[file] = replay.story
        fired.setdefault(file, set()).update(replay.fired)
    return [
        Coverage(story, [rule for rule in story.rules.values() if rule.id not in fired[file]])
        for file, story in stories.items()
    ]
