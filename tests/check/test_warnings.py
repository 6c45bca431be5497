"""Faults are told once, at their line, and the ordinary ways of writing raise no alarm."""

from itertools import permutations

import pytest
from check.cases import codes, only_warning, tale, warnings
from support import STORIES, story

from askttell.authoring.check import check_story
from askttell.cli import main

CLUE = "topics: [clue]"
MARY = "  mary:\n    rules:\n      Bob: {about: bob, say: Hm.}\n"


@pytest.mark.parametrize(
    "folder",
    sorted(path.parent for path in STORIES.glob("*/story.yaml")),
    ids=lambda path: path.name,
)
def test_a_bundled_story_passes_with_next_to_no_silencing(folder, capsys):
    assert main(["check", "--strict", str(folder)]) == 0, capsys.readouterr().out
    texts = [file.read_text(encoding="utf-8") for file in folder.rglob("*.yaml")]
    assert sum(text.count("ignore:") for text in texts) <= 3


@pytest.mark.parametrize("second", ["AskedBefore, NotAskedRepeatedly", "AskedBefore"])
def test_three_escalating_replies_are_clean_in_any_order(second):
    rules = (
        "SayName: ask: name; say: I'm Bob",
        f"Detailed: ask: name; when: {second}",
        "Annoyed: ask: name; when: AskedRepeatedly; say: I told you who I am already! Ok?",
    )
    assert [codes(*order) for order in permutations(rules)] == [[]] * 6


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("gold > 5", "gold <= 5"),
        ("gold > 5", "gold > 10"),
        ("gold == 1", "gold == 2"),
        ("gold > Turn", "Turn >= max(gold, 3)"),
        ("Said(Pay)", "not Said(Pay)"),
        ("JustSaid(Pay)", "not Said(Pay)"),
        ("JustSaid(Pay)", "JustSaid(A)"),
        ("Asked(job)", "TimesAsked(job) == 0"),
        ("Asked(name)", "NotAskedBefore"),
        ("Has(ring)", "Has(ring, bob)"),
        ("LastTopic == job", "LastTopic == ring"),
        ("Raining", "not Raining"),
        ("Chance(0.5)", "AskedBefore"),
    ],
)
def test_rules_that_are_kept_apart_do_not_tie(one, other):
    top = "facts: {gold: 0}\nhost: {Raining: false}\nthings: {ring: {at: player}}"
    pay = "Pay: ask: job; when: gold >= 0; do: gold += 1, give ring to bob"
    assert codes(f"A: ask: name; when: {one}", f"B: ask: name; when: {other}", pay, top=top) == []


def test_a_tie_names_both_rules_unless_a_third_takes_the_overlap():
    rules = ("A: ask: name; when: Asked(job)", "B: ask: name; when: Told(job)")
    tie = only_warning(*rules)
    assert (tie.code, tie.source.strip()) == ("order-decides", "B:")
    assert "`bob.A` and `bob.B`" in tie.message
    assert codes(*rules, "Both: ask: name; when: Asked(job), Told(job)") == []


def test_a_queue_of_once_rules_and_separate_fallbacks_are_no_ties():
    assert codes("A: on: turn; once: true", "B: on: turn; once: true") == []
    assert codes("A: ask: any", "B: tell: any") == []


def test_a_rule_that_is_beaten_by_order_is_not_also_a_tie():
    assert codes("A: ask: name", "B: ask: name") == ["always-beaten"]
    assert codes("A: ask: name", "B: ask: name; ignore: always-beaten") == []


def test_an_escalation_stalls_behind_more_conditions():
    later = "Annoyed: ask: name; when: AskedRepeatedly"
    stall = only_warning("Kind: ask: name; when: AskedBefore, Asked(job)", later)
    assert (stall.code, stall.source.strip()) == ("stalled-escalation", "Kind:")
    assert "`bob.Annoyed`" in stall.message
    assert codes("Kind: ask: name; when: AskedBefore, NotAskedRepeatedly, Asked(job)", later) == []
    assert codes("Kind: ask: name; when: AskedBefore, Asked(job)", later + "; priority: 1") == []


def test_a_constant_may_be_shown_or_compared():
    top = "facts: {price: 5, gold: 9}"
    assert codes("Buy: ask: job; when: gold >= price; do: gold -= price", top=top) == []


def test_a_fact_that_never_changes_is_told_once_whichever_way_it_is_tested():
    for when in ("open", "not open"):
        found = only_warning(f"A: ask: name; when: {when}", top="facts: {open: false}")
        assert (found.code, found.source.strip()) == ("never-changed", "A:")


def test_a_fact_that_only_counts_itself_is_never_read():
    assert codes("A: ask: name; do: n += 1", top="facts: {n: 0}") == ["never-read"]
    assert codes("A: ask: name; do: n += 1; say: That's {n}.", top="facts: {n: 0}") == []
    assert codes("A: ask: name; do: n += 1", top="facts: {n: 0}\nhost_sets: n") == []


def test_a_rulebook_is_judged_once_for_all_its_users():
    def shared(rules):
        cast = (
            "characters: {bob: {use: all, facts: {bold: true}}, mary: {use: all}, ned: {use: all}}"
        )
        text = f"{cast}\ntraits: {{bold: false}}\nrulebooks:\n  all:\n    rules: {rules}"
        return [problem.code for problem in check_story(story(text))]

    brave = "Brave: {ask: name, when: bold, say: Ha!}"
    assert shared(f"{{{brave}}}") == []
    assert shared(f"{{{brave}, A: {{on: helo, say: Hi}}}}") == ["never-raised"]
    assert shared(f"{{{brave}, B: {{ask: name, when: AskedBefore, say: Hm}}}}") == ["order-decides"]


def test_a_misspelt_event_offers_the_nearest():
    assert "Did you mean `hello`?" in only_warning("A: on: helo").mend
    mends = [each.mend for each in warnings("A: on: alarm", "B: ask: name; do: raise alram")]
    assert [mend.split("?")[0] for mend in mends] == [
        "Did you mean `alram`",
        "Did you mean `alarm`",
    ]


def test_ignoring_a_dead_rule_vouches_for_what_follows_from_it():
    follower = "B: ask: name; when: Said(A)"
    assert codes("A: on: dawn", follower) == ["never-raised", "never-holds"]
    assert codes("A: on: dawn; ignore: never-raised", follower) == []
    assert codes("A: on: dawn", follower, top="ignore: never-raised") == []
    assert codes("A: on: dawn; ignore: never-holds") == ["never-raised"]


def test_what_only_a_host_could_bring_about_is_a_slip_in_a_story_without_one():
    rules = ("A: ask: name; from: mary", "B: ask: job; when: Knows(clue, player)")
    assert codes(*rules, top=MARY + CLUE) == ["never-triggered", "never-holds"]
    assert codes(*rules, top=MARY + CLUE + "\nhost: {Raining: false}") == []


def test_a_question_needs_an_answer_that_can_fire():
    assert codes("Q: ask: job; insist: Well?") == ["unanswered-question"]
    stuck = warnings("Q: ask: job; insist: Well?", "A: answer: yes; after: Q; when: false")
    assert "the player is stuck" in stuck[0].message
    offer = "Q: ask: job; say: Would you like a sword?"
    assert codes(offer) == ["unanswered-question"]
    assert codes(offer, "A: answer: yes; after: Q") == []
    assert codes(offer, "A: about: yes; when: JustSaid(Q)") == []
    assert codes("Q: ask: job; say: Do I look like a baker?") == []


@pytest.mark.parametrize(
    "rules",
    [
        ["A: ask: job; reveals: clue; once: true"],
        ["A: ask: job; reveals: clue; when: NotAskedBefore"],
        ["A: ask: job; reveals: clue; when: TimesAsked == 3"],
        ["A: ask: job; reveals: clue; when: not Said(A)"],
        ["A: ask: job; reveals: clue; when: not Knows(clue, player)"],
        ["A: ask: job; reveals: clue", "B: ask: job; when: AskedBefore"],
        ["A: ask: job; reveals: clue; when: not told; do: told = true"],
        ["Q: ask: job; once: true", "A: answer: yes; after: Q; reveals: clue"],
    ],
)
def test_a_clue_that_is_heard_once(rules):
    top = CLUE + "\nfacts: {told: false}\nignore: never-read"
    assert codes(*rules, top=top) == ["one-time-clue"]
    assert codes(*rules, "Again: ask: clue; reveals: clue", top=top) == []


def test_a_clue_comes_again_once_the_count_is_forgotten():
    rules = ("A: ask: job; reveals: clue", "B: ask: job; when: AskedBefore")
    assert codes(*rules, "Sorry: about: sorry; do: forget job", top=CLUE) == []


def test_a_mention_is_pointed_at_once():
    found = only_warning("A: ask: job; say: Ask Mary.", "B: ask: name; say: Mary knows.", top=MARY)
    assert found.source[found.column - 1 :] == "Mary."
    assert codes("A: about: [job, mary]; say: Ask Mary.", top=MARY) == []


def test_a_word_that_only_looks_like_a_name_is_no_mention():
    top = "  will:\n    name: Will\nthings: {ring: {}, rope: {aliases: line}}"
    assert codes("A: ask: job; say: I will ring you, so drop me a line.", top=top) == []
    assert codes("A: show: ring; say: A fine ring.", top=top) == []
    assert codes("A: ask: job; say: I lost my gold ring.", top=top) == ["undiscussed-mention"]


def test_a_shared_phrasing_is_pointed_at():
    found = only_warning(top="topics:\n  a: [the mine]\n  b:\n    - pit\n    - Mine!")
    assert (found.code, found.source.strip()) == ("shared-phrasing", "- Mine!")
    assert codes(top="topics: {old: [C], new: [C++]}") == []
    assert codes(top="things: {iron_key: {aliases: key}, brass_key: {aliases: key}}") == []


@pytest.mark.parametrize(
    ("hunt", "expected"),
    [
        ("grade: near", ["early-grade"]),
        ("when: near < 0.5", ["early-grade"]),
        ("when: near > 0, grade: near", []),
        ("grade: near, salience: -1", []),
    ],
)
def test_a_grade_is_read_after_it_is_asserted(hunt, expected):
    own = f"reasoning:\n  Hunt: {{assert: hunt, {hunt}}}\n  Near: {{assert: near}}"
    assert codes("A: ask: job; when: hunt > 0", own=own) == expected


def test_the_narrator_knows_what_it_has_revealed():
    def narrator(when, reveals=""):
        rules = f"rules:\n  N: {{on: turn, when: '{when}', narrate: Dusk.}}\n"
        return codes("A: ask: job; reveals: clue", top=f"{CLUE}\n{rules}{reveals}")

    assert narrator("Knows(clue)") == narrator("not Asked(job)") == ["narrator-memory"]
    assert narrator("Knows(clue, player), Asked(job, bob)") == []
    assert narrator("Knows(clue)", "  X: {examine: bob, reveals: clue, narrate: Ah.}") == []


def test_only_the_outermost_unreachable_state_is_told():
    own = "states: {awake: {}, asleep: {states: {dozing: {}, dreaming: {}}}}"
    assert "`asleep`" in only_warning(own=own).message


def test_a_transition_that_never_holds_leaves_its_state_unreached():
    own = "states:\n  awake:\n    transitions: {to: asleep, when: Turn < 0}\n  asleep:"
    assert codes(own=own) == ["never-holds", "unreachable-state"]


def test_a_place_in_the_wings_is_not_unreachable():
    top = "places: {forge: {}, home: {}}"
    assert codes("A: ask: job", top=top) == ["unreachable-place"]
    assert codes("A: ask: job; do: move self to home", top=top) == []
    assert codes("A: ask: job; do: move player to home", top=top) == []


def test_an_absent_character_is_told_once():
    assert codes("A: ask: job", "B: ask: name", own="at: nowhere") == ["unreachable-character"]


def test_the_work_grows_in_step_with_the_story(monkeypatch):
    from askttell.authoring.check.proving import formulas

    def steps(size):
        # Written backwards, each rule waits for the next; and all meet on one topic.
        chain = [f"R{n}: ask: job; when: Said(R{n + 1}), not Said(R{n})" for n in range(size)]
        loaded, calls = story(tale(*chain, f"R{size}: ask: name")), []
        with monkeypatch.context() as patch:
            real = formulas.common
            patch.setattr(formulas, "common", lambda *args: calls.append(1) or real(*args))
            check_story(loaded)
        return len(calls)

    assert steps(400) < 2.5 * steps(200)


def test_a_question_that_lingers_needs_an_answer():
    question = "A: ask: name; linger: true; say: And yours?"
    assert only_warning(question).code == "unanswered-question"
    assert codes(question, "B: answer: any; after: A") == []


@pytest.mark.parametrize(
    ("effect", "hers", "expected"),
    [
        ("ask", "{ask: job, say: Baker.}", ["never-heard"]),
        ("ask", "{ask: job, from: [player, bob], say: Baker.}", []),
        ("ask", "{about: job, from: any, say: Baker.}", []),
        ("tell", "{about: job, say: Baker.}", []),
    ],
)
def test_asking_someone_whose_rule_hears_only_the_player(effect, hers, expected):
    mary = f"  mary:\n    rules:\n      Job: {hers}"
    assert codes(f"A: ask: name; do: {effect} mary about job", top=mary) == expected


@pytest.mark.parametrize(
    ("rule", "rest"),
    [
        ('do: source = "{Speaker}"', {}),
        ('do: call note("from {Speaker}")', {}),
        ('when: source == "{Speaker}"; do: source = "me"', {}),
        ("do: source = mood", {"own": 'facts: {mood: "sick of {Speaker}"}'}),
    ],
)
def test_braces_that_are_not_filled_in_are_pointed_at(rule, rest):
    text = tale(f"A: tell: any; {rule}; say: From {{source}}.", top="facts: {source: me}", **rest)
    (problem,) = [each for each in check_story(story(text)) if each.code == "unfilled-braces"]
    assert text.splitlines()[problem.line - 1][problem.column - 1 :].startswith("{Speaker}")


def test_braces_round_data_for_a_host_are_no_slip():
    assert codes("""A: tell: any; do: call note('{"gold":1}', "{}", "{gold:1}")""") == []
