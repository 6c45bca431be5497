import pytest
from front.driving import one_line_story, write
from hypothesis import given
from hypothesis import strategies as st

from askttell.authoring.table import as_lines, read_tables
from askttell.authoring.wrapping import row_spans, text_width

JAPANESE = (
    "むかしむかし、あるところに「おじいさん」と、ちょっとケチなおばあさんが住んでいました。" * 2
)


def rows(text, width, indent=0):
    return [text[start:end] for start, end in row_spans(text, width, indent)]


@pytest.mark.parametrize("width", range(12, 44))
def test_japanese_breaks_where_it_may(width):
    found = rows(f"Bob: {JAPANESE}", width, 2)
    assert found[0].startswith("Bob: む")
    assert not [row for row in found if row[0] in "、。」ょっ" or row[-1] == "「"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one two three", ["one two", "three"]),
        ("one two to three", ["one two to", "three"]),
        ("It is 50\xa0km", ["It is", "50\xa0km"]),
        ("Bob: abcdefghijkl", ["Bob: abcde", "fghijkl"]),
        ("これはpython です", ["これは", "python で", "す"]),
        ("안녕 하세요오", ["안녕", "하세요오"]),
        ("", [""]),
    ],
)
def test_words_stay_whole_unless_no_row_can_hold_them(text, expected):
    assert rows(text, 10) == expected


@given(
    st.text(st.sampled_from("ab 、「鍵\xa0\u0301\u200d\u3000")),
    st.integers(8, 20),
    st.integers(0, 4),
)
def test_rows_fit_and_lose_nothing(text, width, indent):
    first, *rest = found = rows(text, width, indent)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert text_width(first) <= width
    assert all(text_width(row) <= width - indent for row in rest)


def test_the_speakers_name_is_not_left_alone(terminal):
    write("story.yaml", one_line_story(JAPANESE).replace("narrate", "say"))
    game = terminal("play", "story.yaml", columns=20).say("ask bob news")
    assert "Bob: むかしむかし、\n  あるところに「お\n" in game.text


def test_a_table_of_wide_text_lines_up_and_fits():
    story = write("story.yaml", one_line_story(JAPANESE).replace("News", "知らせ"))
    heading, _, *lines = as_lines(read_tables(story)[0], 80)
    assert text_width(lines[0].partition("ask")[0]) == heading.index("Trigger")
    assert max(map(text_width, lines)) <= 80
