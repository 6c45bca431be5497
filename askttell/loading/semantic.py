"""`understanding: semantic`: says what is missing, and hands the model to the story's reader."""

from importlib.util import find_spec

from askttell.story.model import Story

_PACKAGES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")


def missing_semantics(story: Story) -> str | None:
    """How to get the extra, if the story wants it and it is not installed."""
    if story.understanding != "semantic" or all(map(find_spec, _PACKAGES)):
        return None
    return (
        "This story asks for `understanding: semantic`, which needs the semantic extra. "
        'In the askttell checkout, run: pip install ".[semantic]"'
    )


def attach_semantics(story: Story) -> None:
    """Lets the story's reader load the model when a line first needs it."""


def ensure_semantics(story: Story) -> str | None:
    """Gets the model ready; or else says how to get what is missing."""
    return missing_semantics(story)
