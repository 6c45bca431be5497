"""The inquest's witnesses keep their secrets from idle questions, and make a speech only once."""

import pytest
from support import STORIES

import askttell

INQUEST = askttell.load(STORIES / "inquest")
LONG = 120
SECRETS = {"hands", "bolt", "silence", "note", "lychgate", "fraud", "chest", "knocking", "baby"}
ADMISSIONS = {"frayne.Baby", "frayne.FraudAdmitted", "tib.AsksPromise", "ousby.HandsOver"}
"""These give ground without revealing a secret or changing `retreat`."""
RETELLINGS = {"lusk.ValvesAfter", "lusk.Note", "saul.Bolt", "saul.Fraud", "tib.Lychgate"}
"""These fire only once the player has the secret."""

ACCUSATIONS = {"accusation", "lying", "confessed"}
MATTERS = {
    "dorcas.Hands": {"hands", "body"},
    "dorcas.Intake": {"intake", "baby"},
    "frayne.Baby": {"baby"},
    "frayne.FraudAdmitted": {"fraud", "removals", "register", "letter"},
    "frayne.WasThere": {"lychgate", "note", "undelivered"},
    "frayne.ShotTheBolt": {"bolt"},
    "frayne.Knew": {"rescue", "chest", "knocking"},
    "lusk.Cracks": {"valves", "culvert"},
    "lusk.ItIsTheValves": {"yes"},
    "lusk.Confronted": {"silence"},
    "ousby.Silence": {"heard", "culvert", "silence", "valves"},
    "ousby.TellsWhatSheHeard": {"go_on", "yes"},
    "ousby.TakesUp": {"go_on", "yes"},
    "ousby.Chest": {"rescue", "chest", "own_health"},
    "ousby.Knocking": {"bolt", "knocking"},
    "ousby.HandsOver": {"letter"},
    "saul.TellsOfBolt": {"hands", "bolt", "tell body", "tell death", "tell report"},
    "saul.Confesses": {"letter", "removals", "fraud"},
    "saul.ReadsRegister": {"register"},
    "tib.AsksPromise": {"note", "undelivered", "sixpence", "hiding", "lychgate"},
    "tib.Promised": {"answer yes", "answer vow"},
    "tib.NotPromised": {"answer no", "answer no_vow", "answer dont_know"},
    "tib.Intake": {"intake", "baby"},
}
"""For each rule that gives something up, what counts as a direct question or as evidence.

`yes` and `go_on` count only where the witness has just offered to tell.
"""

NEUTRAL = [
    "what happened?",
    "tell me what happened",
    "where were you?",
    "where were you at ten o'clock?",
    "when did you last see Enoch?",
    "how did he die?",
    "what do you know?",
    "did you see anything?",
    "tell me about the vault",
    "was the door open?",
    "tell me about the church",
    "tell me about the graves",
    "tell me about the flood",
    "tell me about Tib",
    "tell me about Miss Ousby",
    "tell me about the linnet",
    "tell me about the schoolhouse",
    "tell me about money",
    "how are you?",
    "how is Miss Ousby?",
    "what else happened that night?",
    "are you sure?",
    "any sign of the police?",
]
NEUTRAL_TOPICS = {"alibi", "noticed", "last_sight", "vault", "graves", "flood", "enoch", "more"}


def walkthrough(name):
    rows = (STORIES / "inquest/transcripts" / f"{name}.transcript").read_text(encoding="utf-8")
    return [row[2:] for row in rows.splitlines() if row.startswith("> ")]


def gives_something_up(rule):
    actions = list(rule.action.walk())
    revealed = {topic for action in actions for topic in action.reveals} & SECRETS
    is_new = bool(revealed) and rule.id not in RETELLINGS
    effects = [effect.text for action in actions for effect in action.effects]
    moves_on = any(effect.startswith(("retreat", "end")) for effect in effects)
    onward = set(rule.action.goes_to) - {rule.id}
    goes_on = any(gives_something_up(INQUEST.rules[id]) for id in onward)
    return is_new or moves_on or goes_on or rule.id in ADMISSIONS


GUARDED = {id: rule for id, rule in INQUEST.rules.items() if gives_something_up(rule)}
SPOKEN = {id for id, rule in GUARDED.items() if rule.owner in INQUEST.characters}


def test_every_rule_that_gives_something_up_has_been_audited():
    assert MATTERS.keys() == SPOKEN


@pytest.mark.parametrize("id", sorted(SPOKEN))
def test_a_secret_needs_an_accusation_or_its_own_matter(id):
    pointed = MATTERS[id] | ACCUSATIONS
    for verb, topic in GUARDED[id].triggers:
        assert topic in pointed or f"{verb} {topic}" in pointed
        assert topic not in NEUTRAL_TOPICS


def test_the_narrator_gives_up_nothing_but_to_a_look_or_a_signature():
    for id in GUARDED.keys() - SPOKEN:
        assert all(v == "examine" or t == "sign" for v, t in GUARDED[id].triggers), id


@pytest.mark.parametrize("name", ["the_count", "half_the_truth"])
def test_no_neutral_question_gives_anything_up_at_any_point(name):
    session = askttell.Session(INQUEST)
    heard = set()
    for step in walkthrough(name)[:-1]:
        session.say(step)
        saved = session.save()
        for line in NEUTRAL:
            turn = askttell.Session.restore(INQUEST, saved).say(line)
            assert not GUARDED.keys() & set(turn.rules), (step, line)
            heard.add(turn.listener)
    assert heard >= {"frayne", "lusk", "ousby", "saul", "tib"}


def test_no_rule_can_come_back_to_a_long_speech():
    repeated = [
        (rule.id, text.words)
        for rule in INQUEST.rules.values()
        if not rule.once
        for action in (*rule.action.walk(), *(rule.insist.walk() if rule.insist else ()))
        for passage in action.passages
        if passage.spoken
        for text in (passage.texts[-1:] if action.vary == "sequence" else passage.texts)
        if len(text.words) > LONG
    ]
    assert repeated == []


@pytest.mark.parametrize("name", INQUEST.characters)
def test_asking_about_everything_twice_repeats_no_long_speech(name):
    session = askttell.Session(INQUEST)
    speeches = []
    for topic in INQUEST.topics:
        for _ in range(2):
            # They wander off, and take offence.
            session.say(f"go to {name}")
            turn = session.say(f"ask {name} about {topic.replace('_', ' ')}")
            speeches += [line.text for line in turn.lines if line.speaker == name]
        session.say(f"{name}, I am sorry")
    long = [speech for speech in speeches if len(speech) > LONG]
    assert len(long) >= 5
    assert len(long) == len(set(long))


def beside(name):
    """A game in which the player has found this witness."""
    session = askttell.Session(INQUEST)
    while f"{name}.Meet" not in session.say(f"hello {name}").rules:
        session.say(f"go to {name}")
    return session


@pytest.mark.parametrize("name", INQUEST.characters)
def test_any_witness_says_where_to_find_another(name):
    sought, spot = ("Saul", "in the yard") if name == "frayne" else ("the doctor", "in the parlour")
    turn = beside(name).say(f"ask {name} where {sought} is")
    assert f"{name}.Whereabouts" in turn.rules
    assert spot in turn.text


@pytest.mark.parametrize("name", INQUEST.characters)
def test_what_a_witness_offers_in_place_of_an_answer_can_be_taken_up(name):
    session, taken = beside(name), []
    session.say(f"{name}, no")  # Miss Ousby begins with a question.
    for _ in range(3):
        assert f"{name}.Unknown" in session.say(f"{name}, do you like football?").rules
        rules = session.say(f"{name}, go on").rules
        session.say("undo")
        taken.append(rules[rules.index(f"{name}.TakesUp") + 1])
    assert len(set(taken)) == 3


@pytest.mark.parametrize(
    ("line", "purpose"),
    [
        ("I shall miss every train in England if I have to.", "truth"),
        ("I'm staying for as long as this takes", "truth"),
        ("honestly, I mean to be on it", "train"),
    ],
)
def test_a_question_of_yes_or_no_takes_an_answer_with_neither(line, purpose):
    session = beside("ousby")
    session.say(line)
    assert session.facts["purpose"] == purpose


def test_an_answer_that_is_not_understood_is_asked_for_again():
    session = beside("ousby")
    assert "ousby.WantsItPlain" in session.say("wild horses, madam").rules
    assert "ousby.WillStay" in session.say("yes").rules


def test_the_menu_of_verdicts_does_not_outlast_a_change_of_subject():
    session = askttell.Session(INQUEST)
    assert session.say("verdict").choices
    session.say("ask Dorcas about Enoch")
    session.say("1")
    assert session.facts["finding"] == "blank"
