"""A story played in one of its translations."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from front.driving import ROOT, write
from front.driving import askttell as run
from support import converse, replies
from translation.mill import GERMAN, PO, edit, session, translate, update

import askttell


def errors(code="de"):
    with pytest.raises(askttell.StoryError) as caught:
        askttell.load("mill", language=code)
    return [each for each in caught.value.problems if each.severity == "error"]


def test_every_kind_of_text_is_translated_and_understood():
    translate()
    game = session()
    assert (game.story.title, game.story.language) == ("Die Mühle", "de")
    assert game.story.languages == ("en", "de")
    assert game.story.problems == ()
    assert game.opening.text.splitlines()[:3] == ["Das Rad dreht sich.", "Hof", "Matsch."]
    assert "Norden" in game.opening.text
    converse(
        game,
        """
        > was mahlst du?
        Anna: Das feinste im Tal.
        > das Schrot
        Anna: Immer noch das feinste.
        > wo ist Otto?
        Anna: Frag Otto.
        > ich will 1 Säcke
        Anna: 1 Sack.
        > ich will 3 Säcke
        Anna: 3 Säcke.
        > danke
        Anna: Das freut mich.
        > untersuche den Strick
        Ausgefranst.
        > nimm das Seil
        Du nimmst das Seil.
        > warte
        Das Rad knarrt.
        > frag Anna nach der Ratte
        Anna: Soll ich die Katze rufen?
        1. Ruf sie
        > 1
        Keine Katze kommt.
        Anna: Jetzt bin ich böse, Fremdling.
        > nenn mich Kim
        Anna: Also Kim.
        """,
    )
    assert game.say("geh nach Norden").text.splitlines()[0] == "Speicher"


def test_facts_keep_the_storys_own_words_so_its_conditions_hold():
    translate()
    game = session()
    assert replies(game, "die Ratte", "1", "das Mehl")[-1] == "Anna: Jetzt nicht."
    assert game.facts["mood"] == "cross"


def test_an_id_is_no_phrasing_in_another_language():
    translate()
    assert session().understand("frag Anna nach Rat").topic != "rat"


def test_a_missing_or_fuzzy_entry_falls_back_and_is_counted():
    translate(GERMAN | {"Still the finest.": ""})
    edit('msgctxt "intro"', '#, fuzzy\nmsgctxt "intro"', PO)
    game = session()
    assert game.opening.lines[0].text == "The wheel turns."
    assert replies(game, "das Mehl", "das Mehl")[1] == "Anna: Still the finest."
    checked = run("check", "mill", "--language", "de")
    assert checked.status == 0
    assert "1 missing and 1 fuzzy" in checked.out
    assert "untranslated" not in run("check", "mill").out


@pytest.mark.parametrize("code", ["untranslated", "lost-value"])
def test_a_translations_warnings_can_be_ignored(code):
    translate(GERMAN | {"Mud.": "", "Ask {who}.": "Frag selbst."})
    assert code in [each.code for each in session().story.problems]
    edit("id: mill", f"id: mill\nignore: {code}")
    assert code not in [each.code for each in session().story.problems]


def test_a_save_moves_between_languages_and_recap_follows():
    translate()
    english = session("en")
    replies(english, "the flour", "take the rope")
    german = askttell.Session.restore(session().story, english.save())
    assert german.problems == ()
    assert "Das feinste im Tal." in german.say("rückblick").text
    assert german.say("das Mehl").text == "Anna: Immer noch das feinste."
    back = askttell.Session.restore(english.story, german.save())
    assert back.say("recap").text.splitlines()[1:] == [
        "  - The finest in the valley.",
        "  - Still the finest.",
    ]


def test_the_users_of_a_rulebook_share_an_entry_that_can_agree_with_each():
    translate(GERMAN | {"I am glad.": "Ich bin {self == anna: die Müllerin|der Müller}."})
    assert PO.read_text(encoding="utf-8").count('"I am glad."') == 1
    said = replies(session(), "danke", "geh nach Norden", "danke")
    assert (said[0], said[2]) == ("Anna: Ich bin die Müllerin.", "Otto: Ich bin der Müller.")


def test_a_text_has_its_own_languages_plural_forms():
    plurals = '[plurals]\none = "i = 1"\nfew = "i = 2..4"\nother = ""\n'
    write("mill/languages/pl.toml", plurals)
    translate({}, "pl")
    assert replies(session("pl"), "I want 3 sacks", "I want 5 sacks") == [
        "Anna: 3 sacks.",
        "Anna: 5 sacks.",
    ]
    translate({"{sacks} {sacks: sack|sacks}.": "{sacks} {sacks: worek|worki|worków}."}, "pl")
    assert replies(session("pl"), "I want 3 sacks", "I want 5 sacks") == [
        "Anna: 3 worki.",
        "Anna: 5 worków.",
    ]


@pytest.mark.parametrize(
    ("source", "broken", "code"),
    [
        ("{nickname} it is.", "Also {spitzname}.", "unknown-name"),
        ("{nickname} it is.", "Also {nickname.", "bad-expression"),
        ("Mud.", "Matsch, {who}.", "unknown-name"),
        ("{sacks} {sacks: sack|sacks}.", "{sacks: a|b|c}", "wrong-type"),
        ("call me {nickname}", "nenn mich {spitzname}", "bad-capture"),
        ("call me {nickname}", "nenn mich {mood}", "bad-capture"),
        ("call me {nickname}", "nenn mich so", "bad-capture"),
        ("call me {nickname}", "nenn mich {nickname", "bad-capture"),
        ("where is {who:character}", "wo ist {wer:Figur}", "bad-capture"),
        ("rat", "die Ratte {nickname}", "bad-capture"),
        ("rope", "das Seil von {nickname}", "bad-expression"),
        ("east", "norden", "duplicate"),
        ("The wheel creaks.", "{rad} knarrt.", "unknown-name"),
        ("The wheel creaks.", "Es {knarrt.", "unknown-name"),
    ],
)
def test_a_broken_translation_is_an_error_at_its_line(source, broken, code):
    translate(GERMAN | {source: broken})
    rows = PO.read_text(encoding="utf-8").split("\n")
    problem = errors()[0]
    assert (problem.code, Path(problem.file)) == (code, PO)
    assert rows[problem.line - 1] == f'msgstr "{broken}"'
    assert problem.mend
    askttell.load("mill")


def test_an_error_in_a_list_is_at_its_own_row():
    translate(
        GERMAN | {"I want {count:number} sacks": "ich will {count:number} Säcke\ngib mir Säcke"}
    )
    (problem,) = errors()
    assert problem.source == '"gib mir Säcke"'


@pytest.mark.parametrize(
    "damage",
    [
        'msgstr "Sag "Matsch"."',
        'msgstr "Matsch.',
        "msgstr Matsch.",
        "msgstr „Matsch.“",
        'msgstr "C:\\Matsch"',
        'msgstr "\\aMatsch"',
        'msgstr[0] "Matsch."',
        'msgid "Matsch."',
        "<<<<<<< HEAD",
    ],
)
def test_a_damaged_file_is_reported_at_its_line_and_never_rewritten(damage):
    translate()
    edit('msgstr "Matsch."', damage, PO)
    before = PO.read_bytes()
    (problem,) = errors()
    assert (problem.code, problem.source) == ("bad-translation", damage)
    assert run("translate", "mill", "de").status == 1
    assert PO.read_bytes() == before


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        lambda text: text.replace("\n\n", "\n").encode(),
        lambda text: text.replace('msgstr "Das Rad d', 'msgstr ""\n  "Das "\n\t"Rad d').encode(),
    ],
)
def test_files_load_and_update_alike_however_they_were_saved(saved):
    translate()
    PO.write_bytes(saved(PO.read_text(encoding="utf-8")))
    for _ in range(2):
        game = session()
        assert (game.story.title, game.opening.lines[0].text, game.story.problems) == (
            "Die Mühle",
            "Das Rad dreht sich.",
            (),
        )
        update()


def test_a_code_is_read_loosely_and_an_unknown_one_is_refused():
    translate()
    assert [session(code).story.language for code in ("DE", "de-AT", "en_GB")] == ["de", "de", "en"]
    assert "only in `en` and `de`, and not in `fr`" in errors("fr")[0].message
    assert "not a language code" in errors("../de")[0].message
    edit("id: mill", "id: mill\nlanguage: German")
    assert (errors(None)[0].code, errors(None)[0].line) == ("no-language", 2)


def test_a_regional_translation_changes_only_what_it_lists():
    translate({"Mud.": "Muck."}, "en_GB")
    game = session("en-gb")
    assert "Muck." in game.opening.text
    assert replies(game, "ask anna about rat", "take the rope")[1].startswith("You take the rope.")


def test_a_story_in_german_can_be_translated_into_english():
    text = "language: de\ntopics:\n  mehl: [das Mehl]\ncharacters:\n  anna:\n    rules:\n"
    write("mill/story.yaml", f"{text}      Mehl:\n        ask: mehl\n        say: Fein.\n")
    translate({"das Mehl": "the flour", "Fein.": "Fine.", "Anna": "Anna"}, "en")
    assert replies(session("en"), "tell me about the flour", "wait") == [
        "Anna: Fine.",
        "Time passes.",
    ]
    assert replies(session(None), "erzähl mir vom Mehl") == ["Anna: Fein."]


def test_without_a_pack_the_po_file_holds_the_stock_messages_and_check_says_what_is_lacking():
    translate({"You take {thing}.": "Otat: {thing}."}, "fi")
    assert session("fi").say("take rope").text == "Otat: rope."
    out = run("check", "mill", "--language", "fi").out
    assert "no-pack" in out and "must be typed in English" in out and "languages/fi.toml" in out
    translate()
    assert "You take" not in PO.read_text(encoding="utf-8")
    assert "no-pack" not in run("check", "mill", "--language", "de").out


def test_examples_are_optional_and_outlast_teaching_the_source():
    translate(GERMAN | {"is the wheat any good this year": "taugt der Weizen heuer etwas"})
    edit("    - is the wheat", "    - how was the harvest\n    - is the wheat")
    for _ in range(2):
        game = session()
        assert game.understand("taugt der Weizen heuer etwas").topic == "flour"
        assert game.understand("how was the harvest").topic != "flour"
        assert game.story.problems == ()
        update()


def test_a_recording_names_its_language_and_replays_in_it():
    translate()
    run("play", "mill", "--language", "de", "--record", "mill/a.transcript", typed=["das Mehl"])
    run("play", "mill", "--record", "mill/b.transcript", typed=["rat"])
    assert "# language: de\n" in Path("mill/a.transcript").read_text(encoding="utf-8")
    assert "language" not in Path("mill/b.transcript").read_text(encoding="utf-8")
    tested = run("test", "--coverage", "mill")
    assert tested.status == 0
    assert tested.out.count("rules fired") == 1 and "The Mill: 2 of" in tested.out


@pytest.mark.parametrize("remark", ["de", "plain and polite"])
def test_an_older_transcripts_remark_on_language_is_still_a_comment(remark):
    write("mill/a.transcript", f"# language: {remark}\n> wait\nThe wheel creaks.\n")
    assert run("test", "mill").status == 0


def test_what_is_taught_in_a_translation_counts_only_there():
    translate()
    line = "Anna, gibt es hier Ungeziefer"
    run("play", "mill", "--language", "de", "--record", "a.transcript", typed=[line])
    refused = run("teach", "mill", "a.transcript")
    assert refused.status == 1 and "--language de" in refused.err
    assert run("teach", "mill", "a.transcript", "--language", "de", typed=["t rat"]).status == 0
    assert "language: de" in Path("mill/taught.yaml").read_text(encoding="utf-8")
    assert session().understand(line).topic == "rat"
    assert session("en").understand(line).topic is None


def test_a_translated_story_can_be_pickled():
    translate()
    game = askttell.Session(pickle.loads(pickle.dumps(session().story)))
    assert game.say("das Mehl").text == "Anna: Das feinste im Tal."


def test_playing_needs_no_po_library():
    translate()
    program = (
        f"import sys, json; sys.path.insert(0, {str(ROOT)!r}); sys.modules['polib'] = None\n"
        "import askttell; print(json.dumps(askttell.load('mill', language='de').title))"
    )
    out = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    assert json.loads(out) == "Die Mühle"


def test_a_translation_outside_the_folder_is_not_read(tmp_path):
    translate()
    PO.rename(tmp_path / "de.po")
    PO.symlink_to(tmp_path / "de.po")
    assert errors()[0].code == "outside-folder"
    assert run("translate", "mill", "de").status == 1


@pytest.mark.parametrize(
    ("name", "taken", "warnings"),
    [
        ("der alte Strick", "Du nimmst den alten Strick.", []),
        ("die Taue (plural)", "Du nimmst die Taue.", []),
        ("Gleipnir (name)", "Du nimmst Gleipnir.", []),
        ("Seil", "Du nimmst Seil.", ["no-article"]),
    ],
)
def test_a_names_article_gives_its_gender(name, taken, warnings):
    translate(GERMAN | {"rope": name, "cord": "Leine"})
    game = session()
    assert game.say("nimm die Leine").text == taken
    assert [each.code for each in game.story.problems] == warnings


def test_a_name_by_itself_has_no_article_and_a_speaker_has_a_capital():
    words = {"rope": "der alte Strick", "Anna": "die junge Müllerin", "Mud.": "{rope}, {anna}."}
    translate(GERMAN | words)
    game = session()
    assert game.opening.lines[2].text == "alter Strick, Junge Müllerin."
    assert game.say("das Mehl").text == "Junge Müllerin: Das feinste im Tal."


def test_what_a_player_types_is_not_taken_for_the_storys_own_word():
    translate()
    assert replies(session(), "nenn mich cross") == ["Anna: Also cross."]


def test_a_fact_that_only_the_translation_shows_gets_an_entry():
    edit("  mood: calm", "  mood: calm\n  sky: grey")
    words = GERMAN | {"Mud.": "Matsch, {sky}.", "grey": "grau"}
    translate(words)
    translate(words)
    assert "Matsch, grau." in session().opening.text


@pytest.mark.parametrize("name", ["das Seil", "die Taue"])
def test_an_article_that_no_plural_has_settles_the_number(name):
    edit("    at: yard", "    at: yard\n    plural: true")
    translate(GERMAN | {"rope": name})
    assert session().say("nimm den Strick").text == f"Du nimmst {name}."


def test_commas_part_aliases():
    translate(GERMAN | {"cord": "Leine, Tampen"})
    assert session().say("nimm den Tampen").text == "Du nimmst das Seil."


@pytest.mark.parametrize(
    ("old", "new"), [('"das Mehl\\n"', '"das Mehl"'), ("das Seil", "das Seil (Einzahl)")]
)
def test_a_slip_that_would_show_is_warned_of(old, new):
    translate()
    edit(old, new, PO)
    assert [each.code for each in session().story.problems] == ["doubtful-text"]


def test_a_transcript_whose_translation_has_gone_is_not_updated():
    translate()
    run("play", "mill", "--language", "de", "--record", "mill/a.transcript", typed=["das Mehl"])
    PO.unlink()
    result = run("test", "--update", "mill")
    assert result.status == 1 and "not in `de`" in result.out
    assert "Das feinste" in Path("mill/a.transcript").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ['[messages]\ntaken = "{thing"', '[declensions]\nSeil = "a/b"'])
def test_half_an_entry_in_a_storys_pack_is_an_error(text):
    translate()
    write("mill/languages/de.toml", text)
    assert [(each.code, each.line) for each in errors()] == [("bad-pack", 2)]


def test_a_translator_is_told_to_keep_a_values_name():
    translate(GERMAN | {"{nickname} it is.": "Also {Spitzname}."})
    assert errors()[0].mend.endswith("The story has: {nickname} it is.")
