import pytest
from support import play, replies

MOMENTS = ", ".join(
    f"{moment}: {{narrate: {moment}}}"
    for moment in ("start", "during", "finish", "interrupt", "resume", "abandon")
)


def flat(bowl_at="hall", lasts="turns: 4", rate=0):
    return play(f"""
        topics: [food]
        traits: {{sick: false}}
        places:
          hall: {{exits: {{east: stairs}}}}
          stairs: {{exits: {{west: hall, east: kitchen}}}}
          kitchen: {{exits: {{west: stairs}}}}
          roof: {{}}
        things:
          bowl:
            at: {bowl_at}
            offers:
              eat: {{when: not sick, satisfies: {{hunger: 0.3}}, {lasts}, {MOMENTS}}}
        characters:
          pip:
            needs:
              hunger: {{initial: 0.9, rate: {rate}}}
            rules:
              Food: {{ask: food, say: "{{Doing(eat)}}"}}
              Pause: {{on: hush, do: pause}}
              Resume: {{on: carry_on, do: resume}}
              Stop: {{on: enough, do: stop}}
    """)


def waits(session, turns):
    return [session.wait().text.replace("\n", " ") for _ in range(turns)]


def test_an_activity_starts_goes_on_and_drops_the_need_when_it_finishes():
    session = flat()
    assert waits(session, 3) == ["start", "during", "during"]
    assert session.facts["pip.hunger"] == 0.9
    assert waits(session, 1) == ["finish"]
    assert session.facts["pip.hunger"] == 0.6


def test_a_one_step_activity_starts_and_finishes_at_once_then_cools_down():
    assert waits(flat(lasts="cooldown: 2"), 4) == ["start finish", "", "", "start finish"]


def test_with_until_the_need_drops_at_every_step():
    assert waits(flat(lasts="until: hunger <= 0"), 4) == ["start", "during", "finish", ""]


def test_needs_rise_each_turn_and_stay_between_0_and_1():
    session = flat("roof", rate=0.06)
    levels = [session.wait() and session.facts["pip.hunger"] for _ in range(2)]
    session.facts["pip.hunger"] = -4
    assert [*levels, session.facts["pip.hunger"]] == [0.96, 1, 0]


def test_it_walks_there_one_place_a_step_and_starts_on_the_step_after():
    session = flat("kitchen")
    assert waits(session, 1) == ["Pip goes off to the stairs."]
    assert session.say("east").text.endswith("Pip goes off to the kitchen.")
    assert session.say("east").text.endswith("start")


@pytest.mark.parametrize("spot", ["roof", "player", "nowhere"])
def test_a_thing_that_cannot_be_reached_is_never_chosen(spot):
    session = flat(spot)
    assert waits(session, 2) == ["", ""]
    assert "bowl.eat: cannot be reached" in session.why()


def test_talking_interrupts_dinner_and_it_goes_back_to_it_afterwards():
    session = flat()
    waits(session, 2)
    assert session.say("ask pip about food").text == "interrupt\nPip: true"
    assert session.say("food").text == "Pip: true"
    assert session.say("bye").text.endswith("resume\nduring")
    assert waits(session, 1) == ["finish"]


def test_it_goes_back_when_its_attention_runs_out():
    session = flat()
    waits(session, 1)
    session.say("food")
    assert waits(session, 3) == ["", "", "resume during"]


def test_a_character_being_talked_to_takes_nothing_up():
    assert flat().say("food").text == "Pip: false"


def test_effects_pause_resume_and_stop_it():
    session = flat()
    waits(session, 1)
    said = [session.event(name).text for name in ("hush", "carry_on", "enough")]
    assert said == ["interrupt", "resume\nduring", "abandon\nstart"]


@pytest.mark.parametrize(
    "spoil",
    [lambda s: s.facts.update({"pip.sick": True}) or s.wait(), lambda s: s.say("take bowl")],
)
def test_it_is_abandoned_with_nothing_satisfied(spoil):
    session = flat()
    waits(session, 3)
    assert spoil(session).text.endswith("abandon")
    assert session.facts["pip.hunger"] == 0.9


@pytest.mark.parametrize(
    ("curve", "threshold", "chosen"),
    [
        ("linear", 0.1, "nap"),
        ("quadratic", 0.1, "beg"),
        ("logistic", 0.1, "beg"),
        ("[[0, 0], [0.2, 0.9], [1, 1]]", 0.1, "nap"),
        ("{points: [[0, 0], [0.6, 0.1], [1, 1]]}", 0.1, "beg"),
        ("linear", 0.4, "nap"),
        ("linear", 0.41, ""),
    ],
)
def test_the_highest_score_wins_and_ties_go_to_the_first_written(curve, threshold, chosen):
    session = play(f"""
        characters:
          pip:
            threshold: {threshold}
            needs:
              sleep: {{initial: 0.4, curve: {curve}}}
              hunger: {{initial: 0.6}}
            offers:
              beg: {{satisfies: {{hunger: 0.5}}, start: {{narrate: beg}}}}
              nap: {{satisfies: {{sleep: 1}}, start: {{narrate: nap}}}}
              doze: {{satisfies: {{sleep: 1}}, start: {{narrate: doze}}}}
    """)
    assert session.wait().text == chosen
    assert "pip.beg: scores 0.3 (hunger 0.6 x 0.5)" in session.why()


HUNGRY = """
    places:
      hall: {exits: {east: kitchen, west: porch}}
      kitchen: {exits: {west: hall}}
      porch: {exits: {east: hall}}
    things:
      bowl: {at: kitchen, offers: {eat: {satisfies: {hunger: 1}, turns: 50}}}
    characters:
      tib:
        attention: 1
        needs: {hunger: {initial: 1}}
        rules:
          Promise: {on: hello, say: "Do you promise?", insist: "Well?"}
          Promised: {answer: yes, after: Promise, say: Good.}
    """


def test_a_character_does_not_walk_off_to_an_activity_while_it_insists():
    session = play(HUNGRY)
    assert session.say("hello tib").text == "Tib: Do you promise?"
    assert "kitchen" not in "".join(replies(session, "wait", "wait", "wait", "bye", "wait"))
    assert session.say("tib, yes").text == "Tib: Good."
    assert "kitchen" in session.say("wait").text


def test_an_insisting_character_goes_about_its_business_once_the_player_has_left():
    session = play(HUNGRY)
    replies(session, "hello tib", "west")
    assert "Tib is here" not in session.say("east").text
