"""Saves: versioned JSON, keyed by ids, that outlives edits to the story."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from operator import add, itemgetter
from typing import Any, get_args

from askttell.state.records import CurrentState
from askttell.state.save_ids import Gone, SavedIds
from askttell.state.shapes import columns, decoder, saved_fields
from askttell.state.state import SAVED_TABLES, Now, State, Tables, first_leaf
from askttell.state.testimony import index_testimony
from askttell.story.limits import LOGGED_LINES, RECENT_TURNS, SAVE_CHARACTERS
from askttell.story.model import Story
from askttell.story.names import PLAYER, SHARED_PLACE, fold
from askttell.story.problems import Problem, Report, SaveError
from askttell.story.values import type_of
from askttell.understanding.generate.notices import notice
from askttell.understanding.packs import DEFAULT, base_of

SAVE_FORMAT = 1
_MARK = "askttell save"

_ADDED_LATER = (
    *("recent", "slot_tallies", "log_slots", "streak_slots", "question_slots", "offered"),
    *("expiries", "clarification_about", "again_more", "minutes"),
    *("testimony", "began", "beliefs", "last_told", "notebook", "tellings"),
)
"""Tables, and fields of `Now`, that older saves lack. They start as in a new game."""


def write_save(state: State) -> str:
    body = _canonical(
        {
            "characters": sorted(state.story.characters),
            "now": {name: getattr(state.now, name) for name in saved_fields(Now)},
            **_language_of_question(state),
            "seed": state.seed,
            "story": state.story.id,
            "tables": {name: _rows(name, getattr(state, name)) for name in SAVED_TABLES},
        }
    )
    digest = sha256(body.encode()).hexdigest()
    text = f'{{"kind":"{_MARK}","format":{SAVE_FORMAT},"checksum":"{digest}",{body[1:]}\n'
    if len(text) > SAVE_CHARACTERS:
        raise SaveError(notice(state.story, "save_outgrown", most=f"{SAVE_CHARACTERS:,}"))
    return text


def _language_of_question(state: State) -> dict[str, str]:
    """A question such as `Which key?` keeps the typed line, which no other language can read."""
    language = state.story.language
    return {"language": language} if state.now.clarification and language != DEFAULT else {}


def _canonical(body: dict[str, Any]) -> str:
    return json.dumps(body, sort_keys=True, check_circular=False, separators=(",", ":"))


def _rows(name: str, table: dict[Any, Any]) -> list[tuple[Any, ...]]:
    """Each is the key's fields, then the value's. Sorted, so equal states give equal saves."""
    key_columns, value_columns = map(columns, get_args(Tables.__annotations__[name]))
    keys = sorted(table)
    values: Iterable[Any] = map(table.__getitem__, keys)
    if value_columns is None:
        values = zip(values)
    elif keys and len(table[keys[0]]) > len(value_columns):
        values = map(itemgetter(slice(len(value_columns))), values)
    return list(map(add, keys if key_columns else zip(keys), values))


def read_save(story: Story, text: str) -> tuple[State, tuple[Problem, ...]]:
    """The saved state, and a warning for each thing in it that no longer applies."""
    try:
        return _Restoring(story, _opened(story, text)).restored()
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
        raise SaveError(notice(story, "save_damaged")) from None


def _opened(story: Story, text: str) -> dict[str, Any]:
    if len(text) > SAVE_CHARACTERS:
        raise SaveError(notice(story, "save_too_long", most=f"{SAVE_CHARACTERS:,}"))
    save: dict[str, Any] = json.loads(text.removeprefix("\ufeff"))
    kind, format, checksum = (save.pop(key) for key in ("kind", "format", "checksum"))
    if kind != _MARK or type(format) is not int or format < 1:
        raise ValueError(kind)
    if format > SAVE_FORMAT:
        raise SaveError(notice(story, "save_too_new"))
    if checksum != sha256(_canonical(save).encode()).hexdigest():
        raise SaveError(notice(story, "save_altered"))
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
        state = self._state
        for name, shape in saved_fields(Now).items():
            if name in self._save["now"] or name not in _ADDED_LATER:
                self._keep_if_it_applies(self._restore_now, name, shape)
        for id, machine in state.machines.items():
            state.machines[id] = machine._replace(entered_turn=state.now.turn)
        tables = {**dict.fromkeys(_ADDED_LATER, ()), **self._save["tables"]}
        for name in SAVED_TABLES:
            read_row = self._row_reader(name)
            for row in tables[name]:
                self._keep_if_it_applies(read_row, row)
        index_testimony(state)
        if state.now.talking_to not in state.characters_in(state.positions[PLAYER]):
            state.now.talking_to = None
        asked = state.now.clarification
        if asked and asked.kind == "slot" and not state.now.clarification_about:
            state.now.clarification = None
        if base_of(self._save.get("language", DEFAULT)) != base_of(self._story.language):
            state.now.clarification, state.now.clarification_about = None, ()
        return self._state, self._report.problems

    def _check_story(self) -> None:
        saved, ours = decoder(str | None)(self._ids, self._save["story"]), self._story.id
        if saved and ours:
            same = fold(ours) in (fold(saved), fold(self._story.renamed.get(fold(saved), "")))
        else:
            cast = decoder(tuple[str, ...])(self._ids, self._save["characters"])
            same = any(map(self._has_character, cast))
        if not same:
            key = "save_of_named" if saved else "save_of_another"
            raise SaveError(notice(self._story, key, story=saved))

    def _has_character(self, saved: str) -> bool:
        try:
            return self._ids.find("character", saved) in self._story.characters
        except Gone:
            return False

    def _keep_if_it_applies(self, restore: Callable[..., None], *args: Any) -> None:
        try:
            restore(*args)
        except Gone as gone:
            what = f"The save's record of {gone} no longer applies, and is left out."
            hint = "If it has a new name, list both under `renamed`."
            self._report.warning("no-longer-applies", self._story.at, what, hint)

    def _restore_now(self, name: str, shape: Any) -> None:
        value = decoder(shape)(self._ids, self._save["now"][name])
        if name == "again" and value:
            for key, captured in value.captures:
                self._fact_value(key, captured)
        setattr(self._state.now, name, value)

    def _row_reader(self, name: str) -> Callable[[Any], None]:
        key_shape, value_shape = get_args(Tables.__annotations__[name])
        read_key, read_value = decoder(key_shape), decoder(value_shape)
        key_width, is_record = len(columns(key_shape) or "1"), bool(columns(value_shape))
        width = key_width + len(columns(value_shape) or "1")

        def read_row(row: Any) -> None:
            if type(row) is not list or len(row) != width:
                raise TypeError(name)
            if name == "positions" and row[1] == SHARED_PLACE and self._story.places:
                return  # The story has gained places, and says where each thing now starts.
            key = read_key(self._ids, row[:key_width] if key_width > 1 else row[0])
            value = read_value(self._ids, row[key_width:] if is_record else row[-1])
            self._restore_row(name, row[0], key, value)

        return read_row

    def _restore_row(self, name: str, saved_key: str, key: Any, value: Any) -> None:
        """Most rows need only their ids to exist. These must also fit the story as it is now."""
        story = self._story
        if name == "facts":
            self._state.set_fact(story.facts[key], self._fact_value(key, value))
            return
        if name in ("offered", "question_slots") and key not in self._state.questions:
            return
        if name == "expiries":
            value = value._replace(earlier=self._fact_value(key, value.earlier))
        elif name == "beliefs":
            if key[1] not in story.claims or value.version not in (None, *story.claims[key[1]]):
                raise Gone("belief about", key[1])
        elif name == "log":
            key = value.number % LOGGED_LINES
        elif name == "recent":
            key = value.turn % RECENT_TURNS
        elif name == "positions":
            self._check_position(key, value)
        elif name == "questions" and (
            value.rule not in story.questions or story.rules[value.rule].owner != key
        ):
            raise Gone("question", value.rule)
        elif name == "machines":
            state = self._machine_state(key, saved_key, value.innermost)
            value = CurrentState(
                first_leaf(story.characters[key].states, state), value.entered_turn
            )
        elif name == "history":
            who = key[0]
            parent, value = (self._machine_state(who, saved_key, each) for each in (key[1], value))
            if value not in story.characters[who].states[parent].children:
                raise Gone("state", value)
            key = (who, parent)
        elif name == "activities" and value.offer not in story.owners[key].offers:
            raise Gone("activity", value.offer)
        getattr(self._state, name)[key] = value

    def _machine_state(self, character: str, saved_character: str, saved: str) -> str:
        found = self._ids.find("state", f"{saved_character}.{saved}")
        if not found.startswith(f"{character}."):
            raise Gone("state", saved)
        return found.removeprefix(f"{character}.")

    def _fact_value(self, key: str, value: Any) -> Any:
        """The saved value, if the fact can still hold it. An id follows `renamed`."""
        fact = self._story.facts[key]
        if fact.holds and value is None:
            return None
        if fact.holds and isinstance(value, str):
            if not self._story.is_a(id := self._ids.find("topic", value), fact.holds):
                raise Gone(f"value `{value}` of the fact", key)
            return id
        if value is None or type_of(value) != fact.type:
            raise Gone(f"{'id' if value is None else type_of(value)} fact", key)
        return value

    def _check_position(self, id: str, spot: str | None) -> None:
        held = spot in self._story.positions
        if id not in self._story.things and (held or (id == PLAYER and spot is None)):
            raise Gone("position of", id)
