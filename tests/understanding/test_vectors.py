import pytest

from askttell.understanding.language import language_named
from askttell.understanding.match.vectors import UNIT, Shelf, vectors_of
from askttell.understanding.rank.mixture import shares

WORDS = vectors_of(language_named("en"))


def test_a_shelf_gives_the_same_cosines_as_one_at_a_time():
    texts = ("sword", "blade", "bread king", "zzqx", " ".join(["dragon"] * 60))
    vectors = [WORDS.of(text.split()) for text in texts]
    for ours in vectors:
        assert Shelf(vectors).products(ours) == pytest.approx(
            [UNIT * ours.cosine(each) for each in vectors]
        )
    assert Shelf([]).products(vectors[0]) == ()


def test_words_of_like_meaning_are_near():
    sword, blade, bread = map(WORDS.word, ("sword", "blade", "bread"))
    assert sword.cosine(blade) > sword.cosine(bread) + 0.2


def test_a_line_that_is_one_topics_phrasing_gives_that_topic_most_of_the_mixture():
    first, second = shares([[1.0], [0.6]], [[], [0.6]])
    assert first > 0.7 and second < 0.3
