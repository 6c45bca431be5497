import csv
import io
import json
import shutil
import subprocess

import pytest
from files.reading import write

import askttell
from askttell.authoring.table import as_lines, read_tables
from askttell.cli import main

HEAD = """\
topics: [job, old mine, sword]
facts:
  gold: 0
  mood: calm
rulebooks:
  town:
    when: gold < 9
    rules:
      Gossip:
        ask: any
        priority: -2
        say: No idea.
characters:
  mary:
    name: Old Mary
  bob:
    use: town
"""
RULES = r"""    rules:
      Job:
        ask: [job, old mine]
        say:
          - =1+1
          - +44, they say
          - "- a dash"
          - "@home"
          - "'=already"
          - 007
          - "'Tis \"so\"; café"
          - ""
          - |
            Two
              lines
        vary: cycle
      Sword:
        about: sword, old mine
        when: [Asked(job, bob), mood == "calm"]
        priority: -1
        narrate: [He frowns., He sighs.]
        say: Buy it?
        do: [gold += 1, call bell(1, "a b")]
        insist:
          narrate: He taps.
          say: "Well: yes?"
        then:
          - by: mary
            say: ["No, don't # really", "a\nb"]
          - when: [Asked(job, bob), gold > 0]
            then:
              narrate: "[aside]"
      Yes:
        answer: yes
        after: Sword
        once: true
        say: Sure?
        insist: ["say: something", Speak.]
      Sure:
        answer: [yes, no]
        after: Yes
        say: Done.
      Phrase:
        ask: well, who goes there
        cooldown: 1
        say: Me.
"""
LINES = [
    *["ask bob about job"] * 10, "ask bob about sword", "ask bob about job", "yes", "hm", "hm", "no",
    "well, who goes there", "well, who goes there", "tell bob about old mine",
]  # fmt: skip


@pytest.fixture
def tale(tmp_path):
    return str(write(tmp_path, {"tale.yaml": HEAD + RULES}) / "tale.yaml")


def played(path):
    session = askttell.Session(askttell.load(path))
    return [(turn.text, turn.rules, turn.calls) for turn in map(session.say, LINES)]


def test_a_written_sheet_plays_the_same_and_writes_itself_again(tmp_path, tale):
    assert main(["table", tale, "bob", "--csv", str(tmp_path / "bob.csv")]) == 0
    again = write(tmp_path, {"again.yaml": HEAD + "    rules: bob.csv\n"}) / "again.yaml"
    assert played(again) == played(tale)
    assert {rule for _, rules, _ in played(again) for rule in rules} == set(
        askttell.load(tale).rules
    )
    assert main(["table", str(again), "bob", "--csv", str(tmp_path / "twice.csv")]) == 0
    assert (tmp_path / "twice.csv").read_bytes() == (tmp_path / "bob.csv").read_bytes()


def test_no_cell_is_a_formula_and_rulebooks_are_kept_apart(tale, capsys):
    assert main(["table", tale, "bob", "--csv"]) == 0
    out, err = capsys.readouterr()
    cells = [cell for row in csv.reader(io.StringIO(out)) for cell in row]
    assert {"'=1+1", "'007", "''=already"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert "Gossip" not in out
    assert "town" in err


@pytest.mark.parametrize(
    "words", ["TALE town --csv", "--csv TALE town", "TALE --csv town", "TALE rulebook.town --csv -"]
)
def test_a_rulebook_has_a_sheet_of_its_own(tale, capsys, words):
    assert main(["table", *(tale if word == "TALE" else word for word in words.split())]) == 0
    assert capsys.readouterr().out == "id,ask,when,priority,say\r\nGossip,any,,'-2,No idea.\r\n"


def test_nothing_is_overwritten_unasked(tmp_path, tale, capsys):
    sheet = write(tmp_path, {"bob.csv": "mine"}) / "bob.csv"
    assert main(["table", tale, "bob", "--csv", str(sheet)]) == 1
    assert sheet.read_text() == "mine"
    assert "--force" in capsys.readouterr().err
    assert main(["table", tale, "bob", "--csv", str(sheet), "--force"]) == 0
    assert sheet.read_text(encoding="utf-8-sig").startswith("id,")


def test_the_table_shows_a_character_and_then_its_rulebooks(tale, capsys):
    assert main(["table", tale, "BOB"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[:2] == ["bob, who also uses town", "Rule Trigger Conditions Reply"]
    assert "Job ask job, old mine 1. =1+1" in lines
    assert lines[-4] == "rulebook town, when gold < 9"
    assert lines[-1] == "Gossip ask any priority: -2 No idea."


@pytest.mark.parametrize("width", [40, 80])
def test_the_table_fits_the_window(tmp_path, tale, width):
    bob = next(table for table in read_tables(tmp_path / "tale.yaml") if table.id == "bob")
    assert max(map(len, as_lines(bob, width))) <= width


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        (["old mary"], 0, "No rules"),
        (["bbo"], 1, "Did you mean `bob`?"),
        (["--csv"], 2, "bob or town"),
    ],
)
def test_choosing_a_table(tale, capsys, words, status, says):
    assert main(["table", tale, *words]) == status
    assert says in "".join(capsys.readouterr())


CONVERTIBLE = [
    *("5 PM", "5pm", "5\xa0PM", "5:30 PM", "March 3", "Sep. 3", "March 3, 2020", "March 2020"),
    *("Monday, March 3", "March-3", "3. März", "3 mars", "3月3日", "5 €", "$ 5", "５", "wahr", "1/2"),
]  # fmt: skip


def exported(folder):
    rules = "".join(
        f"      R{n}:\n        on: hello\n        say: {json.dumps(text, ensure_ascii=False)}\n"
        for n, text in enumerate(CONVERTIBLE)
    )
    tale = write(folder, {"tale.yaml": HEAD + RULES + rules}) / "tale.yaml"
    assert main(["table", str(tale), "bob", "--csv", str(folder / "bob.csv")]) == 0
    return folder / "bob.csv"


def cells_of(sheet):
    return list(csv.reader(io.StringIO(sheet.read_text(encoding="utf-8-sig"))))


def test_times_and_dates_are_guarded_and_plain_ids_are_not(tmp_path):
    cells = {cell for row in cells_of(exported(tmp_path)) for cell in row}
    assert {"R1", *(f"'{text}" for text in CONVERTIBLE)} <= cells


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("language", [1033, 1031], ids=["English", "German"])
def test_a_table_survives_libreoffice(tmp_path, language):
    sheet = exported(tmp_path)
    command = [
        *("soffice", "--headless", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"),
        f"--infilter=CSV:44,34,76,1,,{language},false,true",  # With "detect special numbers".
        *("--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", tmp_path / "out"),
    ]
    subprocess.run([*command, sheet], check=True, capture_output=True)
    again = write(tmp_path, {"out/again.yaml": HEAD + "    rules: bob.csv\n"}) / "out/again.yaml"
    assert askttell.load(again).problems == ()
    assert main(["table", str(again), "bob", "--csv", str(tmp_path / "twice.csv")]) == 0
    assert cells_of(tmp_path / "twice.csv") == cells_of(sheet)
