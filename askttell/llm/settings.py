"""Which server and model to use. Only the environment can say, so a story never can."""

import ipaddress
import math
import os
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from askttell.story.model import Story
from askttell.understanding.generate.notices import notice

URL, MODEL, KEY = "ASKTTELL_LLM_URL", "ASKTTELL_LLM_MODEL", "ASKTTELL_LLM_KEY"
TIMEOUT = "ASKTTELL_LLM_TIMEOUT"

_ENDPOINT = "/chat/completions"
_DEFAULT_SECONDS, _MOST_SECONDS = 5.0, 3600
_LIKE_THIS = "such as http://localhost:11434/v1 for Ollama"


class ModelError(Exception):
    """The model cannot be used; the message says why, and never holds the key."""


@dataclass(frozen=True)
class Settings:
    url: SplitResult = field(repr=False)
    model: str
    key: str = field(repr=False)
    timeout: float
    """The longest that a player waits for one line, in seconds."""

    @property
    def is_local(self) -> bool:
        try:
            return ipaddress.ip_address(self.url.hostname or "").is_loopback
        except ValueError:
            return self.url.hostname == "localhost"

    def place(self, story: Story | None = None) -> str:
        """For people to read. The rest of the address is left out, as it may hold a secret."""
        place = f"{self.url.scheme}://{self.url.netloc}"
        is_exposed = self.url.scheme == "http" and not self.is_local
        return notice(story, "unencrypted", place=place) if is_exposed else place

    @property
    def destination(self) -> str:
        return f"the model `{self.model}` at {self.place()}"


def read_settings() -> Settings:
    """Raises `ModelError`."""
    url, model, key, timeout = map(_variable, (URL, MODEL, KEY, TIMEOUT))
    if not url:
        raise ModelError(f"`--llm` needs a server. Set {URL} to its address, {_LIKE_THIS}.")
    if not model:
        raise ModelError(f"`--llm` needs a model. Set {MODEL} to its name on the server.")
    if not _fits_a_request(key):
        raise ModelError(f"{KEY} holds a space or a character that no key has. Copy it again.")
    return Settings(_endpoint(url), model, key, _seconds(timeout) if timeout else _DEFAULT_SECONDS)


def _variable(name: str) -> str:
    # Windows's `set` keeps the quotes.
    return os.environ.get(name, "").strip().strip("\"'")


def _fits_a_request(text: str) -> bool:
    return all("!" <= character <= "~" for character in text)


def _endpoint(address: str) -> SplitResult:
    try:
        url = urlsplit(address)
        is_sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or not _fits_a_request(address):
        raise ModelError(f"{URL} must be an address that starts with http or https, {_LIKE_THIS}.")
    if "@" in url.netloc:
        raise ModelError(f"{URL} must hold no name or password. Put the key in {KEY}.")
    base = url.path.rstrip("/") or "/v1"
    return url._replace(path=base.removesuffix(_ENDPOINT) + _ENDPOINT, fragment="")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _MOST_SECONDS:
        raise ModelError(f"{TIMEOUT} must be a number of seconds up to {_MOST_SECONDS}, such as 5.")
    return seconds
