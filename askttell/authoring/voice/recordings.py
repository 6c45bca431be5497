"""Finds a story's recordings, and settles which of them may be played."""

import os
import re
from pathlib import Path

from askttell.authoring.voice.ledger import LEDGER, Ledger
from askttell.loading.bundled import bundled_stories
from askttell.loading.files.finding import check_inside
from askttell.loading.translation.finding import language_code
from askttell.story.model import Story
from askttell.story.names import did_you_mean, listed
from askttell.story.problems import Fault
from askttell.story.script import ScriptLine, script
from askttell.story.trees import Text

FOLDER = "voice"
SUFFIXES = (".mp3", ".ogg")
"""Of a line that has both, the first is used: more browsers play it."""

_OTHER_SOUNDS = (".wav", ".flac", ".m4a", ".aac", ".opus", ".oga", ".aif", ".aiff", ".wma", ".webm")
_SOUND = re.compile(rb"OggS|ID3|\xff[\xe0-\xff]")
_NAMED_IN_A_NOTE = 20


class Recordings:
    """Those for the language that a story was loaded in. Nothing is written until `keep`."""

    def __init__(self, story: Story) -> None:
        self._story, self._home = story, Path(story.at.file).parent
        self._troubles: dict[str, list[Path]] = {}
        self.lines = {line.id: line for line in script(story)}
        self.playable: dict[str, Path] = {}
        self.outdated: dict[str, Path] = {}
        """Recordings of a translation that has changed since."""
        folder = self._folder(story.language)
        own = self._files(folder)
        original = self._files(self._folder(story.source_language)) if story.is_translated else own
        has_ledger = story.is_translated and self._is_inside(folder / LEDGER)
        self._ledger = Ledger(folder / LEDGER, self.lines) if has_ledger else None
        for id, line in self.lines.items():
            files = own.get(id, [])
            fitting = self._saying(line, files)
            if self.is_untranslated(line):
                fitting = original.get(id, [])
            if has_value(line.text):
                self._trouble("Never played, since the line holds a `{value}`", *files)
            elif fitting:
                self.playable[id] = fitting[0]
            elif files and not self.is_untranslated(line):
                self.outdated[id] = files[0]
        strays = (file for id, files in own.items() if id not in self.lines for file in files)
        self._trouble("No line has this id, so its text has changed or gone", *strays)
        for file in self.playable.values():
            with file.open("rb") as sound:
                if not _SOUND.match(sound.read(4)):
                    self._trouble("Not Ogg or MP3 inside, and so perhaps silent", file)

    def is_untranslated(self, line: ScriptLine) -> bool:
        """If so, the player reads the writer's own words, and hears their recording."""
        return self._story.is_translated and not line.text.at.file.lower().endswith(".po")

    def accept(self, ids: list[str]) -> None:
        """Takes these outdated recordings to say the present words. With no id, all of them."""
        for id in dict.fromkeys(ids or self.outdated):
            if id not in self.outdated or not self._ledger:
                what = f"`{id}` has no outdated recording in `{self._story.language}`."
                raise Fault("unknown-name", what, did_you_mean(id, self.outdated))
            file = self.playable[id] = self.outdated.pop(id)
            self._ledger.accept(id, file.read_bytes(), shown(self.lines[id].text))

    def ask_for_the_rest(self) -> list[str]:
        """Notes the words that a script gives actors. Gives the ids for which they have changed."""
        changed = []
        for id, line in self.lines.items():
            if not self._ledger or self.is_untranslated(line) or has_value(line.text):
                continue
            if id in self.playable:
                self._ledger.cancel(id)
            elif self._ledger.ask_for(id, shown(line.text)):
                changed.append(id)
        return changed

    def keep(self) -> None:
        """Writes the ledger of a translation."""
        if self._ledger and self._home.resolve() not in bundled_stories().values():
            try:
                self._ledger.write()
            except OSError:
                what = "Could not be written, so a changed translation may play its old recording"
                self._trouble(what, self._ledger.file)

    def notes(self) -> list[str]:
        """What a writer should know of files that will not be heard."""
        keeping = f"lines --language {self._story.language} --accept"
        changed = f"Not played, since the translation has changed (`{keeping}` keeps them)"
        troubles = self._troubles | {changed: list(self.outdated.values())}
        return [
            f"{what}:\n" + some([self._name(file) for file in dict.fromkeys(files)])
            for what, files in troubles.items()
            if files
        ]

    def _saying(self, line: ScriptLine, files: list[Path]) -> list[Path]:
        """Those that say the line's present words."""
        if not self._story.is_translated:
            return files
        if not self._ledger:
            return []
        fits = self._ledger.see(line.id, [file.read_bytes() for file in files], shown(line.text))
        return [file for file, is_fit in zip(files, fits, strict=True) if is_fit]

    def _folder(self, code: str) -> Path:
        """`voice/pt-br` will do for `pt_BR`."""
        entries, known = self._entries(self._home / FOLDER), self._story.languages
        misplaced = (
            each
            for each in entries
            if each.suffix.lower() in SUFFIXES or language_code(each.name) not in (None, *known)
        )
        folders = listed([f"`{FOLDER}/{each}`" for each in known], "or")
        self._trouble(f"Not played, since recordings go in {folders}", *misplaced)
        named = (each for each in entries if language_code(each.name) == code)
        return next(named, self._home / FOLDER / code)

    def _files(self, folder: Path) -> dict[str, list[Path]]:
        """By id, in the order of `SUFFIXES`."""
        found: dict[str, list[Path]] = {}
        for file in sorted(self._entries(folder), key=lambda each: each.name.lower()):
            if file.suffix.lower() in _OTHER_SOUNDS:
                self._trouble("Not played, since only `.ogg` and `.mp3` are", file)
            elif file.suffix.lower() in SUFFIXES and self._is_inside(file) and file.is_file():
                found.setdefault(file.stem.lower(), []).append(file)
        return found

    def _entries(self, folder: Path) -> list[Path]:
        names = sorted(os.listdir(folder)) if self._is_inside(folder) and folder.is_dir() else []
        return [folder / name for name in names if not name.startswith(".")]

    def _is_inside(self, path: Path) -> bool:
        try:
            check_inside(path, self._home)
        except Fault:
            link = next((each for each in (path, *path.parents) if each.is_symlink()), path)
            self._trouble("Not read, since it leads outside the story's folder", link)
            return False
        return True

    def _trouble(self, what: str, *files: Path) -> None:
        self._troubles.setdefault(what, []).extend(files)

    def _name(self, file: Path) -> str:
        return Path(os.path.relpath(file, self._home)).as_posix()


def has_value(text: Text) -> bool:
    """Whether its words depend on the game, so that no one recording can say them."""
    return bool(text.template and text.template.args)


def shown(text: Text) -> str:
    """As a player reads it, with `{` for `{{`. A value stays as it was written."""
    return text.template.words[0] if text.template and not text.template.args else text.words


def some(names: list[str]) -> str:
    """One to a row, as far as is worth reading."""
    rest = len(names) - _NAMED_IN_A_NOTE
    return "\n".join(
        f"  {row}" for row in [*names[:_NAMED_IN_A_NOTE], *[f"and {rest} more"] * (rest > 0)]
    )
