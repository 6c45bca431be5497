"""`Line.id` and `Line.tags`."""

import re

import pytest
from front.driving import askttell as run
from front.driving import write
from support import STORIES, play
from translation.mill import edit, session, translate

import askttell
from askttell.story.script import script


def ids(game, *lines):
    return {line.text: line.id for typed in lines for line in game.say(typed).lines}


def test_an_id_outlasts_changes_to_everything_else():
    lines = ("flour", "flour", "flour", "rat", "1")
    before = ids(session("en"), *lines)
    edit("          - The finest", "          - New.\n          - The finest")
    edit("              - narrate: No", "              - say: Puss!\n              - narrate: No")
    edit("      Flour:", "      First:\n        on: bye\n        say: Bye.\n      Flour:")
    after = ids(session("en"), *lines)
    assert before.items() < after.items()


def test_an_id_changes_with_its_text():
    (before,) = ids(session("en"), "flour").values()
    edit("The finest in the valley.", "The finest in the valley!")
    (after,) = ids(session("en"), "flour").values()
    assert before != after
    assert re.fullmatch(r"anna-flour-[0-9a-f]{8}", after)


def test_an_id_is_the_same_in_every_language():
    translate()
    assert [*ids(session(), "das Mehl").values()] == [*ids(session("en"), "flour").values()]


def test_each_user_of_a_rulebook_has_its_own():
    game = session("en")
    anna, _, otto = (game.say(line).lines[0].id for line in ("thanks", "north", "thanks"))
    assert anna.startswith("anna-thanked-") and otto.startswith("otto-thanked-")


def test_the_opening_and_descriptions_have_ids_and_the_engines_own_lines_do_not():
    lines = session("en").opening.lines
    assert [line.text for line in lines if line.id] == ["The wheel turns.", "Mud."]


def test_the_same_words_twice_and_odd_rule_names_still_give_distinct_file_names():
    game = play("""
        characters:
          bob:
            rules:
              "../Knock: ünd?":
                on: hello
                tags: [loud, Door knock]
                say: Hm.
                then:
                  - say: Hm.
                  - narrate: Hm.
                    tags: quiet
                  - {by: ann, say: Hm.}
          ann:
    """)
    turn = game.say("hello bob")
    assert len({line.id for line in turn.lines}) == 4
    assert all(re.fullmatch(r"[a-z0-9-]+", line.id) for line in turn.lines)
    assert [line.tags for line in turn.lines] == [("loud", "Door knock"), (), ("quiet",), ()]
    shown = turn.as_json()["lines"][0]
    assert (shown["id"], shown["tags"]) == (turn.lines[0].id, ("loud", "Door knock"))


def test_a_line_still_equals_one_made_as_before():
    (line,) = session("en").say("flour").lines
    assert line == askttell.Line(
        "anna", "The finest in the valley.", "anna.Flour", "Anna", "speech"
    )


@pytest.mark.parametrize("name", sorted(each.name for each in STORIES.iterdir()))
def test_the_script_has_each_id_once_and_all_that_play_gives(name):
    story = askttell.load(STORIES / name)
    listed = [line.id for line in script(story)]
    assert len(listed) == len(set(listed))
    game = askttell.Session(story)
    heard = list(game.opening.lines)
    for number in range(60):
        ideas = game.suggestions() or ["wait"]
        heard += game.say(ideas[number % len(ideas)]).lines
    assert all(line.id for line in heard if line.rule)
    assert {line.id for line in heard} - {None} <= set(listed)


@pytest.mark.parametrize(
    "text", ["Note: the bridge is out.", "tags: two a penny", "language: foul"]
)
def test_an_older_text_that_opens_like_one_of_the_new_keys_is_still_said(text):
    write("mill/bob.csv", f"id,on,then\nHello,hello,{text}\n")
    rules = f"      Bye:\n        on: bye\n        say:\n          - {text}\n"
    write(
        "mill/story.yaml", f"characters:\n  bob:\n    rules: bob.csv\n  ann:\n    rules:\n{rules}"
    )
    game = session("en")
    assert game.say("hello bob").text == f"Bob: {text}"
    assert game.say("ann, bye").text.endswith(f"Ann: {text}")
    assert [each.code for each in game.story.problems] == ["doubtful-text"] * text.islower()


def test_a_spreadsheet_has_columns_for_tags_and_notes():
    rows = 'id,on,say,tags,note,then\nHello,hello,Hi.,"warm, slow",Sleepily.,"note: Louder.\nsay: Hi!"\n'
    write("mill/bob.csv", rows)
    write("mill/story.yaml", "characters:\n  bob:\n    rules: bob.csv\n")
    for _ in range(2):
        game = session("en")
        assert [line.tags for line in game.say("hello").lines] == [("warm", "slow"), ()]
        assert [line.note for line in script(game.story)] == ["Sleepily.", "Louder."]
        assert run("table", "mill", "bob", "--csv", "mill/bob.csv", "--force").status == 0
