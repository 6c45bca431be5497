from support import converse, play


def shop(insist="", greeting=""):
    return play(f"""
        topics: [sword, town, axe]
        characters:
          bob:
            rules:
              Shrug: {{about: any, say: Shrug.}}
              Town: {{ask: town, say: Small.}}
              Axe: {{ask: axe, when: Turn > 0, say: Heavy.}}
              Offer: {{ask: sword, say: "Want it?", {insist}}}
              Sold: {{answer: yes, after: Offer, say: Sold.}}
              Pity: {{answer: no, after: Offer, say: Pity.}}
              Instead: {{answer: axe, after: Offer, say: The axe then.}}
              Bye: {{on: bye, say: Bye.}}
              {greeting}
          mary:
            rules:
              Town: {{ask: town, say: Lovely.}}
    """)


def test_no_catch_all_or_order_of_rules_hides_an_answer():
    converse(
        shop(),
        """
        > ask bob about sword
        Bob: Want it?
        > y
        Bob: Sold.
        > yes
        Bob: Shrug.
        > sword
        Bob: Want it?
        > axe
        Bob: The axe then.
        > axe
        Bob: Heavy.
        """,
    )


def test_the_next_line_or_the_end_of_the_visit_closes_a_question():
    for between in ("town", "bye", "ask mary about town"):
        session = shop()
        session.say("ask bob about sword")
        session.say(between)
        assert session.say("bob, yes").text == "Bob: Shrug."


def test_commands_and_waiting_leave_a_question_open():
    session = shop()
    for line in ("ask bob about sword", "topics", "look", "wait"):
        session.say(line)
    assert session.say("no").text == "Bob: Pity."


def test_insisting_outlasts_other_lines_and_visits_and_logs_nothing():
    session = shop("insist: [Well?, WELL?]", "Hi: {on: hello, say: 'Hi, {TimesAsked(town)}.'}")
    converse(
        session,
        """
        > ask bob about sword
        Bob: Hi, 0.
        Bob: Want it?
        > town
        Bob: Well?
        > bye
        Bob: WELL?
        > ask mary about town
        Mary: Lovely.
        """,
    )
    assert session.understand("yes").listener == "mary"
    turn = session.say("ask bob about town")
    assert (turn.text, turn.rules) == ("Bob: WELL?", ())
    converse(
        session,
        """
        > no
        Bob: Pity.
        > hello
        Bob: Hi, 0.
        """,
    )


def test_the_line_that_caused_a_greeting_neither_answers_its_question_nor_is_insisted_on():
    story = """
        topics: [town]
        characters:
          bob:
            rules:
              Hi: {on: hello, say: "Tea?", insist: {narrate: Bob waggles the pot.}}
              Pour: {answer: yes, after: Hi, say: Here.}
              Town: {ask: town, say: Small.}
    """
    converse(
        play(story),
        """
        > town
        Bob: Tea?
        Bob: Small.
        > town
        Bob waggles the pot.
        > yes
        Bob: Here.
        """,
    )
    assert play(story).say("yes").rules == ("bob.Hi",)


def test_a_character_can_ask_first_and_give_up_waiting():
    session = play("""
        things:
          pass: {at: player}
        characters:
          bob:
            rules:
              Papers: {on: turn, once: true, say: "Papers?", insist: Papers.}
              Fine: {show: pass, after: Papers, say: Fine.}
              GiveUp: {on: turn, after: Papers, when: TurnsSinceSaid(Papers) >= 2, say: Never mind.}
    """)
    assert [session.wait().text for _ in range(4)] == ["Bob: Papers?", "", "Bob: Never mind.", ""]
    session.undo(), session.undo()
    assert session.say("show pass to bob").text == "Bob: Fine."


def test_another_characters_line_is_not_insisted_on_and_closes_nothing():
    session = shop("insist: Well?")
    session.say("ask bob about sword")
    assert session.say("ask bob about town", speaker="mary").text == ""
    assert session.say("yes").text == "Bob: Sold."


def test_a_lingering_question_can_be_answered_after_other_lines_and_visits():
    session = shop("linger: true")
    session.say("ask bob about sword")
    assert session.say("town").text == "Bob: Small."
    session.say("ask mary about town")
    assert session.understand("yes").listener == "bob"
    assert session.say("Bob, about that sword. No, I think not.").text == "Bob: Pity."
    assert session.say("yes").text == "Bob: Shrug."
