"""What the pet's transcripts do not show."""

import shutil

import pytest
from support import STORIES, replies

import askttell

PET = askttell.load(STORIES / "pet")
NEW_TOY = """\
things:
  box:
    at: lounge
    offers:
      sit:
        satisfies:
          boredom: 1
        start:
          narrate: "{Name} gets into the box."
"""


def pip(story=PET, **needs):
    session = askttell.Session(story)
    levels = dict.fromkeys(("hunger", "energy", "hygiene", "boredom"), 0) | needs
    session.facts.update({f"pip.{need}": level for need, level in levels.items()})
    return session


def watch(session, turns):
    return "\n".join(session.wait().text for _ in range(turns))


def test_a_toy_in_a_further_file_is_used_with_no_change_to_the_pet(tmp_path):
    folder = shutil.copytree(STORIES / "pet", tmp_path / "pet")
    (folder / "toys.yaml").unlink()
    (folder / "box.yaml").write_text(NEW_TOY, encoding="utf-8")
    session = pip(askttell.load(folder), boredom=0.5)
    assert "Pip gets into the box." in session.wait().text
    assert session.facts["pip.boredom"] == 0


def test_he_leaves_the_ball_for_a_better_toy_once_it_is_put_down():
    assert "pats the ball" in pip(boredom=0.5).wait().text
    assert "sees the clockwork mouse" in pip(boredom=0.5).say("drop the mouse").text


@pytest.mark.parametrize(
    ("need", "words"),
    [("hunger", "hungry"), ("energy", "heavy"), ("hygiene", "crunchy"), ("boredom", "bored")],
)
def test_he_names_the_need_that_he_has(need, words):
    turn = pip(**{need: 0.5}).say("how are you?")
    (complaint,) = [line.text for line in turn.lines if line.rule == "pip.Needs"]
    assert words in complaint


@pytest.mark.parametrize("need", ["hunger", "energy", "hygiene", "boredom"])
def test_he_sees_to_each_need_by_himself(need):
    session = pip(**{need: 0.65})
    session.facts["bowl_full"] = True
    watch(session, 4)
    assert session.facts[f"pip.{need}"] < 0.5


def test_a_sick_dragon_will_not_eat_until_he_has_had_his_medicine():
    session = pip(hunger=0.9)
    assert "Fern bit Pip" in watch(session, 3)
    session.facts.update({"bowl_full": True, "pip.hunger": 1})
    replies(session, "north", "take the medicine", "south", "wait", "wait", "wait")
    assert session.facts["bowl_full"]
    session.say("give Pip the medicine")
    watch(session, 7)
    assert not session.facts["bowl_full"]


def test_in_a_tantrum_he_goes_for_the_curtains_and_not_to_bed():
    seen = watch(pip(boredom=1, energy=1), 3)
    assert "curtains" in seen
    assert "basket" not in seen


def test_carrying_off_the_fern_in_mid_nibble_keeps_him_well():
    session = pip(hunger=0.9)
    session.wait()
    assert "only smelling it" in session.say("take the fern").text
    assert "Fern bit Pip" not in watch(session, 10)


def test_aunt_vi_comes_home_in_the_end():
    session = askttell.Session(PET)
    assert [session.wait().ending for _ in range(80)][-2:] == [None, "six_o_clock"]
