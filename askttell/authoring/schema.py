"""A JSON Schema for story files, made from the one description of their keys.

Editors read YAML by its usual rules, under which `say: 007` is a number and `answer: yes` may be a
truth, so any single value will do wherever askttell keeps the text as typed.
"""

import json
from typing import Any

from askttell.story.curves import CURVES
from askttell.story.keys import SECTIONS, Key
from askttell.understanding.packs import DEFAULT, shipped_section

Schema = dict[str, Any]

_SINGLE: Schema = {"type": ["string", "number", "boolean"]}
_SEVERAL: Schema = {"type": ["string", "number", "boolean", "array"], "items": _SINGLE}
_POINT: Schema = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
_POINTS: Schema = {"type": "array", "items": _POINT, "minItems": 2}
_CURVE: list[Schema] = [
    {"enum": list(CURVES)},
    _POINTS,
    {"type": "object", "properties": {"points": _POINTS}, "additionalProperties": False},
]

_SHAPES: dict[str, Schema] = {
    **dict.fromkeys(("text", "name", "value", "expression"), _SINGLE),
    **dict.fromkeys(("texts", "words", "condition", "effects"), _SEVERAL),
    "names": _SEVERAL | {"type": [*_SEVERAL["type"], "null"]},
    "number": {"type": "number"},
    "whole": {"type": "integer"},
    "truth": {"enum": [True, False, "yes", "no"]},
    "curve": {"anyOf": _CURVE},
}


def story_schema() -> Schema:
    """No key is required, since any file of a folder may hold any part of the story."""
    definitions = {name: _section(keys) for name, keys in SECTIONS.items()}
    story = definitions.pop("story")
    definitions["topic"] = {"anyOf": [definitions["topic"], _SEVERAL]}
    definitions["example"] = {"anyOf": [definitions["example"], _SINGLE]}
    definitions["fact"] = {"anyOf": [definitions["fact"], _SINGLE]}
    _allow_on_as_true(definitions["rule"])
    properties = story["properties"]
    stock = shipped_section(DEFAULT, "messages")
    properties["messages"] |= _section({key: Key("text", text) for key, text in stock.items()})
    # A list of topics may mix bare ids with ones that have phrasings.
    topics = _shape("map of topic")
    properties["topics"]["anyOf"].append({"type": "array", "items": {"anyOf": [_SINGLE, topics]}})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An askttell story",
        **story,
        "definitions": definitions | _SHAPES,
    }


def schema_text() -> str:
    return json.dumps(story_schema(), indent=2) + "\n"


def _section(keys: dict[str, Key]) -> Schema:
    return {
        "type": ["object", "null"],
        "properties": {name: _key(key) for name, key in keys.items()},
        "additionalProperties": False,
    }


def _key(key: Key) -> Schema:
    shapes = [key.shape, key.otherwise] if key.otherwise else [key.shape]
    if key.shape == "action":
        shapes = list(dict.fromkeys(("list of action", *shapes[1:])))
    options = [_shape(shape) for shape in shapes]
    # Beside `$ref`, this draft ignores every other keyword.
    stands_alone = len(options) == 1 and "$ref" not in options[0]
    return {"description": key.meaning} | (options[0] if stands_alone else {"anyOf": options})


def _shape(shape: str) -> Schema:
    if shape.startswith("map of "):
        each = _shape(shape.removeprefix("map of "))
        return {"type": ["object", "null"], "additionalProperties": each}
    if shape.startswith("list of "):
        each = _shape(shape.removeprefix("list of "))
        return {"anyOf": [each, {"type": "array", "items": each}]}
    if "|" in shape:
        return {"enum": shape.split("|")}
    return {"$ref": f"#/definitions/{shape}"}


def _allow_on_as_true(rule: Schema) -> None:
    """YAML 1.1 reads the key `on` as true, which `properties` has no way to name."""
    rule["propertyNames"] = {"enum": [*rule["properties"], True, "true"]}
    rule["additionalProperties"] = _shape("names")
