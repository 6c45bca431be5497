"""Assembles the page."""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from askttell.control.slots import QUICK_SLOT, shown_slot
from askttell.loading.bundled import bundled_stories
from askttell.publish import library
from askttell.publish.browser.server import open_story
from askttell.publish.bytecode import precompiled
from askttell.publish.downloads import PYODIDE, Files, Progress, fetch
from askttell.publish.notices import notices_for
from askttell.publish.words import direction_of, page_words
from askttell.story.model import Story
from askttell.story.names import fold

_SOURCES = library.PACKAGE / "publish" / "page"
_HEADING = "<!doctype html>\n<!-- Written by askttell publish, with the checksum {}. -->\n"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)
_STYLE_SHEETS = ("base.css", "text.css", "controls.css", "panels.css")
_SEEDS_TRIED = 32


class Edition(NamedTuple):
    """The story in one language."""

    story: Story
    recordings: Mapping[str, Path] = {}
    """By the id of the line that each says."""


class Page(NamedTuple):
    content: bytes
    is_compiled: bool
    voice_size: int
    """How much of the content is recordings."""
    notes: list[str]


def build_page(
    original: Story,
    progress: Progress,
    source: str | None = None,
    cover: str = "",
    style: str = "",
    semantic: bool = False,
    editions: Sequence[Edition] = (),
) -> Page:
    """`source` is where to get the runtime. `cover` and `style` come from `artwork`.

    The page carries the `editions`, or else the `original`. The first is for a reader who asks for
    none of them.
    """
    editions = editions or [Edition(original)]
    stories = [edition.story for edition in editions]
    assets, is_compiled = _engine(stories, progress, source, semantic)
    progress(0.8, "Writing the page")
    voices = {_voice_name(file): file for each in editions for file in each.recordings.values()}
    recordings = [_embedded(name, file.read_bytes()) for name, file in voices.items()]
    described, notes = [], []
    for edition in editions:
        words, faults = page_words(edition.story)
        described.append(_described(edition, assets[f"story/{edition.story.language}"], words))
        notes += faults
    data: dict[str, Any] = _about(original) | {
        "editions": described,
        "assets": [name for name in assets if name != "notices"],
        "bytecodeKey": None if is_compiled else hashlib.sha256(assets["python"]).hexdigest(),
        "worker": _linked("worker.js"),
    }
    blanks = {key: escape(described[0][key]) for key in ("tag", "direction", "title", "byline")} | {
        "no_script": "".join(map(_no_script, described)),
        "cover": f'<img class="cover" src="{cover}" alt="">' if cover else "",
        "style": "\n".join(map(_source, _STYLE_SHEETS)),
        "writers_style": style,
        "data": json.dumps(data).replace("<", "\\u003c"),
        "script": _linked("main.js"),
        # Recordings come last, so that the engine can start while they are still being read.
        "assets": "\n".join([*(_embedded(*each) for each in assets.items()), *recordings]),
    }
    template = _source("page.html").removeprefix("<!doctype html>\n")
    body = re.sub(r"\{\{(\w+)\}\}", lambda found: blanks[found[1]], template)
    content = body.encode(errors="replace")
    return Page(_heading(content) + content, is_compiled, sum(map(len, recordings)), notes)


def _engine(
    stories: Sequence[Story], progress: Progress, source: str | None, semantic: bool
) -> tuple[Files, bool]:
    """All that plays the stories, with its notices; and whether its Python is compiled."""
    runtime = fetch(PYODIDE, source, progress)
    assets = {name: content for name, content in runtime.items() if not name.endswith(".zip")}
    assets |= {f"story/{story.language}": library.pickled(story) for story in stories}
    notices, entries = notices_for(stories), ["askttell.publish.browser.server"]
    python = library.standard_library(runtime["python_stdlib.zip"], for_numpy=semantic)
    added: Files = {}
    if semantic:
        from askttell.publish.semantic import gather

        added, model, credits = gather(stories, source, progress)
        assets, notices = assets | model, notices + credits
        entries.append("askttell.publish.browser.semantic")
    python |= library.engine(stories, entries, added)
    progress(0.5, "Compiling the engine")
    compiled = precompiled(python, runtime)
    assets["python"] = library.archived(compiled or python)
    assets["notices"] = json.dumps(notices).encode()
    return assets, compiled is not None


def is_untouched_page(content: bytes) -> bool:
    """Whether `build_page` made this, and nobody has edited it since."""
    *heading, body = content.replace(b"\r\n", b"\n").split(b"\n", 2)
    return b"\n".join([*heading, b""]) == _heading(body)


def _heading(body: bytes) -> bytes:
    # Git may change the line endings.
    return _HEADING.format(hashlib.sha256(body.replace(b"\r", b"")).hexdigest()[:16]).encode()


def name_of(story: Story) -> str:
    main = Path(story.at.file).resolve()
    return main.parent.name if main.stem.lower() == "story" else main.stem


def _about(story: Story) -> dict[str, Any]:
    """What is the same in every language, so that one kept game serves them all."""
    name, main = name_of(story), Path(story.at.file)
    former_ids = [old for old, new in story.renamed.items() if fold(new) == fold(story.id or "")]
    ids = [fold(story.id), *former_ids] if story.id else []
    if main.resolve().parent in bundled_stories().values():
        reference = name
    else:  # With none, a transcript belongs to the `story.yaml` in or above its folder.
        reference = "" if main.stem.lower() == "story" else main.name
    return {
        "name": name,
        "reference": reference,
        "keys": [*ids, f"{name}/{story.title}"],
        "cast": list(story.characters),
        "original": story.language,
    }


def _described(edition: Edition, pickled: bytes, words: dict[str, str]) -> dict[str, Any]:
    story = edition.story
    return {
        "code": story.language,
        "tag": story.language.replace("_", "-"),
        "direction": direction_of(story.language),
        "title": story.title or name_of(story),
        "byline": words["by"].replace("{author}", story.author) if story.author else "",
        "theEnd": story.messages["the_end"],
        "words": words,
        "quickSlot": [QUICK_SLOT, shown_slot(story, QUICK_SLOT)],
        "openings": _openings(story.language, pickled),
        "recordings": list(map(_voice_name, edition.recordings.values())),
    }


def _voice_name(file: Path) -> str:
    """As `de/ID.ogg`."""
    return f"{file.parent.name.strip()}/{file.name}".lower()


def _no_script(described: dict[str, Any]) -> str:
    words = escape(described["words"]["needs_script"])
    return f'<p lang="{described["tag"]}" dir="{described["direction"]}">{words}</p>'


def _openings(code: str, pickled: bytes) -> list[dict[str, Any]]:
    """What to show before Python has started: one opening, or each with the seeds that give it."""
    server = open_story({code: pickled}, code)
    found: dict[str, dict[str, Any]] = {}
    for seed in map(str, range(_SEEDS_TRIED)):
        turn = server.begin(seed, code)["turn"]
        key = json.dumps(turn)
        found[key] = found.get(key) or {"turn": turn, "scene": server.scene(), "seeds": []}
        found[key]["seeds"].append(seed)
    return list(found.values())


def _source(name: str) -> str:
    return (_SOURCES / name).read_text(encoding="utf-8")


def _linked(entry: str) -> str:
    """A module after all that it imports, as one script. Their top-level names must differ."""
    done: dict[str, str] = {}

    def add(names: Iterable[str]) -> None:
        for name in names:
            if name not in done:
                add(_IMPORT.findall(source := _source(name)))
                done[name] = re.sub(r"(?m)^export ", "", _IMPORT.sub("", source))

    add([entry])
    return "\n".join(done.values())


def _embedded(name: str, content: bytes) -> str:
    """Base 85 is 6% smaller than base 64. Its `<` could open a tag, so `.` stands for that."""
    packed = base64.b85encode(gzip.compress(content, 7, mtime=0)).decode().replace("<", ".")
    return f'<script type="application/gzip" data-asset="{name}">{packed}</script>'
