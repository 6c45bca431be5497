import pytest
from support import story

import askttell

VILLAGE = """
    start: forge
    facts:
      player_name: stranger
      bid: 0
    synonyms:
      sword: [blade, short sabre]
    topics:
      identity: [who are you, what is your name, yourself]
      mine: [old mine]
      sword: [do you sell swords]
      mother: [your mother, how did your mother die]
      house: [where is the house]
      alibi: [where were you last night, last night]
      victim: [dead man, Lord Ashby]
      confession: [I took it, I stole the ring]
      accusation: [Mary is lying]
      open_door: [open the door]
      price: [how much is it, what does it cost]
      introduction: ["my name is {player_name}"]
      bargain: ["I offer {bid} crowns"]
      signing: [sign the report]
    places:
      forge:
        exits:
          north: square
          ladder: loft
      square:
        aliases: [market]
        exits:
          south: forge
      loft:
        exits:
          down: forge
    things:
      iron_key:
        at: player
      brass_key:
        at: player
      ring:
        at: player
      hammer:
        at: forge
    rules:
      Sign:
        command: signing
        narrate: Signed.
    characters:
      bob:
        aliases: [blacksmith]
        pronouns: he/him
        rules:
          Asked:
            ask: [identity, mine, sword, mother, house, alibi, victim, job, age, thanks, help, joke]
            say: Well asked.
          Told:
            tell: [confession, accusation, introduction, bargain]
            say: Well told.
          Ordered:
            order: open_door
            say: At once.
          Offer:
            ask: price
            say: Ten crowns. Will you have it?
          Sold:
            after: Offer
            answer: yes
            say: Sold.
          Unsold:
            after: Offer
            answer: no
            say: Pity.
      mary:
        pronouns: she/her
      ned:
        name: Old Ned
        at: square
"""


@pytest.fixture(scope="session")
def village_story():
    return story(VILLAGE)


@pytest.fixture
def village(village_story):
    """With Bob and Mary, talking to neither."""
    return askttell.Session(village_story)


@pytest.fixture
def with_bob(village):
    village.say("talk to bob")
    return village
