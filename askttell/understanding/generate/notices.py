"""What is said to a player outside the story, from a pack's `[terminal]`."""

from askttell.story import messages
from askttell.story.model import Story
from askttell.understanding.language import language_of
from askttell.understanding.packs import DEFAULT, shipped_section


def notice(story: Story | None, key: str, /, **values: str) -> str:
    """In the language being played. With no story, in English."""
    texts = language_of(story).pack["terminal"] if story else shipped_section(DEFAULT, "terminal")
    return messages.filled(texts[key], values)


def notice_list(story: Story, key: str) -> list[str]:
    """For an entry that has commas between its items."""
    return [item.strip() for item in notice(story, key).split(",") if item.strip()]


def blanks_of(section: str, key: str) -> list[str]:
    """Those that a text of `[messages]` or `[terminal]` may use."""
    used = (name for name, _ in messages.blanks(shipped_section(DEFAULT, section)[key]))
    return list(dict.fromkeys([*used, *messages.SPARE_BLANKS.get(key, [])]))
