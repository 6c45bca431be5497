"""A story is data that can be pickled, and a session can be copied."""

import copy
import pickle
from random import Random

import pytest
from support import STORIES, play, replies, story

import askttell
from askttell.story.trees import BuiltinCall, Compare, Named

BUNDLED = sorted(path.parent.name for path in STORIES.glob("*/story.yaml"))


def wander(session, seed, turns=40):
    chance = Random(seed)
    exits = [way for place in session.story.places.values() for way in place.exits]
    for _ in range(turns):
        lines = [*session.suggestions(), "wait", f"go {chance.choice(exits or ['on'])}"]
        yield session.say(chance.choice(lines)).text


@pytest.mark.parametrize("name", BUNDLED)
def test_a_pickled_story_plays_the_same(name):
    tale = askttell.load(STORIES / name)
    unplayed = len(pickle.dumps(tale))
    first = askttell.Session(tale, seed=3)
    expected = list(wander(first, 0))
    kept = pickle.dumps(tale)
    assert len(kept) < 1.01 * unplayed, "what play derives from a story is left out"
    second = askttell.Session(pickle.loads(kept), seed=3)
    assert list(wander(second, 0)) == expected
    assert second.save() == first.save()


@pytest.mark.parametrize("name", BUNDLED)
def test_a_copied_session_goes_its_own_way_and_can_undo(name):
    session = askttell.Session(askttell.load(STORIES / name))
    opening = session.save()
    list(wander(session, 1, turns=15))
    session.say("so whatever became of all that business, eh")
    fork, at_the_fork = copy.deepcopy(session), session.save()
    assert fork.story is session.story
    assert fork.why() == session.why()
    onward = list(wander(fork, 2))
    while fork.undo():
        pass
    assert (fork.save(), session.save()) == (opening, at_the_fork)
    assert list(wander(session, 2)) == onward


def test_a_copy_keeps_its_functions_and_has_facts_of_its_own():
    text = """
    facts: {gold: 1}
    host: {Tax: 0}
    characters: {bob: {rules: {Bill: {ask: any, say: "{gold + Tax}"}}}}
    """
    session = play(text, functions={"Tax": lambda: 10})
    session.facts["gold"] = 2
    fork = copy.deepcopy(session)
    fork.facts["gold"] = 5
    assert replies(session, "ask bob about bob") == ["Bob: 12"]
    assert replies(fork, "ask bob about bob") == ["Bob: 15"]


def test_a_tree_says_where_it_was_written_and_who_reads_it():
    tale = story("""
    conditions:
      Regular: 1 < Visits
    characters:
      mary:
      bob:
        rules:
          Hm: {ask: any, when: "Turn > 2, mary.Regular"}
    """)
    lines = next(iter(tale.sources.values())).splitlines()

    def written(node):
        at, start, end = node.span
        return lines[at.line - 1][at.column - 1 :].lstrip('"')[start:end]

    late, regular = tale.rules["bob.Hm"].when.terms
    visits = regular.args[0].args[1]
    assert [type(node) for node in (late, regular, visits)] == [Compare, Named, BuiltinCall]
    assert [*map(written, (late, regular, visits))] == ["Turn > 2", "mary.Regular", "Visits"]
    assert (late.args[0].reader, visits.reader) == (None, "mary")
