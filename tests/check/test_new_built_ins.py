"""The tools know a built-in only by its entry, and claim nothing about one that says too little."""

import pytest
from explore.exploring import explored
from explore.test_ways import asked, rule, village
from support import play, story

from askttell.authoring.check import check_story, impossible_rules
from askttell.authoring.mapping import draw
from askttell.dialogue import actions
from askttell.expressions.library import Builtin, EffectForm, Param
from askttell.story import aspects
from askttell.story.aspects import Access, touches
from askttell.story.keys import SECTIONS, Key
from askttell.story.names import ANY
from askttell.world.library import LIBRARY

DEAD = rule("Dead", ask="weather", when="gold > 0", say="Never.")


@pytest.fixture
def add(monkeypatch):
    def add(entry):
        if isinstance(entry, Builtin):
            monkeypatch.setitem(LIBRARY.conditions, entry.name.lower(), entry)
        else:
            monkeypatch.setitem(LIBRARY.effects, entry.form, entry)

    return add


def unlock(scope):
    scope.state.set_fact(scope.state.story.facts["open"], True)


def nevers(tale):
    """The rules that are called impossible, and the warnings that say `never` of bob's prize."""
    about_prize = (
        p for p in check_story(tale) if "Prize" in p.message or "tests `open`" in p.message
    )
    return [*impossible_rules(tale), *(p.code for p in about_prize if p.code.startswith("never"))]


def statuses(tale, seconds=0.5):
    return {name: found["status"] for name, found in explored(tale, seconds).items()}


def test_without_the_new_effect_the_prize_is_proved_dead():
    tale = story(village(asked("open"), rule(ask="news", say="Hm.") + DEAD))
    assert nevers(tale) == ["bob.Prize", "bob.Dead", "never-changed"]


@pytest.mark.parametrize(
    "writes",
    [{}, {"writes": lambda owner: [touches("weather")]}],
    ids=["says nothing", "writes an unheard-of aspect"],
)
def test_an_effect_that_the_tools_cannot_follow_makes_them_say_unknown(add, writes):
    add(EffectForm("unlock", "Opens it.", unlock, **writes))
    tale = story(village(asked("open"), rule(ask="news", do="unlock") + DEAD))
    assert nevers(tale) == []
    found = statuses(tale)
    assert found["bob.Dead"] == "unknown"
    assert found["bob.Prize"] == "reached"


def test_an_effect_that_says_what_it_writes_is_known_to_every_tool(add):
    writes = [Access(aspects.FACT, ("open",), aspects.SETS, True)]
    add(EffectForm("unlock", "Opens it.", unlock, lambda owner: writes))
    tale = story(village(asked("open"), rule(ask="news", do="unlock") + DEAD))
    assert nevers(tale) == ["bob.Dead"]
    assert statuses(tale, 30) == {
        "bob.Prize": "reached",
        "bob.Other": "reached",
        "bob.Dead": "unreachable",
    }
    assert '"open"' in str(draw(tale, ["unlocks"]))


def test_an_effect_that_fires_a_rule_revives_it(add):
    def jump(scope, id):
        actions.go_to(scope, id)

    def writes(owner, id):
        return [Access(aspects.SAID, (id,), aspects.FIRES)]

    add(EffectForm("jump <rule>", "Fires the rule.", jump, writes))
    tale = story(village("on: dawn", rule(ask="news", do="jump Prize") + DEAD))
    assert nevers(tale) == ["bob.Dead"]
    assert explored(tale)["bob.Prize"]["inputs"] == ["ask Bob about the news"]


def test_a_condition_that_says_nothing_is_never_proved_to_fail(add):
    add(
        Builtin(
            "Hoarse", "truth", (), "Much was said.", lambda scope: scope.state.now.lines > 10**6
        )
    )
    tale = story(village(asked("Hoarse"), DEAD))
    assert nevers(tale) == ["bob.Dead"]
    assert statuses(tale) == {"bob.Prize": "unknown", "bob.Dead": "unreachable"}


def test_explore_steers_by_a_new_condition_that_says_what_it_reads(add):
    def hour(scope, offset):
        return (scope.state.now.turn // 60 + offset) % 24

    add(Builtin("Hour", "number", (Param("number"),), "", hour, lambda *_: [touches(aspects.TURN)]))
    assert len(explored(village(asked("Hour(7) == 12")))["bob.Prize"]["inputs"]) == 300


@pytest.mark.parametrize(
    ("read", "run"),
    [
        (touches(aspects.FACT, ANY), lambda scope: scope.state.facts["open"]),
        (touches(aspects.SAID, ANY), lambda scope: "bob.Other" in scope.state.said),
        (touches(aspects.KNOWS, "bob", ANY), lambda scope: ("bob", "news") in scope.state.knows),
    ],
    ids=["facts", "rules", "topics"],
)
def test_a_condition_may_read_every_subject_of_an_aspect(add, read, run):
    add(Builtin("Stirred", "truth", (), "", run, lambda owner: [read]))
    tale = story(village(asked("Stirred"), rule(ask="news", do="open = true, learn news")))
    assert nevers(tale) == []
    assert statuses(tale, 30)["bob.Prize"] == "reached"


def test_a_rule_key_that_the_tools_know_nothing_of_makes_them_say_unknown(monkeypatch):
    perform = actions.perform

    def perform_and_unlock(scope, action, *rest):
        if action.key == "bob.Other":
            unlock(scope)
        perform(scope, action, *rest)

    monkeypatch.setitem(SECTIONS["rule"], "unlocks", Key("truth", "Opens it."))
    monkeypatch.setattr(actions, "perform", perform_and_unlock)
    text = village(asked("open"), rule(ask="news", unlocks="true") + DEAD)
    session = play(text)
    session.say("ask bob about the news")
    assert session.say("ask bob about the prize").rules == ("bob.Prize",)
    assert nevers(session.story) == []
    assert statuses(session.story)["bob.Dead"] == "unknown"
    assert "bob.Dead" in nevers(story(village("ask: prize", DEAD))), "only where the key is used"
