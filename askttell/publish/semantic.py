"""What `--semantic` adds to a page: the model, ONNX Runtime, NumPy and the encoded phrasings."""

import io
import pickle
import zipfile
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import PurePosixPath
from typing import NamedTuple

from askttell.publish.downloads import Files, Package, Progress, fetch
from askttell.publish.library import PACKAGE
from askttell.publish.notices import Notice, texts_of
from askttell.semantic.cache import encode_all
from askttell.semantic.model import MODEL, get_model, model_files
from askttell.semantic.setup import wants_model
from askttell.story.model import Story
from askttell.understanding.rank.space import Space
from askttell.understanding.text.words import bare

ONNX_RUNTIME = Package(
    "onnxruntime-web",
    "1.31.1",
    {
        "ort-wasm-simd-threaded.mjs": (
            "30ed0b5cd1182ede931fea448afb567d4dc705ec957af09f108a2be5f770dac3"
        ),
        "ort-wasm-simd-threaded.wasm": (
            "4b884c203b0fa48d057be3332c65513ff85aa3c5bddd6946acc0fab7ecda001d"
        ),
    },
    megabytes=35,
    cdn="https://cdn.jsdelivr.net/npm/onnxruntime-web@1.31.1/dist/",
    folder="dist/",
)
# No earlier release has a build for this Pyodide.
NUMPY = Package(
    "numpy",
    "2.6.0rc1",
    {
        "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl": (
            "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
        )
    },
    megabytes=5,
)
_UNUSED_NUMPY = {"tests", "f2py", "fft", "ma", "polynomial", "random", "testing", "_pyinstaller"}
_STAND_IN = b"from askttell.publish.browser.semantic import Encoded, SentenceEncoder, encode_all\n"


class Semantics(NamedTuple):
    library: Files
    assets: Files
    notices: list[Notice]


def gather(stories: Sequence[Story], source: str | None, progress: Progress) -> Semantics:
    script, wasm = fetch(ONNX_RUNTIME, source, progress).values()
    (wheel,) = fetch(NUMPY, source, progress).values()
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        numpy = {name: archive.read(name) for name in archive.namelist() if _is_used(name)}
        licences = [name for name in archive.namelist() if name.endswith("licenses/LICENSE.txt")]
        numpy_licence = archive.read(licences[0]).decode()
    progress(1, "Encoding the story's phrasings")
    model = get_model()
    stories = list(filter(wants_model, stories))
    texts = [bare(each.text) for story in stories for each in story.derived(Space).phrasings]
    encoded = zip(texts, encode_all(model, stories[0].at.file, texts) if texts else (), strict=True)
    known = {text: (each.tokens.tolist(), each.vectors.tobytes()) for text, each in encoded}
    library = numpy | {
        "askttell/semantic/space.py": (PACKAGE / "semantic" / "space.py").read_bytes(),
        "askttell/semantic/__init__.py": b"",
        "askttell/semantic/model.py": _STAND_IN,
        "askttell/semantic/cache.py": _STAND_IN,
    }
    assets = {
        "ort.mjs": script,
        "ort.wasm": wasm,
        "model.onnx": model_files()[0].read_bytes(),
        "phrasings": pickle.dumps((model.vocabulary, known), protocol=5),
    }
    apache = (PACKAGE / "understanding/languages/en/LICENSE-Apache-2.0.txt").read_text("utf-8")
    notices = [
        Notice(MODEL, f"By the Sentence Transformers project, in Xenova's ONNX form.\n\n{apache}"),
        Notice("ONNX Runtime", texts_of(distribution("onnxruntime"))),
        Notice("NumPy", numpy_licence),
    ]
    return Semantics(library, assets, notices)


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    is_code = path.parts[0] == "numpy" and path.suffix in (".py", ".so")
    return is_code and _UNUSED_NUMPY.isdisjoint(path.parts) and "_tests." not in name
