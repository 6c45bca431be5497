"""The bundled stories in translation."""

import shutil
from pathlib import Path

import polib
import pytest
from front.driving import askttell as run
from support import STORIES

import askttell
from askttell.authoring.transcripts.reading import read_transcript


@pytest.mark.parametrize("name", sorted(each.name for each in STORIES.iterdir()))
def test_a_translation_reaches_every_text_and_changes_no_logic(name):
    shutil.copytree(STORIES / name, name)
    run("translate", name, "en_GB")
    po = polib.pofile(f"{name}/languages/en_GB.po")
    for entry in po:
        entry.msgstr = f"{entry.msgid} §" if "Speaker: " in entry.comment else entry.msgid
    po.save()
    source, translated = askttell.load(name), askttell.load(name, language="en_GB")
    assert translated.problems == source.problems
    transcripts = map(read_transcript, sorted(Path(name).rglob("*.transcript")))
    for transcript in [each for each in transcripts if not each.language][:3]:
        ours, theirs = (askttell.Session(each, transcript.seed) for each in (source, translated))
        for exchange in transcript.exchanges:
            one, other = ours.say(exchange.typed.line), theirs.say(exchange.typed.line)
            assert other.rules == one.rules
            assert [(line.id, line.text) for line in other.lines if line.id] == [
                (line.id, f"{line.text} §") for line in one.lines if line.id
            ]
        assert dict(theirs.facts) == dict(ours.facts)


@pytest.mark.parametrize("code", ["de", "es"])
def test_boberton_is_whole_and_up_to_date_in(code):
    shutil.copytree(STORIES / "boberton", "boberton")
    assert run("check", "boberton", "--language", code, "--strict").status == 0
    assert "0 to translate and 0 to look over" in run("translate", "boberton", code).out
    assert "Model-translated" in polib.pofile(f"boberton/languages/{code}.po").header
