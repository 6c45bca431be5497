"""The loop of `askttell teach --llm`: a model's lines for each topic, for the writer to accept."""

from collections.abc import Sequence

from askttell.authoring.teach.proposals import Sieve, Sifted
from askttell.authoring.teach.taught import Lesson, TaughtEdit, TaughtFile
from askttell.llm.client import BadReply, Client
from askttell.llm.prompts import propose_examples
from askttell.loading.files.source import shortened
from askttell.story.model import Story
from askttell.terminal.keys import Keys
from askttell.terminal.quoting import QuotingScreen
from askttell.understanding.match.phrasebook import Phrasebook

_DIGITS = "1234567890"
_HINTS = "`y` accept · a digit strikes out · `Enter` skip · `u` undo · `q` quit"
_BAD_REPLIES_IN_A_ROW = 3


class Proposing:
    """`done` has what came of each topic so far, however the loop was left."""

    def __init__(self, file: TaughtFile, client: Client) -> None:
        self._file, self._client, self._screen = file, client, QuotingScreen()
        self.done: list[TaughtEdit] = []
        self._can_undo = False

    def run(self, keys: Keys, story: Story, topics: Sequence[str]) -> None:
        """Raises `EOFError` if the writer stops early, and `ModelError` if the server fails."""
        client, screen, sieve = self._client, self._screen, Sieve(story)
        asked = [client.start(propose_examples(story, topic)) for topic in topics[:1]]
        offered: list[Sifted] = []
        bad_replies = 0
        while (at := len(self.done)) < len(topics):
            topic = topics[at]
            screen.gap()
            screen.note(f"{at + 1} of {len(topics)} · `{topic}`", "bold")
            phrasings = dict.fromkeys(story.derived(Phrasebook).texts(topic))
            screen.quote(shortened("; ".join(phrasings), 140), "dim")
            if at == len(offered):
                keys.idle(asked[at].done, "Waiting for the model; q stops. ")
                try:
                    lines, bad_replies = client.wait(asked[at]), 0
                except BadReply:
                    lines, bad_replies = [], bad_replies + 1
                    if bad_replies == min(_BAD_REPLIES_IN_A_ROW, len(topics)):
                        raise
                # The model works on the next topic while the writer reads this one.
                asked += [client.start(propose_examples(story, t)) for t in topics[at + 1 : at + 2]]
                offered.append(sieve.sift(topic, lines))
            if (kept := self._ask(keys, offered[at])) is None:
                while not offered[len(self.done) - 1].kept:
                    self.done.pop()
                self._file.apply(self.done.pop().reversed())
                screen.note("Taken back.", "yellow")
            elif kept:
                lessons = tuple(Lesson(topic, line) for line in kept)
                self.done.append(self._file.apply(TaughtEdit(lessons)))
                screen.note(f"Taught {len(kept)} as `{topic}`.", "green")
            else:
                self.done.append(TaughtEdit())
                screen.aside("Skipped." if offered[at].kept else "The model gave nothing new.")
            self._can_undo = any(each.kept for each in offered[: len(self.done)])

    def _ask(self, keys: Keys, sifted: Sifted) -> list[str] | None:
        """The lines that are accepted. None takes back the last answer."""
        screen, lines = self._screen, dict(zip(_DIGITS, sifted.kept, strict=False))
        for line, rival in sifted.rivals.items():
            screen.quote(f"- {line} (dropped: it fits {rival})", "dim")
        if not lines:
            return []
        for digit, line in lines.items():
            screen.quote(f"{digit} {line}", "cyan")
        screen.aside(_HINTS)
        struck: set[str] = set()
        while (key := keys.key()) not in ("", "s", "n"):
            if key == "y":
                return [line for digit, line in lines.items() if digit not in struck]
            if key == "q":
                raise EOFError
            if key == "u" and self._can_undo:
                return None
            if key in lines:
                struck ^= {key}
                screen.quote(f"{'Out' if key in struck else 'In again'}: {lines[key]}", "yellow")
            else:
                screen.aside(_HINTS)
        return []
