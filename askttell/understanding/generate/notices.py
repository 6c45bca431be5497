"""What is said to a player outside the story, from a pack's `[terminal]`."""

import errno

from askttell.story import messages
from askttell.story.model import Story
from askttell.story.problems import SaveError
from askttell.understanding.language import language_of
from askttell.understanding.packs import DEFAULT, shipped_section

_SYSTEM = {
    **dict.fromkeys(("EACCES", "EPERM", "EROFS"), "system_refused"),
    **dict.fromkeys(("ENOSPC", "EDQUOT"), "system_full"),
}


def notice(story: Story | None, key: str, /, **values: str) -> str:
    """In the language being played. With no story, in English."""
    texts = language_of(story).pack["terminal"] if story else shipped_section(DEFAULT, "terminal")
    return messages.filled(texts[key], values)


class UnusableFile(SaveError):
    """Raised where the story is not at hand, and worded for its player by `reason_for`."""

    def __init__(self, key: str, file: str) -> None:
        super().__init__(notice(None, key, file=file))
        self.key, self.file = key, file


def reason_for(story: Story, error: Exception, with_file: bool = False) -> str:
    """Why a file could not be read or written."""
    if isinstance(error, UnusableFile):
        return notice(story, error.key, file=error.file)
    if not isinstance(error, OSError) or not error.strerror:
        return str(error)
    code = errno.errorcode.get(error.errno or 0, str(error.errno))
    reason = notice(story, _SYSTEM.get(code, "system_failed"), reason=error.strerror, code=code)
    return f"{error.filename}: {reason}" if with_file and error.filename else reason


def notice_list(story: Story | None, key: str) -> list[str]:
    """For an entry that has commas between its items."""
    return [item.strip() for item in notice(story, key).split(",") if item.strip()]


def blanks_of(section: str, key: str) -> list[str]:
    """Those that a text of `[messages]` or `[terminal]` may use."""
    used = (name for name, _ in messages.blanks(shipped_section(DEFAULT, section)[key]))
    return list(dict.fromkeys([*used, *messages.SPARE_BLANKS.get(key, [])]))
