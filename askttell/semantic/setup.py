"""`understanding: semantic`: says what is missing, and hands the model to the story's reader."""

from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING

from askttell.story.model import Story
from askttell.understanding.packs import DEFAULT, base_of

if TYPE_CHECKING:
    from askttell.understanding.match.phrasebook import Phrasing
    from askttell.understanding.rank.ranker import Model

_PACKAGES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")
_NO_EXTRA = (
    "This story asks for `understanding: semantic`, which needs the semantic extra. "
    'In the askttell checkout, run: pip install ".[semantic]"'
)
_ONLY_ENGLISH = (
    "This story asks for `understanding: semantic`, whose model knows only English. "
    "In `{code}`, lines are read by the default matcher."
)


def wants_model(story: Story) -> bool:
    """Whether the story asks for the model, and is played in the language that it knows."""
    return story.understanding == "semantic" and base_of(story.language) == DEFAULT


def attach_semantics(story: Story) -> None:
    """Has the story's reader load the model when a line first needs it."""
    from askttell.understanding.rank.ranker import Ranker

    story.derived(Ranker).make_model = partial(_space, story)


def missing_semantics(story: Story) -> str | None:
    """How to get the extra, if the story wants it and it is not installed."""
    if not wants_model(story):
        return None
    try:
        return None if all(map(find_spec, _PACKAGES)) else _NO_EXTRA
    except (ImportError, ValueError):
        return _NO_EXTRA


def ensure_semantics(story: Story) -> str | None:
    """Fetches the model if the story needs it; or else says why lines are read without it."""
    if story.understanding != "semantic":
        return None
    return (
        story.derived(_obstacle)
        if wants_model(story)
        else _ONLY_ENGLISH.format(code=story.language)
    )


def _obstacle(story: Story) -> str | None:
    """Asked once for a story, so that a fetch that has failed does not hold up play again."""
    if missing := missing_semantics(story):
        return missing
    try:
        from askttell.semantic.model import ModelMissing, get_model
    except ImportError:
        return _NO_EXTRA
    try:
        get_model()
    except ModelMissing as error:
        return str(error)
    return None


def _space(story: Story, phrasings: "list[Phrasing]") -> "Model | None":
    if ensure_semantics(story):
        return None
    from askttell.semantic.model import get_model
    from askttell.semantic.space import SemanticSpace

    return SemanticSpace(get_model(), story.at.file, phrasings)
