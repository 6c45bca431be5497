"""The router of `play --llm`. A server in trouble costs the player one wait and one notice."""

import re
import time
from collections.abc import Callable
from concurrent.futures import Future

from askttell.llm.client import Client
from askttell.llm.prompts import choose_topic
from askttell.llm.settings import ModelError
from askttell.play.routing import Question
from askttell.story.model import Story
from askttell.understanding.generate.notices import notice
from askttell.understanding.packs import DEFAULT

FIRST_PAUSE, _LONGEST_PAUSE = 30.0, 600.0


class ModelRouter:
    """After a failure it is tried only in the background, until it answers well and in time."""

    def __init__(
        self, client: Client, tell: Callable[[str], None], story: Story | None = None
    ) -> None:
        self._client, self._tell, self._story = client, tell, story
        self._language = story.language if story else DEFAULT
        self._is_down = self._has_told = False
        self._pause, self._retry_at = FIRST_PAUSE, 0.0

    def __call__(self, question: Question) -> str | None:
        """Raises `ModelError` to leave the line to the built-in matcher."""
        client = self._client
        if self._is_down:
            if time.monotonic() >= self._retry_at:
                self._retry(question)
            raise ModelError("The model has not yet recovered.")
        try:
            return client.wait(
                client.start(choose_topic(question, self._language)), client.settings.timeout
            )
        except ModelError as error:
            self._is_down = True
            self._back_off()
            if not self._has_told:
                self._has_told = True
                code = "".join(re.findall(r" \(HTTP \d+\)", str(error)))
                self._tell(notice(self._story, "model_down", reason=str(error), code=code))
            raise

    def _back_off(self) -> None:
        self._retry_at = time.monotonic() + self._pause
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _retry(self, question: Question) -> None:
        self._back_off()
        due = time.monotonic() + self._client.settings.timeout

        def recover(future: Future[str | None]) -> None:
            if future.exception() is None and time.monotonic() <= due:
                self._is_down = False

        self._client.start(choose_topic(question, self._language)).add_done_callback(recover)
