"""Names that hold an effect's own words."""

import pytest
from support import play, problems

TALE = """
    topics: [death by drowning, rumours about bob, thanks by post, stand, stand by mary]
    places:
      hall: {exits: {north: road to hell}}
      road to hell: {exits: {south: hall}}
    things:
      key to the city: {at: hall}
      bob's hat: {at: hall}
    characters:
      bob:
        rules:
          Do:
            ask: job
            do: EFFECT
          Test:
            on: turn
            say: "{CONDITION}"
      mary:
      man about town:
      heir to the throne:
      mary's maid:
    """


def tale(effect, condition="true"):
    return TALE.replace("EFFECT", effect).replace("CONDITION", condition)


@pytest.mark.parametrize(
    ("effect", "then"),
    [
        ("learn death by drowning", "Knows(death by drowning)"),
        ("learn death by drowning by mary", "Knows(death by drowning, mary)"),
        ("learn death by drowning by Speaker", "Knows(death by drowning, player)"),
        ("give key to the city to heir to the throne", "Has(key to the city, heir to the throne)"),
        ("move key to the city to road to hell", "At(road to hell, key to the city)"),
        ("move key to the city to nowhere", "not Here(key to the city)"),
        ("walk heir to the throne to road to hell", "At(road to hell, heir to the throne)"),
        ("tell man about town about rumours about bob", "Knows(rumours about bob, man about town)"),
        ("give bob's hat to mary's maid", "Has(bob's hat, mary's maid)"),
        ("learn stand by mary", "Knows(stand, mary) and not Knows(stand by mary)"),
        ('learn "stand by mary"', "Knows(stand by mary) and not Knows(stand, mary)"),
    ],
)
def test_the_reading_whose_names_exist_is_taken(effect, then):
    assert play(tale(effect, then)).say("ask bob about job").text.endswith("Bob: true")


@pytest.mark.parametrize(
    ("effect", "meant"),
    [("learn death by drownig", "death by drowning"), ("learn death by drowning by mray", "mary")],
)
def test_a_slip_is_reported_in_the_likeliest_reading(effect, meant):
    (problem,) = problems(tale(effect))
    assert problem.mend == f"Did you mean `{meant}`?"


def test_a_reading_that_is_passed_over_brings_in_no_standard_topic():
    assert play(tale("learn thanks by post")).understand("bob, much obliged").topic is None
    assert play(tale("learn thanks by mary")).understand("bob, much obliged").topic == "thanks"
