"""Finds, fetches and runs all-MiniLM-L6-v2. Only a semantic story imports this."""

import hashlib
import json
import logging
import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tokenizers
from numpy.typing import NDArray

# ONNX Runtime reports to its makers unless it finds this set as it starts.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
import onnxruntime  # noqa: E402

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
"""Pinned, since other weights would read some of a story's lines differently."""
FOLDER_VARIABLE = "ASKTTELL_MODEL"
_WEIGHTS, _VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
_MOST_TOKENS = 64
_SECONDS_TO_ANSWER = 3


class ModelMissing(Exception):
    """Its message says what could not be had, and how to get it."""


class Encoded(NamedTuple):
    """A sentence's tokens, with a vector for each as it is used there."""

    tokens: NDArray[np.int32]
    vectors: NDArray[np.float16]


class SentenceEncoder:
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        onnxruntime.disable_telemetry_events()  # Older Windows builds ignore the variable.
        options = onnxruntime.SessionOptions()
        # One thread is as quick for one short line, and always adds up in the same order.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        graph = weights.read_bytes()
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        settings = json.loads(vocabulary.read_text(encoding="utf-8"))
        settings.update(padding=None, truncation=None)
        tokenizer: Any = tokenizers.Tokenizer.from_str(json.dumps(settings))
        # From version 1, the library encodes only with a compiled tokenizer.
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer
        self.vocabulary: dict[str, int] = settings["model"]["vocab"]
        digest = hashlib.sha256(graph + vocabulary.read_bytes()).hexdigest()
        self.fingerprint = f"{digest} {onnxruntime.__version__} {tokenizers.__version__}"
        """Differs wherever the same text might be given other vectors."""

    def encode(self, text: str) -> Encoded:
        """One sentence at a time: the int8 model's output depends on the rest of a batch."""
        *tokens, end = self._tokenizer.encode(text).ids
        ids = np.array([[*tokens[:_MOST_TOKENS], end]], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        vectors = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return Encoded(ids[0].astype(np.int32), vectors.astype(np.float16))


def get_model() -> SentenceEncoder:
    return _open(*model_files())


def model_files() -> tuple[Path, Path]:
    """The weights and vocabulary, from the folder that the user named or else Hugging Face."""
    folder = os.environ.get(FOLDER_VARIABLE)
    if folder:
        return _in_folder(folder, _WEIGHTS), _in_folder(folder, _VOCABULARY)
    return _fetched(_WEIGHTS), _fetched(_VOCABULARY)


@cache
def _open(weights: Path, vocabulary: Path) -> SentenceEncoder:
    try:
        model = SentenceEncoder(weights, vocabulary)
        model.encode("hello")
    except Exception as error:  # ONNX Runtime's and tokenizers' errors have no narrower base.
        raise ModelMissing(
            f"The semantic model in {vocabulary.parent} cannot be read. "
            f"Delete it and fetch {MODEL} again."
        ) from error
    return model


def _in_folder(folder: str, name: str) -> Path:
    for path in (Path(folder, name), Path(folder, Path(name).name)):
        if os.path.isfile(path):
            return path
    raise ModelMissing(
        f"{FOLDER_VARIABLE} names {folder}, which holds no {name}. Put {_WEIGHTS} and "
        f"{_VOCABULARY} from {MODEL} there, or unset {FOLDER_VARIABLE} to have the model fetched."
    )


def _fetched(name: str) -> Path:
    from huggingface_hub import try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(MODEL, name, revision=REVISION)
        return Path(cached if isinstance(cached, str) else _download(name))
    except Exception as error:  # Which errors the network gives depends on the hub's version.
        raise ModelMissing(
            f"The semantic model, {MODEL} (24 MB), could not be fetched from Hugging Face. Try "
            f"again when online, or set {FOLDER_VARIABLE} to a folder that holds its {_WEIGHTS} "
            f"and {_VOCABULARY}."
        ) from error


def _download(name: str) -> str:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    log = logging.getLogger("huggingface_hub")
    level = log.level
    log.setLevel(logging.CRITICAL)
    try:
        # Offline, a download tries again for half a minute. This asks once.
        seconds = float(os.environ.get("HF_HUB_ETAG_TIMEOUT") or _SECONDS_TO_ANSWER)
        get_hf_file_metadata(hf_hub_url(MODEL, name, revision=REVISION), timeout=seconds)
        return hf_hub_download(MODEL, name, revision=REVISION)
    finally:
        log.setLevel(level)
