"""What `check` and `map` make of claims and gossip."""

import pytest
from support import story

from askttell.authoring.check import check_story
from askttell.authoring.mapping import draw

TOWN = """
claims:
  night: [home, mine]
topics:
  home: [Doc was at home]
  mine: {{phrases: [Doc was at the mine], {mine}}}
  news: [the news]
characters:
  ruby: {{{ruby}}}
  doc:
    rules:
      Alibi: {{ask: night, say: In bed., reveals: home}}
      {doc}
"""
BELIEVER = "believes: [mine]"


def warnings(mine="", ruby="", doc=""):
    return check_story(story(TOWN.format(mine=mine, ruby=ruby, doc=doc)))


def codes(**parts):
    return [problem.code for problem in warnings(**parts)]


@pytest.mark.parametrize(
    "parts",
    [
        {},
        {"ruby": BELIEVER},
        {"mine": "spreads: true"},
        {"mine": "spreads: true", "ruby": f"{BELIEVER}, gossips: Topic != mine"},
    ],
    ids=["unsaid", "only believed", "spread by nobody", "kept secret"],
)
def test_a_version_that_nobody_can_hear(parts):
    (problem,) = warnings(**parts)
    assert problem.code == "unheard-version"
    assert "`mine`" in problem.message


def test_a_dead_rule_does_not_make_a_version_heard():
    dead = "Slip: {on: dawn, say: Hm., reveals: mine}"
    assert sorted(codes(doc=dead)) == ["never-raised", "unheard-version"]


@pytest.mark.parametrize(
    "parts",
    [
        {"mine": "spreads: true", "ruby": BELIEVER},
        {"doc": "Slip: {ask: news, say: Hm., reveals: mine}"},
        {"doc": "Slip: {ask: news, do: tell ruby about mine}"},
        {"doc": "Told: {tell: night, say: Hm.}"},
    ],
    ids=["spread", "revealed", "told", "the player's to tell"],
)
def test_a_version_that_can_be_heard(parts):
    assert codes(**parts) == []


def test_gossip_sets_off_a_rule_that_hears_only_the_gossip():
    hears = "Hears: {tell: mine, from: ruby, say: Lies.}"
    assert codes(mine="spreads: true", ruby=BELIEVER, doc=hears) == []
    assert "never-triggered" in codes(ruby=BELIEVER, doc=hears)


@pytest.mark.parametrize(
    ("when", "why"),
    [
        ("Believes(home), Believes(mine)", "never hold together"),
        ("Believes(home, ruby)", "ruby believes `mine` at first hand"),
    ],
)
def test_beliefs_that_cannot_be(when, why):
    rule = f"News: {{ask: news, when: '{when}', say: Hm.}}"
    (problem,) = warnings("spreads: true", BELIEVER, rule)
    assert why in problem.message


def test_doubt_opens_a_first_hand_belief_to_change():
    ruby = f"{BELIEVER}, rules: {{Shaken: {{ask: news, do: doubt night, say: Hm.}}}}"
    rule = "News: {ask: news, when: 'Believes(home, ruby)', say: Hm.}"
    assert codes(mine="spreads: true", ruby=ruby, doc=rule) == []


def test_what_trust_and_gossip_read_is_read():
    text = TOWN.format(mine="spreads: true, gossip: '{tale}'", ruby=BELIEVER, doc="")
    text += "    trusts: {ruby: regard}\n    gossips: not shy\n"
    assert check_story(story(text + "facts: {tale: Hm., regard: 1, shy: false}")) == ()


def test_the_map_shows_who_believes_and_tells_each_version():
    tale = story(TOWN.format(mine="spreads: true", ruby=BELIEVER, doc=""))
    chart = str(draw(tale, ["claims"]))
    for label in ("Versions of night", "mine (spreads)", "Ruby", "believes", "doc.Alibi", "tells"):
        assert f'"{label}"' in chart
