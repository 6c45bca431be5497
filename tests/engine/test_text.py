"""Text that agrees, and names that change."""

import pytest
from support import converse, error, play

TALE = """
facts: {one: 1, word: "a|b}", rich: true, nobody: {holds: character}}
things:
  lamp: {}
  apple: {}
  unicorn: {}
  hourglass: {}
  boots: {plural: true}
  water: {article: some}
  nugget: {name: Golden Nugget, article: the}
  key: {name: an old key}
  excalibur: {name: Excalibur}
characters:
  ann: {at: nowhere, pronouns: she/her}
  kit: {at: nowhere, pronouns: xe/xem/xyr}
  barman: {at: nowhere, article: the}
  bob:
    rules:
      Hi:
        on: hello
        narrate: |
          %s
"""


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("{rich: Yes. | No.} {not rich:Yes.|No.}", "Yes. No."),
        ("A {not rich: poor} man{not rich: , alas}, {rich: glad} {not rich: x}.", "A man, glad."),
        ("{rich: {one > 1: many|{one}}}}} {{x}}", "1} {x}"),
        ("{rich: at 7:00, {word}}", "at 7:00, a|b}"),
        ("{word == 'x:y': same|other}", "other"),
        ("{not rich: {1 / 0}|safe}", "safe"),
        ("{0: a|b}{one: a|b}{2: a|b}{1.5: a|b}{-1: a|b}", "babba"),
        (
            "{a(lamp)}, {a(apple)}, {a(unicorn)}, {a(hourglass)}",
            "a lamp, an apple, a unicorn, an hourglass",
        ),
        (
            "{A(boots)}, {a(water)}, {a(key)}, {a(excalibur)}",
            "Some boots, some water, an old key, Excalibur",
        ),
        (
            "{The(key)}, {the(nugget)}, {the(ann)}, {the(barman)}",
            "The old key, the Golden Nugget, Ann, the barman",
        ),
        (
            "{They(ann)} {them(kit)} {their(kit)} {they(bob)} {their(player)}",
            "She xem xyr they your",
        ),
        ("{they(lamp)} {them(boots)} {the(nobody)} {they(nobody)}", "it them nothing it"),
        (
            "{round(2.5)} {round(-2.5)} {round(1.005, 2)} {round(149, -2)} {7 % 3} {-1 % 3}",
            "3 -3 1.01 100 1 2",
        ),
    ],
)
def test_a_text(text, shown):
    assert play(TALE % text).say("hello").text == shown


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{rich: a|b|c}", "one inside another"),
        ("{one: coins}", "{one: coin|coins}"),
        ("{word: a|b}", "Compare it"),
        ("{nobody: a|b}", "!= nothing"),
        ("{rich: a|b", "never closed"),
        ("{if rich: a|b}", "`{rich: this|that}`"),
        ("{she(ann)}", "`they(...)`"),
        ("{ann.name}", "`{ann}`"),
        ("{Hello|Hi}", "give `say` a list"),
        ("{the(one)}", "no topic `one`"),
        ("{rich: " * 99 + "}" * 99, "limit"),
    ],
)
def test_a_misuse_is_an_error(text, words):
    assert words in error(TALE % text).message


@pytest.mark.parametrize("say", ["{rich: Yes, sir|No}", "\n          - {rich: Yes, sir|No}"])
def test_a_text_that_is_all_one_choice_needs_no_quotes(say):
    tale = f"facts: {{rich: true}}\ncharacters:\n  bob:\n    rules:\n      Hi:\n        on: hello\n        say: {say}"
    assert play(tale).say("hello").text == "Bob: Yes, sir"


def test_a_remainder_by_zero_is_a_fault():
    assert play(TALE % "{1 % 0}").say("hello").problems[0].code == "divide-by-zero"


def test_a_name_changes_wherever_it_is_shown_and_the_player_can_use_it():
    session = play("""
        facts: {known: false}
        places: {inn: {name: "{known: The Swan|A dark inn}"}}
        things: {orb: {at: inn, name: "{known: seeing stone|glass ball}"}}
        characters:
          bob: {}
          spy:
            name: "{known: Ida Marsh|Stranger}"
            rules: {Name: {ask: name, do: known = true, say: "{Name}."}}
    """)
    assert session.story.characters["spy"].name == "Stranger"
    converse(
        session,
        """
        > stranger, who are you?
        Ida Marsh: Ida Marsh.
        > look
        The Swan
        Bob and Ida Marsh are here.
        You can see the seeing stone.
        > take seeing stone
        You take the seeing stone.
        > talk to bob
        Bob nods to you.
        > talk to ida
        Ida Marsh nods to you.
        """,
    )


def test_a_name_made_of_itself_ends():
    assert (
        play('characters: {bob: {name: "Old {Name}"}}').say("hello").text == "Old bob nods to you."
    )
