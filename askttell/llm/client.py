"""Chat completions over HTTP, with a limit on the whole wait and on the reply's size."""

import json
import re
import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from http.client import HTTPException
from typing import Any, Generic, NamedTuple, TypeVar
from urllib import request as http
from urllib.error import HTTPError

from askttell.llm.settings import KEY, MODEL, URL, ModelError, Settings

Answer = TypeVar("Answer")

PATIENCE = 120.0
"""Seconds for which a request runs on, even unawaited: the server may be loading its model."""

_MOST_BYTES = 1 << 20
_SHORTEST_SECRET = 8
_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
_FENCE = re.compile(r"\A```\w*|```\Z")
_TUNING = ("max_tokens", "temperature")
"""OpenAI's reasoning models refuse these."""
_STATUSES = {
    401: f"The server wants a valid key in {KEY}",
    403: f"The server does not let the key in {KEY} use this model",
    404: f"The server has no such model or path; check {MODEL} and {URL}",
    429: "The server is limiting requests",
}


class BadReply(ModelError):
    """The server answered, but not with what was asked for."""

    def __init__(self) -> None:
        super().__init__("The model's reply was not what was asked for.")


class Request(NamedTuple, Generic[Answer]):
    instructions: str
    data: dict[str, Any]
    """Sent as JSON in a message of its own, so that no text in it can pass for instructions."""
    fields: dict[str, Any]
    """The JSON Schema of each field of the reply."""
    read: Callable[[Any], Answer]
    """From the reply: its JSON, or else its text. Raises `BadReply`."""
    max_tokens: int
    temperature: float = 0


class _NoRedirects(http.HTTPRedirectHandler):
    """The player's lines and the key go only where the player was told."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class Client:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.patience = max(PATIENCE, settings.timeout)
        proxies = http.ProxyHandler({} if settings.is_local else None)
        self._opener = http.build_opener(proxies, _NoRedirects)
        self._refused: frozenset[str] = frozenset()
        """The fields of a request that this server works only without."""

    def start(self, request: Request[Answer]) -> Future[Answer]:
        """Asks in the background, as a socket's timeout bounds neither a look-up nor a trickle."""
        future: Future[Answer] = Future()

        def run() -> None:
            try:
                future.set_result(request.read(self._content(self._complete(request))))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future

    def wait(self, future: Future[Answer], seconds: float | None = None) -> Answer:
        """Raises `ModelError`."""
        seconds = seconds or self.patience
        try:
            return future.result(seconds)
        except TimeoutError:
            raise ModelError(f"The model did not answer within {seconds:g} s.") from None

    def _complete(self, request: Request[Answer]) -> bytes:
        body, left_out = self._body(request), self._refused
        while True:
            status, reply = self._post({key: body[key] for key in body if key not in left_out})
            if status == 200:
                self._refused = left_out
                return reply
            is_tuning = any(name.encode() in reply for name in _TUNING)
            fewer = left_out.union(_TUNING if is_tuning else ["response_format"])
            if status not in (400, 422) or fewer == left_out:
                # The server's own words are not shown, as some quote the key.
                kind = "failed" if status >= 500 else "refused the request"
                otherwise = f"{URL} leads on to another address" if 300 <= status < 400 else ""
                what = _STATUSES.get(status) or otherwise or f"The server {kind}"
                raise ModelError(f"{what} (HTTP {status}).")
            left_out = fewer

    def _body(self, request: Request[Answer]) -> dict[str, Any]:
        schema = {
            "type": "object",
            "properties": request.fields,
            "required": list(request.fields),
            "additionalProperties": False,
        }
        return {
            "model": self.settings.model,
            "messages": [
                {"role": "system", "content": request.instructions},
                {"role": "user", "content": json.dumps(request.data, ensure_ascii=False)},
            ],
            "temperature": request.temperature,
            "max_tokens": request.max_tokens,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": schema},
            },
        }

    def _post(self, body: dict[str, Any]) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json", "User-Agent": "askttell"}
        if self.settings.key:
            headers["Authorization"] = f"Bearer {self.settings.key}"
        post = http.Request(self.settings.url.geturl(), json.dumps(body).encode(), headers)
        deadline, reply = time.monotonic() + self.patience, b""
        try:
            try:
                response = self._opener.open(post, timeout=self.patience)
            except HTTPError as refusal:
                response = refusal
            with response:
                while chunk := response.read1(_MOST_BYTES):
                    reply += chunk
                    if len(reply) > _MOST_BYTES or time.monotonic() > deadline:
                        raise BadReply
                return response.status, reply
        except (OSError, HTTPException, ValueError) as error:
            if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
                raise ModelError("The server's certificate could not be verified.") from None
            raise ModelError("The server could not be reached, or hung up.") from None

    def _content(self, reply: bytes) -> Any:
        try:
            text = json.loads(reply)["choices"][0]["message"]["content"]
            # A server that cannot constrain its model passes on the model's habits.
            text = _FENCE.sub("", _THOUGHTS.sub("", text).strip()).strip()
        except (ValueError, LookupError, TypeError, RecursionError):
            raise BadReply from None
        if len(self.settings.key) >= _SHORTEST_SECRET and self.settings.key in text:
            raise BadReply
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text
