"""The page's own words, in each language."""

import re

import pytest
from support import ROOT
from web.tales import FORGE, write_story

import askttell
from askttell.publish.words import direction_of, page_words
from askttell.understanding.packs import shipped_section

PACKS = ROOT / "askttell" / "understanding" / "languages"
CODES = sorted(file.parent.name for file in PACKS.glob("*/pack.toml"))
ENGLISH = shipped_section("en", "page")


def tale_in(folder, code, additions=""):
    write_story(folder, f"{FORGE}    language: {code}\n")
    (folder / "languages").mkdir()
    (folder / "languages" / f"{code}.toml").write_text(additions, encoding="utf-8")
    return askttell.load(folder)


def test_the_page_uses_every_word_and_no_other():
    sources = ROOT / "askttell" / "publish" / "page"
    files = [*sources.glob("*.js"), sources / "page.html", sources.parent / "document.py"]
    code = "".join(file.read_text(encoding="utf-8") for file in files)
    assert [key for key in ENGLISH if f'"{key}"' not in code] == []
    asked = re.findall(r'(?:\bword\(|\btitled\(|data-word=|data-label=)"(\w+)"', code)
    assert len(asked) > 50 and set(asked) - set(ENGLISH) == set()


@pytest.mark.parametrize("code", [code for code in CODES if code != "en"])
def test_a_pack_translates_every_word_with_its_blanks(code):
    def blanks(words):
        return {key: sorted(re.findall(r"\{.*?\}|`", text)) for key, text in words.items()}

    words = shipped_section(code, "page")
    assert blanks(words) == blanks(ENGLISH)
    assert {key for key in words if words[key] == ENGLISH[key]} <= {"guess", "action_on", "ideas"}


@pytest.mark.parametrize("code", CODES)
def test_each_buttons_line_is_read_by_its_pack(code, tmp_path):
    tale, words = tale_in(tmp_path, code), shipped_section(code, "page")
    assert page_words(tale) == (words, [])
    session = askttell.Session(tale)
    for command in ("help", "undo", "restart"):
        assert session.say(words[f"line_{command}"]).verb == command
    assert session.say(re.search("`(.*)`", words["first_hint"])[1]).verb == "help"
    for command in ("save", "restore"):
        for name in (words["slot_previous"], "page-reloaded", "at-bob-s-2"):
            turn = session.say(words[f"line_{command}"].format(name=name))
            assert (turn.request, turn.slot) == (command, name)
        assert session.say(words[f"line_{command}"].format(name="")).request == command
    session.say("who are you")
    assert session.say(words["line_correction"].format(what="what is the price")).topic == "price"
    assert session.say("who are you").text == "Bob: I'm Bob."


def test_a_story_gives_its_own_words_but_not_broken_ones(tmp_path):
    additions = """[page]
        menu = "Speisekarte"
        by = "aus der Feder von {autor}"
        failed = "Kaputt: {reason"
        close = " "
        slot_previous = "Letztes Spiel"
        line_undo = "hoppla"
    """
    words, notes = page_words(tale_in(tmp_path, "de", additions))
    assert words == shipped_section("de", "page") | {
        "menu": "Speisekarte",
        "slot_previous": "letztes-spiel",
    }
    assert len(notes) == 4
    assert "`by`: it needs `{author}`" in notes[0] and "as the command `undo`" in notes[3]


def test_buttons_use_the_commands_of_a_storys_own_pack(tmp_path):
    additions = """[commands]
        game = ["annuler = undo", "aide = help", "recommencer = restart"]
        slots = ["sauver = save", "charger = restore"]
        corrections = ["non je voulais dire"]
    """
    words, notes = page_words(tale_in(tmp_path, "fr", additions.replace("        ", "")))
    assert [text for key, text in words.items() if key.startswith("line_")] == [
        *("annuler", "aide", "recommencer", "sauver {name}", "charger {name}"),
        "non je voulais dire {what}",
    ]
    assert "are in English" in notes[0] and "languages/fr.toml" in notes[0]


def test_which_way_a_language_runs():
    codes = ("ar_EG", "he", "pa_Arab", "ks_Deva", "de", "es_419")
    assert [direction_of(code) for code in codes] == ["rtl"] * 3 + ["ltr"] * 3
