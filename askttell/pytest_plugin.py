"""Runs `*.transcript` files as tests: `pytest -p askttell.pytest_plugin`."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from askttell.authoring.transcripts.differences import differences
from askttell.authoring.transcripts.replay import Replayer
from askttell.control.notation import SUFFIX
from askttell.story.problems import Fault, StoryError
from askttell.terminal.problems import explain

_REPLAYER = pytest.StashKey[Replayer]()


def pytest_configure(config: pytest.Config) -> None:
    config.stash[_REPLAYER] = Replayer()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix.lower() != SUFFIX or file_path.name.startswith("."):
        return None
    return TranscriptFile.from_parent(parent, path=file_path)


class TranscriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield TranscriptItem.from_parent(self, name="replay")


class TranscriptItem(pytest.Item):
    def runtest(self) -> None:
        try:
            replay = self.config.stash[_REPLAYER].replay(self.path)
            failure = "\n".join(map(str, differences(replay)))
        except (Fault, StoryError) as error:
            failure = explain(error)
        if failure:
            pytest.fail(failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
