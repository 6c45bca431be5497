"""`replies`, `choice` and `goto`."""

import pytest
from support import converse, error, play, replies, story

import askttell

MENU = """
facts: {rich: false}
topics: [menu, mine, loan]
places: {inn: {exits: {out: yard}}, yard: {exits: {in: inn}}}
characters:
  bob:
    rules:
      Loan: {ask: loan, do: rich = true, say: Here.}
      Asked: {ask: name, when: JustSaid(Menu), say: "{Asked(mine)}"}
      Menu:
        ask: menu
        say: Well?
        replies:
          Wine: {choice: Buy wine, when: rich, once: true, say: Cheers.}
          Mine: {choice: Talk of digging, ask: mine, once: true, say: Dry., goto: Menu}
          Ale: {choice: Buy ale, once: true, say: Foam., goto: Menu}
"""


def bob(*rules):
    rows = "".join(f"      R{n}: {{{rule}}}\n" for n, rule in enumerate(rules))
    return f"topics: [go]\ncharacters:\n  ann: {{at: nowhere, rules: {{Hi: {{on: hello}}}}}}\n  bob:\n    rules:\n{rows}"


def test_choices_are_numbered_without_gaps_and_a_pick_is_remembered_on_its_trigger():
    session = play(MENU)
    turn = session.say("ask about menu")
    assert turn.choices == turn.as_json()["choices"] == ("Talk of digging", "Buy ale")
    assert [line.kind for line in turn.lines] == ["speech", "choice", "choice"]
    converse(session, "> 1\nBob: Dry.\nBob: Well?\n1. Buy ale\n> who are you\nBob: true")


def test_the_question_lingers_and_its_list_is_shown_again_when_it_changes_or_the_player_returns():
    session = play(MENU)
    session.say("ask about menu")
    assert session.say("who are you").choices == ()
    assert session.say("ask about loan").choices == ("Buy wine", "Talk of digging", "Buy ale")
    assert [session.say(line).choices for line in ("out", "in")] == [(), ()]
    assert len(session.say("hello").choices) == 3
    restored = askttell.Session.restore(session.story, session.save())
    assert list(restored.opening.choices) == restored.suggestions()[:3]
    assert restored.say("1").text == "Bob: Cheers."


def test_the_question_closes_when_no_reply_holds():
    session = play(MENU)
    assert replies(session, "ask about menu", "1", "1")[-1] == "Bob: Foam.\nBob: Well?"
    assert session.say("ask about loan").choices == ()


def test_a_pick_is_checked_again_and_a_number_means_what_was_shown():
    session = play(MENU)
    replies(session, "ask about loan", "ask about menu")
    session.facts["rich"] = False
    converse(session, "> 1\nThat is no longer one of the choices.\n1. Talk of digging\n2. Buy ale")
    assert session.say("2").rules[0] == "bob.Ale"


def test_choices_come_again_after_insisting_and_after_undo_the_old_numbers_hold():
    session = play(MENU.replace("say: Well?", "say: Well?\n        insist: Choose."))
    session.say("ask about menu")
    converse(session, "> ask about loan\nBob: Choose.\n1. Talk of digging\n2. Buy ale")
    session.say("1")
    assert session.say("undo").choices == ("Talk of digging", "Buy ale")
    assert session.say("2").rules[0] == "bob.Ale"
    assert "choice bob.Wine: fails on `rich`" in session.why()


def test_moving_a_reply_out_of_its_parent_keeps_saves():
    session = play(MENU)
    replies(session, "ask about menu", "2")
    flat = MENU.replace("          Ale: {", "      Ale: {after: Menu, ")
    restored = askttell.Session.restore(story(flat), session.save())
    assert (restored.problems, restored.say("ask about menu").choices) == ((), ("Talk of digging",))


def test_a_chancy_choice_that_is_shown_can_be_picked():
    tale = story(
        bob(
            "ask: go",
            "after: R0, choice: Toss, when: Chance(0.5), say: Heads.",
            "after: R0, choice: Stay, say: Hm.",
        )
    )
    seen = set()
    for seed in range(12):
        session = askttell.Session(tale, seed)
        seen.add((session.say("ask about go").text.splitlines()[0], session.say("1").text))
    assert seen == {("1. Toss", "Bob: Heads."), ("1. Stay", "Bob: Hm.")}


def test_goto_fires_the_first_that_holds_after_the_beats():
    rules = (
        "ask: go, say: A., goto: [R1, R2, R3], then: {say: B.}",
        "when: Turn > 9, say: Never.",
        'once: true, say: "{Topic}."',
        "say: Last.",
    )
    session = converse(play(bob(*rules)), "> ask about go\nBob: A.\nBob: B.\nBob: go.")
    assert session.say("again").rules == ("bob.R0", "bob.R3")
    assert "goto bob.R2: is spent" in session.why()


def test_a_circle_with_no_question_meets_the_loop_limit():
    turn = play(bob("ask: go, goto: R1", "goto: R0")).say("ask about go")
    assert [each.code for each in turn.problems] == ["loop"]


def test_a_state_can_open_the_story_with_choices():
    tale = (
        bob("say: Well?", "after: R0, choice: Fine, say: Good.")
        + "    states: {up: {enter: {goto: R0}}}"
    )
    session = play(tale)
    assert (session.opening.text, session.say("1").text) == ("Bob: Well?\n1. Fine", "Bob: Good.")


@pytest.mark.parametrize("at", ["nowhere", "dock"])
def test_the_narrator_takes_a_yes_or_a_number_only_while_it_asks(at):
    session = play(f"""
        places: {{dock: {{}}}}
        topics: [board]
        characters: {{bob: {{at: {at}}}}}
        rules:
          Board:
            command: board
            narrate: Sure?
            replies:
              Go: {{choice: Sail, answer: yes, narrate: Gone.}}
              Stay: {{choice: Not now, answer: no, narrate: Stayed.}}
    """)
    heard = replies(session, "board", "wait", "yes", "yes", "board", "2")
    assert heard[:3] == ["Sure?\n1. Sail\n2. Not now", "Time passes.", "Gone."]
    assert (heard[3] != "Gone.", heard[5]) == (True, "Stayed.")


def test_a_rulebooks_replies_belong_to_each_user():
    session = play("""
        rulebooks: {all: {rules: {Hi: {ask: name, say: Why?, replies: {Just: {choice: Because, say: "{Name}."}}}}}}
        characters: {ann: {use: all}, bob: {use: all}}
    """)
    assert replies(session, "ann, who are you", "bob, who are you", "1")[-1] == "Bob: Bob."


def test_choices_work_flat_in_a_spreadsheet(tmp_path):
    (tmp_path / "story.yaml").write_text("characters: {bob: {rules: bob.csv}}")
    sheet = 'id,ask,after,choice,say,goto\nHub,name,,,Well?,\nAle,,Hub,"Ale, please",Foam.,Hub\n'
    (tmp_path / "bob.csv").write_text(sheet)
    session = askttell.Session(askttell.load(tmp_path))
    assert replies(session, "who are you", "1")[-1] == "Bob: Foam.\nBob: Well?\n1. Ale, please"
    (tmp_path / "bob.csv").write_text(sheet.replace("goto", "replies"))
    with pytest.raises(askttell.StoryError, match="under `after`"):
        askttell.load(tmp_path)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("choice: Go", "under that question's `replies`"),
        ("ask: go, replies: [yes, no]", "Give each reply an id"),
        ("ask: go, replies: {Yes: {say: Good.}}", "or `choice`"),
        ("ask: go, replies: {R0: {answer: yes}}", "defined twice"),
        ("ask: go, replies: {A: {choice: Go, also: true}}", "Take `also` out"),
        ("ask: go, replies: {A: {choice: ''}}", "no words"),
        ("ask: go, choices: {A: {choice: Go}}", "Did you mean `replies`?"),
        ("ask: go, goto: R9", "no rule `R9`"),
        ("ask: go, goto: ann.Hi", "another's rule"),
        ("ask: go, do: goto R0", "`goto: R0`"),
    ],
)
def test_a_misuse_is_an_error_at_its_line(rule, words):
    problem = error(bob(rule))
    assert (problem.line, words in problem.message) == (6, True), problem


def test_an_example_can_follow_a_rule_that_fires_on_a_turn():
    tale = """
        topics: {weather: [the weather], ale: [ale]}
        examples: {weather: [{line: glorp the snib, after: Mutter}]}
        characters:
          bob:
            rules:
              Mutter: {on: turn, when: Turn == 2, say: Hm.}
              Weather: {about: weather, say: Wet.}
              Ale: {ask: ale, say: Flat.}
    """
    session, topics = play(tale), []
    for _ in range(3):
        session.say("ask about ale")
        topics.append(session.understand("glorp the snib").topic)
    assert topics == [None, "weather", None]


LEVEL_WITH_THE_RULES = """
topics: [tea]
characters:
  bob:
    rules:
      Offer: {ask: tea, say: Tea.}
      replies:
"""


@pytest.mark.parametrize("id", ["Agree", "Ask"])
def test_replies_level_with_the_rules_is_one_error(id):
    problem = error(f"""{LEVEL_WITH_THE_RULES}\
        {id}: {{choice: Yes please, say: Here.}}
        Refuse: {{answer: no, say: Do., goto: {id}}}
""")
    assert "belongs inside the rule above" in problem.message
    assert "Indent it and all under it more" in problem.message
    assert "`Offer`" in problem.message


def test_a_rule_may_be_called_replies():
    session = play(f"""{LEVEL_WITH_THE_RULES}\
        ask: name
        say: Guess.
        insist: {{say: Go on.}}
        replies: {{Choice: {{answer: no, say: Bob.}}}}
""")
    assert [session.say(line).text for line in ("ask bob about name", "no")] == [
        "Bob: Guess.",
        "Bob: Bob.",
    ]
