"""What `check` makes of ids, slots, choices, `goto` and time."""

import pytest
from check.cases import codes, only_warning, warnings

SHOP = """
groups: {wares: [lamp, rope]}
things:
  lamp: {at: bob, facts: {price: 8}}
  rope: {at: bob, facts: {price: 2}}
  gem: {at: bob}
topics:
  buy: ["buy {item:wares}"]
  news: [the news]
  mine: [the mine]
"""
TOPICS = "topics: [news, mine]\n"
TOWN = """
clock: {start: "7:00", minutes: 10}
topics: [news]
places:
  jail: {exits: {east: street}}
  street: {exits: {west: jail, east: store}}
  store: {exits: {west: street}}
"""


def test_a_choice_whose_condition_never_holds_can_never_show():
    problem = only_warning(
        "Menu: ask: news",
        "Stay: after: Menu; choice: Stay",
        "Pay: after: Menu; choice: Pay; when: TimesSaid(Menu) > 2, not Said(Menu)",
        top=TOPICS,
    )
    assert "The choice `bob.Pay` can never show" in problem.message


def test_a_choice_under_a_question_that_is_never_asked_can_never_show():
    found = warnings("Menu: on: dawn", "Stay: after: Menu; choice: Stay", top=TOPICS)
    assert "`bob.Menu`, which is never asked" in found[-1].message


def test_a_choice_is_not_beaten_by_another_on_the_same_answer():
    menu = ("Menu: ask: news", "A: after: Menu; answer: yes; priority: 1")
    assert codes(*menu, "B: after: Menu; choice: Of course; answer: yes", top=TOPICS) == []


def test_a_rule_that_is_only_gone_to_can_fire():
    assert codes("A: ask: news; goto: B", "B: say: Hm.", top=TOPICS) == []


def test_a_rule_is_dead_behind_one_that_always_holds_in_a_goto():
    problem = only_warning("A: ask: news; goto: [B, C]", "B: say: B.", "C: say: C.", top=TOPICS)
    assert "`bob.B` comes before it in the `goto`" in problem.message
    assert codes("A: ask: news; goto: [B, C]", "B: once: true", "C: say: C.", top=TOPICS) == []


def test_going_to_a_rule_does_not_make_its_condition_hold():
    rules = ("A: ask: news; goto: B", "B: when: Said(A), not Said(A)")
    assert codes(*rules, top=TOPICS) == ["never-holds"]


def test_a_circle_of_gotos_is_told_once():
    problem = only_warning("A: ask: news; goto: B", "B: goto: C", "C: goto: B", top=TOPICS)
    assert problem.code == "goto-circle"
    assert "`bob.B` -> `bob.C` -> `bob.B`" in problem.message


@pytest.mark.parametrize(
    "rules",
    [
        ("A: ask: news; goto: B", "B: once: true; goto: A"),
        ("A: ask: news; goto: B", "B: when: TimesSaid(B) < 3; goto: B"),
        ("A: ask: news", "B: after: A; choice: Again; goto: A"),
    ],
)
def test_a_circle_that_stops_or_waits_for_the_player_is_let_be(rules):
    assert codes(*rules, top=TOPICS) == []


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("item.price > 8", "`item.price > 8` never holds"),
        ("item == rope, item.price > 5", "never hold together"),
        ("item == lamp, item == rope", "never hold together"),
    ],
)
def test_a_slot_has_only_the_values_of_its_kind(when, why):
    found = warnings(
        "Any: ask: buy; say: '{item.price}'", f"Dear: ask: buy; when: {when}", top=SHOP
    )
    assert [problem.code for problem in found] == ["never-holds"]
    assert why in found[0].message


def test_a_fact_holds_only_the_ids_that_it_is_given():
    top = SHOP + "facts: {bought: {holds: thing}}\nignore: [never-read]"
    sale = "Sell: ask: buy; do: bought = item"
    assert codes(sale, "Mine: ask: mine; when: bought == rope", top=top) == []
    problem = only_warning(sale, "Mine: ask: mine; when: bought == gem", top=top)
    assert "`bought` is only ever nothing, lamp or rope" in problem.message


def test_only_what_a_slot_can_be_is_given():
    top = SHOP + "ignore: [never-read]"
    sale = "Sell: ask: buy; do: give item to player"
    assert codes(sale, "Mine: ask: mine; when: Has(rope)", top=top) == []
    assert codes(sale, "Mine: ask: mine; when: Has(gem)", top=top) == ["never-holds"]


def test_a_test_and_its_opposite_both_fail_of_nothing():
    top = "topics: [news, mine]\ntraits: {trust: 0}\nfacts: {accused: {holds: character}}"
    rules = (
        "High: ask: news; when: accused.trust > 0",
        "Low: ask: news; when: accused.trust <= 0",
        "Nobody: ask: news",
        "Accuse: ask: mine; do: accused = bob, trust += 1",
    )
    assert codes(*rules, top=top) == []


def test_the_player_can_fill_a_slot_for_a_character():
    top = (
        'topics: {blame: ["I blame {who:character}"], news: }\nfacts: {accused: {holds: character}}'
    )
    rules = (
        "Blame: tell: blame; do: accused = who",
        "Own: tell: blame; when: who == player; also: true",
        "News: ask: news; when: accused == player",
    )
    assert codes(*rules, top=top) == []


def test_a_first_question_on_one_id_may_follow_others_on_the_topic():
    rule = "Next: ask: buy; when: Asked(buy), TimesAsked == 1"
    assert codes(rule, top=SHOP + "ignore: [never-read]") == []


@pytest.mark.parametrize("when", ["Hour >= 24", "Hour >= 22, Hour < 6", "Minute == 60"])
def test_the_clock_has_its_limits(when):
    assert codes(f"Late: ask: news; when: {when}", top=TOWN) == ["never-holds"]


def test_a_schedule_takes_a_character_only_along_its_way():
    own = 'schedule: {"7:00": jail, "12:00": street}'
    assert codes("Out: ask: news; when: At(street, bob)", top=TOWN, own=own) == []
    assert codes("Out: ask: news; when: At(store, bob)", top=TOWN, own=own) == ["never-holds"]


@pytest.mark.parametrize(
    ("schedule", "more", "why"),
    [
        ('{"7:00": jail, "12:00": isle}', "  isle:", "no way leads there from `jail`"),
        (
            '{"7:00": jail, "12:00": store, "12:10": jail}',
            "",
            "the walk from `jail` takes 20 minutes",
        ),
    ],
)
def test_a_schedule_that_cannot_be_walked(schedule, more, why):
    top = f"{TOWN}{more}\nignore: [unreachable-place]"
    problem = only_warning("News: ask: news", top=top, own=f"schedule: {schedule}")
    assert problem.code == "unwalkable-schedule"
    assert why in problem.message


def test_a_rule_that_fires_anywhere_needs_no_meeting():
    top, own = f"{TOWN}  isle:\nstart: jail\nignore: [unreachable-place]", "at: isle"
    assert codes("Plot: on: turn; anywhere: true", top=top, own=own) == []
    assert codes("Plot: on: turn", top=top, own=own) == ["unreachable-character"]


def test_what_a_choice_or_a_name_shows_is_read():
    top = TOPICS + "facts: {price: 3, called: Stranger}"
    rules = ("Menu: ask: news", "Pay: after: Menu; choice: Pay {price}")
    assert codes(*rules, top=top, own='name: "{called}"') == []
