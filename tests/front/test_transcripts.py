import codecs
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from front.driving import WHO, askttell, environment, one_line_story, read, write
from hypothesis import given, settings
from hypothesis import strategies as st

NEWS = "> ask bob about news\n"
GOOD = f"> {WHO}\nBob: I'm Bob\n"
STALE = f"# Bob's name.\n{GOOD}\n> {WHO}\nBob: Bob again.\n"


def replay(text, *options):
    write("a.transcript", text)
    return askttell("test", *options, "a.transcript")


def test_a_difference_is_shown_at_its_line():
    result = replay(STALE)
    assert result.status == 1
    assert result.out.splitlines()[:5] == [
        "failed  a.transcript",
        "a.transcript:6: the reply to line 5 differs (- expected, + printed)",
        f"     5   > {WHO}",
        "     6 - Bob: Bob again.",
        "       + Bob: Still Bob.",
    ]


@pytest.mark.parametrize(
    ("expected", "passes"),
    [
        ("one\ntwo\nthree", True),
        ("\none  \n\n# why\ntwo\n\\three\n\n", True),
        ("[...]", True),
        ("one\n[...]\ntwo\nthree\n[...]", True),
        ("o[...]ee", True),
        ("[...]\nt[…]o\n[...]", True),
        ("", False),
        ("one\ntwo", False),
        ("two\nthree", False),
        ("[...]\nwo\n[...]", False),
        ("one\n[...]\none", False),
        ("[...]three[...]two[...]", False),
        ("one\ntwo\nthree[...]three", False),
        ("one\ntwo\n\\[...]", False),
        ("One\ntwo\nthree", False),
    ],
)
def test_what_counts_as_the_same_output(expected, passes):
    write("story.yaml", one_line_story("one\ntwo\nthree"))
    assert (replay(NEWS + expected).status == 0) == passes


def test_many_wildcards_do_not_blow_up():
    write("story.yaml", one_line_story("a" * 5000))
    assert replay(NEWS + "a[...]" * 500 + "b").status == 1


def test_the_opening_is_checked_only_if_it_is_given():
    assert replay(f"Sparks fly.\n{GOOD}").status == 0
    assert "a.transcript:1: the opening differs" in replay(f"Rain falls.\n{GOOD}").out


def test_the_nearest_story_above_is_the_default():
    write("tests/deep/a.transcript", GOOD)
    assert askttell("test", "tests").out.endswith("1 passed\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "a.transcript:1:1: error bad-transcript: This transcript checks nothing."),
        (f"\n# seed: soon\n{GOOD}", "a.transcript:2:1: error bad-transcript: The seed"),
        (f"# seed: 1\n# seed: 2\n{GOOD}", "given already, on line 1"),
        (f"# story: gone.yaml\n{GOOD}", "There is no story at `gone.yaml`"),
        (f'# load: "{{}}"\n{GOOD}', "a.transcript:1:1: error bad-transcript"),
        (f'# save one: "{{\n{GOOD}', "damaged"),
    ],
)
def test_a_faulty_transcript_fails_with_its_cause(text, words):
    result = replay(text)
    assert result.status == 1
    assert words in result.out


@pytest.mark.parametrize("path", [".", "story.yaml", "nowhere"])
def test_finding_no_transcripts_is_a_failure(path):
    assert askttell("test", path).status == 1


def test_one_failure_stops_no_other_transcript_and_a_broken_story_is_reported_once():
    write("broken/story.yaml", "characters:\n  bob:\n    nmae: Bob\n")
    for name in ("broken/a", "broken/b", "c"):
        write(f"{name}.transcript", GOOD)
    result = askttell("test", ".", "c.transcript")
    assert result.out.count("story.yaml:3:5") == 1
    assert (result.status, result.out.splitlines()[-1]) == (1, "2 failed, 1 passed")


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
}
TYPED_AS = {
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "other case": lambda text: text.replace("# story:", "#Story :").encode(),
    "backslashes": lambda text: text.replace("/", "\\").encode(),
}
CAFE = f"# story: día uno/café.yaml\n# Zoë’s test\n{NEWS}Café “Olé”\n"


@pytest.mark.parametrize("saved", SAVED_AS | TYPED_AS)
def test_transcripts_as_people_save_them(saved):
    write("día uno/café.yaml", one_line_story("Café “Olé”"))
    Path("a.transcript").write_bytes((SAVED_AS | TYPED_AS)[saved](CAFE))
    assert askttell("test", "a.transcript").status == 0


@pytest.mark.parametrize("saved", SAVED_AS)
def test_update_keeps_the_encoding_and_line_ends(saved):
    write("día uno/café.yaml", one_line_story("Thé"))
    Path("a.transcript").write_bytes(SAVED_AS[saved](CAFE))
    assert askttell("test", "--update", "a.transcript").status == 0
    assert Path("a.transcript").read_bytes() == SAVED_AS[saved](CAFE.replace("Café “Olé”", "Thé"))


def test_update_turns_to_utf8_when_the_old_encoding_cannot_hold_the_text():
    write("día uno/café.yaml", one_line_story("お茶"))
    Path("a.transcript").write_bytes(CAFE.encode("cp1252"))
    askttell("test", "--update", "a.transcript")
    assert read("a.transcript") == CAFE.replace("Café “Olé”", "お茶")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("\n# next\n", "one\ntwo\nthree\n\n# next\n"),
        (
            "# a\nuno\n# b\nt[...]o\n# c\ntres\n\n# d\n",
            "# a\none\n# b\nt[...]o\n# c\nthree\n\n# d\n",
        ),
        ("x[...]\ntwo\nth[...]\nfour\n", "one\ntwo\nth[...]\n"),
        ("uno\n[...]\n", "one\n[...]\n"),
        ("[...]\ntres\n", "[...]\nthree\n"),
        ("# a\nthree\n", "# a\none\ntwo\nthree\n"),
    ],
)
def test_update_keeps_comments_and_the_wildcards_that_still_match(before, after):
    write("story.yaml", one_line_story("one\ntwo\nthree"))
    assert replay(NEWS + before, "--update").status == 0
    assert read("a.transcript") == NEWS + after


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(["a", "b", "ab", "> a", "[...]"]), min_size=1, max_size=6),
    st.lists(st.sampled_from(["a", "b", "c", "[...]", "a[...]", "[...]b", "\\", "# note", ""])),
)
def test_an_updated_transcript_passes_and_has_lost_no_comment(printed, expected):
    write("story.yaml", one_line_story("\n".join(printed)))
    replay(NEWS + "\n".join(expected), "--update")
    assert read("a.transcript").count("# note") == expected.count("# note")
    assert askttell("test", "a.transcript").status == 0


def test_update_leaves_a_passing_transcript_byte_for_byte():
    replay(f"{GOOD}  \r\n#x", "--update")
    assert Path("a.transcript").read_bytes() == f"{GOOD}  \r\n#x".encode()


def test_coverage_lists_the_rules_that_no_transcript_fires():
    write("b.transcript", "# story: .\n> ask mary who are you\nMary: Mary, dear.\n")
    write("a.transcript", GOOD)
    result = askttell("test", "--coverage", ".")
    assert result.status == 0
    assert "The Forge: 2 of 10 rules fired (20%)." in result.out
    assert "story.yaml:23: bob.Again" in result.out
    assert ".Name" not in result.out


def test_the_pytest_plugin_collects_transcripts():
    write("good.transcript", GOOD)
    write("stale.transcript", STALE)
    write("lost.transcript", f"# story: gone.yaml\n{GOOD}")
    command = [sys.executable, "-m", "pytest", "-p", "askttell.pytest_plugin"]
    env = environment(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    out = subprocess.run(command, capture_output=True, text=True, env=env).stdout
    assert "2 failed, 1 passed" in out
    assert "6 - Bob: Bob again." in out
    assert "There is no story at `gone.yaml`" in out


@pytest.mark.parametrize("options", [[], ["--update"]])
@pytest.mark.parametrize(
    ("text", "line", "kind"),
    [
        (f"{GOOD} > {WHO}\nBob: Still Bob.\n", 3, "an input"),
        (f"{GOOD}\n\t# Mine.\n", 4, "a comment"),
        (f"{GOOD}\xa0> {WHO}\n", 3, "an input"),
        (f"{GOOD}\ufeff> {WHO}\n", 3, "an input"),
        (f"{GOOD}＞ {WHO}\n", 3, "an input"),
        (f" # seed: 3\n{GOOD}", 1, "a comment"),
        (f"    > {WHO}\n    Bob: I'm Bob\n", 1, "an input"),
    ],
)
def test_a_stray_indent_is_named_and_nothing_is_deleted(text, line, kind, options):
    result = replay(text, *options)
    assert result.status == 1
    assert f"a.transcript:{line}:1: error bad-transcript: This line looks like {kind}" in result.out
    assert read("a.transcript") == text


def test_an_indented_sign_that_the_story_prints_passes_and_updates():
    write("story.yaml", one_line_story("Sign:\n  > east\n  # 4"))
    assert replay(f"{NEWS}Sign:\n  > east\n  # 4\n").status == 0
    assert replay(f"{NEWS}Sign:\n  > west\n  # 4\n", "--update").status == 0
    assert read("a.transcript") == f"{NEWS}Sign:\n\\  > east\n  # 4\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            f"{STALE}> ask bob about sums\nBob: 1\n",
            "a.transcript:7:1: error bad-transcript: This turn failed",
        ),
        ("> ask bob about sums\n", "divide-by-zero"),
        ('# save one: "{}"\n> restore one\nRestored one.\n', "This turn failed"),
        (f"{WHO}\nBob: I'm Bob\n", "has no input"),
    ],
)
def test_update_writes_in_no_failure_and_wipes_no_script(text, words):
    result = replay(text, "--update")
    assert (result.status, read("a.transcript")) == (1, text)
    assert words in result.out
    assert "`--update` writes them in" not in replay(text).out


def test_update_goes_past_a_turn_that_is_expected_to_fail():
    assert replay(f"> ask bob about sums\n[...]\n{STALE}", "--update").status == 0
    assert read("a.transcript").endswith("Bob: Still Bob.\n")


@pytest.mark.parametrize(
    ("expected", "printed", "minus", "plus"),
    [
        ("5 km", "5\xa0km", "5 km", "5<U+00A0 no-break space>km"),
        ("a\u200bb", "ab", "a<U+200B zero width space>b", "ab"),
        ("a\tb", "a b", "a<U+0009 tab>b", "a b"),
        ("a\xa0b c", "a b\xa0c", "a<U+00A0 no-break space>b c", "a b<U+00A0 no-break space>c"),
        ("[...] 5\xa0km", "Go 5 km", "[...] 5<U+00A0 no-break space>km", "Go 5 km"),
        ("I’m", "I'm", "I<U+2019 right single quotation mark>m", "I'm"),
        ("Bob", "B\u043eb", "Bob", "B<U+043E cyrillic small letter o>b"),
        ("Oui\xa0!", "Non\xa0!", "Oui\xa0!", "Non\xa0!"),
        ("お茶", "お水", "お茶", "お水"),
    ],
)
def test_a_difference_that_cannot_be_seen_is_spelt_out(expected, printed, minus, plus):
    write("story.yaml", one_line_story(printed))
    assert f"2 - {minus}\n       + {plus}\n" in replay(f"{NEWS}{expected}\n").out


@pytest.mark.parametrize(
    ("saved", "restored"),
    [("c++", "There is no save called c#."), ("c", "Restored c.")],
    ids=["today", "in the first release"],
)
def test_a_save_with_signs_replays_under_the_name_that_it_was_given(saved, restored):
    text = f"> save C++\nSaved as {saved}.\n> restore C#\n{restored}\n"
    assert replay(text).status == 0
    assert replay(text + STALE, "--update").status == 0
    assert read("a.transcript") == text + STALE.replace("Bob again", "Still Bob")


def test_a_new_transcript_is_filled_in_with_a_saves_signs():
    replay("> save C++\n", "--update")
    assert read("a.transcript") == "> save C++\nSaved as c++.\n"
