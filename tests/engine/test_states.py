from support import play

GUARD = """
    topics: [theft, nap]
    facts: {tired: false, alert: false}
    characters:
      bob: {}
      guard:
        states:
          on_duty:
            history: true
            enter: {narrate: +duty}
            exit: {narrate: -duty}
            during: {narrate: duty}
            transitions:
              - {when: tired, to: asleep, narrate: yawn}
            states:
              patrol:
                enter: {narrate: +patrol}
                exit: {narrate: -patrol}
                during: {narrate: "patrol {TurnsInState}"}
                transitions:
                  - {to: on_duty, narrate: skipped}
                  - {when: alert, to: challenge}
              challenge:
                enter: {narrate: "+challenge {TurnsInState} {In(on_duty)}"}
                exit: {narrate: -challenge}
          asleep:
            deaf: true
            enter: {narrate: +asleep}
            transitions:
              - {when: not tired, to: on_duty}
        rules:
          Nap: {ask: nap, do: [tired = true, become asleep], say: "{In(asleep)}"}
          Heard: {ask: theft, say: "{Overheard(theft)} {Knows(theft)}"}
"""


def step(session, **facts):
    session.facts.update(facts)
    return session.wait().text.split("\n")


def test_a_move_leaves_inside_out_enters_outside_in_and_keeps_shared_ancestors():
    session = play(GUARD)
    assert session.opening.text == "+duty\n+patrol"
    assert step(session) == ["duty", "patrol 1"]
    assert step(session, alert=True) == ["-patrol", "+challenge 0 true"]
    assert step(session, tired=True) == ["-challenge", "-duty", "yawn", "+asleep"]


def test_an_outer_transition_is_tried_first_and_history_returns_to_the_child_left():
    session = play(GUARD)
    assert step(session, alert=True, tired=True) == ["-patrol", "-duty", "yawn", "+asleep"]
    assert step(session, tired=False) == ["+duty", "+patrol"]
    step(session), step(session, tired=True)
    assert step(session, tired=False) == ["+duty", "+challenge 0 true"]


def test_become_moves_at_once_and_a_deaf_state_overhears_nothing():
    session = play(GUARD)
    assert session.say("ask guard about nap").text == "Guard: true\n-patrol\n-duty\n+asleep"
    session.say("tell bob about theft")
    assert session.say("ask guard about theft").text == "Guard: false false"


def test_why_names_the_transition_taken():
    session = play(GUARD)
    step(session, alert=True)
    assert "guard moves from patrol to challenge: `alert` (alert is true)" in session.why()


def test_states_that_set_each_other_off_stop_with_the_loop_named():
    session = play("""
        characters:
          bob:
            states:
              idle: {transitions: {to: tick}}
              tick: {enter: {do: become tock}}
              tock: {enter: {do: become tick}}
    """)
    [problem] = session.wait().problems
    assert problem.code == "loop"
    assert "bob.tick" in problem.message and "bob.tock" in problem.message


def test_become_on_the_way_out_of_a_state_changes_where_it_is_bound():
    session = play("""
        characters:
          bob:
            states:
              a: {exit: {narrate: -a, do: become c}, transitions: {to: b}}
              b: {enter: {narrate: +b}}
              c: {enter: {narrate: +c}}
    """)
    assert session.wait().text == "-a\n+c"
