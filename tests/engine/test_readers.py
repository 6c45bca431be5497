"""`mary.Regular` is read as Mary: in play, in ranking, by `why` and by the tools."""

import pytest
from explore.exploring import explored
from support import play, replies, story

from askttell.authoring.check import check_story
from askttell.dialogue.context import Scope
from askttell.expressions.library import Builtin
from askttell.play.game import Game
from askttell.state.memory import Utterance
from askttell.world.library import LIBRARY


def inn(*whens, mary_at="inn"):
    rules = "".join(
        f"\n          R{n}: {{ask: ale, when: '{when}', say: reply {n}}}"
        for n, when in enumerate(whens, 1)
    )
    return f"""
    conditions:
      Regular: Visits >= 2
      Fixture: Visits >= 30
      Late: Turn >= 2
      Angry: temper > 3
      BobsRegular: bob.Regular
    traits: {{temper: 0}}
    topics: [ale]
    places:
      inn: {{exits: {{north: yard}}}}
      yard: {{exits: {{south: inn}}}}
    characters:
      mary: {{at: {mary_at}, facts: {{temper: 5}}}}
      bob:
        rules:{rules}
    """


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ("Visits >= 1", "mary.Regular", 1),
        ("Visits >= 1", "(Mary.Regular)", 1),
        ("Visits >= 1", "bob.Regular", 2),
        ("Visits >= 1", "mary.BobsRegular", 2),
        ("Turn >= 1", "mary.Late", 2),
        ("mary.temper > 1", "mary.Angry", 2),
    ],
)
def test_a_rule_is_narrower_only_on_the_same_value(first, second, winner):
    session = play(inn(first, second))
    replies(session, "hello mary", "hello bob", "hello mary")
    assert session.say("ask bob about ale").text == f"Bob: reply {winner}"


@pytest.mark.parametrize(
    "when", ["(mary.Fixture)", "not not (mary.Fixture)", "Notmary.Fixture == false"]
)
def test_explore_finds_a_way_however_the_condition_is_spelt(when):
    assert explored(inn(when, mary_at="yard"))["bob.R1"]["status"] == "reached"


def test_check_keeps_two_readers_apart_and_one_reader_together():
    def codes(when):
        return [problem.code for problem in check_story(story(inn(when)))]

    assert "never-holds" not in codes("(mary.Regular), not Regular")
    assert "never-holds" in codes("(mary.Regular), not mary.Regular")
    assert "never-holds" in codes("bob.Regular, not Regular")


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("mary.Regular", "`mary.Regular` (Visits for mary is 0)"),
        ("mary.Angry == Angry", "`mary.Angry == Angry` (mary.temper is 5, temper is 0)"),
        ("(NotTalking)", "`NotTalking` (Talking is true)"),
        ("(( Not_Talking(bob) ))", "`Not_Talking(bob)` (Talking(bob) is true)"),
        ("(temper) > 1 or (Idle and Begun)", "`(temper) > 1 or (Idle and Begun)` (temper is 0, Idle is true, Begun is false)"),
    ],
)  # fmt: skip
def test_why_gives_each_value_as_it_was_read(when, why):
    session = play(inn(when))
    session.say("ask bob about ale")
    assert f"bob.R1: fails on {why}\n" in session.why() + "\n"


class Watched(Scope):
    asked_whose = False

    def __getattribute__(self, name):
        if name == "owner":
            self.asked_whose = True
        return super().__getattribute__(name)


@pytest.mark.parametrize(
    "builtin",
    [each for each in LIBRARY.conditions.values() if isinstance(each, Builtin)],
    ids=lambda builtin: builtin.name,
)
def test_a_built_in_is_marked_personal_just_if_it_reads_its_owner(builtin):
    tale = story(inn("true") + "\n    claims: {drink: [ale, wine]}")
    scope = Watched(Game(tale).context, "bob", Utterance("player", "bob", "tell", "ale"))
    scope.site = "bob.R1"
    samples = {"number": 0.5, "truth": True, "kind": "character", "claim": "drink"}
    args = [samples.get(param.type, "mary") for param in builtin.params]
    builtin.run(scope, *["salt"] * builtin.salted, *args)
    assert scope.asked_whose == builtin.personal
