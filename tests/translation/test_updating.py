"""`askttell translate`"""

import os
import shutil
import subprocess
from pathlib import Path

import polib
import pytest
from front.driving import askttell as run
from front.driving import write
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import STORIES
from translation.mill import GERMAN, PO, edit, entries, session, translate, update

import askttell

needs_gettext = pytest.mark.skipif(
    not shutil.which("msgfmt") and not os.environ.get("CI"), reason="needs gettext's programs"
)


def translations():
    return sorted(entry.msgstr for entry in polib.pofile(str(PO)) if entry.msgstr)


def gettext(*words):
    done = subprocess.run(words, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_entry_says_who_speaks_and_when():
    update()
    entry = entries()["Still the finest."]
    assert entry.msgctxt == "anna.Flour"
    assert entry.comment == "Speaker: anna. Cue: anna.Flour: ask flour\nNote: Proudly."
    file, line = entry.occurrences[0]
    assert "Still the finest." in Path("mill", file).read_text().split("\n")[int(line) - 1]
    assert entries()["No cat comes."].comment.startswith("Speaker: narrator.")


def test_it_holds_all_that_a_player_sees_or_types_and_no_logic():
    update()
    assert set(entries()) == {*GERMAN, "is the wheat any good this year"}


def test_updating_an_unchanged_story_changes_nothing():
    translate()
    update()
    before = PO.read_bytes()
    assert "Nothing has changed" in update()
    assert PO.read_bytes() == before


def test_reordering_and_renaming_lose_nothing():
    translate()
    before = translations()
    first, second = "          - The finest in the valley.\n", "          - Still the finest.\n"
    edit(first + second, second + first)
    first, second = "- narrate: No cat comes.\n", "- say: Now I am {mood}, {nickname}.\n"
    edit(f"{first}              {second}", f"{second}              {first}")
    assert session().story.problems == ()
    edit("      Flour:", "      Boast:")
    assert "0 to translate and 0 to look over" in update()
    assert translations() == before
    assert session().say("das Mehl").text == "Anna: Immer noch das feinste."


def test_a_changed_text_is_fuzzy_until_the_translator_has_looked():
    translate()
    edit("Still the finest.", "Ask anyone.")
    edit("The finest in the valley.", "The finest in the whole valley.")
    assert "0 to translate and 2 to look over" in update()
    entry = entries()["Ask anyone."]
    assert (entry.fuzzy, entry.msgstr) == (True, "Immer noch das feinste.")
    edit("Ask anyone.", "Ask anybody.")
    update()
    assert entries()["Ask anybody."].previous_msgid == "Still the finest."
    assert session().say("das Mehl").text == "Anna: The finest in the whole valley."
    edit("#, fuzzy\n", "", PO)
    assert session().say("das Mehl").text == "Anna: Das feinste im Tal."


def test_a_text_that_is_both_moved_and_reworded_is_found():
    translate()
    edit("      Flour:", "      Boast:")
    edit("The finest in the valley.", "The finest in this valley!")
    update()
    entry = entries()["The finest in this valley!"]
    assert (entry.fuzzy, entry.msgstr) == (True, "Das feinste im Tal.")


def test_a_deleted_text_is_kept_as_obsolete_and_comes_back():
    translate()
    edit("          - Still the finest.\n", "")
    update()
    assert entries()["Still the finest."].obsolete
    edit("valley.\n", "valley.\n          - Buy some.\n")
    update()
    assert entries()["Buy some."].msgstr == ""
    edit("valley.\n", "valley.\n          - Still the finest.\n")
    update()
    entry = entries()["Still the finest."]
    assert (entry.obsolete, entry.fuzzy, entry.msgstr) == (False, False, "Immer noch das feinste.")


def test_a_translators_comments_and_headers_are_kept():
    translate()
    edit("#. Speaker: narrator. Cue: the opening", "# Ask about the wheel.\n#. Speaker", PO)
    edit('"Last-Translator: \\n"', '"Last-Translator: K\\n"\n"X-Generator: Poedit 3.4\\n"', PO)
    edit("The wheel turns.", "The wheel turns slowly.")
    update()
    assert entries()["The wheel turns slowly."].tcomment == "Ask about the wheel."
    metadata = polib.pofile(str(PO)).metadata
    assert (metadata["Last-Translator"], metadata["X-Generator"]) == ("K", "Poedit 3.4")


def test_a_broken_translation_does_not_stop_an_update():
    translate(GERMAN | {"{nickname} it is.": "Also {spitzname}."})
    edit("nickname", "called")
    update()
    assert "Also {spitzname}." in translations()


def test_the_same_words_of_two_speakers_are_not_swapped_unmarked():
    def story(first, second, rule):
        rules = f"    rules:\n      {rule}:\n        on: hello\n        say: I am tired.\n"
        write("mill/story.yaml", f"characters:\n  {first}:\n{rules}  {second}:\n{rules}")

    story("ida", "bob", "Tired")
    translate({"I am tired.": "müde"})
    edit(
        '"ida.Tired"\nmsgid "I am tired."\nmsgstr "müde',
        '"ida.Tired"\nmsgid "I am tired."\nmsgstr "matt',
        PO,
    )
    story("bob", "ida", "Weary")
    update()
    found = {e.msgctxt: (e.msgstr, e.fuzzy) for e in polib.pofile(str(PO)) if e.msgstr}
    assert found == {"bob.Weary": ("müde", True), "ida.Weary": ("matt", True)}


def test_a_renamed_topic_keeps_its_phrasings_though_it_gains_some():
    translate()
    edit("  rat: []", "  vermin: [rat, is anything living in the loft]")
    edit("ask: rat", "ask: vermin")
    update()
    entry = entries()["rat\nis anything living in the loft\nvermin"]
    assert (entry.fuzzy, entry.msgstr) == (True, "die Ratte")


def test_an_edit_that_is_taken_back_leaves_no_mark():
    translate()
    for old, new in (("Mud.", "Deep mud."), ("Deep mud.", "Mud.")):
        edit(old, new)
        update()
    assert session().story.problems == ()


def test_a_translation_typed_over_the_source_is_kept():
    update()
    edit('msgid "Not now."', 'msgid "Jetzt nicht."', PO)
    edit("Still the finest.", "Still the very finest.")
    update()
    update()
    assert [source for source, entry in entries().items() if entry.obsolete] == ["Jetzt nicht."]


def test_a_regions_file_starts_as_its_languages():
    translate()
    assert "0 to translate" in update("de-CH")
    assert (session("de_CH").story.language, session("de_CH").story.title) == ("de_CH", "Die Mühle")


def test_a_bundled_story_is_not_written_to():
    result = run("translate", "pet", "de")
    assert result.status == 1 and "Copy the folder" in result.err


def test_two_stories_in_one_folder_do_not_share_a_file():
    for name in ("one", "two"):
        write(f"{name}.yaml", f"intro: {name}\ncharacters:\n  bob:\n")
    assert run("translate", "one.yaml", "de").status == 0
    refused = run("translate", "two.yaml", "de")
    assert refused.status == 1 and "`one.yaml`" in refused.err


@pytest.mark.parametrize("code", ["en", "German", "../de", ""])
def test_a_code_that_names_no_other_language_is_refused(code):
    assert run("translate", "mill", code).status == 1
    assert not PO.parent.exists()


WORDS = st.text(st.sampled_from('ab ä"\\n#%\t\n\u2028\u00a0😀-'), min_size=1, max_size=200).map(
    lambda text: f"x{text}x"
)


@settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(WORDS, WORDS)
def test_any_text_comes_back_as_it_was_written(source, translated):
    shutil.rmtree(PO.parent, ignore_errors=True)
    quoted = source.encode("unicode_escape").decode().replace('"', '\\"')
    write("mill/story.yaml", f'intro: "{quoted}"\ncharacters:\n  bob:\n')
    translate({source: translated})
    update()
    assert session().opening.lines[0].text == translated


@needs_gettext
@pytest.mark.parametrize("name", sorted(each.name for each in STORIES.iterdir()))
def test_msgfmt_accepts_the_file_of_each_bundled_story(name):
    shutil.copytree(STORIES / name, name)
    assert run("translate", name, "fi").status == 0
    for file in Path(name, "languages").glob("*.po"):
        gettext("msgfmt", "--check", "-o", os.devnull, str(file))


@needs_gettext
@pytest.mark.parametrize(
    "options", [[], ["--no-wrap", "--escape"], ["--width=24", "--indent", "--previous"]]
)
def test_a_file_that_msgmerge_has_saved_loads_alike(options):
    translate()
    edit("          - Still the finest.\n", "")
    edit("Mud.", "Deep mud.")
    update()
    gettext("msgfmt", "--check", "-o", os.devnull, str(PO))
    ours, kept = askttell.load("mill", language="de"), translations()
    gettext("msgmerge", "--quiet", *options, "-o", "merged.po", str(PO), str(PO))
    Path("merged.po").replace(PO)
    theirs = askttell.load("mill", language="de")
    assert askttell.Session(theirs).opening == askttell.Session(ours).opening
    assert [each.message for each in theirs.problems] == [each.message for each in ours.problems]
    update()
    assert translations() == kept
