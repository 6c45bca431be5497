"""Small stories that once gave wrong results."""

from pathlib import Path

import pytest
from explore.exploring import explored

from askttell.authoring.transcripts.differences import differences
from askttell.authoring.transcripts.replay import Replayer

CASES = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    "name", sorted(path.parent.name for path in CASES.glob("*/want.transcript"))
)
def test_a_case_plays_as_its_transcript_says(name):
    replay = Replayer().replay(CASES / name / "want.transcript")
    assert not replay.mismatches, "\n".join(map(str, differences(replay)))


def test_a_rule_that_reads_another_characters_visits_is_reached():
    text = (CASES / "false_unreachable" / "story.yaml").read_text()
    assert explored(text)["bob.Prize"]["status"] == "reached"
