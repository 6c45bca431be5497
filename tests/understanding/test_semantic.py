"""`understanding: semantic`, on the real model."""

import os
import sys
from importlib.util import find_spec

import pytest
from support import story

import askttell
from askttell.semantic.setup import ensure_semantics, missing_semantics

needs_extra = pytest.mark.skipif(
    not find_spec("onnxruntime") and not os.environ.get("CI"),
    reason="the semantic extra is not installed",
)

SMITHY = """
understanding: semantic
topics:
  sword: [do you sell swords, is that sword for sale, I need a good sword]
  mother: []
  price: [how much is it, what does it cost]
  alibi: [where were you last night]
  murder: [who killed him]
  confession: [I took it]
  who: [あなたは誰ですか]
characters:
  bob:
    rules:
      Sorry: {tell: sorry, say: No matter.}
"""
PARAPHRASE = "where were you yesterday evening"


@pytest.fixture(scope="module")
def smithy():
    return story(SMITHY)


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    path = tmp_path / "smithy.yaml"
    path.write_text(SMITHY, encoding="utf-8")
    return path


def understand(path, line):
    return askttell.Session(askttell.load(path)).understand(line)


def by_default(line):
    return askttell.Session(story(SMITHY.replace("understanding: semantic", ""))).understand(line)


@needs_extra
@pytest.mark.parametrize(
    ("line", "topic"),
    [
        (PARAPHRASE, "alibi"),
        ("who do you think is the killer", "murder"),
        ("ask bob about swrod", "sword"),
        ("あなたは誰", "who"),
        ("今日は晴れです", None),
        ("ask bob about father", None),
        ("I didn't take it", None),
        ("I did not steal it", None),
        ("do you like cheese", None),
    ],
)
def test_lines(smithy, line, topic):
    assert ensure_semantics(smithy) is None
    assert askttell.Session(smithy).understand(line).topic == topic


@needs_extra
def test_a_lone_word_close_in_meaning_earns_a_question(smithy):
    session = askttell.Session(smithy)
    assert session.understand("ask bob about turnips").clarification is None
    turn = session.say("ask bob about blade")
    assert turn.topic is None
    assert "sword" in turn.text
    assert session.say("yes").topic == "sword"


@needs_extra
def test_only_new_phrasings_go_through_the_model(path, monkeypatch):
    from askttell.semantic.model import SentenceEncoder

    first = understand(path, PARAPHRASE)
    encoded, encode = [], SentenceEncoder.encode
    monkeypatch.setattr(
        SentenceEncoder, "encode", lambda self, text: encoded.append(text) or encode(self, text)
    )
    assert understand(path, PARAPHRASE) == first
    path.write_text(SMITHY.replace("mother: []", "mother: [mum]"), encoding="utf-8")
    understand(path, PARAPHRASE)
    assert encoded == [PARAPHRASE, "mum", PARAPHRASE]


@needs_extra
def test_a_damaged_or_unwritable_cache_changes_nothing(path, monkeypatch):
    first = understand(path, PARAPHRASE)
    (cached,) = path.parent.glob("cache/*/*.npz")
    cached.write_bytes(cached.read_bytes()[:500])
    assert understand(path, PARAPHRASE) == first
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: path)
    assert understand(path, PARAPHRASE) == first


@needs_extra
def test_the_model_may_be_in_a_folder(path, monkeypatch):
    from huggingface_hub import hf_hub_download

    from askttell.semantic.model import MODEL, REVISION

    assert ensure_semantics(askttell.load(path)) is None
    for name in ("onnx/model_quantized.onnx", "tokenizer.json"):
        with open(
            hf_hub_download(MODEL, name, revision=REVISION, local_files_only=True), "rb"
        ) as file:
            (path.parent / os.path.basename(name)).write_bytes(file.read())
    monkeypatch.setenv("ASKTTELL_MODEL", str(path.parent))
    assert understand(path, PARAPHRASE).topic == "alibi"


@needs_extra
@pytest.mark.parametrize(
    ("files", "advice"),
    [((), "ASKTTELL_MODEL"), (("model_quantized.onnx", "tokenizer.json"), "cannot be read")],
)
def test_without_the_model_the_default_matcher_carries_on(path, monkeypatch, files, advice):
    for name in files:
        (path.parent / name).write_text("not a model")
    monkeypatch.setenv("ASKTTELL_MODEL", str(path.parent))
    assert advice in ensure_semantics(askttell.load(path))
    assert understand(path, PARAPHRASE).candidates == by_default(PARAPHRASE).candidates
    assert understand(path, "is that sword sharp").topic == "sword"


def test_without_the_extra_the_default_matcher_carries_on(path, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    loaded = askttell.load(path)
    assert 'pip install ".[semantic]"' in missing_semantics(loaded)
    assert ensure_semantics(loaded) == missing_semantics(loaded)
    assert understand(path, "is that sword sharp").topic == "sword"
