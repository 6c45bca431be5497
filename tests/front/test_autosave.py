import threading

from front.driving import WHO

from askttell.authoring.sitting.sitting import Sitting
from askttell.authoring.sitting.slots import MemorySlots
from askttell.loading.load import load
from askttell.play.game import Game
from askttell.terminal.autosave import AUTOSAVE, PREVIOUS, Autosave


class StalledDisk(MemorySlots):
    def __init__(self):
        super().__init__()
        self.moving = threading.Event()

    def write(self, slot, save):
        assert self.moving.wait(30)
        super().write(slot, save)


def test_play_goes_on_while_a_long_game_is_written_and_the_last_turn_is_kept():
    disk = StalledDisk()
    sitting = Sitting(Game(load("story.yaml"), seed=0), disk)
    sitting.submit(WHO)
    autosave = Autosave(sitting, continuing=True)
    for _ in range(5):
        sitting.submit(WHO)
    assert disk.saves == {}
    disk.moving.set()
    autosave.finish()
    assert disk.saves == {AUTOSAVE: sitting.game.save()}


def test_a_restart_sets_the_old_game_aside_once_the_new_one_begins():
    disk = MemorySlots()
    sitting = Sitting(Game(load("story.yaml"), seed=0), disk)
    autosave = Autosave(sitting, continuing=False)
    for line in (WHO, WHO, WHO, "restart", WHO):
        sitting.submit(line)
        autosave.finish()
    turns = {
        slot: Game.restore(sitting.game.story, disk.read(slot)).turn_number for slot in disk.saves
    }
    assert turns == {AUTOSAVE: 1, PREVIOUS: 3}
