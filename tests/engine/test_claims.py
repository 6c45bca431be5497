"""Testimony, belief and spreading."""

import json
from pathlib import Path

import pytest
from support import converse, error, play, replies, story

import askttell
from askttell.play.game import Game

TOWN = """
places: {inn: {exits: {out: yard}}, yard: {exits: {in: inn}}}
claims: {night: [home, mine, camp]}
facts: {faith: 0.2}
topics:
  night: [where was Doc]
  home: [Doc was at home]
  mine: [Doc was at the mine]
  camp: [Doc was at the camp]
  probe: [probe]
rulebooks:
  all:
    rules:
      Home: {on: say_home, reveals: home}
      Mine: {on: say_mine, reveals: mine}
      Doubt: {on: doubt, do: doubt night}
      Believe: {on: believe, do: believe camp}
      Forget: {on: forget, do: forget night}
      Leave: {on: leave, do: move self to yard}
      Back: {on: back, do: move self to inn}
characters:
  ruby: {use: all, believes: mine}
  doc: {use: all}
  sam: {use: all}
  liar: {use: all}
  cole:
    use: all
    trusts: {ruby: 0.9, player: faith, liar: 0}
"""


def acted(script, rules="", tale=TOWN):
    """`ruby:say_mine` is an event for Ruby, and `cole<home` has the player tell Cole."""
    session = play(tale + (rules and f"    rules: {{{rules}}}"))
    for step in script.split():
        who, sign, what = step.partition(":" if ":" in step else "<")
        turn = (
            session.event(what, to=who) if sign == ":" else session.say(f"tell {who} about {what}")
        )
        assert turn.problems == ()
    return session


@pytest.mark.parametrize(
    ("script", "believed"),
    [
        ("", None),
        ("cole<home", "home"),
        ("sam<home", "home"),
        ("cole<home cole<camp", "camp"),
        ("cole<home doc:say_mine", "mine"),
        ("doc:say_mine cole<home", "mine"),
        ("doc:say_mine sam:say_home", "mine"),
        ("liar:say_home", None),
        ("cole:say_home", None),
        ("cole:say_home doc:say_home", None),
        ("cole<mine ruby:say_mine doc:say_home", "mine"),
        ("ruby:say_mine cole:doubt", None),
        ("ruby:say_mine cole:doubt cole<mine doc:say_home", "mine"),
        ("ruby:say_mine cole:forget cole<mine doc:say_home", "home"),
        ("cole:believe ruby:say_mine", "camp"),
        ("ruby:leave cole<home ruby:back cole:say_home ruby:say_home doc:say_mine", "mine"),
    ],
)
def test_belief_follows_trust(script, believed):
    assert acted(script).belief("cole", "night") == believed


def test_trust_is_read_at_each_telling():
    session = acted("doc:say_mine cole<home")
    assert (
        "cole does not believe home from player: it trusts player 0.2 and doc 0.5" in session.why()
    )
    session.facts["faith"] = 0.6
    session.say("again")
    assert session.belief("cole", "night") == "home"


def test_only_effects_move_what_is_known_first_hand():
    assert acted("cole:say_home ruby<home").belief("ruby", "night") == "mine"
    assert acted("cole:say_mine").sources("ruby", "mine") == ("ruby",)
    assert acted("ruby:doubt ruby<home").belief("ruby", "night") == "home"
    forgotten = acted("ruby:forget")
    forgotten = askttell.Session.restore(forgotten.story, forgotten.save())
    assert (forgotten.belief("ruby", "night"), forgotten.sources("ruby", "mine")) == (None, ())
    assert acted("ruby:say_mine").belief("player", "night") is None


@pytest.mark.parametrize(
    ("script", "value", "shown"),
    [
        ("", "Source(mine)", "nothing"),
        ("cole:leave ruby:say_mine cole:back cole<mine", "Source(mine)} {Origin(mine)", "you Ruby"),
        ("ruby:say_mine", "Source(mine, player)} {Origin(mine, ruby)", "Ruby Ruby"),
        ("cole:say_home cole:say_mine", "LastTold", "mine"),
        (
            "cole<home cole<camp cole<home",
            "Claimed(night, player)} {Claimed(night, doc)",
            "home nothing",
        ),
        ("cole:leave sam<home cole:back cole<camp sam:say_home", "Claimed(night, player)", "camp"),
        ("cole:leave sam<home cole:back cole<camp", "ChangedStory(night)", "false"),
        ("cole:leave sam<home cole:back cole<camp sam:say_home", "ChangedStory(night)", "true"),
        ("ruby:say_mine cole<mine cole<home", "ChangedStory(night)", "false"),
        (
            "doc:say_home doc:say_mine",
            "ChangedStory(night, doc)} {Believes(mine, ruby)",
            "true true",
        ),
    ],
)
def test_a_condition(script, value, shown):
    session = acted(script, f'Probe: {{ask: probe, say: "{{{value}}}"}}')
    assert session.say("ask cole about probe").text == f"Cole: {shown}"


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        ("", "nothing false false"),
        ("cole<mine", "mine false false"),
        ("cole<home", "home true true"),
        ("cole<mine cole<home", "home true true"),
        ("cole<home ruby:say_mine", "home false false"),
        ("doc:say_home", "nothing false true"),
    ],
)
def test_what_a_line_meets(script, shown):
    say = 'say: "{Earlier} {Contradicts}'
    rules = f'A: {{tell: night, when: Disputed, {say} true"}}, B: {{tell: night, {say} false"}}'
    assert acted(script, rules).say("tell cole about mine").text == f"Cole: {shown}"


@pytest.mark.parametrize("trigger", ["ask", "tell"])
@pytest.mark.parametrize(
    ("lines", "is_testimony"),
    [
        (["cole, Doc was at the mine"], True),
        (["tell cole about mine"], True),
        (["cole, probe", "the mine"], True),
        (["cole, probe", "1"], True),
        (["cole, was Doc at the mine?"], False),
        (["cole, Doc was at the mine?"], False),
        (["ask cole about mine"], False),
        (["cole, probe", "was Doc at the mine?"], False),
    ],
)
def test_only_a_statement_or_an_answer_is_testimony(trigger, lines, is_testimony):
    session = acted(
        "",
        f"A: {{{trigger}: night}}, Q: {{ask: probe, replies: {{B: {{choice: Say so, answer: mine}}}}}}",
    )
    replies(session, *lines)
    assert session.sources("cole", "mine") == ("player",) * is_testimony


def test_asking_after_a_claim_is_suggested_without_its_versions():
    session = acted("", "A: {ask: night, say: Hm.}")
    assert [session.understand(line).topic for line in session.suggestions()] == ["night"]


def test_recap_sets_the_versions_side_by_side():
    converse(
        acted("sam:leave liar:leave ruby:say_mine cole:say_mine doc:leave ruby:leave cole<home"),
        """
        > recap
        What is said of "where was Doc":
          - Doc was at home (you said so to Cole)
          - Doc was at the mine (from Ruby and Cole)
        """,
    )


RING = """
places: {a: {exits: {on: b}}, b: {exits: {on: c}}, c: {exits: {on: a}}}
clock: {minutes: 60}
claims: {night: [home, mine]}
topics:
  gold: {phrases: [gold in the creek], spreads: true}
  night: {spreads: true, gossip: "{Listener}, {Source(Topic)} says {Topic}."}
characters:
  ann: {knows: gold, attention: 0, schedule: {"0:00": a, "2:00": b}}
  bea: {at: b, attention: 0, schedule: {"0:00": b, "5:00": c}}
  cid: {at: c, attention: 0, schedule: {"0:00": c, "8:00": a}}
"""


def test_a_lie_travels_out_of_sight_and_its_chain_is_kept():
    game = Game(story(RING))
    replies(game, "tell ann about home", "wait 12 hours")
    assert game.sources("cid", "home") == ("bea", "ann", "player")
    chain = "cid believes home: player told ann on turn 1, then ann told bea on turn 4, then bea told cid on turn 7"
    assert chain in game.describe_memory()
    assert chain in game.why()


def test_gossip_in_a_circle_dies_out_and_the_save_stops_growing():
    session = play(RING)
    replies(session, "tell ann about home", "wait 48 hours")
    before = json.loads(session.save())["tables"]
    session.say("wait 480 hours")
    after = json.loads(session.save())["tables"]
    assert after["log"] == before["log"] and after["testimony"] == before["testimony"]
    assert len(after["testimony"]) == 5


ROOM = """
topics:
  gold: {phrases: [gold in the creek], spreads: true}
  debt: {spreads: true, gossip: "{Listener}, he owes."}
characters:
  ann: {knows: [debt, gold]}
  bea: {rules: {Gasp: {tell: gold, from: any, say: "Says {Origin(gold)}!"}}}
  cid: {}
"""


def test_gossip_is_a_real_tell_of_one_topic_a_turn():
    session = play(ROOM)
    assert replies(session, "wait", "wait", "wait") == [
        "Ann: Have you heard about gold in the creek?\nBea: Says Ann!",
        "Ann: Bea, he owes.",
        "Time passes.",
    ]
    assert session.sources("cid", "gold") == session.sources("player", "gold") == ("ann",)


def test_gossips_keeps_a_secret():
    session = play(ROOM.replace("gold]}", "gold], gossips: 'Topic == debt, Listener == cid'}"))
    assert replies(session, "wait", "wait") == ["Ann: Cid, he owes.", "Time passes."]
    assert "ann keeps gold from bea" in session.why()


def test_spreads_can_be_a_chance():
    tale = story(ROOM.replace("spreads: true}", "spreads: 0.25}"))
    told = sum("gold" in askttell.Session(tale, seed).wait().text for seed in range(200))
    assert 30 < told < 70


def test_only_the_version_believed_is_passed_on():
    session = play(RING.replace("knows: gold", "believes: mine"))
    replies(session, "tell ann about home", "wait 12 hours")
    assert (session.belief("cid", "night"), session.sources("cid", "home")) == ("mine", ())


def test_testimony_and_belief_follow_renaming():
    session = play(RING)
    replies(session, "tell ann about home", "wait 12 hours")
    later = RING.replace("bea", "beth").replace("home", "abed") + "renamed: {bea: beth, home: abed}"
    restored = askttell.Session.restore(story(later), session.save())
    assert (restored.problems, restored.belief("cid", "night")) == ((), "abed")
    assert restored.sources("cid", "abed") == ("beth", "ann", "player")


def test_a_save_from_before_testimony_opens_with_no_sources_for_what_was_known():
    """In it the player has told Ann about `gold` and `home`."""
    save = (Path(__file__).parent / "before_testimony.json").read_text()
    session = askttell.Session.restore(story(RING.replace("knows: gold, ", "")), save)
    assert (session.problems, session.sources("ann", "gold"), session.belief("ann", "night")) == (
        (),
        (),
        None,
    )
    session.say("wait 4 hours")
    assert session.sources("bea", "gold") == ("ann",)


def test_a_host_is_told_of_a_wrong_name():
    with pytest.raises(ValueError, match="no claim `home`"):
        acted("").belief("cole", "home")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("believes: mine", "believes: night", "such as `home`"),
        ("believes: mine", "believes: probe", "use `knows`"),
        ("believes: mine", "believes: [mine, home]", "rival versions"),
        ("believe camp", "believe night", "one of its versions"),
        ("doubt night", "doubt camp", "Name its claim, `night`"),
        ("ruby: 0.9", "rubby: 0.9", "Did you mean `ruby`?"),
        ("ruby: 0.9", "ruby: true", "a number is needed"),
        ("ruby: 0.9", "ruby: -1", "below 0"),
        ("camp]}", "camp], day: [home]}", "version of `night` already"),
        ("camp]}", "camp], day: []}", "no versions"),
        ("[probe]", "{spreads: 50}", "from 0 to 1"),
        ("[Doc was at home]", "['{who:character} was at home']", "has slots"),
    ],
)
def test_a_misuse_is_an_error(old, new, words):
    assert words in error(TOWN.replace(old, new)).message


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("[probe]", "{gossip: Psst.}", "no-effect"),
        ("[home, mine", "[home, prob, mine", "similar-id"),
    ],
)
def test_a_likely_slip_is_a_warning(old, new, code):
    assert [each.code for each in story(TOWN.replace(old, new)).problems] == [code]
