"""A writer gets their text as typed, or a message that shows the line mended."""

import json

import pytest
from files.reading import BROKEN, read, read_file, read_rule, write
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from askttell.loading.files.folder import read_story
from askttell.story.problems import Report

AS_TYPED = [
    *("007", "no", "12:30", "null", "~", "1e3", "Room #4", "#1 fan", "C# is hard", "Who, me?"),
    *("Listen: go", "Listen:", "One: two: three", "Room #4: go", '"Hi," he said.', '"Hi," he said, "bye"'),
    *('"Press # now," he said.', "*sighs*", "*sighs* Fine.", "[sighs] Fine.", "[a] or [b]"),
    *("{name}", "{name} waves", "{name}: hello", "{{braces}}", "! What", "!!!", "&c.", "& so on"),
    *("'Tis", "'Tis Bob's", "@home", "- what", "> hm", ">_<", "| x", "%", "% of it", "`x`", "? what"),
    *(", and", "] x", ": x", "--- hm", "...", "-5 degrees", "“Hi,” he said.", "<<", "a\\nb"),
]  # fmt: skip

seeded = settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
signs = st.lists(st.sampled_from([*"ab4é ,:#?![]{}'\"*&-|>%@`\\.", ": ", " #", "- "]), max_size=9)


@pytest.mark.parametrize("text", AS_TYPED)
def test_text_is_kept_as_typed(tmp_path, text):
    assert read_rule(tmp_path, f"say: {text}") == ({"say": text}, ())
    assert read_rule(tmp_path, f"say:\n  - {text}\n  - b") == ({"say": [text, "b"]}, ())


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("ask: [who are you?, what?]", {"ask": ["who are you?", "what?"]}),
        ("ask: [I am {name}, I offer {bid} crowns]", {"ask": ["I am {name}", "I offer {bid} crowns"]}),
        ("ask: [{name} is me,\n  it's 12:30,  # why\n]", {"ask": ["{name} is me", "it's 12:30"]}),
        ("when: [Asked(a, bob), x > 1]", {"when": ["Asked(a", "bob)", "x > 1"]}),
        ('when: [!x, "a, b" == mood]', {"when": ["!x", '"a, b" == mood']}),
        ("when: !x", {"when": "!x"}),
        ('when: "a" == mood', {"when": '"a" == mood'}),
        ('do: room = "Room #4: east" # why', {"do": 'room = "Room #4: east"'}),
        ("then: {say: Well, hello}", {"then": {"say": "Well, hello"}}),
        ("then: {when: Asked(a, b), say: Hi: {Name}}", {"then": {"when": "Asked(a, b)", "say": "Hi: {Name}"}}),
        ("say: [one, two]", {"say": ["one", "two"]}),
        ('say: ["No, sir.", Yes.]', {"say": ["No, sir.", "Yes."]}),
        ("say: [Listen: go., [sighs] Fine., *sighs*, Room #4]", {"say": ["Listen: go.", "[sighs] Fine.", "*sighs*", "Room #4"]}),
        ("say:\n  - [sighs]\n  - 'Tis\n  - the boys'", {"say": ["[sighs]", "'Tis", "the boys'"]}),
        ("say:\n  Listen: go", {"say": "Listen: go"}),
        ("say: Meet me in\n  Room #4", {"say": "Meet me in Room #4"}),
        ('say: "One\n  two: [three"', {"say": "One two: [three"}),
        ('say: |\n  [a\n  "b: c: d #4\n  \te?', {"say": '[a\n"b: c: d #4\n\te?\n'}),
        ("insist:\n  say: Well?", {"insist": {"say": "Well?"}}),
        ("insist:\n  - Answer: now", {"insist": ["Answer: now"]}),
        ("say: !!str 007", {"say": "007"}),
        ("say:\tHi\n\t\nnarrate:\n  -\tHo", {"say": "Hi", "narrate": ["Ho"]}),
        ("say:\xa0Hi\u2028there", {"say": "Hi\nthere"}),
        ("once: true  # why", {"once": "true"}),
        ("once: true #why", {"once": "true"}),
        ("priority: 2 #1 is taken", {"priority": "2"}),
        ('say: "Hi" # note', {"say": "Hi"}),
        ("say: Hello  # note: this", {"say": "Hello"}),
        ("say: Hello. # note", {"say": "Hello."}),
        ("say: Room #4  # note", {"say": "Room #4"}),
        ("say: #later\n  - a", {"say": ["a"]}),
        ("say: &hi Hello\nnarrate: *hi", {"say": "Hello", "narrate": "Hello"}),
    ],
)  # fmt: skip
def test_what_is_plainly_meant_is_read_so(tmp_path, lines, rule):
    assert read_rule(tmp_path, lines) == (rule, ())


@pytest.mark.parametrize(
    ("value", "read_as", "mended"),
    [
        ("Press the # key", "Press the", '"Press the # key"'),
        ("So #blessed", "So #blessed", "So  # blessed"),
        ("[aside]", "[aside]", '"[aside]"'),
        ("[He leaves.]", ["He leaves."], '"[He leaves.]"'),
        ("[Well, hello, Good day]", ["Well", "hello", "Good day"], '["Well, hello", "Good day"]'),
        ("[Yes, Bob.]", ["Yes", "Bob."], '["Yes, Bob."]'),
        ("&c and so on", "&c and so on", '"&c and so on"'),
        ("*sighs", "*sighs", '"*sighs"'),
        ("'I'm Bob'", "'I'm Bob'", '"I\'m Bob"'),
        (">", "", '">"'),
    ],
)
def test_a_doubtful_text_is_warned_of_and_the_mend_settles_it(tmp_path, value, read_as, mended):
    rule, (warning,) = read_rule(tmp_path, f"say: {value}")
    assert rule == {"say": read_as}
    assert (warning.severity, warning.code, warning.line) == ("warning", "doubtful-text", 3)
    assert f"say: {mended}" in warning.mend
    assert read_rule(tmp_path, f"say: {mended}").problems == ()


@pytest.mark.parametrize("lines", ["say: Hello\n  - Hi", "say:\n  - Hello\n   - Hi"])
def test_an_item_under_a_text_is_not_joined_to_it_silently(tmp_path, lines):
    (warning,) = read_rule(tmp_path, lines).problems
    assert (warning.code, warning.source.strip()) == ("doubtful-text", "- Hi")
    assert warning.mend.endswith("\n        - Hello\n        - Hi")


@pytest.mark.parametrize(
    ("lines", "line", "mended"),
    [
        ("say: [No, sir., Yes, sir.]", 3, 'say: ["No, sir.", "Yes, sir."]'),
        ('say: "Hello', 3, 'say: "Hello"'),
        ("ask: [a, b\nsay: x", 3, "ask: [a, b]"),
        ("then: {say: a\nask: x", 3, "then: {say: a}"),
        ("ask: [a,, b]", 3, "ask: [a, b]"),
        ('ask: "a", "b"', 3, 'ask: ["a", "b"]'),
        ("then: {reveals: a, b}", 3, "then: {reveals: [a, b]}"),
        ("then: {say:Hi}", 3, "then: {say: Hi}"),
        ("ask: a say: b", 3, "ask: a\n      say: b"),
        ("then: say: b", 3, "then:\n        say: b"),
        ('say: "C:\\dir"', 3, 'say: "C:\\\\dir"'),
        ("say:\n  - when: never", 4, '- "when: never"'),
        ("say:\n  - Listen: go\n      now", 4, '- "Listen: go now"'),
        ("say:\n  -Hello\n  -Hi", 4, "- Hello"),
        ("say:\n  - Hello\n  – Hi", 5, "- Hi"),
        ("say:\n  - Hello\n  Hi", 5, "- Hi"),
        ("say: - a\n     - b", 3, "say:\n        - a\n        - b"),
        ("ask: a\n- say: b", 4, "\n      say: b"),
        ("ask: [a, b}", 3, "ask: [a, b]"),
        ("ask:a\nsay:b", 3, "ask: a"),
        ("ask:a\nsay: b", 3, "ask: a"),
        ("ask: a\nsay:b", 4, "say: b"),
        ("ask: a\nsay = b", 4, "say: b"),
        ("ask: a\nsay Hello there", 4, "say: Hello there"),
        ("ask: a\n// why", 4, "# why"),
        ("ask: a\n say: b\nonce: true", 4, "by 4 spaces, not 5"),
        (" ask: a\nsay: b\nonce: true", 3, "by 4 spaces, not 5"),
        ("say: Hello\nthere", 4, "by 6 spaces, not 4"),
        ("say: Hello,\n  friend. Listen: go", 4, "say: >\n        Hello,\n        friend. Listen: go"),
    ],
)  # fmt: skip
def test_a_slip_is_one_error_that_shows_its_line_mended(tmp_path, lines, line, mended):
    (problem,) = read_rule(tmp_path, lines).problems
    assert (problem.severity, problem.code, problem.line) == ("error", "syntax", line)
    assert mended in problem.mend


@pytest.mark.parametrize("indent", ["\t", "\xa0\xa0"])
def test_indents_that_are_not_spaces_are_one_error(tmp_path, indent):
    (problem,) = read_file(tmp_path, f"characters:\n{indent}bob:\n{indent * 2}name: Bob\n").problems
    assert problem.line == 2
    assert "1 more" in problem.message
    assert problem.mend.endswith("\n    bob:")


def test_a_tab_among_spaces_is_mended_to_the_width_that_fits(tmp_path):
    found = read_file(tmp_path, "characters:\n  bob:\n\tname: Bob\n    aliases: smith\n")
    assert found.problems[0].mend.endswith("\n      name: Bob")


def test_every_slip_in_a_file_is_found_in_one_run(tmp_path):
    found = read_file(
        tmp_path,
        "title:Tale\nintro: Hi\ncharacters:\n  bob\n    name: Bob\n    name: Rob\n    use: [a\n",
    )
    assert found.faults == [("syntax", 1), ("syntax", 4), ("duplicate-key", 6), ("syntax", 7)]
    assert found.tree["characters"] == {"bob": {"name": "Bob", "use": BROKEN}}


def test_a_merge_conflict_is_named(tmp_path):
    found = read_file(
        tmp_path, "title: a\n<<<<<<< ours\nintro: b\n=======\nintro: c\n>>>>>>> theirs\n"
    )
    assert found.tree is None
    assert "merge" in found.problems[0].message


def test_a_pasted_fence_is_named(tmp_path):
    (problem,) = read_file(tmp_path, "```yaml\ntitle: a\n```\n").problems
    assert (problem.line, "backticks" in problem.mend) == (1, True)


def test_the_spot_decides_what_brackets_mean(tmp_path):
    found = read_file(
        tmp_path, "title: [draft]\ntopics:\n  name: [your name]\n  say: [Well, hello.]\n"
    )
    topics = {"name": ["your name"], "say": ["Well", "hello."]}
    assert found == ({"title": "[draft]", "topics": topics}, ())


def test_a_key_given_twice_names_both_places(tmp_path):
    (problem,) = read_file(tmp_path, "facts:\n  old mine: 1\n  Old-Mine: 2\n").problems
    assert (problem.code, problem.line) == ("duplicate-key", 3)
    assert "tale.yaml:2:3" in problem.message


def test_several_documents_are_merged_like_files(tmp_path):
    found = read_file(tmp_path, "%YAML 1.2\n---\ntitle: a\n---\nintro: b\ntitle: c\n...\n---\n")
    assert found.tree == {"title": "a", "intro": "b"}
    assert found.faults == [("duplicate-key", 6)]


def test_a_merge_key_supplies_what_is_not_written(tmp_path):
    found = read_file(
        tmp_path, "rules:\n  A: &a\n    ask: x\n    say: one\n  B:\n    <<: *a\n    say: two\n"
    )
    assert found == (
        {"rules": {"a": {"ask": "x", "say": "one"}, "b": {"ask": "x", "say": "two"}}},
        (),
    )


@pytest.mark.parametrize("lines", ["ask: *nowhere", "ask: &loop [*loop]"])
def test_an_alias_needs_an_anchor_before_it(tmp_path, lines):
    assert read_rule(tmp_path, lines).faults == [("unknown-alias", 3)]


@pytest.mark.parametrize(
    "value",
    ["\x1b[31mred", '"\\e[31mred"', '"\\x9b"', '"a\\rb"', "a\x07", "a\x85b", "a\u202eb", "a\x00"],
)
def test_control_characters_are_refused(tmp_path, value):
    rule, (problem,) = read_rule(tmp_path, f"say: {value}")
    assert (problem.code, problem.line) == ("control-character", 3)
    assert str(problem).replace("\n", "").isprintable()
    assert rule["say"] is BROKEN or rule["say"].isprintable()


def test_mending_moves_no_column(tmp_path):
    write(tmp_path, {"a.yaml": "topics:\n  é: [who?, I am {name}, last]\n"})
    topics = read_story(tmp_path / "a.yaml", Report()).entries["topics"][1]
    assert [item.at[1:] for item in topics.entries["é"][1].items] == [(2, 7), (2, 13), (2, 26)]


@seeded
@given(st.lists(signs.map("".join), min_size=3, max_size=3), st.sampled_from([None, 2]))
def test_sound_yaml_is_read_as_yaml(tmp_path, texts, indent):
    story = {"title": texts[0], "rules": {"r": {"say": texts, "when": texts[1]}}}
    assert read_file(tmp_path, json.dumps(story, indent=indent, ensure_ascii=False)) == (story, ())


@seeded
@given(st.lists(st.tuples(st.sampled_from(["", "  ", "\t", "  - ", "  say: ", "rules:"]), signs)))
def test_any_file_gives_a_tree_or_a_problem(tmp_path, lines):
    write(tmp_path, {"story.yaml": "\n".join(start + "".join(rest) for start, rest in lines)})
    found = read(tmp_path)
    assert found.tree is not None or found.problems
