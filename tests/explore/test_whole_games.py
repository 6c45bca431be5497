"""explore finds its way through slots, choices, `goto` and hours."""

import pytest
from explore.exploring import explored, not_reached

SHOP = """
groups: {wares: [lamp, rope, pick]}
things:
  lamp: {at: hattie, facts: {price: 8}}
  rope: {at: hattie, facts: {price: 2}}
  pick: {at: hattie, facts: {price: 37}}
traits: {trust: 0}
facts: {accused: {holds: character}, paid: 0}
topics:
  offer: ["I'll give you {bid:number} for {item:wares}"]
  blame: ["I blame {who:character}"]
  praise: ["I praise {who:character}"]
  password: ["the password is {word:text}"]
  prize: [the prize]
characters:
  doc:
  ruby:
  hattie:
    rules:
      Deal:
        tell: offer
        when: bid >= item.price, Has(item, self)
        do: give item to player, paid = bid
        say: Done.
      Blame: {tell: blame, do: accused = who, say: Noted.}
      Praise: {tell: praise, do: who.trust += 1, say: Noted.}
      Prize: {say: Yours., %s}
"""


@pytest.mark.parametrize(
    ("keys", "turns"),
    [
        ('ask: prize, when: "Has(pick)"', 2),
        ('ask: prize, when: "paid == 73"', 2),
        ('ask: prize, when: "accused == ruby"', 2),
        ('ask: prize, when: "accused.trust >= 2"', 4),
        ('ask: prize, when: "Count(wares, Has(each)) == 3"', 4),
        ('ask: prize, when: "Most(character, each.trust) == ruby"', 2),
        ('ask: prize, when: "First(wares, Has(each)) == rope"', 2),
        ('ask: prize, when: "Told(praise(ruby)), not Told(praise(doc))"', 2),
        ('tell: praise, when: "who == ruby, TimesTold == 3"', 3),
        ('tell: offer, when: "item == pick, bid == item.price - 5"', 1),
        ("tell: password, when: 'word == \"swordfish\"'", 1),
    ],
)
def test_the_shortest_way_through_slots(keys, turns):
    results = explored(SHOP % keys)
    assert not not_reached(results)
    assert len(results["hattie.Prize"]["inputs"]) == turns


VERDICT = """
facts: {accused: {holds: character}}
topics:
  blame: ["I accuse {who:character}"]
  verdict: [the verdict]
  mine: [the mine]
characters:
  doc:
  ruby:
  cole:
    rules:
      Blame:
        tell: blame
        say: You're sure?
        replies:
          Sure: {choice: Quite sure, do: accused = who, goto: [Right, Wrong]}
          Plea: {choice: But spare her, when: who == ruby, do: end mercy, say: So be it.}
      Right: {when: "accused == doc, Said(Dry)", do: end justice, say: He hangs.}
      Wrong: {do: end shame, say: No.}
      Menu:
        ask: verdict
        say: Well?
        replies:
          Dry: {choice: Ask about the mine, once: true, say: It's dry., goto: Menu}
          Leave: {choice: Never mind, say: Right.}
"""


def test_choices_are_picked_and_carry_their_question_s_slots():
    results = explored(VERDICT)
    assert not not_reached(results)
    assert results["mercy"]["inputs"][1:] == ["But spare her"]
    assert len(results["justice"]["inputs"]) == 4


def test_two_choices_of_a_question_that_is_asked_once_cannot_both_be_picked():
    results = explored("""
topics: [door, prize]
characters:
  bob:
    rules:
      Door:
        ask: door
        once: true
        say: Which?
        replies:
          Left: {choice: Left, say: Left.}
          Right: {choice: Right, say: Right.}
      Both: {ask: prize, when: "Said(Left), Said(Right)", say: Both.}
""")
    assert not_reached(results) == {"bob.Both": "unreachable"}


def test_the_narrator_s_questions_are_answered():
    results = explored("""
topics: [board, later]
characters: {bob: }
rules:
  Board:
    command: board
    narrate: Sure?
    replies:
      Go: {answer: yes, do: end sailed}
      Later: {answer: later, narrate: Not yet.}
      Swim: {choice: Swim instead, do: end drowned}
""")
    assert not not_reached(results)
    assert results["sailed"]["inputs"] == ["board", "yes"]


TOWN = """
clock: {start: "7:00", minutes: 10}
travel: whole
facts: {offended: false}
topics: [prize, fool]
places:
  jail: {exits: {east: street}}
  street: {exits: {west: jail, east: store, north: saloon}}
  store: {exits: {west: street}}
  saloon: {exits: {south: street}}
characters:
  cole:
    schedule: {"7:00": jail, "12:00": store, "19:00": saloon}
    rules:
      Slight: {tell: fool, do: offended = true for 12 turns, say: Hmph.}
      Prize: {say: Yours., %s}
"""


@pytest.mark.parametrize(
    ("keys", "most"),
    [
        ('ask: prize, when: "At(saloon, cole)"', 76),
        ('ask: prize, when: "Hour == 13, Minute == 20"', 39),
        ('ask: prize, when: "Said(Slight), not offended"', 14),
        ('ask: prize, when: "offended, At(store, cole)"', 36),
        ('on: turn, anywhere: true, when: "Day == 2, Hour == 14, Minute == 30"', 190),
        ('on: turn, anywhere: true, when: "At(store, cole), At(saloon, player)"', 32),
    ],
)
def test_the_way_through_the_hours(keys, most):
    results = explored(TOWN % keys, 40)
    assert not not_reached(results)
    assert len(results["cole.Prize"]["inputs"]) <= most


def test_an_ending_that_needs_only_waiting_is_found_where_no_plan_leads():
    """No plan counts backward through remainders, and talk makes too many states to try."""
    results = explored(
        """
facts: {a: 1, x: 0, y: 0}
topics: [news, mine]
characters:
  bob:
    rules:
      News: {ask: news, do: "a = 19, x += 1", say: Hm.}
      Mine: {ask: mine, do: "a = 19, y += 1", say: Hm.}
rules:
  Tick: {on: turn, also: true, do: a = a * 19 % 191}
  Late: {on: turn, when: "Turn > 1, a + x * y == 1, a == 1", do: end late}
""",
        20,
    )
    assert results["late"]["inputs"] == ["wait"] * 191
