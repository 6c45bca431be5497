"""JSON-RPC 2.0: from the text of a message to the text of its answer."""

import json
import math
from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any, get_args

from askttell.story.names import did_you_mean, listed
from askttell.story.problems import SaveError, StoryError

PARSE_ERROR, INVALID_REQUEST, NO_METHOD = -32700, -32600, -32601
INVALID_PARAMS, INTERNAL_ERROR = -32602, -32603
NOT_STARTED, BAD_SAVE, STORY_FAULT = -32000, -32001, -32002

Methods = Mapping[str, Callable[..., object]]
"""A method's signature says which parameters it takes, and their types."""

_TYPE_NAMES = {str: "text", int: "a whole number", dict: "an object", list: "a list"}


class RpcError(Exception):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


def answer(methods: Methods, text: str) -> str | None:
    """One line of JSON, or None if the message held only notifications."""
    try:
        message = json.loads(text, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError) as error:
        return refusal(PARSE_ERROR, f"This is not JSON: {error}.")
    if isinstance(message, list) and message:
        replies = [reply for each in message if (reply := _reply(methods, each))]
        return json.dumps(replies) if replies else None
    reply = _reply(methods, message)
    return json.dumps(reply) if reply else None


def refusal(code: int, message: str) -> str:
    """The answer to a message whose id cannot be known."""
    return json.dumps({"jsonrpc": "2.0", "id": None, **_error(code, message)})


def _finite(text: str) -> float:
    """Python would take `NaN` and `1e999`, and then write what no other reader takes."""
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:20]} is not a finite number")
    return number


def _error(code: int, message: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": message}}


def _reply(methods: Methods, request: Any) -> dict[str, Any] | None:
    id = request.get("id") if isinstance(request, dict) else None
    if fault := _fault_in(request):
        return {
            "jsonrpc": "2.0",
            "id": id if _is_id(id) else None,
            **_error(INVALID_REQUEST, fault),
        }
    outcome: dict[str, Any]
    try:
        outcome = {"result": _call(methods, request["method"], request.get("params"))}
    except RpcError as error:
        outcome = _error(error.code, str(error))
    except SaveError as error:
        outcome = _error(BAD_SAVE, str(error))
    except StoryError as error:
        outcome = _error(STORY_FAULT, str(error))
    except Exception as error:
        what = f"This is a fault in askttell itself ({type(error).__name__}: {error})."
        outcome = _error(INTERNAL_ERROR, what)
    return {"jsonrpc": "2.0", "id": id, **outcome} if "id" in request else None


def _is_id(id: object) -> bool:
    return id is None or type(id) in (str, int, float)


def _fault_in(request: Any) -> str | None:
    if not isinstance(request, dict):
        return "A request must be an object, with `jsonrpc`, `id`, `method` and `params`."
    if request.get("jsonrpc") != "2.0":
        return 'A request needs `"jsonrpc": "2.0"`.'
    if not isinstance(request.get("method"), str):
        return "A request needs a `method`, as text."
    if not _is_id(request.get("id")):
        return "`id` must be text or a number."
    if not isinstance(request.get("params"), dict | list | None):
        return "`params` must be an object or a list."
    return None


def _call(methods: Methods, name: str, params: dict[str, Any] | list[Any] | None) -> object:
    if name not in methods:
        hint = did_you_mean(name, methods)
        raise RpcError(NO_METHOD, f"There is no method `{name[:80]}`. {hint}".rstrip())
    wanted = signature(methods[name]).parameters
    takes = f"`{name}` takes {listed([f'`{each}`' for each in wanted]) or 'no parameters'}"
    if isinstance(params, list) and len(params) > len(wanted):
        raise RpcError(INVALID_PARAMS, f"{takes}, and was given {len(params)}.")
    given = params if isinstance(params, dict) else dict(zip(wanted, params or (), strict=False))
    for key in given:
        if key not in wanted:
            raise RpcError(INVALID_PARAMS, f"{takes}, and was given `{key[:80]}`.")
    arguments = {}
    for key, parameter in wanted.items():
        if (value := given.get(key)) is not None:
            arguments[key] = _checked(key, value, parameter.annotation)
        elif parameter.default is parameter.empty:
            raise RpcError(INVALID_PARAMS, f"`{name}` needs `{key}`.")
    return methods[name](**arguments)


def _checked(key: str, value: object, annotation: Any) -> object:
    if type(None) in get_args(annotation):
        annotation = get_args(annotation)[0]
    kind = getattr(annotation, "__origin__", annotation)
    if kind is int and type(value) is float and value.is_integer():
        return int(value)  # Godot reads every number as a float, and so may send 7.0.
    if type(value) is not kind:
        what = f"`{key}` must be {_TYPE_NAMES[kind]}, and {json.dumps(value)[:80]} is not."
        raise RpcError(INVALID_PARAMS, what)
    return value
