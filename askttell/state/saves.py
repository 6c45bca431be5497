"""Saves: versioned JSON, keyed by ids, that outlives edits to the story."""

import json
from collections.abc import Callable
from hashlib import sha256
from operator import add
from typing import Any

from askttell.state.save_ids import Gone, SavedIds
from askttell.state.state import NO_TOPIC, Activity, State, first_leaf
from askttell.story.code import NUMBER, type_of
from askttell.story.limits import LARGEST_NUMBER, LOGGED_LINES, RECENT_TURNS, SAVE_CHARACTERS
from askttell.story.model import Story
from askttell.story.names import PLAYER, SHARED_PLACE, fold, printable
from askttell.story.problems import Problem, Report, SaveError
from askttell.story.rules import GREETINGS, SPEECH_VERBS
from askttell.understanding.reading import Clarification

SAVE_FORMAT = 1
_MARK = "askttell save"

WHO, TOPIC, COUNT, WORDS = "character", "topic", "count", "words"
# Each table is saved as rows: its key's fields, then its value's. A field is a kind of id or
# of plain value; `?` allows null,
# a list holds any number of its one shape, and a set is a choice.
_TABLES: dict[str, tuple[tuple[Any, ...], tuple[Any, ...]]] = {
    "facts": (("fact",), ("value",)),
    "positions": (("character or thing",), ("place?",)),
    "log": ((COUNT,), (COUNT, COUNT, WHO, WHO, WORDS, "topic?", [WHO])),
    "tallies": ((WHO, WHO, WORDS, "subject"), (COUNT, COUNT, COUNT)),
    "raised": ((WHO, WHO, TOPIC), (COUNT,)),
    "contacts": ((WHO, WHO), (COUNT, "topic if any")),
    "streaks": ((WHO,), (WHO, "subject", COUNT, [(WORDS, COUNT)])),
    "knows": ((WHO, TOPIC), ("truth",)),
    "overheard": ((WHO, TOPIC), ("truth",)),
    "visits": ((WHO,), (COUNT,)),
    "said": (("rule",), (COUNT, COUNT)),
    "just_said": ((WHO,), ("rule",)),
    "varied": (("action",), (COUNT,)),
    "questions": ((WHO,), ("rule", COUNT)),
    "recap": ((WHO, WORDS), (COUNT, "topic if any", "words?")),
    "recent": ((COUNT,), (COUNT, WORDS, "character if any", "topic if any", WORDS, "truth")),
    "examined": ((TOPIC,), ("truth",)),
    "machines": ((WHO,), (WORDS, COUNT)),
    "history": ((WHO, WORDS), (WORDS,)),
    "activities": ((WHO,), ("activity", "place?", COUNT, "truth")),
    "attention": ((WHO,), (COUNT,)),
    "rested": ((WHO, "activity"), (COUNT,)),
}
_DEED = frozenset((*SPEECH_VERBS, *GREETINGS, "go", "take", "drop", "examine", "command", "wait"))
_QUESTION = frozenset(("whom", "which", "did_you_mean"))
_NOW: dict[str, Any] = {
    "turn": COUNT,
    "lines": COUNT,
    "talking_to": "character?",
    "ended": "truth",
    "ending": "words?",
    "it": "topic?",
    "it_was_picked": "truth",
    "again": (_DEED, "topic?", "character?", WORDS, [("fact", "value")]),
    "clarification": (_QUESTION, [TOPIC], "words?", "character?", WORDS),
}


def write_save(state: State) -> str:
    tables = state.tables()
    body = _canonical(
        {
            "characters": sorted(state.story.characters),
            "now": state.now,
            "seed": state.seed,
            "story": state.story.id,
            "tables": {name: _rows(name, tables[name]) for name in _TABLES},
        }
    )
    digest = sha256(body.encode()).hexdigest()
    text = f'{{"kind":"{_MARK}","format":{SAVE_FORMAT},"checksum":"{digest}",{body[1:]}\n'
    if len(text) > SAVE_CHARACTERS:
        raise SaveError(f"The game has outgrown a save's {SAVE_CHARACTERS:,} characters.")
    return text


def _canonical(body: dict[str, Any]) -> str:
    return json.dumps(body, sort_keys=True, separators=(",", ":"))


def _rows(name: str, table: dict[Any, Any]) -> list[tuple[Any, ...]]:
    # Sorted, so that equal states give equal saves however they were reached.
    one_key, one_value = (len(fields) == 1 for fields in _TABLES[name])
    keys = ((key,) for key in table) if one_key else table
    values = ((value,) for value in table.values()) if one_value else table.values()
    return sorted(map(add, keys, values))


def read_save(story: Story, text: str) -> tuple[State, tuple[Problem, ...]]:
    """The saved state, and a warning for each thing in it that no longer applies."""
    try:
        return _Restoring(story, _opened(text)).restored()
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        raise SaveError("This save is damaged, or is not a save at all.") from None


def _opened(text: str) -> dict[str, Any]:
    if len(text) > SAVE_CHARACTERS:
        raise SaveError(f"This is no save: none is over {SAVE_CHARACTERS:,} characters long.")
    save: dict[str, Any] = json.loads(text.removeprefix("\ufeff"))
    kind, format, checksum = (save.pop(key) for key in ("kind", "format", "checksum"))
    if kind != _MARK or type(format) is not int or format < 1:
        raise ValueError(kind)
    if format > SAVE_FORMAT:
        raise SaveError("This save is in a newer format. Upgrade askttell to open it.")
    if checksum != sha256(_canonical(save).encode()).hexdigest():
        raise SaveError("This save is damaged: it has been altered since it was written.")
    return save


class _Restoring:
    def __init__(self, story: Story, save: dict[str, Any]) -> None:
        if type(save["seed"]) is not int:
            raise TypeError(save["seed"])
        self._story, self._save = story, save
        self._ids = SavedIds(story)
        self._state = State(story, save["seed"])
        self._report = Report()

    def restored(self) -> tuple[State, tuple[Problem, ...]]:
        self._check_story()
        for name, shape in _NOW.items():
            self._keep_if_it_applies(self._restore_now, name, shape)
        for id, (state, _) in self._state.machines.items():
            self._state.machines[id] = (state, self._state.now["turn"])
        tables = {"recent": [], **self._save["tables"]}  # Not every save has it.
        for name, table in self._state.tables().items():
            for row in tables[name] if name in _TABLES else ():
                self._keep_if_it_applies(self._restore_row, name, table, row)
        talking_to = self._state.now["talking_to"]
        if talking_to not in self._state.characters_in(self._state.positions[PLAYER]):
            self._state.now["talking_to"] = None
        return self._state, self._report.problems

    def _check_story(self) -> None:
        saved, ours = self._field("words?", self._save["story"]), self._story.id
        if saved and ours:
            same = fold(ours) in (fold(saved), fold(self._story.renamed.get(fold(saved), "")))
        else:
            same = any(map(self._has_character, self._field([WORDS], self._save["characters"])))
        if not same:
            whose = f", `{saved}`" if saved else ""
            raise SaveError(f"This save belongs to another story{whose}.")

    def _has_character(self, saved: str) -> bool:
        try:
            return self._ids.find(WHO, saved) in self._story.characters
        except Gone:
            return False

    def _keep_if_it_applies(self, restore: Callable[..., None], *args: Any) -> None:
        try:
            restore(*args)
        except Gone as gone:
            what = f"The save's record of {gone} no longer applies, and is left out."
            mend = "If it has a new name, list both under `renamed`."
            self._report.warning("no-longer-applies", self._story.at, what, mend)

    def _restore_now(self, name: str, shape: Any) -> None:
        saved = self._save["now"][name]
        if saved is None and isinstance(shape, tuple):
            return
        value = self._field(shape, saved)
        if name == "again":
            for key, captured in value[-1]:
                self._check_fact(key, captured)
        self._state.now[name] = Clarification(*value) if name == "clarification" else value

    def _restore_row(self, name: str, table: dict[Any, Any], row: list[Any]) -> None:
        if name == "positions" and row[1:] == [SHARED_PLACE] and self._story.places:
            return  # The story has gained places, and says where each thing now starts.
        key_shape, value_shape = _TABLES[name]
        fields = self._field(key_shape + value_shape, row)
        key, value = fields[: len(key_shape)], fields[len(key_shape) :]
        if name == "facts":
            self._check_fact(*fields)
            self._state.set_fact(self._story.facts[key[0]], value[0])
            return
        if name == "log":
            key = (value[0] % LOGGED_LINES,)
        elif name == "recent":
            key = (value[0] % RECENT_TURNS,)
        elif name == "positions":
            self._check_position(*fields)
        elif name == "questions" and (value[0] not in self._story.questions):
            raise Gone("question", value[0])
        elif name == "machines":
            state = self._machine_state(key[0], row[0], value[0])
            value = (first_leaf(self._story.characters[key[0]].states, state), value[1])
        elif name == "history":
            parent, child = (self._machine_state(key[0], row[0], each) for each in fields[1:])
            if child not in self._story.characters[key[0]].states[parent].children:
                raise Gone("state", child)
            key, value = (key[0], parent), (child,)
        elif name == "activities":
            if value[0] not in self._story.owners[key[0]].offers:
                raise Gone("activity", value[0])
            value = Activity(*value)
        table[key if key[1:] else key[0]] = value if value[1:] else value[0]

    def _machine_state(self, character: str, saved_character: str, saved: str) -> str:
        found = self._ids.find("state", f"{saved_character}.{saved}")
        if not found.startswith(f"{character}."):
            raise Gone("state", saved)
        return found.removeprefix(f"{character}.")

    def _check_fact(self, key: str, value: Any) -> None:
        if type_of(value) != self._story.facts[key].type:
            raise Gone(f"{type_of(value)} fact", key)

    def _check_position(self, id: str, spot: str | None) -> None:
        held = spot in self._story.positions
        if id not in self._story.things and (held or (id == PLAYER and spot is None)):
            raise Gone("position of", id)

    def _field(self, shape: Any, value: Any) -> Any:
        if isinstance(shape, str):
            return self._single(shape, value)
        if isinstance(shape, frozenset):
            if value not in shape:
                raise ValueError(value)
            return value
        if type(value) is not list:
            raise TypeError(shape)
        shapes = shape * len(value) if isinstance(shape, list) else shape
        return tuple(self._field(*pair) for pair in zip(shapes, value, strict=True))

    def _single(self, kind: str, value: Any) -> Any:
        if value is None and kind.endswith(("?", "if any")):
            return None
        if kind in (COUNT, "truth", "value"):
            return _plain(kind, value)
        if type(value) is not str:
            raise TypeError(kind)
        if kind.startswith(WORDS):
            return printable(value)
        if kind == "subject":
            return value if value == NO_TOPIC else self._ids.find(TOPIC, value)
        try:
            return self._ids.find(kind.removesuffix("?").removesuffix(" if any"), value)
        except Gone:
            if kind.endswith("if any"):
                return None
            raise


def _plain(kind: str, value: Any) -> Any:
    allowed = {COUNT: (int,), "truth": (bool,), "value": (bool, int, float, str)}[kind]
    if type(value) not in allowed:
        raise TypeError(kind)
    lowest = 0 if kind == COUNT else -LARGEST_NUMBER
    if type_of(value) == NUMBER and not lowest <= value <= LARGEST_NUMBER:
        raise ValueError(value)
    return value
