import os
import unicodedata

import pytest
from files.reading import read_file

from askttell.loading.files.decoding import decode, read_text
from askttell.story import limits
from askttell.story.problems import Fault

TEXT = "title: Café\nintro: “I’m Zoë,” she said…\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    [
        *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
        *("utf-32", "utf-32-le", "utf-32-be", "cp1252", "mac-roman"),
    ],
)
def test_usual_encodings_and_line_ends_give_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_decomposed_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", TEXT).encode()) == TEXT


def test_utf16_without_a_mark_may_be_mostly_japanese():
    text = "title: 鍛冶屋のボブ\nintro: こんにちは、私は鍛冶屋のボブです。\n"
    assert decode(text.encode("utf-16-le")) == text


def test_a_windows_line_pasted_into_utf8_spoils_neither():
    assert decode(TEXT.encode() + "author: René".encode("cp1252")) == TEXT + "author: René"


def test_trailing_spaces_and_no_final_newline_change_nothing(tmp_path):
    found = read_file(tmp_path, 'Title: a  \ntopics: \t\n  x: [b?]  \n   \nINTRO: "c" ')
    assert found == ({"title": "a", "topics": {"x": ["b?"]}, "intro": "c"}, ())


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"PK\x03\x04rest", "office document"),
        (b"{\\rtf1\\ansi title: x}", "rich-text"),
        (bytes(range(256)) * 9, "not a text file"),
        ("title: Привет, кузнец".encode("cp1251"), "encoding"),
        ("title: こんにちは".encode("shift-jis"), "encoding"),
    ],
)
def test_what_is_not_readable_text_is_refused_in_words(tmp_path, content, says):
    tree, (problem,) = read_file(tmp_path, content)
    assert tree is None
    assert says in problem.message


def test_a_missing_file_offers_the_nearest(tmp_path):
    (tmp_path / "Bob.csv").touch()
    with pytest.raises(Fault) as fault:
        read_text(tmp_path / "bobs.csv")
    assert (fault.value.code, fault.value.hint) == ("missing-file", "Did you mean `Bob.csv`?")


def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(Fault, match="a folder"):
        read_text(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Fault, match="a pipe"):
        read_text(tmp_path / "pipe")


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(Fault, match="32 MB"):
        read_text(tmp_path / "huge")
