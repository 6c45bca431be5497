import json

import pytest
from support import play, problems, story

import askttell

NAMED = """
characters:
  bob:
    aliases: [smith]
  ned:
    name: Old Ned
    rules:
      Hi:
        on: hello
        say: {}
"""


def test_only_characters_is_required():
    assert play("characters:\n  bob:\n").say("hello").text == "Bob nods to you."
    assert problems("title: Empty")[0].code == "missing-key"


def test_every_problem_is_reported_in_one_run_with_its_place_and_a_mend():
    found = problems("""\
        topics: [sword]
        characters:
          bob:
            alaises: [smith]
            rules:
              One:
                ask: swrod
                when: glod > 1, Asked(thfet)
                once: perhaps
                say: Hi
    """)
    assert [(each.code, each.line, each.column) for each in found] == [
        ("unknown-key", 4, 5),
        ("unknown-name", 7, 14),
        ("unknown-name", 8, 15),
        ("unknown-name", 8, 31),
        ("bad-value", 9, 15),
    ]
    assert all(each.mend for each in found)
    assert str(found[0]).split("tale.yaml")[1].splitlines() == [
        ":4:5: error unknown-key: A character has no key `alaises`.",
        "        alaises: [smith]",
        "        ^",
        "  Did you mean `aliases`?",
    ]


def test_ids_and_keys_ignore_case_and_keep_their_declared_spelling():
    turn = play("""
        TOPICS: {Old_Mine: [pit]}
        Characters:
          Bob:
            Rules:
              Dig: {ASK: old_mine, When: notsaid(DIG), Say: Deep.}
    """).say("ask bob about the old mine")
    assert (turn.listener, turn.topic, turn.rules) == ("Bob", "Old_Mine", ("Bob.Dig",))


def test_a_phrase_can_stand_for_a_topic_and_joins_one_that_has_it():
    session = play("""
        topics: {identity: [who are you], sword: [], axe: []}
        characters:
          bob:
            rules:
              Who: {ask: "Who are you?", say: Bob.}
              Where: {ask: where is the mill, say: East.}
              Again: {ask: "Where's the mill?", when: AskedBefore, say: Still east.}
              Arms:
                ask: sword, axe
                say: Sharp.
    """)
    turns = [session.say(line) for line in ("who are you", *["where is the mill"] * 2, "axe")]
    assert [turn.text[5:] for turn in turns] == ["Bob.", "East.", "Still east.", "Sharp."]
    assert turns[0].topic == "identity"


BOB = "characters:\n  bob:\n    rules:\n      R: {on: line, say: x}\n"
PIP = "characters:\n  pip:\n    needs:\n      hunger:\n"


def rule(keys):
    return f"topics: [sword]\ncharacters:\n  mary: {{rules: {{Q: {{on: line}}}}}}\n  bob:\n    rules:\n      R: {{{keys}}}\n"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("format: 2\nnovelty: 1\n" + BOB, "newer-format", 1),
        (rule("say: x"), "no-trigger", 6),
        (rule("answer: yes, say: x"), "missing-key", 6),
        (rule("answer: yes, after: mary.Q"), "bad-value", 6),
        (rule("examine: sword"), "bad-trigger", 6),
        (rule("ask: []"), "wrong-shape", 6),
        (rule("ask: sword, say: []"), "wrong-shape", 6),
        (rule("ask: sword, when: "), "wrong-shape", 6),
        (rule("ask: sword, vary: shufle"), "bad-value", 6),
        (rule("ask: sword, cooldown: -1"), "bad-value", 6),
        (rule("ask: sword, priority: 1.5"), "bad-value", 6),
        (rule("ask: sword, from: mray"), "unknown-name", 6),
        (rule("ask: sword, reveals: thfet"), "unknown-name", 6),
        (rule("ask: sword, then: [Hello]"), "wrong-shape", 6),
        (rule("ask: sword, then: {by: ned}"), "unknown-name", 6),
        ("rules: {R: {on: turn, do: walk to bob}}\n" + BOB, "bad-effect", 1),
        ("facts: {met-bob: false}\n" + BOB, "bad-name", 1),
        ("facts: {gold: }\n" + BOB, "wrong-shape", 1),
        ("facts: {gold: 1}\ntraits: {gold: 1}\n" + BOB, "duplicate", 2),
        ("traits: {trust: 1}\n" + BOB + "    facts: {trust: high}", "wrong-type", 6),
        ("things: {bob: {}}\n" + BOB, "duplicate", 1),
        ("topics: {intro: ['I am {nobody}']}\n" + BOB, "unknown-name", 1),
        ("conditions: {Unused: glod > 1}\n" + BOB, "unknown-name", 1),
        ("messages: {aks: Eh?}\n" + BOB, "unknown-key", 1),
        ("messages: {ask: '{whom} shrugs.'}\n" + BOB, "unknown-name", 1),
        ("renamed: {bob.Old: bob.Nwe}\n" + BOB, "unknown-name", 1),
        (BOB + "    use: folk", "unknown-name", 5),
        ("rulebooks: {folk: {rules: {R: {on: line}}}}\n" + BOB + "    use: folk", "duplicate", 1),
        ("places: {forge: {exits: {north: sqaure}}}\n" + BOB, "unknown-name", 1),
        ("start: forge\n" + BOB, "unknown-name", 1),
        (BOB + "    at: forge", "unknown-name", 5),
        (BOB + "    states: {a: {transitions: {to: b}}}", "unknown-name", 5),
        (BOB + "    states: {a: {transitions: {when: true}}}", "missing-key", 5),
        (BOB + "    states: {a: {states: {a: {}}}}", "duplicate", 5),
        (BOB + "    reasoning: {R: {grade: 1}}", "missing-key", 5),
        (PIP + "        curve: wavy", "bad-curve", 5),
        (PIP + "        curve: [[0, 0]]", "bad-curve", 5),
        (PIP + "        curve: [[1, 0], [0, 1]]", "bad-curve", 5),
        (PIP + "        initial: 2", "bad-value", 5),
        (PIP + "things: {bowl: {offers: {eat: {satisfies: {hungr: 1}}}}}", "unknown-name", 5),
        (
            PIP + "    offers: {beg: {satisfies: {hunger: 1}, turns: 2, until: true}}",
            "bad-value",
            5,
        ),
    ],
)
def test_each_fault_is_one_error_at_its_line(text, code, line):
    assert [(each.code, each.line) for each in problems(text)] == [(code, line)]


def test_a_rulebooks_fault_is_reported_once_and_even_if_nobody_uses_it():
    book = "rulebooks: {folk: {rules: {R: {on: line, when: glod}}}}\n"
    assert len(problems(book + "characters: {a: {use: folk}, b: {use: folk}}")) == 1
    assert "unknown-name" in [each.code for each in problems(book + "characters: {a: {}}")]


def test_a_key_that_would_do_nothing_is_a_warning():
    [warning] = story(rule("ask: sword, also: true, priority: 2")).problems
    assert (warning.severity, warning.code) == ("warning", "no-effect")


def test_a_missing_file_is_a_story_error(tmp_path):
    with pytest.raises(askttell.StoryError, match="nothing.yaml"):
        askttell.load(tmp_path / "nothing.yaml")


def test_rules_shared_through_an_alias_work_for_each_character():
    session = play("""
        characters:
          ann:
            rules: &chat
              Hi: &wave {on: hello, say: Hi.}
          bob: {rules: *chat}
          cy: {rules: {Wave: *wave}}
    """)
    said = [session.say(f"talk to {who}").text for who in ("ann", "bob", "cy")]
    assert said == ["Ann: Hi.", "Bob: Hi.", "Cy: Hi."]


def test_a_story_that_a_program_dumped_loads():
    rules = {"R": {"on": "line", "say": "Hi 😀 {tiny * 2 > 0}"}}
    tale = {"facts": {"tiny": 1e-07}, "characters": {"bob": {"rules": rules}, "ned": None}}
    session = play(json.dumps(tale | {"topics": {"sword": None}}))
    assert session.say("bob, hello").text == "Bob: Hi 😀 true"
    assert session.understand("ask bob about null").topic is None


TWO_RULES = """\
characters:
  bob:
    name: Old Bob
    rules:
      One:
        on: hello
        say: Hi.
      Two:
        on: bye
        say: Bye.
      Three:
        on: line
        say: Hm.
  ann:
    name: Ann
  cy:
    name: Cy
"""


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ("      Two:", "    Two:", 8, "by 6 spaces"),
        ("  ann:", "ann:", 14, "by 2 spaces"),
        ("        say: Bye.", "      say: Bye.", 10, "Indent it further"),
        ("say: Bye.", "text: Bye.", 10, "`say`"),
        ("say: Bye.", "if: Turn > 1", 10, "`when`"),
        ("say: Bye.", "when: Knows bob", 10, "`Knows(bob)`"),
        ("say: Bye.", "when: Turn is 3", 10, "`Turn == 3`"),
        ("say: Bye.", "do: tell Old Bob about ann", 10, "`bob`"),
        ("on: bye", "ask: cake", 9, "under `topics`"),
    ],
)
def test_a_beginners_slip_is_blamed_on_its_own_line(right, wrong, line, hint):
    [problem] = problems(TWO_RULES.replace(right, wrong))
    assert problem.line == line
    assert hint in problem.message


def test_a_slip_in_a_characters_id_in_a_further_file_is_a_warning(tmp_path):
    (tmp_path / "story.yaml").write_text("characters: {mabel: {name: Mabel}}")
    (tmp_path / "more.yaml").write_text("characters: {mable: {rules: {}}, tom: {rules: {}}}")
    assert [each.code for each in askttell.load(tmp_path).problems] == ["similar-id"]


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("characters:\n  bob:\n    Hi:\n      on: hello\n      say: Hi.", 3, "a line `rules:`"),
        ("characters:\nbob:\n  aliases: smith\n  rules: {}", 2, "a line `characters:`"),
        ("characters: {bob: }\nring:\n  at: bob\n  fixed: true", 2, "a line `things:`"),
        ("characters:\n  bob:\n    ann:\n      rules: {}", 3, "another character"),
        ("characters: {bob: }\nrules:\n  A:\n    on: turn\n    B:\n      on: turn", 5, "another rule"),
        ("characters:\n  bob:\n    rles:\n      Hi: {on: hello}", 3, "Did you mean `rules`?"),
        ("characters:\n  bob:\n    fact:\n      name: Rob", 3, "Did you mean `facts`?"),
        ("characters:\n  bob:\n    states:\n      a:\n        entre:\n          say: Hi.", 5, "`enter`"),
    ],
)  # fmt: skip
def test_an_id_at_the_wrong_level_is_told_where_it_goes(text, line, hint):
    [problem] = problems(text)
    assert (problem.code, problem.line) == ("unknown-key", line)
    assert hint in problem.mend


@pytest.mark.parametrize("variants", ["[Yes, Bob]", "[Hm., Good morning, Old Ned]", "[No, Smith]"])
def test_a_name_cut_off_by_a_comma_in_brackets_is_a_warning(variants):
    [warning] = story(NAMED.format(variants)).problems
    assert (warning.code, warning.line) == ("doubtful-text", 10)
    assert f'"{variants[1:-1].removeprefix("Hm., ")}"' in warning.mend


@pytest.mark.parametrize(
    "variants", ["[Yes, No]", "[Bob, Old Ned]", "[Who?, Bob]", '["Yes", "Bob"]', '["Yes, Bob"]']
)
def test_variants_that_are_plainly_meant_raise_no_alarm(variants):
    assert story(NAMED.format(variants)).problems == ()


@pytest.mark.parametrize("above", ["name: Bob", "description: A big man.", 'name: "Bob"'])
def test_a_missing_heading_is_named_and_its_rules_are_never_taken_for_text(above):
    [problem] = problems(f"characters:\n  bob:\n    {above}\n      Hi:\n        on: hello\n        say: Hi.")  # fmt: skip
    assert problem.line == 4
    assert "`rules:` seems to be missing" in problem.message


def test_a_topics_key_that_has_slipped_left_is_not_quietly_a_topic():
    text = "characters: {bob: }\ntopics:\n  murder:\n    phrases: [the body]\n  suggest:"
    [warning] = story(f"{text} false").problems
    assert (warning.code, warning.line) == ("doubtful-text", 5)
    assert story(f"{text}\n    phrases: [any ideas]").problems == ()


@pytest.mark.parametrize(
    ("id", "hint"), [("    B:\n", "starts another rule, indent it less"), ("", "give it an id")]
)
def test_two_rules_that_have_run_together(id, hint):
    found = problems(f"characters: {{bob: }}\nrules:\n  A:\n    on: turn\n{id}    on: bang")
    assert hint in found[0].mend
