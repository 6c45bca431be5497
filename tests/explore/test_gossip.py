"""explore finds its way through gossip and belief."""

import pytest
from explore.exploring import explored, not_reached

TOWN = """
clock: {start: "7:00", minutes: 10}
facts: {regard: 0}
claims:
  my_night: [saloon, camp]
  docs_night: [home, mine]
topics:
  saloon: {phrases: [I was at the saloon], spreads: true}
  camp: {phrases: [I was at my camp], spreads: true}
  home: {phrases: [Doc was at home], spreads: true}
  mine: {phrases: [Doc was at the mine], spreads: 0.5}
  favour: [a favour]
  prize: [the prize]
start: street
places:
  bar: {exits: {east: street}}
  street: {exits: {west: bar, east: store, north: jail}}
  store: {exits: {west: street}}
  jail: {exits: {south: street}}
characters:
  ruby:
    at: bar
    believes: [mine]
    rules:
      Saw: {ask: docs_night, say: Up at the mine., reveals: mine}
  hattie:
    at: store
    schedule: {"7:00": store, "10:00": bar, "13:00": jail}
    gossips: not Here(player)
  cole:
    at: jail
    gossips: false
    trusts: {player: regard}
    rules:
      Favour: {ask: favour, do: regard += 0.4, say: Obliged.}
      Prize: {say: Yours., %s}
"""


@pytest.mark.parametrize(
    "keys",
    [
        "tell: my_night, when: Contradicts",
        'tell: my_night, when: "Contradicts, Source(Earlier) != player"',
        'ask: prize, when: "ChangedStory(my_night), not Told(saloon)"',
        'ask: prize, when: "Believes(camp), regard == 0"',
        'ask: prize, when: "Believes(camp), Source(camp) == player"',
        'ask: prize, when: "Source(mine) == hattie, Origin(mine) == ruby"',
        'ask: prize, when: "Source(mine) == player, Origin(mine) == ruby"',
        'ask: prize, when: "Claimed(my_night, player) == camp, Knows(saloon)"',
        "tell: docs_night, when: Disputed",
        "tell: home, from: hattie",
    ],
)
def test_the_way_through_gossip(keys):
    assert not not_reached(explored(TOWN % keys, 40))


def test_a_search_through_gossip_is_never_called_a_proof():
    results = explored(TOWN % 'ask: prize, when: "Source(mine) == ruby"', 2)
    assert not_reached(results) == {"cole.Prize": "unknown"}
