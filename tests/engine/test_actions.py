from itertools import pairwise

import pytest
from support import converse, play


def varied(vary, texts="[a, b, c, d]", seed=0, more=""):
    session = play(
        f"""
        topics: [one, two]
        characters:
          bob:
            rules:
              {more}
              One: {{ask: one, vary: {vary}, say: {texts}}}
              Two: {{ask: two, vary: {vary}, say: {texts}}}
        """,
        seed,
    )
    return lambda topic, times: "".join(session.say(topic).text[-1] for _ in range(times))


def test_a_sequence_stays_on_its_last_text_and_a_cycle_goes_round():
    assert varied("sequence")("one", 6) == "abcddd"
    assert varied("cycle")("one", 6) == "abcdab"


@pytest.mark.parametrize("texts", ["ab", "abc", "abcde"])
def test_a_shuffle_gives_each_text_once_a_round_and_never_twice_running(texts):
    for seed in range(8):
        said = varied("shuffle", f"[{', '.join(texts)}]", seed)("one", 12 * len(texts))
        rounds = [said[start : start + len(texts)] for start in range(0, len(said), len(texts))]
        assert {"".join(sorted(each)) for each in rounds} == {texts}
        assert all(one != other for one, other in pairwise(said))


@pytest.mark.parametrize("vary", ["shuffle", "random"])
def test_each_rule_draws_from_a_stream_of_its_own(vary):
    ask = varied(vary)
    one = ask("one", 24)
    assert one != ask("two", 24)
    assert one != varied(vary, seed=1)("one", 24)
    edited = varied(vary, more="New: {ask: two, priority: 1, vary: random, say: [x, y]}")
    edited("two", 5)
    assert edited("one", 24) == one


def test_the_same_seed_gives_the_same_shuffle_in_every_release():
    assert varied("shuffle", seed=1)("one", 12) == "dbacbdcadabc"


def test_chance_holds_on_its_share_of_turns_and_undo_does_not_reroll():
    session = play("""
        characters:
          bob:
            rules:
              Both: {on: turn, when: [Chance(0.5), Chance(0.5)], say: x}
    """)
    first = [session.wait().rules for _ in range(800)]
    assert 160 < sum(map(len, first)) < 240
    while session.undo():
        session.why()
    assert [session.wait().rules for _ in range(800)] == first


def test_text_is_kept_as_typed_and_shown_in_the_order_written():
    session = play("""
        topics: [one]
        facts: {gold: 1}
        characters:
          bob:
            rules:
              One:
                ask: one
                narrate: 12:30
                say: 007
                then:
                  - say: no
                  - say: "{{{gold}}} {gold / 4}"
                    do: gold += 1
    """)
    assert session.say("one").text == "12:30\nBob: 007\nBob: no\nBob: {2} 0.5"


GOSSIP = """
    topics: [theft, sword]
    traits: {trust: 0}
    places:
      forge: {exits: {north: square}}
      square: {}
    characters:
      bob:
        rules:
          Pass:
            tell: theft
            do: tell mary about theft, tell ned about theft
            say: Hear that?
            then:
              - {by: mary, say: "Says {Name}.", do: trust += 1}
              - {by: ned, say: Absent., do: trust += 10}
              - {when: trust == 1, say: Quite.}
          Enough:
            ask: sword
            do: tell mary about theft, raise alarm, call ring(trust + 1, "loud"), end mercy
            say: Enough.
            then: {narrate: Curtain.}
          Late: {ask: sword, also: true, say: Late.}
      mary:
        rules:
          Deaf: {tell: theft, say: Only for the player.}
          Gasp: {tell: theft, from: bob, say: "No!"}
          Alarm: {on: alarm, say: Help!}
      ned: {at: square}
"""


def test_replies_follow_the_text_and_come_before_the_next_beat():
    session = play(GOSSIP)
    turn = session.say("tell bob about theft")
    assert turn.text == "Bob: Hear that?\nMary: No!\nMary: Says Bob.\nBob: Quite."
    assert turn.rules == ("bob.Pass", "mary.Gasp")
    assert [(line.speaker, line.rule) for line in turn.lines][2] == ("mary", "bob.Pass")
    assert (session.facts["bob.trust"], session.facts["mary.trust"]) == (1, 0)


def test_after_end_only_the_remaining_beats_run():
    session = play(GOSSIP)
    turn = session.say("ask bob about sword")
    assert (turn.text, turn.ended, turn.ending) == ("Bob: Enough.\nCurtain.", True, "mercy")
    assert turn.calls == (("ring", (1, "loud")),)
    assert "over" in session.say("tell bob about theft").text
    assert not session.say("undo").ended
    session.say("ask bob about sword")
    assert not session.say("restart").ended


def test_gossip_stops_with_whoever_knows_already():
    ring = "\n".join(
        f"""
          {who}:
            rules:
              Pass: {{tell: theft, from: any, when: NotKnows(theft), do: tell {to} about theft, say: Psst.}}"""
        for who, to in (("ann", "bob"), ("bob", "ann"))
    )
    turn = play(f"""
        topics: [theft]
        characters: {ring}
    """).say("tell ann about theft")
    assert (turn.rules, turn.problems) == (("ann.Pass",), ())


def test_characters_who_set_each_other_off_are_stopped_with_the_loop_named():
    session = play("""
        topics: [theft]
        characters:
          ann:
            rules:
              Ping: {tell: theft, from: any, do: [tell bob about theft, tell bob about theft], say: ping}
          bob:
            rules:
              Pong: {tell: theft, from: ann, do: tell ann about theft, say: pong}
    """)
    turn = session.say("tell ann about theft")
    [problem] = turn.problems
    assert problem.code == "loop"
    assert "bob.Pong -> ann.Ping -> bob.Pong" in problem.message
    assert len(turn.lines) < 50


def test_a_cascade_that_is_wide_but_never_deep_is_stopped_too():
    steps = ", ".join(
        f"S{n}: {{on: e{n}, do: [raise e{n + 1}, raise e{n + 1}]}}" for n in range(25)
    )
    turn = play(f"characters: {{bob: {{rules: {{{steps}}}}}}}").event("e0")
    assert "firings" in turn.problems[0].message


def test_a_turn_that_fails_is_rolled_back_whole_and_names_the_line():
    session = play("""
        topics: [split]
        facts: {gold: 6, heirs: 0}
        characters:
          bob:
            rules:
              Hi: {on: hello, do: gold += 1, say: Hi.}
              Split:
                ask: split
                do: call pay(gold)
                say: Each gets {gold / heirs}.
    """)
    before = session.save()
    turn = session.say("split")
    assert [(each.code, each.line) for each in turn.problems] == [("divide-by-zero", 11)]
    assert (turn.rules, turn.calls, session.save(), session.undo()) == ((), (), before, False)
    assert "divides by zero" in session.why()
    session.facts["heirs"] = 2
    assert session.say("split").text == "Bob: Hi.\nBob: Each gets 3.5."


def test_a_players_line_never_meets_silence_and_stock_texts_can_be_replaced():
    converse(
        play("""
            topics: [sword, theft]
            messages:
              ask: "{name} whistles."
            facts: {noted: false}
            characters:
              bob:
                rules:
                  Note: {tell: theft, do: noted = true}
                  Leave: {tell: sword, do: bye, say: Go away.}
                  Bye: {on: bye, say: Farewell.}
                  Hi: {on: hello, when: Visits > 1, say: "Back?"}
        """),
        """
        > ask bob about sword
        Bob whistles.
        > tell bob about theft
        Bob says nothing.
        > tell bob about sword
        Bob: Go away.
        > ask bob about sword
        Bob: Back?
        Bob whistles.
        """,
    )


def test_rules_are_listed_in_the_order_of_their_text():
    session = play("""
        characters:
          bob:
            rules:
              Late: {on: hello, do: raise bang, then: {say: second}}
              Bang: {on: bang, say: first}
    """)
    assert session.say("hello").rules == ("bob.Bang", "bob.Late")
