"""What rules and memory make of slots. Reading them is tested in `understanding/`."""

import pytest
from support import converse, error, play, replies, story

import askttell

TOWN = """
groups: {wares: [lamp, rope]}
facts: {gold: 9}
things:
  lamp: {at: bob, facts: {price: 8}}
  rope: {at: bob, facts: {price: 2}}
topics:
  whereabouts: ["where is {who:character}"]
  offer: ["I'll give you {bid:number} for {item:wares}", "how about {bid:number}"]
  news: [any news]
characters:
  doc: {at: nowhere}
  ruby: {at: nowhere}
  bob:
    rules:
"""


def town(*rules):
    return TOWN + "".join(f"      R{n}: {{{rule}}}\n" for n, rule in enumerate(rules))


@pytest.mark.parametrize(
    ("count", "wanted"),
    [
        ("TimesAsked", "1 2 1 3"),
        ("TimesThisVisit", "1 2 1 3"),
        ("TimesInARow", "1 2 1 1"),
        ("TimesAsked(whereabouts)", "1 2 3 4"),
        ("TimesAsked(whereabouts(ruby))", "0 0 1 1"),
        ("Asked(whereabouts)", "false true true true"),
        ("Asked(whereabouts(who))", "false true false true"),
    ],
)
def test_memory_counts_a_topic_with_its_ids(count, wanted):
    session = play(town(f'ask: whereabouts, say: "{{{count}}}"'))
    heard = replies(session, *(f"where is {who}" for who in ("doc", "doc", "ruby", "doc")))
    assert heard == [f"Bob: {each}" for each in wanted.split()]


def test_forgetting_clears_the_counts_for_every_id():
    session = play(
        town('ask: whereabouts, say: "{TimesAsked}"', "ask: news, do: forget whereabouts")
    )
    assert replies(session, "where is doc", "any news", "where is doc")[-1] == "Bob: 1"


def test_a_line_that_no_rule_wants_is_tried_as_what_fills_it():
    rules = (
        "ask: whereabouts, when: who == ruby, say: Out.",
        'ask: doc, say: "Quack {TimesAsked}."',
        "ask: any, say: Eh?",
    )
    session = converse(
        play(town(*rules)), "> where is ruby\nBob: Out.\n> where is doc\nBob: Quack 1."
    )
    assert "so doc is tried" in session.why()
    converse(session, "> ask about doc\nBob: Quack 2.\n> where is bob\nBob: Eh?")


HAGGLE = town(
    'about: offer, say: "{bid}?"',
    'after: R0, answer: yes, say: "{bid} for {the(item)}.", goto: R2',
    'say: "It was worth {item.price}."',
)


def test_replies_and_the_rules_that_they_go_to_read_the_slots_even_after_a_renaming():
    session = play(HAGGLE)
    turn = session.say("I'll give you 7 for the lamp")
    assert turn.slots == turn.as_json()["slots"] == {"bid": 7, "item": "lamp"}
    later = story(HAGGLE.replace("lamp", "lantern") + "renamed: {lamp: lantern}")
    restored = askttell.Session.restore(later, session.save())
    converse(restored, "> again\nBob: 7?\n> yes\nBob: 7 for the lantern.\nBob: It was worth 8.")


def test_a_correction_changes_the_slot():
    session = play(town('ask: whereabouts, say: "{who} {TimesAsked(whereabouts)}"'))
    assert replies(session, "where is doc", "no, I meant Ruby") == ["Bob: Doc 1", "Bob: Ruby 1"]


def test_a_character_passes_a_question_on_with_its_slots():
    ann = '  ann: {rules: {Tell: {ask: whereabouts, from: bob, say: "{who}? Out."}}}'
    session = play(town("ask: whereabouts, do: ask ann about whereabouts, say: Ann?") + ann)
    converse(session, "> bob, where is doc\nBob: Ann?\nAnn: Doc? Out.")


def test_being_asked_which_survives_a_save():
    session = play(HAGGLE)
    assert session.say("how about 3").text == "Which do you mean: (1) lamp or (2) rope?"
    restored = askttell.Session.restore(session.story, session.save())
    assert restored.say("2").slots == {"bid": 3, "item": "rope"}


def test_each_rule_on_a_topic_with_slots_is_suggested():
    session = play(
        town("about: offer, when: item == rope, say: Hemp.", "about: offer, say: Brass.")
    )
    fired = {play_one(session, line) for line in session.suggestions()}
    assert fired == {("bob.R0",), ("bob.R1",)}


def play_one(session, line):
    rules = session.say(line).rules
    session.undo()
    return rules


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (['ask: news, say: "{who}"'], "slot of `whereabouts`"),
        (['ask: [who, news], say: "{who}"'], "slot of `whereabouts`"),
        (['ask: [whereabouts, news], say: "{who}"'], "slot of `whereabouts`"),
        (["ask: offer, goto: R2", "ask: news, goto: R2", 'say: "{bid}"'], "slot of `offer`"),
        (
            ["ask: news", 'after: R0, choice: Bid, ask: offer, say: "{bid}"'],
            "A `choice` fills none",
        ),
        (["ask: news, do: ask doc about whereabouts"], "nothing here fills it"),
        (['ask: offer, say: "{item.name}"'], "`{item}`"),
        (["ask: offer, do: bid = 3"], "cannot be set"),
        (["ask: offer, do: give bid to player"], "is a number"),
        (["ask: offer, when: item == doc"], "no thing `doc`"),
        (["ask: news, when: 'Asked(whereabouts(doc, ruby))'"], "`whereabouts(who)`"),
        (["ask: news, when: Knows(whereabouts(doc))"], "`whereabouts` alone"),
    ],
)
def test_a_misuse_in_a_rule_is_an_error(rules, words):
    assert words in error(town(*rules)).message


@pytest.mark.parametrize(
    ("phrasings", "words"),
    [
        ('"find {who:characters}"', "Did you mean `character`?"),
        ('"find {character:who}"', "`{who:character}`"),
        ('"find {character}"', "`{which:character}`"),
        ('"find {who:character}", "seek {who}"', "needs its kind"),
        ('"find {who:character}", "seek {who:number}"', "in another phrasing"),
        ('"pay {n:number}", "pay up"', "lacks `{n:number}`"),
        ('"pay {gold:number}"', "in use already"),
        ('"{x:character} and {x:character}"', "in use already"),
        ('"take {item:thing}"', "no thing"),
        ('"blame {accused}"', "Use a slot"),
    ],
)
def test_a_misuse_in_a_phrasing_is_an_error(phrasings, words):
    top = "facts: {gold: 1, accused: {holds: character}}\ncharacters: {bob: {}}\n"
    problem = error(f"{top}topics: {{t: [{phrasings}]}}")
    assert (problem.line, words in problem.message) == (3, True), problem
