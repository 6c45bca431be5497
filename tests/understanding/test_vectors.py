import pytest

from askttell.understanding.vectors import Shelf, cosine, vector


def test_a_shelf_gives_each_cosine_to_three_decimals():
    vectors = [vector(word) for word in ("sword", "blade", "bread", "king")]
    vectors.append(tuple(-number for number in vectors[0]))
    exact = [cosine(vectors[0], each) for each in vectors]
    assert Shelf(vectors).cosines(vectors[0]) == pytest.approx(exact, abs=0.001)
    assert Shelf([]).cosines(vectors[0]) == Shelf(vectors).cosines(()) == []
