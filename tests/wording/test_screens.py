"""Whole games in German and Spanish, in which no English may reach the player."""

import json
import re
import tomllib

import pytest
from front.driving import askttell as run
from front.driving import read, replies, write
from llm.mock_server import MockServer
from support import ROOT, STORIES, converse

import askttell
from askttell.control.completion import PlayerCompletion
from askttell.control.controller import PlayController
from askttell.control.slots import MemorySlots
from askttell.play.game import Game
from askttell.understanding.language import language_named

LINES = {
    "de": """hilfe; nimm den Hammer; nimm Schlüssel; der rostige Schlüssel; inventar; schau
        untersuche die Stiefel; gib dem Schmied die Stiefel; nimm das Wasser; themen
        frag den Schmied nach dem Krig; was kostet das; ich will den Hammer kaufen; ich war zu Hause
        tschüss; der Krieg; 2; frag Inés nach dem Krieg; warte; rückblick; lege den Hammer ab
        geh zur Schmiede; nochmal; geh zum Mrakt; speichern; laden; laden x; speichern ?; rückgängig
        neustart; ???; frag den Schmied nach der Abreise; 1; warte""",
    "es": """ayuda; tomar el martillo; tomar llave; la llave oxidada; inventario; mirar
        examinar las botas; dar las botas al herrero; tomar el agua; temas
        preguntar al herrero por la gerra; cuánto cuesta; quiero comprar el martillo; estuve en casa
        adiós; la guerra; 2; preguntar a Inés por la guerra; esperar; resumen; dejar el martillo
        ir a la herrería; repetir; ir al mrecado; guardar; cargar; cargar x; guardar ?; deshacer
        reiniciar; ???; preguntar al herrero por el viaje; 1; esperar""",
}
both = pytest.mark.parametrize("code", LINES)


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def english_in(screen, code):
    """English words that neither the story's names and texts nor its pack's messages hold."""
    folder = ROOT / "askttell/understanding/languages" / code
    pack = {}
    for file in ("messages.toml", "pack.toml", "grammar.toml"):
        pack |= tomllib.loads((folder / file).read_text(encoding="utf-8"))
    sections = ("messages", "terminal", "templates", "articles")
    own = [
        " ".join(value.values()) if isinstance(value, dict) else str(value)
        for section in sections
        for value in pack[section].values()
    ]
    own += [str(row[2]) for row in pack["forms"]["contractions"]]
    story = askttell.load(code)
    own += [phrase for topic in story.topics.values() for phrase in topic.phrases]
    own += [story.title, story.author, *story.exit_names, LINES[code]]
    own += re.findall(r"(?:say|choice): (.*)", read(f"{code}/story.yaml"))
    known = words_in(re.sub(r"\{[^|}]*\}|\{\w+:", " ", " ".join(own)))
    return sorted(filter(language_named("en").is_real, words_in(screen) - known))


def test_the_search_for_english_finds_it():
    assert english_in("Du nimmst den Hammer. Ways out: forge", "de") == ["forge", "out", "ways"]


@both
def test_a_piped_game_shows_no_english(code):
    lines = re.split(r"\s*[;\n]\s*", LINES[code])
    result = run("play", code, typed=lines)
    assert (result.status, result.err) == (0, "")
    assert english_in(result.out, code) == []
    turns = run("play", "--json", code, typed=lines).out.splitlines()
    echoes = [json.loads(turn)["understood"] or "" for turn in turns]
    assert any(echoes) and english_in(" ".join(echoes), code) == []
    assert json.loads(turns[-1])["ended"]


@pytest.mark.parametrize(
    ("code", "lines", "asks", "no"),
    [
        ("de", "sprich mit dem Schmied; warte bis 0:20; laden liste; neustart", "[J/n]", "nein"),
        (
            "es",
            "hablar con el herrero; esperar hasta las 0:20; cargar lista; reiniciar",
            "[S/n]",
            "no",
        ),
    ],
)
def test_a_terminal_shows_no_english(terminal, code, lines, asks, no):
    first, *rest, restart = lines.split("; ")
    seen, window = [], terminal("play", code)
    for line in (first, "temas" if code == "es" else "themen", *rest):
        seen.append(window.say(line).shows(" · ").text)
    assert window.press("\x04").exit_status() == 0
    seen.append(window.text)

    window = terminal("play", code).shows(asks)
    seen.append(window.press("x\r").until(lambda: window.text.count(asks) == 2).text)
    window.press(f"{no}\r").say(first).say(rest[-1]).say(rest[-1].split()[0] + " previous")
    seen.append(window.say(restart).shows(" · ").text)
    assert english_in(" ".join(seen).replace("previous", "", 1), code) == []


def test_german_reads_as_it_should():
    converse(
        askttell.Session(askttell.load("de")),
        """
        > nimm Schlüssel
        Was ist gemeint: (1) der rostige Schlüssel oder (2) der goldene Schlüssel?
        > der rostige Schlüssel
        Du nimmst den rostigen Schlüssel.
        Schmied: Hast du schon das Neueste über den großen Regen gehört?
        > untersuche die Stiefel
        An den Stiefeln fällt dir nichts weiter auf.
        > frag die Brüder nach dem Krieg
        Die Brüder haben dazu nichts zu sagen.
        > tschüss
        Du verabschiedest dich von den Brüdern.
        > Schmied, ich will den Hammer kaufen
        Schmied: Vom Hammer halte ich nichts.
        > warte
        Der Bauer kommt aus Richtung Alte Schmiede.
        """,
    )


def test_spanish_reads_as_it_should():
    converse(
        askttell.Session(askttell.load("es")),
        """
        > hablar con las gemelas
        Las gemelas te saludan con la cabeza.
        Herrero: ¿Te has enterado de lo del diluvio?
        > hablar con el herrero
        El herrero te saluda con la cabeza.
        > adiós
        Te despides del herrero.
        > ir norte
        Herrería
        Aquí están el granjero e Inés.
        Salidas: sur (el mercado).
        """,
    )


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (
            "de",
            """frag den Schmied nach dem Krieg; frag den Schmied über die Räuber
            Schmied, dein Vater?; frag den Schmied nach den Stiefeln
            frag den Schmied nach dem Bauern; frag den Schmied nach der Alten Schmiede
            erzähl dem Schmied vom Hammer; bitte den Schmied um das Wasser
            Schmied, ich will den Hammer kaufen; zeig dem Schmied die Stiefel""",
        ),
        (
            "es",
            """preguntar al herrero por la guerra; preguntar al herrero por los ladrones
            hablar al herrero del martillo; pedir el agua al herrero
            mostrar las botas al herrero; herrero, estuve en casa""",
        ),
    ],
)
def test_suggestions_are_grammatical(code, lines):
    suggested = askttell.Session(askttell.load(code)).suggestions()
    assert [line for line in re.split(r"\s*[;\n]\s*", lines) if line not in suggested] == []


@pytest.mark.parametrize(
    ("code", "typed", "finished"),
    [
        ("de", "frag ", ["frag den Schmied", "frag die Brüder"]),
        ("de", "frag den schmied nach dem k", ["frag den schmied nach dem Krieg"]),
        ("de", "sprich mit den", ["sprich mit den Brüdern"]),
        ("de", "nimm den r", ["nimm den rostigen Schlüssel"]),
        ("de", "nimm ham", ["nimm Hammer"]),
        ("de", "geh ", ["geh Norden", "geh zur Alten Schmiede"]),
        ("de", "laden ", ["laden schnellspeicher", "laden automatisch-2"]),
        ("es", "preguntar a", ["preguntar al herrero", "preguntar a las gemelas"]),
        ("es", "preguntar al herrero por la g", ["preguntar al herrero por la guerra"]),
        ("es", "ir a la herr", ["ir a la herrería"]),
    ],
)
def test_tab_gives_each_name_in_the_form_that_its_place_needs(code, typed, finished):
    controller = PlayController(Game(askttell.load(code), seed=0), MemorySlots())
    replaced, found = PlayerCompletion(controller, lambda _: ["quick", "autosave-2"]).offers(typed)
    assert [typed[: len(typed) - replaced] + each for each in found] == finished


def test_a_save_that_cannot_be_used_is_explained_in_the_storys_language(saves_folder):
    write(saves_folder / "village/kaputt.json", "{")
    (saves_folder / "village/ordner.json").mkdir()
    damaged, folder, unwritten = replies(
        "laden kaputt", "laden ordner", "speichern ordner", story="de"
    )
    assert damaged.endswith("geladen werden. Die Datei ist beschädigt oder gar kein Spielstand.")
    assert folder.endswith("ordner.json` ist kein Spielstand.")
    assert unwritten.endswith("gespeichert werden. Das System meldet den Fehler EISDIR.")
    assert "Meinst du `kaputt`?" in run("play", "--load", "kaput", "de").err


def test_a_storys_languages_share_its_saves():
    story = STORIES / "boberton"
    replies("who are you", "save", story=story)
    restored, recap = replies(
        "laden schnellspeicher", "rückblick", story=story, options=["--language=de"]
    )
    assert restored.startswith("Spielstand „schnellspeicher“ geladen.")
    assert recap.startswith("Bob hat dir erzählt:") and "I'm Bob" not in recap
    assert replies("guardar", story=story, options=["--language=es"]) == [
        "Partida guardada como «rápida»."
    ]
    assert replies("restore", "recap", story=story)[1] == "Nobody has told you anything yet."


def test_a_question_that_was_open_in_one_language_is_dropped_in_another():
    story = (
        "places: {hof: {}}\nthings: {red_key: {at: hof}, old_key: {at: hof}}\ncharacters: {bob: {}}"
    )
    write("tale/story.yaml", story)
    write(
        "tale/languages/de.po",
        'msgctxt "old_key: name"\nmsgid "old key"\nmsgstr "der alte Schlüssel"\n\n'
        'msgctxt "red_key: name"\nmsgid "red key"\nmsgstr "der rote Schlüssel"\n',
    )
    assert "(2) old key" in replies("take key", "save", story="tale")[0]
    de = ["--language=de"]
    german = replies(
        "laden", "2", "nimm Schlüssel", "speichern", "laden", "2", story="tale", options=de
    )
    assert not german[1].startswith("Bob hat dazu")
    assert german[-1] == "Du nimmst den alten Schlüssel."


def test_a_model_is_told_the_language_and_its_notices_are_translated(monkeypatch):
    server = MockServer()
    monkeypatch.setenv("ASKTTELL_LLM_URL", f"{server.address}/v1")
    monkeypatch.setenv("ASKTTELL_LLM_MODEL", "klein")
    try:
        result = run("play", "--llm", "de", typed=["Schmied, gab es hier je blutige Gefechte?"])
    finally:
        server.stop()
    assert "an das Modell `klein` unter http://127.0.0.1" in result.err
    assert "Das Modell antwortet nicht wie erwartet" in result.err
    assert "the language whose code is `de`" in server.received[0].body["messages"][0]["content"]
