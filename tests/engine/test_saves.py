import json
from hashlib import sha256

import pytest
from support import play, story

import askttell

TALE = """
    id: tale
    topics: [sword, town]
    facts: {gold: 3, mood: calm}
    traits: {trust: 0}
    places:
      forge: {exits: {north: square}}
      square: {}
    things:
      ring: {at: bob}
    characters:
      bob:
        states:
          idle: {transitions: {when: gold > 3, to: busy}}
          busy: {during: {narrate: [clang, clung, clong]}}
        rules:
          Offer:
            ask: sword
            once: true
            do: gold += 1, trust += 2, give ring to player
            say: Want it?
          Sold: {answer: yes, after: Offer, say: Sold.}
          Later: {ask: sword, say: "{TimesAsked} {gold} {trust} {Has(ring)}"}
"""


def saved():
    session = play(TALE, seed=7)
    session.say("sword")
    session.wait()
    return session.save()


def restored(*edits, text=None):
    edited = TALE
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in edited
        edited = edited.replace(old, new)
    return askttell.Session.restore(story(edited), text or saved())


def test_restoring_does_not_repeat_the_question_and_the_answer_still_fits():
    session = restored()
    assert "Want it?" not in session.opening.text
    assert session.say("yes").text == "Bob: Sold.\nclung"
    assert session.problems == ()


def test_undo_is_not_saved():
    assert restored().undo() is False


def test_adding_rules_facts_and_characters_breaks_nothing():
    session = restored(
        *("gold: 3,", "silver: 8, gold: 3,"),
        *("        rules:\n", "        rules:\n          New: {ask: town, say: New.}\n"),
        *("    characters:\n", "    characters:\n      ann: {states: {up: {}}}\n"),
    )
    assert session.say("sword").text == "Bob: 2 4 2 true\nclung"
    assert (session.facts["silver"], session.problems) == (8, ())


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        ((", mood: calm", ""), "mood"),
        (("mood: calm", "mood: 3"), "mood"),
        (("Offer", "Pitch"), "bob.Offer"),
        (("busy", "working"), "bob.busy"),
        (("forge", "smithy"), "forge"),
    ],
)
def test_what_no_longer_applies_is_reported_and_the_rest_is_kept(edits, lost):
    session = restored(*edits)
    assert any(lost in problem.message for problem in session.problems)
    assert {problem.severity for problem in session.problems} == {"warning"}
    assert session.facts["gold"] == 4
    assert session.say("ask bob about sword").problems == ()


@pytest.mark.parametrize(
    ("old", "new", "renamed"),
    [
        ("Offer", "Pitch", "bob.Offer: bob.Pitch"),
        ("Offer", "Pitch", "bob.Offer: bob.Mid, bob.Mid: bob.Pitch"),
        ("bob", "rob", "bob: rob"),
        ("gold", "coins", "gold: coins"),
        ("trust", "faith", "trust: faith"),
        ("sword", "sabre", "sword: sabre"),
        ("ring", "band", "ring: band"),
        ("forge", "smithy", "forge: smithy"),
        ("busy", "working", "bob.busy: bob.working"),
        ("id: tale", "id: saga", "tale: saga"),
        ("Offer", "OFFER", ""),
    ],
)
def test_a_save_follows_a_rename(old, new, renamed):
    edits = (" ring", " band", "(ring", "(band") if old == "ring" else (old, new)
    session = restored(*edits, "    topics:", f"    renamed: {{{renamed}}}\n    topics:")
    assert session.problems == ()
    topic = new if old == "sword" else "sword"
    assert session.say(topic).text.endswith(": 2 4 2 true\nclung")


def test_another_storys_save_is_refused():
    with pytest.raises(askttell.SaveError, match="another story"):
        restored("id: tale", "id: other")
    with pytest.raises(askttell.SaveError, match="another story"):
        askttell.Session.restore(story("characters: {ann: {}}"), saved())
    assert restored("id: tale", "title: No id").facts["gold"] == 4


def test_a_newer_formats_save_is_refused_as_such():
    with pytest.raises(askttell.SaveError, match="newer"):
        restored(text=json.dumps(json.loads(saved()) | {"format": 2}))


def test_a_save_that_was_only_reformatted_opens():
    assert restored(text=json.dumps(json.loads(saved()), indent=2)).save() == saved()


def test_every_truncation_and_alteration_raises_save_error():
    text, tale = saved().rstrip(), story(TALE)
    damaged = [text[:cut] for cut in range(len(text))]
    damaged += [text[:at] + chr(ord(text[at]) ^ 1) + text[at + 1 :] for at in range(len(text))]
    for each in [*damaged, "[]", "null", "{}", "[" * 100_000, None, b"\xff"]:
        with pytest.raises(askttell.SaveError):
            askttell.Session.restore(tale, each)


def test_a_save_follows_a_rulebooks_renamed_rule_into_a_story_that_has_gained_places():
    tale = "rulebooks: {folk: {rules: {Old: {on: hello, once: true, say: Hi.}}}}\ncharacters: {bob: {use: folk}}"
    session = play(tale)
    session.say("hello")
    edited = tale.replace("Old", "New") + "\nrenamed: {folk.Old: folk.New}\nplaces: {forge: }"
    session = askttell.Session.restore(story(edited), session.save())
    assert (session.problems, session.say("hello").rules) == ((), ())


@pytest.mark.parametrize(
    "forged",
    [
        {"again": ["dance", None, None, "", []]},
        {"clarification": ["why", [], None, None, ""]},
        {"turn": -1},
    ],
)
def test_a_save_with_a_good_checksum_and_impossible_contents_is_refused(forged):
    assert restored(text=resealed("now", {})).problems == ()
    with pytest.raises(askttell.SaveError):
        restored(text=resealed("now", forged))


def test_a_question_in_the_mouth_of_someone_who_never_asked_it_is_left_out():
    ((_, *question),) = json.loads(saved())["tables"]["questions"]
    session = restored(text=resealed("tables", {"questions": [["player", *question]]}))
    assert [each.code for each in session.problems] == ["no-longer-applies"]
    assert session.say("wait").problems == ()


def resealed(part, changes):
    save = json.loads(saved())
    header = {key: save.pop(key) for key in ("kind", "format", "checksum")}
    save[part] |= changes
    body = json.dumps(save, sort_keys=True, separators=(",", ":"))
    return json.dumps(header | save | {"checksum": sha256(body.encode()).hexdigest()})
