"""Groups, facts on things, and facts that hold an id."""

import pytest
from support import converse, error, play, story

import askttell

TOWN = """
groups:
  wares: [lamp, rope]
  suspects: [doc, ruby]
  goods: [wares, anvil]
facts:
  accused: {holds: character}
  culprit: {holds: suspects, initial: ruby}
  count: 3
traits:
  trust: 1
  friend: {holds: character, initial: bob}
conditions: {Warm: trust > 1}
topics: [it]
places:
  shop: {exits: {out: yard}, facts: {open: true}}
  yard: {exits: {in: shop, on: lane}}
  lane: {exits: {back: yard}}
things:
  lamp: {at: bob, facts: {price: 8}}
  rope: {at: bob, facts: {price: 2}}
  anvil: {}
characters:
  doc: {at: lane, facts: {trust: 4, friend: ruby}}
  ruby: {at: yard}
  bob:
    rules:
"""


def town(*rules):
    return TOWN + "".join(f"      R{n}: {{{rule}}}\n" for n, rule in enumerate(rules))


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("lamp.price + rope.price", "10"),
        ("shop.open", "true"),
        (
            "Is(lamp, wares), Is(anvil, goods), Is(player, character), not Is(accused, topic)",
            "true",
        ),
        ("Count(wares, each.price > count)", "1"),
        ("Count(character)", "3"),
        ("Count(character, each.Warm)", "1"),
        ("Count(suspects, Count(wares, each.price > 1) == 2 and each != doc)", "1"),
        ("First(wares, each.price < 5)", "rope"),
        ("First(wares, false)", "nothing"),
        ("First(wares).price", "8"),
        ("List(goods)", "the lamp, the rope and the anvil"),
        ("List(wares, false)", "nothing"),
        ("List(wares, false) == nothing", "true"),
        ("Most(wares, each.price)", "lamp"),
        ("Most(suspects, 1)", "Doc"),
        ("Least(suspects, Distance(each))", "Ruby"),
        ("Where(culprit)", "Yard"),
        ("culprit.friend.trust", "1"),
        ("doc.friend == culprit, ruby == culprit, nothing == accused", "true"),
        ("Has(anvil, accused)", "false"),
    ],
)
def test_a_value(expression, shown):
    assert play(town(f'ask: it, say: "{{{expression}}}"')).say("it").text == f"Bob: {shown}"


def test_a_topic_named_outright_beats_one_named_through_a_group():
    session = play(town('ask: wares, say: "{Topic.price} dollars."', "about: rope, say: Hemp."))
    converse(session, "> ask about lamp\nBob: 8 dollars.\n> ask about rope\nBob: Hemp.")


def test_an_id_goes_wherever_a_name_does():
    effects = "accused = culprit, accused.trust += 2, give Most(wares, each.price) to accused"
    session = play(
        town(f'ask: it, do: "{effects}, First(wares).price = 1", say: "{{Has(lamp, ruby)}}"')
    )
    assert session.say("it").text == "Bob: true"
    assert [session.facts[key] for key in ("accused", "ruby.trust", "lamp.price")] == ["ruby", 3, 1]


@pytest.mark.parametrize(
    "when", ["accused.trust > 0", "not accused.trust > 0", "Speaker.trust > 0 or true"]
)
def test_reading_a_fact_of_nothing_or_of_the_player_fails_the_whole_when(when):
    session = play(town(f"ask: it, when: {when}, say: Held.", "ask: it, say: Failed."))
    turn = session.say("it")
    assert (turn.text, turn.problems) == ("Bob: Failed.", ())
    assert "R0: fails on" in session.why()


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ('say: "{accused.trust}"', "no-value"),
        ("do: accused.trust = 1", "no-value"),
        ("do: culprit = self", "wrong-type"),
    ],
)
def test_in_an_effect_or_a_text_it_is_a_fault(action, code):
    assert [each.code for each in play(town(f"ask: it, {action}")).say("it").problems] == [code]


def test_an_effect_that_is_given_nothing_does_nothing():
    session = play(
        town(
            'ask: it, do: "move lamp to accused, learn it by accused", say: "{Has(lamp, self), not Knows(it)}"'
        )
    )
    assert session.say("it").text == "Bob: true"


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ('ask: goods, say: "{Topic.price}"', "`anvil`, which has no fact `price`"),
        ("ask: it, when: 'Count(thing, each.price > 1) > 0'", "`anvil`, which has no fact `price`"),
        ('ask: wares, say: "{Topic.prise}"', "Did you mean `price`?"),
        ("ask: it, when: each.price > 1", "Count(thing, Has(each))"),
        ("ask: it, when: Has(wares)", "is a group"),
        ("ask: it, when: 'Is(Topic, ware)'", "Did you mean `wares`?"),
        ("ask: it, when: accused", "`accused != nothing`"),
        ("ask: it, when: culprit == bob", "`doc` or `ruby`"),
        ("ask: it, when: price > 1", "`lamp.price`"),
        ("ask: it, when: count.price > 1", "holds: character"),
        ("ask: it, do: culprit = bob", "`doc` or `ruby`"),
        ("ask: it, do: give accused to player", "where a thing is needed"),
        ("ask: it, do: count = nothing", "`accused = nothing`"),
        ("ask: it, do: accused += 1", "`accused = ...`"),
    ],
)
def test_a_misuse_is_an_error_at_its_line(rule, words):
    problem = error(town(rule))
    assert words in problem.message
    assert problem.source.lstrip().startswith("R0")


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("groups: {folk: [bobb]}", "Did you mean `bob`?"),
        ("groups: {folk: []}", "is empty"),
        ("groups: {bob: [bob]}", "already names"),
        ("facts: {x: {holds: characters}}", "Did you mean `character`?"),
        ("facts: {x: {holds: number}}", "first value"),
        ("facts: {x: {initial: bob}}", "holds: character"),
        ("facts: {x: {holds: character, initial: yes}}", "is not in"),
        ("facts: {bob: {holds: character}}", "an id already"),
    ],
)
def test_a_bad_declaration_is_an_error(top, words):
    assert words in error(f"{top}\ncharacters: {{bob: {{}}}}").message


def test_a_storys_own_names_beat_the_new_bare_words():
    session = play("""
        facts: {each: 1, first: 2}
        topics: [nothing, day, source, list]
        characters:
          bob: {rules: {R: {ask: nothing, when: "Topic == nothing, source != Topic", say: "{each} {first} {day} {list}"}}}
    """)
    assert session.say("ask about nothing").text == "Bob: 1 2 day list"


def test_a_host_sets_an_id_and_a_save_follows_its_renaming():
    session = play(town("ask: it"))
    assert session.facts["accused"] is None
    session.facts["accused"] = "Doc"
    with pytest.raises(ValueError, match="holds `suspects`"):
        session.facts["culprit"] = "bob"
    with pytest.raises(TypeError):
        session.facts["culprit"] = 3
    later = story(town("ask: it").replace("doc", "holliday") + "renamed: {doc: holliday}")
    restored = askttell.Session.restore(later, session.save())
    assert (restored.facts["accused"], restored.problems) == ("holliday", ())
