import pytest
from support import play


def contest(*rules, book=""):
    """Asks about the sword, and gives the winner and the law that `why` names."""
    session = play(f"""
        topics: [sword]
        facts: {{gold: 60, silver: 60, rich: true}}
        conditions:
          Loaded: gold > 50
          Both: gold > 1, silver > 1
        rulebooks:
          shared:
            rules: {{{book}}}
        characters:
          bob:
            use: shared
            states:
              duty:
                states:
                  patrol: {{}}
            rules: {{{", ".join(rules)}}}
    """)
    [winner] = session.say("ask bob about sword").rules
    return winner.removeprefix("bob."), session.why().split("law `")[1].split("`")[0]


def rule(name, keys):
    return f"{name}: {{say: x, {keys}}}"


@pytest.mark.parametrize(
    ("loser", "winner", "law"),
    [
        ("ask: sword, when: [rich, Loaded]", "ask: any, priority: 1", "priority"),
        ("ask: sword, priority: -1", "on: line", "priority"),
        ("ask: any, when: [rich, Loaded]", "about: sword", "topic"),
        ("on: line, when: rich", "ask: sword", "topic"),
        ("ask: sword, once: true", "ask: sword, when: rich", "conditions"),
        ("ask: sword, when: Both", "ask: sword, when: rich and gold > 1", "conditions"),
        (
            "ask: sword, when: rich or Loaded or Both",
            "ask: sword, when: [rich, Both]",
            "conditions",
        ),
        ("ask: sword, when: gold > 10, once: true", "ask: sword, when: gold > 50", "narrower"),
        ("ask: sword, when: gold >= 50", "ask: sword, when: gold > 50", "narrower"),
        ("ask: sword, when: gold < 99", "ask: sword, when: 70 > gold", "narrower"),
        ("ask: sword, when: gold > 10", "ask: sword, when: Loaded", "narrower"),
        ("ask: sword, when: [rich, gold > 1]", "ask: sword, when: [gold > 2, rich]", "narrower"),
        ("ask: sword, when: In(duty)", "ask: sword, when: In(patrol)", "narrower"),
        ("ask: sword", "about: sword, cooldown: 2", "special"),
        ("about: sword", "ask: sword", "special"),
    ],
)
def test_each_law_decides_whichever_rule_is_written_first(loser, winner, law):
    assert contest(rule("L", loser), rule("W", winner)) == ("W", law)
    assert contest(rule("W", winner), rule("L", loser)) == ("W", law)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("gold > 10", "silver > 50"),
        ("gold > 10", "gold == 60"),
        ("NotAskedRepeatedly", "NotAskedBefore"),
        ("gold > 10", "gold < 70"),
        ("gold > 10", "gold > silver - 1"),
        ("[gold > 10, silver > 50]", "[gold > 50, silver > 10]"),
        ("gold > 10 or rich", "gold > 50 or rich"),
    ],
)
def test_narrower_means_nothing_more_than_a_tighter_bound(one, other):
    first, second = (f"ask: sword, when: {when}" for when in (one, other))
    assert contest(rule("A", first), rule("B", second)) == ("A", "order")
    assert contest(rule("B", second), rule("A", first)) == ("B", "order")


def test_a_characters_own_rule_beats_a_rulebooks_only_after_ask_beats_about():
    assert contest(rule("Own", "ask: sword"), book=rule("Book", "ask: sword")) == ("Own", "special")
    assert contest(rule("Own", "about: sword"), book=rule("Book", "ask: sword"))[0] == "Book"


def test_a_spent_or_cooling_rule_is_out_and_does_not_win_in_silence():
    session = play("""
        topics: [sword]
        characters:
          bob:
            rules:
              Once: {ask: sword, once: true, priority: 2, say: once}
              Cool: {ask: sword, cooldown: 2, say: cool}
              Plain: {ask: sword, say: plain}
    """)
    said = [session.say("sword").lines[0].text for _ in range(6)]
    assert said == ["once", "cool", "plain", "plain", "cool", "plain"]


def test_also_rules_fire_after_the_winner_on_conditions_read_before_any_effect():
    session = play("""
        topics: [sword]
        facts: {calm: true}
        characters:
          bob:
            rules:
              Sigh: {on: line, also: true, when: calm, narrate: sigh}
              Never: {ask: sword, also: true, when: not calm, narrate: never}
              Win: {ask: sword, do: calm = false, say: win}
              Shrug: {ask: sword, also: true, narrate: shrug}
    """)
    assert session.say("sword").rules == ("bob.Win", "bob.Sigh", "bob.Shrug")


def test_why_shows_the_failing_term_with_its_values_as_they_were():
    session = play("""
        topics: [sword]
        facts: {gold: 3}
        characters:
          bob:
            rules:
              Sell: {ask: sword, when: gold > 10, say: sold}
              Beg: {ask: sword, do: gold = 99, say: poor}
    """)
    session.say("sword")
    saved = session.save()
    assert "bob.Sell: fails on `gold > 10` (gold is 3)" in session.why()
    assert session.save() == saved
