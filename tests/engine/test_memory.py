from itertools import permutations

import pytest
from support import converse, play, replies

BOB_RULES = [
    "SayName: {ask: identity, say: name}",
    "Detailed: {ask: identity, when: AskedBefore, say: story}",
    "Annoyed: {ask: identity, when: AskedRepeatedly, say: temper}",
]


@pytest.mark.parametrize("rules", list(permutations(BOB_RULES)))
def test_bob_escalates_by_meaning_whatever_the_order_of_his_rules(rules):
    session = play(f"""
        topics:
          identity: [who are you, what is your name, yourself]
        characters:
          bob:
            rules: {{{", ".join(rules)}}}
    """)
    lines = "who are you?", "What’s your name", "ask bob about himself", "WHO ARE YÓU"
    assert replies(session, *lines) == ["Bob: name", "Bob: story", "Bob: temper", "Bob: temper"]


def echoing(text, triggers="about: any", more=""):
    """Bob answers every line with the text, while Mary stands by."""
    return play(f"""
        topics: [sword, theft]
        things:
          ring: {{at: player}}
        characters:
          bob:
            rules:
              Echo: {{{triggers}, say: "{text}"}}
              {more}
          mary:
            rules:
              Echo: {{{triggers}, say: "{text}"}}
    """)


def values(session, *lines):
    return [session.say(line).lines[-1].text for line in lines]


ASK, TELL, OTHER = "ask bob about sword", "tell bob about sword", "ask bob about theft"


def test_counts_include_the_present_line_and_go_by_the_rules_own_verbs():
    assert values(echoing("{TimesAsked} {TimesTold}"), ASK, TELL, ASK) == ["1 0", "2 1", "3 1"]
    asks_only = echoing("{TimesAsked}", "ask: any", "Told: {tell: any, say: told}")
    assert values(asks_only, TELL, TELL, ASK) == ["told", "told", "1"]


def test_counts_of_a_named_topic_keep_asks_and_tells_apart():
    session = echoing("{TimesAsked(sword)} {TimesTold(sword)} {TimesAsked(sword, bob)}")
    assert values(session, ASK, TELL, OTHER, "ask mary about sword") == [
        "1 0 1",
        "1 1 1",
        "1 1 1",
        "1 0 1",
    ]


def test_words_that_match_no_topic_count_as_asked_once():
    assert values(echoing("{TimesAsked}"), *["ask bob about xylophones"] * 3) == ["1"] * 3


def test_a_row_is_broken_only_by_another_line_to_the_same_character():
    lines = ASK, TELL, "ask mary about theft", ASK, OTHER, ASK
    assert values(echoing("{TimesInARow}"), *lines) == ["1", "2", "1", "3", "1", "1"]


def test_a_row_of_asks_is_broken_by_a_tell_and_by_a_typed_hello():
    session = echoing("{TimesInARow}", "ask: any", "Rest: {on: line, say: other}")
    assert values(session, ASK, ASK, TELL, ASK, "hello", ASK) == [
        "1",
        "2",
        "other",
        "1",
        "other",
        "1",
    ]


def test_visits_start_with_the_first_line_and_end_on_turning_away():
    session = echoing("{Visits} {TimesThisVisit} {Turn}")
    assert values(session, ASK, ASK, "ask mary about sword", ASK) == [
        "1 1 1",
        "1 2 2",
        "1 1 3",
        "2 1 4",
    ]


def test_everything_but_counts_reads_the_time_before_the_line():
    session = echoing("{Asked(sword)} {Told(sword)} {Knows(sword)} {LastTopic} {Topic}")
    assert values(session, ASK, TELL, OTHER) == [
        "false false false nothing sword",
        "true false false sword sword",
        "true true true sword theft",
    ]


def test_turns_since_exceeds_any_number_until_it_has_happened():
    session = echoing("{TurnsSince(sword) > 999999999} {TurnsSince(sword)}")
    assert values(session, ASK, OTHER, ASK) == ["true never", "false 1", "false 2"]


def test_showing_and_offering_are_remembered_and_a_gift_can_be_refused():
    session = echoing("{Shown(ring)} {Offered(ring)} {Has(ring)}", "on: line")
    assert values(session, "show ring to bob", "give ring to bob", ASK) == [
        "false false true",
        "true false true",
        "true true true",
    ]


def test_telling_teaches_the_room_but_never_the_teller():
    session = echoing("{Knows(theft)} {Knows(theft, player)} {Overheard(theft)}")
    assert values(session, "tell bob about theft", ASK, "ask mary about sword")[1:] == [
        "true false false",
        "true false true",
    ]


def test_effects_reveals_and_firings_show_at_once():
    session = play("""
        topics: [theft, motive]
        characters:
          bob:
            rules:
              Hear:
                tell: theft
                reveals: motive
                say: "{Knows(theft)} {Knows(motive, player)} {Said(Hear)}"
                then:
                  do: learn theft
                  say: "{Knows(theft)}"
    """)
    assert session.say("tell bob about theft").text == "Bob: false true true\nBob: true"


def test_forgetting_cools_a_temper_but_spends_nothing_afresh():
    session = play("""
        topics: [sword]
        characters:
          bob:
            rules:
              First: {ask: sword, once: true, say: first}
              Calm: {ask: sword, say: [calm, calmer]}
              Cross: {ask: sword, when: AskedRepeatedly, do: forget sword, say: cross}
    """)
    assert values(session, *["sword"] * 6) == [
        "first",
        "calm",
        "cross",
        "calmer",
        "calmer",
        "cross",
    ]


def test_just_said_passes_over_also_rules_and_initiatives():
    session = play("""
        topics: [sword, theft]
        characters:
          bob:
            rules:
              Sword: {ask: sword, say: sharp}
              Aside: {ask: sword, also: true, say: aside}
              Hum: {on: turn, say: hum}
              Theft: {ask: theft, say: "{JustSaid(Sword)} {TimesSaid(Hum)} {TurnsSinceSaid(Sword)}"}
              Follow: {ask: theft, when: JustSaid(Sword), say: follows}
    """)
    session.say("sword")
    assert session.say("theft").rules == ("bob.Follow", "bob.Hum")
    assert session.say("theft").lines[0].text == "false 2 2"


def test_the_automatic_greeting_counts_as_a_hello_and_is_not_a_line():
    converse(
        play("""
            topics: [sword]
            characters:
              bob:
                rules:
                  Hi: {on: hello, say: Hi.}
                  Again: {on: hello, when: AskedBefore, say: You again.}
                  Bye: {on: bye, say: Bye.}
                  Sword: {ask: sword, say: "{TimesInARow}"}
                  Tick: {on: line, also: true, narrate: tick}
              mary: {}
        """),
        """
        > ask bob about sword
        Bob: Hi.
        Bob: 1
        tick
        > mary, hello
        Mary nods to you.
        > ask bob about sword
        Bob: You again.
        Bob: 2
        tick
        > bye
        Bob: Bye.
        tick
        > hello bob
        Bob: You again.
        tick
        """,
    )


def test_each_user_of_a_rulebook_has_its_own_memory_of_it():
    session = play("""
        topics: [news]
        traits: {awake: true}
        rulebooks:
          folk:
            when: awake
            rules:
              Greet: {ask: news, once: true, say: "{Name} has news."}
        characters:
          finn: {use: folk}
          gus: {use: [folk]}
          hal: {use: folk, facts: {awake: false}}
    """)
    fired = [session.say(f"ask {who} about news").rules for who in ("finn", "finn", "gus", "hal")]
    assert fired == [("finn.Greet",), (), ("gus.Greet",), ()]


def test_memory_reads_what_the_present_speaker_said():
    session = play("""
        topics: [sword]
        characters:
          bob:
            rules:
              Count: {ask: sword, from: any, say: "{Speaker} {TimesAsked} {Speaker == mary}"}
          mary: {}
    """)
    session.say(ASK)
    session.say(ASK)
    assert session.say(ASK, speaker="mary").text == "Bob: Mary 1 true"
    assert session.say(ASK).text == "Bob: you 3 false"


def test_a_rule_can_tell_a_typed_hello_from_the_automatic_one():
    session = play("characters: {bob: {rules: {Hi: {on: hello, when: Typed, say: Hi.}}}}")
    assert [session.say(line).rules for line in ("xylophone", "hello")] == [(), ("bob.Hi",)]
