"""The page against the terminal."""

import json
import os
import re
from importlib.util import find_spec

import pytest
from support import STORIES, play
from web.driver import WATCH_WORKER
from web.tales import FORGE, GERMAN, write_story

import askttell
from askttell.authoring.transcripts.reading import read_transcript, story_of
from askttell.authoring.transcripts.replay import play_through
from askttell.control.notation import printed_rows
from askttell.publish import document
from askttell.publish.words import page_words
from askttell.serve.server import StoryServer

needs_the_model = pytest.mark.skipif(
    not find_spec("onnxruntime") and not os.environ.get("CI"), reason="needs the semantic extra"
)


def rows(text):
    """The page sets in bold what a note quotes, and makes buttons of indented suggestions."""
    return [row.replace("`", "").strip() for row in printed_rows(text)]


@pytest.mark.parametrize("file", sorted(STORIES.rglob("*.transcript")), ids=lambda file: file.stem)
def test_a_bundled_transcript_gives_the_same_replies_and_save(file, page_of, visit):
    transcript = read_transcript(file)
    main = story_of(transcript)
    tale = askttell.load(main, transcript.language)
    query = f"?seed={transcript.seed}&language={tale.language}"
    player = visit(page_of(main.resolve().parent.name), query)
    for exchange, turn, game in play_through(transcript, tale):
        if exchange.typed:
            assert rows(player.say(exchange.typed.line)) == rows(turn.text)
        else:
            opening = turn.text
        save = game.save()
    assert rows(player.opening()) == rows(opening)
    assert player.download(page_words(tale)[0]["export_current"]) == save


def test_loose_and_mistyped_lines_are_read_alike(page_of, visit):
    session = askttell.Session(askttell.load(STORIES / "inquest"), seed=2**70)
    player = visit(page_of("inquest"), f"?seed={2**70}")
    for line in (
        *("who found the dead man", "dorcas", "waht about the watr", "no, I meant the sexton"),
        *("was he a popular sort of chap?", "xyzzy", "café 😀 日本", "go west then look", "topics"),
        *("x" * 1500, "give hmubugs to nobody", "undo", "recap", "help", "restart", "wait"),
    ):
        assert rows(player.say(line)) == rows(session.say(line).text)
    assert player.download("Export this game") == session.save()


def request(method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": "x", "method": method, "params": params})


def test_the_worker_answers_as_the_serve_command_does(page_of, visit):
    player = visit(page_of("boberton"), before=WATCH_WORKER)
    server = StoryServer(askttell.load(STORIES / "boberton"))
    player.warm()
    for message in (
        *(request("start", seed=4), request("say", line="whats yuor name"), request("why")),
        *(request("wait"), request("event", name="rain"), request("facts"), request("undo")),
        *(request("suggestions"), request("save"), request("restore", text=""), request("sya")),
    ):
        assert player.ask_worker(message) == server.answer(message)


def test_an_opening_that_depends_on_chance(page_of, visit):
    greetings = "\n".join(f"                    - Greeting {number}" for number in range(200))
    page = page_of(f"""
        id: chance
        characters:
          bob:
            states:
              idle:
                enter:
                  vary: random
                  narrate:
{greetings}
    """)
    tale = askttell.load(page.parent)
    for query in ("?seed=3", "?seed=1000"):
        player = visit(page, query)
        player.warm()
        assert player.opening() == askttell.Session(tale, seed=int(query[6:])).opening.text
    assert len({askttell.Session(tale, seed=seed).opening.text for seed in (0, 3, 1000)}) == 3
    player = visit(page, "")
    shown_at_once = player.opening()
    player.warm()
    assert player.opening() == shown_at_once


def test_a_page_of_sources_compiles_them_once(publish, visit, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(document, "precompiled", lambda *_: None)
    assert publish("boberton", "-o", tmp_path / "a.html") == 0
    assert "Node.js" in capsys.readouterr().err
    session = askttell.Session(askttell.load(STORIES / "boberton"))
    noting = """const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (files, key) {
            this.transaction.oncomplete = () => window.kept = files.length;
            return put.call(this, files, key);
        };
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (message.assets) window.given = message.bytecode?.length ?? 0;
            post.call(this, message);
        };"""
    first = visit(tmp_path / "a.html", before=noting)
    assert first.say("whats yuor name") == session.say("whats yuor name").text
    kept = first.tab.wait_for_function("window.kept").json_value()
    second = visit(tmp_path / "a.html", before=noting)
    assert second.say("who are you") == session.say("who are you").text
    assert (first.tab.evaluate("given"), second.tab.evaluate("given")) == (0, kept)
    assert kept > 100


def figures(why):
    return [float(each) for each in re.findall(r"-?\d+\.\d+", why)]


@needs_the_model
def test_the_semantic_model_runs_in_the_page(publish, visit, tmp_path):
    page = write_story(tmp_path, f"{FORGE}    understanding: semantic\n", de=GERMAN) / "a.html"
    assert publish(tmp_path, "-o", page, "--semantic") == 0
    session, player = askttell.Session(askttell.load(page.parent)), visit(page, before=WATCH_WORKER)
    plain = play(FORGE)
    apart = {session: 0, plain: 0}
    for line in ("is that weapon expensive?", "whose handiwork is this blade", "is it a dear one"):
        assert player.say(line) == session.say(line).text
        plain.say(line)
        ours = figures(json.loads(player.ask_worker(request("why")))["result"])
        for other in apart:
            apart[other] += sum(
                abs(a - b) for a, b in zip(ours, figures(other.why()), strict=False)
            )
    assert apart[session] < apart[plain] / 5
    player.press("Menu")
    player.press("Credits and licences")
    for name in ("ONNX Runtime", "NumPy", "all-MiniLM-L6-v2"):
        player.sheet.locator("summary", has_text=name).wait_for()
    player.press("Close")
    player.switch_to("Deutsch")
    german = askttell.Session.restore(askttell.load(tmp_path, "de"), session.save())
    line = "was kostet dein schönes Schwert"
    assert player.say(line) == german.say(line).text
    assert json.loads(player.ask_worker(request("why")))["result"] == german.why()


@needs_the_model
def test_the_pages_tokens_are_the_models():
    from askttell.publish.browser.semantic import token_ids
    from askttell.semantic.model import get_model

    model = get_model()
    texts = [
        "",
        "Café-Über naïve, İ!",
        "日本語 한국 😀",
        "a\u200bb\tc\u00a0d",
        "x" * 101,
        "a [SEP] $5^",
    ]
    for file in STORIES.rglob("*.transcript"):
        texts += [each.typed.line for each in read_transcript(file).exchanges[:5]]
    for text in texts:
        assert token_ids(model.vocabulary, text) == model.encode(text).tokens.tolist(), text
