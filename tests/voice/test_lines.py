"""`askttell lines`: the recording script, and which recordings may be played."""

import csv
import io
import shutil
import subprocess

import pytest
from support import ROOT, STORIES

import askttell
from askttell.cli import main

FERRY = """
intro: Fog lies on the river.
facts: {fare: 2}
topics:
  river: [the river]
  fare: [the fare]
characters:
  ida:
    rules:
      River:
        ask: river
        note: Weary
        say: [It runs deep., It runs cold.]
        then:
          - narrate: She spits.
      Fare:
        ask: fare
        say: "{fare} coins."
"""
SOUND = b"OggS one take"


class Studio:
    def __init__(self, folder, capsys):
        self.folder, self.capsys, self.notes = folder, capsys, ""
        folder.mkdir()
        self.write(FERRY)

    def write(self, text):
        (self.folder / "story.yaml").write_text(text, encoding="utf-8")

    def translate(self, **entries):
        """German for `It runs deep.`, and for nothing else."""
        mark = "#, fuzzy\n" if "fuzzy" in entries else ""
        (german,) = entries.values()
        entry = f'{mark}msgctxt "ida.River"\nmsgid "It runs deep."\nmsgstr "{german}"\n'
        (self.folder / "languages").mkdir(exist_ok=True)
        (self.folder / "languages" / "de.po").write_text(entry, encoding="utf-8")

    def run(self, *options):
        status = main(["lines", str(self.folder), *map(str, options)])
        self.printed, self.notes = self.capsys.readouterr()
        return status

    def rows(self, *options):
        assert self.run(*options) == 0, self.notes
        return {row["text"]: row for row in csv.DictReader(io.StringIO(self.printed))}

    def status(self, text, *options):
        return self.rows(*options)[text]["status"].partition(":")[0]

    def german(self, text, *options):
        return self.status(text, "--language", "de", *options)

    def record(self, text, code="en", suffix=".ogg", sound=SOUND):
        file = self.folder / "voice" / code / (self.rows()[text]["id"] + suffix)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(sound)
        return file


@pytest.fixture
def studio(tmp_path, capsys):
    return Studio(tmp_path / "ferry", capsys)


def test_a_row_for_each_variant_and_beat(studio):
    rows = studio.rows()
    assert studio.printed.startswith("id,speaker,text,cue,note,status\r\n")
    assert [[*row.values()][1:] for row in rows.values()] == [
        ["narrator", "Fog lies on the river.", "the opening", "", "missing"],
        ["ida", "It runs deep.", "ida.River: ask river", "Weary", "missing"],
        ["ida", "It runs cold.", "ida.River: ask river", "Weary", "missing"],
        ["narrator", "She spits.", "ida.River: ask river", "Weary", "missing"],
        ["ida", "{fare} coins.", "ida.Fare: ask fare", "", "has a {value}: it cannot be recorded"],
    ]
    for line in askttell.Session(askttell.load(studio.folder)).say("the river").lines:
        assert line.id == rows[line.text]["id"]
    assert [file.name for file in studio.folder.iterdir()] == ["story.yaml"]


def test_a_doubled_brace_is_no_value(studio):
    studio.write(FERRY.replace("She spits.", '"A {{curly}} rope."'))
    assert studio.status("A {curly} rope.") == "missing"


def test_a_changed_text_loses_its_recording(studio):
    file = studio.record("It runs deep.", suffix=".MP3", sound=b"ID3")
    assert (studio.status("It runs deep."), studio.notes) == ("recorded", "")
    studio.write(FERRY.replace("It runs deep., It runs cold.", "It runs cold., It runs deep."))
    assert studio.status("It runs deep.") == "recorded"
    studio.write(FERRY.replace("deep", "wide"))
    assert studio.status("It runs wide.") == "missing"
    assert "changed or gone" in studio.notes and f"voice/en/{file.name}" in studio.notes


@pytest.mark.parametrize(
    ("text", "how", "status", "note"),
    [
        ("{fare} coins.", {}, "has a {value}", "Never played"),
        ("She spits.", {"suffix": ".wav"}, "missing", "only `.ogg` and `.mp3`"),
        ("She spits.", {"code": "."}, "missing", "recordings go in `voice/en`"),
        ("She spits.", {"sound": b"RIFF"}, "recorded", "Not Ogg or MP3 inside"),
    ],
)
def test_the_writer_hears_of_a_file_that_players_will_not(studio, text, how, status, note):
    file = studio.record(text, **how)
    assert studio.status(text) == status
    assert note in studio.notes and file.name in studio.notes


def test_a_folder_for_a_language_that_the_story_lacks_is_pointed_out(studio):
    studio.record("She spits.", "en-GB")
    assert studio.status("She spits.") == "missing"
    assert "go in `voice/en`:\n  voice/en-GB" in studio.notes


@pytest.mark.parametrize("depth", [0, 1, 2], ids=["file", "language", "voice"])
def test_a_link_out_of_the_folder_is_not_followed(studio, tmp_path, depth):
    studio.translate(text="Er ist tief.")
    file = studio.record("It runs deep.", "de")
    link = [file, *file.parents][depth]
    link.symlink_to(link.rename(tmp_path / "outside"))
    before = sorted((tmp_path / "outside").rglob("*"))
    assert studio.german("Er ist tief.") == "missing"
    assert "leads outside" in studio.notes
    assert sorted((tmp_path / "outside").rglob("*")) == before


def test_a_changed_translation_outdates_its_recording_until_it_is_replaced(studio):
    studio.translate(text="Er ist tief.")
    file = studio.record("It runs deep.", "de")
    assert studio.german("Er ist tief.") == "recorded"
    studio.translate(text="Er ist sehr tief.")
    assert studio.german("Er ist sehr tief.") == "outdated"
    assert file.name in studio.notes and "--accept" in studio.notes
    file.write_bytes(b"OggS another take")
    assert studio.german("Er ist sehr tief.") == "recorded"
    file.write_bytes(SOUND)
    assert studio.german("Er ist sehr tief.") == "outdated"
    studio.translate(text="Er ist tief.")
    assert studio.german("Er ist tief.") == "recorded"
    studio.translate(text="Tief ist er.")
    file.write_bytes(b"OggS made with no script")
    assert studio.german("Tief ist er.") == "recorded"


def test_a_recording_says_what_the_last_script_said(studio):
    studio.translate(text="Er ist tief.")
    assert studio.german("Er ist tief.") == "missing"
    studio.translate(text="Er ist sehr tief.")
    assert studio.german("Er ist sehr tief.") == "missing"
    assert "Changed since the last script" in studio.notes
    studio.translate(text="Tief ist er.")
    studio.record("It runs deep.", "de")
    assert studio.german("Tief ist er.") == "outdated"
    studio.translate(text="Er ist sehr tief.")
    assert studio.german("Er ist sehr tief.") == "recorded"


@pytest.mark.parametrize("is_named", [True, False])
def test_an_outdated_recording_can_be_accepted(studio, is_named):
    studio.translate(text="Er ist teif.")
    file = studio.record("It runs deep.", "de")
    studio.german("Er ist teif.")
    studio.translate(text="Er ist tief.")
    assert studio.run("--language", "de", "--accept", file.stem[:-1]) == 1
    assert f"Did you mean `{file.stem}`?" in studio.notes
    assert studio.german("Er ist tief.", "--accept", *[file.stem] * is_named) == "recorded"
    assert studio.german("Er ist tief.") == "recorded"


def test_an_untranslated_line_has_the_originals_recording(studio):
    studio.translate(fuzzy="Er ist tief.")
    studio.record("It runs deep.", "de")
    studio.record("She spits.")
    rows = studio.rows("--language", "de")
    assert rows["It runs deep."]["status"] == "untranslated: the original's recording is missing"
    assert rows["She spits."]["status"] == "untranslated: the original's recording plays"
    studio.record("It runs deep.")
    (next((studio.folder / "voice" / "de").glob("*.ogg"))).unlink()
    studio.translate(text="It runs deep.")
    assert studio.german("It runs deep.") == "missing"


@pytest.mark.parametrize(("german", "status"), [("Tief.", "recorded"), ("Sehr tief.", "outdated")])
def test_a_recording_keeps_its_words_under_a_new_id(studio, german, status):
    studio.translate(text="Tief.")
    file = studio.record("It runs deep.", "de")
    studio.german("Tief.")
    studio.translate(text=german)
    for each in (studio.folder / "story.yaml", studio.folder / "languages" / "de.po"):
        each.write_text(each.read_text().replace("River", "Stream"))
    file.rename(file.with_stem(studio.rows()["It runs deep."]["id"]))
    assert studio.german(german) == status


def test_a_damaged_ledger_is_reported_and_left_alone(studio):
    studio.translate(text="Er ist tief.")
    studio.german("Er ist tief.")
    ledger = studio.folder / "voice" / "de" / "ledger.txt"
    ledger.write_text(damaged := ledger.read_text() + "<<<<<<< HEAD\n")
    assert studio.run("--language", "de") == 1
    assert "ledger.txt:4:1: error bad-ledger" in studio.notes
    assert ledger.read_text() == damaged


def test_nothing_is_written_in_a_bundled_story(capsys):
    assert main(["lines", "boberton", "--language", "de"]) == 0
    assert ",missing" in capsys.readouterr().out
    assert not (STORIES / "boberton" / "voice").exists()


def test_it_replaces_only_its_own_untouched_script(studio, tmp_path):
    script = tmp_path / "script.csv"
    assert studio.run("-o", script) == 0
    assert studio.printed == f"Wrote {script}: 4 missing, 1 with a {{value}}.\n"
    studio.write(FERRY.replace("Weary", "Müde"))
    assert studio.run("-o", script) == 0
    assert (
        script.read_bytes().startswith(b"\xef\xbb\xbfid,") and b"M\xc3\xbcde" in script.read_bytes()
    )
    annotated = script.read_bytes().replace(b"opening,,", b"opening,Slowly,")
    for content in (annotated, b"id,say\r\n", b"\xff"):
        script.write_bytes(content)
        assert studio.run("-o", script) == 1
        assert "--force" in studio.notes and script.read_bytes() == content
    assert studio.run("-o", tmp_path, "--force") == 1
    assert studio.run("-o", script, "--force") == 0


TRICKY = ["=1+1", "+49 30", "-¿Qué?", "@home", "007", "3/4", "10:30", "1e5", "TRUE", "May 5"]


def write_tricky(studio):
    variants = ", ".join(f'"{text}"' for text in [*TRICKY, 'Café, \\"日本\\"\\nand more'])
    tricky = FERRY.replace("It runs deep., It runs cold.", variants)
    studio.write(tricky.replace("Weary", '"=SUM(1)"'))


def test_what_a_spreadsheet_would_change_is_marked_as_text(studio):
    write_tricky(studio)
    rows = studio.rows()
    assert {f"'{text}" for text in TRICKY} <= set(rows)
    assert rows['Café, "日本"\nand more']["note"] == "'=SUM(1)"


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_keeps_every_cell(studio, tmp_path):
    write_tricky(studio)
    assert studio.run("-o", tmp_path / "a.csv") == 0
    command = [
        *("soffice", "--headless", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"),
        "--infilter=CSV:44,34,76,1,,1033,false,true,,,,,true",  # Dates and formulas are detected.
        *("--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", "b", "a.csv"),
    ]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    before, after = (
        list(csv.reader(io.StringIO((tmp_path / name).read_text("utf-8-sig"))))
        for name in ("a.csv", "b/a.csv")
    )
    assert after == before


def test_the_manuals_script_is_what_its_story_gives(studio):
    manual = (ROOT / "docs" / "voice.md").read_text(encoding="utf-8")
    story, script = (manual.split(f"```{kind}\n")[1].split("```")[0] for kind in ("yaml", "csv"))
    studio.write(story)
    studio.rows()
    assert studio.printed.splitlines() == script.splitlines()
