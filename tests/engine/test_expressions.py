import pytest
from support import play, problems

WORLD = """
    topics: [sword, name]
    facts: {gold: 5, tenth: 0, noticed: true, iced: true, tired: false, mood: Calm, code: 007}
    traits: {trust: 1}
    things:
      iron_key: {at: player}
    conditions:
      Rich: gold > 3
      Trusting: trust > 1
      Double: gold * 2
    characters:
      mary:
        facts: {trust: 2, secret: 9}
      bob:
        rules:
          Try:
            ask: sword
            %s
"""


def shown(expression):
    return play(WORLD % f"say: '{{{expression}}}'").say("ask bob about sword").lines[0].text


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("1 + 2 * 3 - -1", "8"),
        ("(1 + 2) * 3 / 2", "4.5"),
        ("10 - 2 - 3", "5"),
        ("0.1 + 0.2 == 0.3", "true"),
        ("1 / 3 * 3", "1"),
        ("min(3, gold, 4) + max(1, 2) + abs(-gold)", "10"),
        ("true or false and false", "true"),
        ("true or false, false", "false"),
        ("not gold > 9 and not tired", "true"),
        ("NotRich or NotTired", "true"),
        ("noticed", "true"),
        ("GOLD + Mary.Trust + trust + self.trust + mary.secret", "18"),
        ("Trusting == false, mary.Trusting", "true"),
        ("Double + 1", "11"),
        ('mood == "calm", mood != "}"', "true"),
        ("code", "007"),
        ("Name", "Bob"),
        ("Has(iron key), Has(iron-key, player), NotHas(iron_key, self)", "true"),
        ("sword == Topic, LastTopic != name, Speaker == player", "true"),
    ],
)
def test_expressions_mean_what_a_writer_expects(expression, value):
    assert shown(expression) == value


def test_ten_tenths_make_one():
    session = play(WORLD % "do: tenth += 0.1\n            say: '{tenth} {tenth == 1}'")
    assert [session.say("ask bob about sword").text for _ in range(10)][-1] == "Bob: 1 true"


def test_items_that_yaml_split_inside_parentheses_are_joined_again():
    session = play(
        WORLD % "when: [NotAsked(sword, mary), max(gold, 1, 2) == 5]\n            say: ok"
    )
    assert session.say("ask bob about sword").text == "Bob: ok"


def test_a_writers_name_shadows_a_built_in():
    session = play("""
        topics: [sword]
        facts: {Turn: 99, TimesAsked: 7, end: 0}
        characters:
          bob:
            rules:
              Try: {ask: sword, do: end += 1, say: "{Turn} {TimesAsked} {AskedBefore} {end}"}
    """)
    assert session.say("sword").text == "Bob: 99 7 false 1"


def test_a_number_that_runs_away_fails_the_turn():
    session = play(WORLD % "do: gold = gold * gold * gold\n            say: ok")
    codes = [[each.code for each in session.say("ask bob about sword").problems] for _ in range(3)]
    assert codes == [[], [], ["number-too-large"]]


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("when: glod > 1", "unknown-name", "`gold`"),
        ("when: NotAskedBefor", "unknown-name", "`NotAskedBefore`"),
        ("when: Asked(swrod)", "unknown-name", "`sword`"),
        ("when: Said(Tyr)", "unknown-name", "`Try`"),
        ("when: secret > 1", "unknown-name", "mary.secret"),
        ("when: mood == calm", "unknown-name", '"calm"'),
        ("when: gold = 5", "bad-expression", "gold == 5"),
        ("when: tired && Rich", "bad-expression", "tired and Rich"),
        ("when: 1 < gold < 9", "bad-expression", "Compare twice"),
        ("when: (gold > 1", "bad-expression", "`)`"),
        ("when: gold >", "bad-expression", "stops short"),
        ("when: gold", "wrong-type", "gold > 0"),
        ("when: mood > 1", "wrong-type", "a number"),
        ("when: NotGold", "wrong-type", "cannot invert"),
        ("when: Asked", "wrong-arguments", "Asked(topic[, character])"),
        ("when: AskedBefore(sword)", "wrong-arguments", "TimesAsked(topic)"),
        ("when: Chance(25)", "bad-value", "0.25"),
        ("when: __import__('os')", "unknown-name", "no fact or condition"),
        ("when: " + "(" * 5000 + "true" + ")" * 5000, "too-complex", "limit"),
        ("when: " + "1 + " * 500 + "1 > 0", "too-complex", "limit"),
        ("do: gold == 1", "bad-effect", "gold += 1"),
        ("do: tired", "bad-effect", "tired = true"),
        ("do: tired = yes", "unknown-name", "`true`"),
        ("do: mood += 1", "wrong-type", "numbers"),
        ("do: give iron_key", "bad-effect", "give <thing> to <character>"),
        ("do: give sword to bob", "unknown-name", "no thing `sword`"),
        ("do: froget sword", "bad-effect", "`forget`"),
        ("do: become calm", "unknown-name", "no state `calm`"),
        ("say: Hello {gold", "bad-expression", "{{"),
        ("say: Hello {nmae}", "unknown-name", "`Name`"),
    ],
    ids=lambda each: each[:30],
)
def test_a_faulty_expression_is_reported_at_its_line_with_a_mend(line, code, hint):
    [problem] = problems(WORLD % line)
    assert (problem.code, problem.line) == (code, 18)
    assert hint in problem.message


def test_the_column_is_the_faulty_names_even_in_a_folded_text():
    [problem] = problems(WORLD % "say: >\n              You have\n              about {glod} left.")
    assert problem.source[problem.column - 1 :] == "glod} left."


def test_named_conditions_can_neither_loop_nor_blow_up():
    [problem] = problems("""
        conditions: {A: B, B: not A}
        characters: {bob: {rules: {R: {on: line, when: A, say: x}}}}
    """)
    assert "A -> B -> A" in problem.message
    doubling = ", ".join(f"C{n}: C{n + 1} and C{n + 1}" for n in range(30))
    found = problems(f"""
        conditions: {{{doubling}, C30: Turn > 1}}
        characters: {{bob: {{rules: {{R: {{on: line, when: C0, say: x}}}}}}}}
    """)
    assert {each.code for each in found} == {"too-complex"}


def test_a_standard_topic_does_not_shadow_a_built_in():
    session = play("""
        places: {forge: {}}
        characters:
          bob:
            rules:
              Look: {ask: bob, do: learn Where, say: Hm.}
              Known: {ask: forge, when: "Knows(forge), Topic == Where", say: My forge.}
    """)
    session.say("ask bob about bob")
    assert session.say("ask bob about the forge").text == "Bob: My forge."
