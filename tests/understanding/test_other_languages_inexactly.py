"""Guessing in a language other than English: with a pack's own data, and with none."""

import pytest

import askttell
from askttell.semantic.setup import ensure_semantics
from askttell.understanding.language import language_named


@pytest.fixture
def talk(tmp_path):
    def start(code, topics, more=""):
        rows = [f"language: {code}", more, "topics:"]
        rows += [f"  {id}: [{phrasings}]" for id, phrasings in topics.items()]
        rows += ["characters:", "  bob:", "    rules:"]
        rows += [f"      R{id}: {{about: {id}, say: Hm.}}" for id in topics]
        (tmp_path / "story.yaml").write_text("\n".join(rows), encoding="utf-8")
        return askttell.Session(askttell.load(tmp_path / "story.yaml"))

    return start


GERMAN = {
    "pferd": "ich möchte ein Pferd kaufen",
    "mord": "wer hat den Pfarrer ermordet",
    "glocke": "die Kirchenglocke",
    "preis": "der Preis des Schwertes",
    "hund": "dein Hund",
}
SPANISH = {
    "caballo": "quiero comprar un caballo",
    "crimen": "quién asesinó al cura",
    "campana": "la campana de la iglesia",
    "perro": "tu perro",
}
FRENCH = {"epee": "combien coûte cette épée", "four": "où est le boulanger", "roi": "le roi"}


@pytest.mark.parametrize(
    ("code", "topics", "line", "topic"),
    [
        ("de", GERMAN, "wer hat den Priester getötet", "mord"),
        ("es", SPANISH, "quién mató al sacerdote", "crimen"),
        ("de", GERMAN, "was hältst du von moderner Musik", None),
        ("es", SPANISH, "qué opinas de la música moderna", None),
    ],
)
def test_a_line_in_other_words_is_read_by_its_meaning(talk, code, topics, line, topic):
    assert talk(code, topics).understand(line).topic == topic


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("Glocke", "glocke"),
        ("Kirchen Glocke", "glocke"),
        ("warum läutet die Glocke der Kirche", "glocke"),
        ("was ist der Schwertpreis", "preis"),
    ],
)
def test_a_compound_and_its_parts_find_each_other(talk, line, topic):
    assert talk("de", GERMAN).understand(line).topic == topic


@pytest.mark.parametrize(
    ("code", "topics", "typo", "real", "topic"),
    [("de", GERMAN, "Hnud", "Mund", "hund"), ("es", SPANISH, "prero", "cerro", "perro")],
)
def test_a_typo_is_put_right_but_a_real_word_is_not(talk, code, topics, typo, real, topic):
    session = talk(code, topics)
    assert session.understand(typo).topic == topic
    assert session.understand(real).topic is None


def test_a_language_with_no_data_is_guessed_at_by_its_spelling(talk):
    session = talk("fr", FRENCH)
    assert session.understand("combien ça coûte une épée").topic == "epee"
    assert session.understand("il fait beau ce matin").topic is None


def test_with_no_word_list_a_short_word_in_a_sentence_is_no_typo(talk):
    assert talk("fr", FRENCH).understand("cette loi me semble injuste").topic is None


def test_english_words_are_not_taken_for_real_in_a_language_with_no_pack():
    assert language_named("en_GB").is_real("pain")
    assert not language_named("fr").is_real("pain")


def test_the_english_sentence_model_never_reads_german(talk):
    session = talk("de", GERMAN, "understanding: semantic")
    assert "knows only English" in ensure_semantics(session.story)
    guess = session.understand("wer hat den Priester getötet").guess
    assert guess.topic == "mord"
    assert "meaning" not in dict(guess.evidence)
