"""`askttell misses`, as a writer runs it after a playtest."""

import re
from random import Random

import pytest

import askttell
from askttell.cli import main

STORY = """
topics:
  sword: [blade, weapons]
  theft: [the robbery]
  town: [the village]
  weather:
facts:
  trusted: false
places:
  forge:
    exits:
      north: yard
  yard:
    exits:
      south: forge
things:
  anvil:
    at: forge
    fixed: true
characters:
  bob:
    rules:
      Sword:
        ask: sword
        say: A fine blade.
      Theft:
        about: theft
        when: trusted
        say: It was me.
      Sale:
        ask_for: sword
        say: Ten crowns?
        insist: Yes or no?
      Sold:
        answer: yes
        after: Sale
        say: Done.
  mary:
    rules:
      Town:
        about: town
        say: Quiet.
      Shrug:
        about: any
        priority: 1
        when: not Topic == town
        say: Who knows?
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "story.yaml").write_text(STORY, encoding="utf-8")
    return tmp_path


@pytest.fixture
def misses(folder, capsys):
    def run(*plays, options=(), status=0):
        for number, lines in enumerate(plays):
            text = "".join(f"> {line}\nWhatever was printed then.\n" for line in lines)
            (folder / f"play{number}.transcript").write_text(text, encoding="utf-8")
        assert main(["misses", *options, str(folder)]) == status
        return capsys.readouterr().out

    return run


def headlines(report):
    return re.findall(r"^(?:\S.*: \d+ unanswered| +\d+  \S.*)$", report, re.MULTILINE)


def snippets(report):
    return re.findall(r"(?<=\n\n)(?:topics|characters|rules):\n(?:.+\n)+", report)


def test_like_goes_with_like_under_each_character_commonest_first(misses):
    report = misses(
        ["ask bob about cheese", "ask bob about dragons", "ask bob about sword"],
        ["ask mary about cheese", "bob, tell me about the dragon", "ask bob about dargon", "g"],
    )
    assert headlines(report) == [
        "Bob: 5 unanswered",
        "   4  Not understood: dragons",
        "   1  Not understood: cheese",
        "Mary: 1 unanswered",
        "   1  Not understood: cheese",
    ]
    assert report.endswith("6 of 7 lines unanswered (86%).\n")


def test_each_cause_is_told_apart(misses):
    lines = ["ask bob about town", "tell bob about sword", "ask bob about theft"]
    lines += ["ask bob for sword", "bob, no", "go west", "examine ceiling"]
    assert headlines(misses(lines)) == [
        "Bob: 4 unanswered",
        "   1  Understood as `town`, but Bob has no rule for it",
        "   1  Understood as `sword`, but Bob has no rule for it, except under `ask` and `ask_for`",
        "   1  Understood as `theft`, but `bob.Theft` did not fire then",
        "   1  Understood as `no`, but Bob was insisting on an answer to `bob.Sale`",
        "The narrator: 1 unanswered",
        "   1  Not understood: ceiling",
        "Nobody: 1 unanswered",
        "   1  Refused: You cannot go that way.",
    ]


def test_the_nearest_topic_and_the_first_place_are_given(misses, folder):
    (folder / "more.yaml").write_text("examples:\n  no_topic: [a sword swallower]")
    report = misses(["wait", "ask bob about a sword swallower"])
    assert "Nearest topic: `sword`" in report
    assert f"First at {folder / 'play0.transcript'}:3" in report


def test_a_guess_that_the_player_took_back_is_listed(misses):
    report = misses(["ask bob about the wepons", "undo", "ask bob about the bladde"])
    assert headlines(report) == ["   1  Guessed `sword`"]
    assert "> ask bob about the wepons  (taken back, play0.transcript:1)" in report
    assert report.endswith("0 of 3 lines unanswered.\n")


def test_a_guess_is_listed_when_the_ranker_is_not_sure_of_it(misses, monkeypatch):
    lines = ["ask bob about how you forged that sword of yours", "ask bob about the sword"]
    monkeypatch.setattr("askttell.authoring.misses.hearing.SURE", 1.01)
    assert re.findall(r"> (.*)  \(\d+% sure", misses(lines)) == lines[:1]
    monkeypatch.setattr("askttell.authoring.misses.hearing.SURE", 0)
    assert "Doubtful" not in misses(lines)


def test_the_miss_in_a_chain_is_put_down_to_the_part_that_missed(misses):
    report = misses(["talk to mary. ask bob about cheese"])
    assert headlines(report) == ["Bob: 1 unanswered", "   1  Not understood: cheese"]


def test_a_playtest_with_no_misses(misses):
    assert misses(["ask bob about blade", "", "undo", "/why"]) == "0 of 2 lines unanswered.\n"


def test_play_goes_on_through_saves_and_restores(misses):
    lines = ["save", "ask bob about cheese", "restore", "ask bob about sword"]
    assert misses(lines).endswith("1 of 4 lines unanswered (25%).\n")


PLAY = [
    *("ask bob about dragons", "tell bob about the dragon", "ask mary about dragons"),
    *("bob, dance", "ask mary about sword", "ask bob about theft", "show anvil to bob"),
    *("take anvil", "examine ceiling", "examine weather", "ask bob for cheese"),
    *("ask bob for sword", "bob, no", "north", "whistle a tune"),
]


def test_with_all_the_yaml_added_nothing_goes_unanswered(misses, folder):
    (folder / "more.yaml").write_text(misses(PLAY, options=["--yaml"]), encoding="utf-8")
    assert misses() == f"0 of {len(PLAY)} lines unanswered.\n"


def test_each_piece_of_yaml_loads_alone(misses, folder):
    pieces = snippets(misses(PLAY))
    assert len(pieces) == 12
    for piece in pieces:
        (folder / "more.yaml").write_text(piece, encoding="utf-8")
        askttell.load(folder)


AWKWARD = [
    *("{gold}", "{{", "}", "a: b", "# c", '"q"', "it's", "\\n", "*x", "&y", "[1, 2]", "- z", "|"),
    *("any", "self", "true", "null", "narrator", "nowhere", "name", "trusted", "Sword2", "007"),
    *("天気は", "café", "🙂", "\u2028", "\ufdd0", "\t", "\xa0", "\u200b", "%", "<<", "x" * 200),
]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_was_typed_the_yaml_loads(misses, folder, seed):
    rng = Random(seed)
    forms = ["ask bob about {}", "tell mary about {}", "bob, {}", "examine {}", "give bob {}", "{}"]
    texts = [*AWKWARD, *(" ".join(rng.sample(AWKWARD, 3)) for _ in range(30))]
    lines = [rng.choice(forms).format(text) for text in texts]
    mends = misses(lines, options=["--yaml"])
    (folder / "more.yaml").write_text(mends, encoding="utf-8")
    story = askttell.load(folder)
    assert (len(story.rules) > 25, story.problems) == (True, ())


def test_typed_text_cannot_steer_the_terminal(misses):
    assert "\x1b" not in misses(["ask bob about \x1b[2J"])


def test_a_damaged_transcript_does_not_hide_the_others(misses, folder):
    (folder / "bad.transcript").write_text("# seed: soon\n> wait\n")
    assert "1 of 1 line unanswered" in misses(["ask bob about cheese"], status=1)


def test_finding_no_transcripts_is_a_failure(misses):
    assert misses(status=1) == ""


def test_no_file_is_changed(misses, folder):
    misses(PLAY)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    misses()
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
