"""Every transcript under stories/, twice: as it is, and saving and restoring after every turn."""

import pytest
from front.driving import ROOT

from askttell.authoring.transcripts.differences import differences
from askttell.authoring.transcripts.reading import find_transcripts
from askttell.authoring.transcripts.replay import Replayer, play_through
from askttell.control.controller import PlayController
from askttell.control.slots import MemorySlots
from askttell.loading.bundled import bundled_stories
from askttell.play.game import Game

STORIES = ROOT / "stories"
TRANSCRIPTS = find_transcripts([STORIES])


@pytest.fixture(scope="module")
def replayer():
    return Replayer()


@pytest.mark.parametrize("name", bundled_stories())
def test_every_bundled_story_has_a_transcript(name):
    assert any(path.is_relative_to(STORIES / name) for path in TRANSCRIPTS)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.relative_to(STORIES).as_posix())
class TestTranscript:
    def test_replays(self, path, replayer):
        replay = replayer.replay(path)
        assert not replay.mismatches, "\n".join(map(str, differences(replay)))
        assert replay.problems == []

    def test_replays_when_saved_and_restored_after_every_turn(self, path, replayer):
        replay = replayer.replay(path)
        story, slots = replay.story, MemorySlots()
        unbroken = play_through(replay.transcript, story)
        save = next(unbroken)[2].save()
        for exchange, turn, game in unbroken:
            if turn.verb == "undo" or exchange.typed.from_writer:
                save = game.save()  # What these do rests on history, which a save does not hold.
                continue
            slots.saves.update(exchange.saves)
            controller = PlayController(Game.restore(story, save), slots)
            assert not controller.game.problems
            again = controller.play(exchange.typed)
            where = f"{path}:{exchange.line_number}"
            assert (again.text, again.rules, again.ending) == (
                turn.text,
                turn.rules,
                turn.ending,
            ), where
            save = controller.game.save()
