import pytest
from support import converse, play

TOWN = """
    start: forge
    facts: {signed: false}
    topics:
      theft: []
      signing: [sign the report]
      mural: []
    places:
      forge:
        name: The forge
        description: Hot and loud.
        exits: {north: square}
      square:
        aliases: [market]
        description: "Signed: {signed}."
        exits: {south: forge, east: inn}
      inn:
        exits: {west: square}
      moon: {}
    things:
      anvil: {at: forge, fixed: true}
      ring: {at: forge, description: Gold.}
      coal: {at: forge}
      sword: {at: bob}
      mug: {at: inn}
    rules:
      Hot: {take: coal, narrate: Too hot.}
      Glint: {examine: ring, when: NotExamined(ring), narrate: It glints.}
      Mural: {examine: mural, narrate: A goose.}
      Sign: {command: signing, do: signed = true, narrate: Signed.}
      Home: {arrive: forge, narrate: Home again.}
      Bang: {on: bang, narrate: A bang.}
    characters:
      bob:
        rules:
          Hi: {on: hello, say: "Visit {Visits}."}
          Bye: {on: bye, say: Bye.}
          Where: {ask: any, say: "{At(forge)} {Here(ring)} {Distance(mug)} {Distance(moon) > 99}"}
          Leave: {tell: theft, do: walk to ned, narrate: Bob storms out., then: {narrate: Unseen.}}
          Bang: {on: bang, say: Eh?}
      ned:
        at: inn
        rules:
          Heard: {ask: any, say: "{Overheard(theft)} {Knows(theft)}"}
          Bang: {on: bang, do: move self to player, narrate: Ned runs in.}
"""


def test_the_opening_shows_the_place_and_does_not_fire_arrive():
    assert play(TOWN).opening.text.splitlines() == [
        "The forge",
        "Hot and loud.",
        "Bob is here.",
        "You can see the anvil, the ring and the coal.",
        "Ways out: north (the square).",
    ]


def test_going_to_a_place_moves_one_step_and_leaving_ends_a_visit_without_a_bye():
    session = play(TOWN)
    session.say("hello")
    turn = session.say("go to the inn")
    assert (turn.lines[0].text, turn.rules) == ("Square", ())
    assert session.say("s").rules == ("narrator.Home",)
    assert session.say("ask bob about ring").text == "Bob: Visit 2.\nBob: true true 2 true"


def test_what_cannot_be_done_takes_no_turn():
    session = play(TOWN)
    before = session.save()
    converse(
        session,
        """
        > go west
        You cannot go that way.
        > go to the moon
        You cannot go that way.
        > ask ned about theft
        Ned is not here.
        > give ring to bob
        You would have to `take` the ring first.
        > give mug to bob
        You do not have that.
        > show mug to bob
        You see no such thing here.
        > take mug
        You see no such thing here.
        > take anvil
        That stays where it is.
        > take sword
        Bob has that. You could ask for it.
        > drop ring
        You do not have that.
        """,
    )
    assert session.save() == before


def test_the_narrator_stands_in_for_stock_results():
    converse(
        play(TOWN),
        """
        > take coal
        Too hot.
        > x ring
        It glints.
        > x ring
        Gold.
        > examine the mural
        A goose.
        > take ring
        You take the ring.
        > i
        You are carrying the ring.
        > sign the report
        Signed.
        > north
        Square
        Signed: true.
        Ways out: south (the forge), east (the inn).
        > drop ring
        You put down the ring.
        """,
    )


def test_only_those_present_overhear_and_the_player_sees_only_what_is_near():
    session = play(TOWN)
    assert session.say("tell bob about theft").text == "Bob: Visit 1.\nBob storms out."
    session.say("n"), session.say("e")
    assert session.say("ask ned about mug").text == "Ned: false false"


def test_everyone_hears_an_event_wherever_they_are_and_the_narrator_last():
    turn = play(TOWN).event("Bang")
    assert turn.text == "Bob: Eh?\nNed runs in.\nA bang."
    assert play(TOWN).event("bang", to="bob").rules == ("bob.Bang",)


def test_a_host_can_walk_a_character_about():
    session = play(TOWN)
    assert session.say("go west", speaker="ned").text == ""
    assert session.say("go south", speaker="Ned").text == "Ned comes in from the square."
    session.say("take ring", speaker="ned")
    assert session.say("take ring").text == "Ned has that. You could ask for it."


def test_a_character_can_tell_that_it_is_being_talked_to_and_can_put_a_thing_down():
    session = play("""
        things:
          pike: {at: bob}
        characters:
          bob:
            rules:
              Rest: {on: turn, when: [Talking, Idle, "Has(pike, self)"], do: drop pike}
    """)
    assert (session.wait().rules, session.say("hello").rules) == ((), ("bob.Rest",))
    assert session.say("take pike").text == "You take the pike."


def test_a_command_can_say_where_someone_is_and_keep_them_there():
    session = play("""
        topics: [hint]
        places:
          hall: {exits: {up: attic}}
          attic: {exits: {down: hall}}
        rules:
          Hint: {command: hint, do: freeze, narrate: "{Where(cat)}, {Where(cat) == attic and Where(cat) != Where(player)}"}
        characters:
          cat:
            at: attic
            states: {prowl: {during: {do: walk to player}}}
    """)
    said = [session.say(line).text for line in ("hint", "hint", "wait", "hint")]
    assert said == ["Attic, true", "Attic, true", "Time passes.", "Hall, false"]


def test_taking_or_dropping_everything_is_met_with_advice_and_takes_no_turn():
    session = play(TOWN)
    before = session.save()
    for line in ("take all", "pick everything up", "get everything", "drop all"):
        assert session.say(line).text.startswith("Name one thing at a time.")
    assert session.save() == before


def test_taking_it_all_is_speech_where_someone_has_an_answer():
    shop = "things: {nail: }\ntopics: {buy: [I will take them all]}\ncharacters: {bob: {rules: {Sell: {about: buy, say: Sold.}}}}"
    for line in ("take them all", "I'll take all"):
        assert play(shop).say(line).text == "Bob: Sold."


@pytest.mark.parametrize(
    ("name", "in_a_sentence"),
    [
        *((name, name) for name in ("your hat", "her father's pipe", "this letter", "Excalibur")),
        *((name, name) for name in ("one of your socks", "some of the cake", "half a loaf")),
        *((name, name) for name in ("someone's glove", "something shiny", "all your money")),
        *((name, f"the {name}") for name in ("herring", "map of the town", "miller's hat")),
        *((name, f"the {name}") for name in ("no-ball", "half crown", "notebook")),
        ("a few coins", "the few coins"),
    ],
)
def test_a_name_gets_the_only_where_it_can_stand(name, in_a_sentence):
    session = play(f"""
        places:
          hall: {{exits: {{north: your_room, south: far}}}}
          your_room:
          far: {{name: "{name}"}}
        things:
          item: {{name: "{name}", at: hall}}
        characters:
          ida: {{at: your_room}}
        """)
    assert f"north (your room), south ({in_a_sentence})." in session.opening.text
    assert session.say("take item").text == f"You take {in_a_sentence}."
