"""The loop of `askttell teach`: one line at a time, and one key for each."""

from collections.abc import Sequence

from askttell.authoring.misses.hearing import Heard, meaning_of
from askttell.authoring.teach.cases import (
    OFFERED,
    Case,
    has_reply,
    lesson_for,
    likely_topics,
    named_topic,
)
from askttell.authoring.teach.taught import Lesson, TaughtEdit, TaughtFile, tidy
from askttell.loading.files.source import shortened
from askttell.play.game import Game
from askttell.story.model import NO_TOPIC, Story
from askttell.story.names import listed, nearest
from askttell.story.problems import Fault
from askttell.terminal.keys import Keys
from askttell.terminal.quoting import QuotingScreen
from askttell.understanding.match.phrasebook import Phrasebook, spelt_id
from askttell.understanding.reader import Reader

_HELP = """\
  1-5    The line means that topic. `y` is the same as `1`.
  t      It means another topic: type its id, or words to search for.
  n      It means none of the topics, so no character should take it for one.
  w      It needs a topic or a reply that is still to be written. Make a note.
  a      Switch between teaching it for any time, and only after the reply shown.
  Enter  Leave it for now. So does `s`.
  u      Take back the last answer.
  q      Stop. Each answer is saved as you give it."""
_SHOWN_OF_A_REPLY = 220


class Teaching:
    """`done` has what came of each case so far, however the loop was left."""

    def __init__(self, story: Story, file: TaughtFile, cases: Sequence[Case]) -> None:
        self._story, self._file, self._cases = story, file, cases
        self._screen = QuotingScreen()
        self.done: list[TaughtEdit] = []

    @property
    def lessons(self) -> dict[Heard, Lesson]:
        return {
            heard: lesson
            for case, change in zip(self._cases, self.done, strict=False)
            for lesson in change.added
            for heard in case.times
            if heard.follows in lesson.after or not lesson.after
        }

    def run(self, keys: Keys) -> None:
        """Raises `EOFError` if the writer stops early."""
        while len(self.done) < len(self._cases):
            case = self._cases[len(self.done)]
            self._show(case)
            if (change := self._ask(keys, case)) is None:
                self._file.apply(self.done.pop().reversed())
                self._screen.note("Taken back.", "yellow")
            else:
                self.done.append(self._file.apply(change) if any(change) else change)
                self._screen.note(_confirmation(change), "green" if any(change) else "dim")

    def _ask(self, keys: Keys, case: Case) -> TaughtEdit | None:
        """None takes back the last answer."""
        heard, after, screen = case.heard, case.after, self._screen
        can_teach = heard.is_teachable
        topics = likely_topics(self._story, heard) if can_teach else []
        self._show_topics(heard, topics)
        while True:
            screen.aside(_key_hints(heard, len(topics), after))
            key, topic = keys.key(), None
            numbered = {str(number): id for number, id in enumerate(topics, start=1)}
            if key in ("", "s"):
                return TaughtEdit()
            if key == "q":
                raise EOFError
            if key == "w":
                return TaughtEdit(noted=(tidy(heard.words),))
            if key == "u" and self.done:
                return None
            if key == "a" and can_teach and heard.follows:
                after = not after
            elif key == "t" and can_teach:
                topic, topics = self._other_topic(keys, heard, topics)
            elif key == "n" and can_teach:
                topic = NO_TOPIC
            elif not (topic := numbered.get("1" if key == "y" else key)):
                screen.note(_HELP if key in ("?", "h") else "That key does nothing here.")
            if topic:
                return TaughtEdit(added=(lesson_for(heard, topic, after),))

    def _other_topic(
        self, keys: Keys, heard: Heard, topics: list[str]
    ) -> tuple[str | None, list[str]]:
        """The topic that is named; or else others to choose from."""
        story = self._story
        if not (name := keys.name("Topic: ", list(story.topics))):
            return None, topics
        try:
            return named_topic(story, name), topics
        except Fault as fault:
            unknown = fault.what
        reader = story.derived(Reader)
        near = (nearest(name, story.topics), *dict(reader.nearest(name, Game(story).scene())))
        found = [id for id in dict.fromkeys(near) if id and not reader.only_captures(id)]
        self._screen.note(f"{unknown}{' These are the nearest:' * bool(found)}", "yellow")
        self._show_topics(heard, found[:OFFERED] or topics)
        return None, found[:OFFERED] or topics

    def _show(self, case: Case) -> None:
        heard, screen, times = case.heard, self._screen, len(case.times)
        listener = heard.reading.listener
        parts = [f"{len(self.done) + 1} of {len(self._cases)}", heard.place]
        parts += [f"to {self._story.name_of(listener)}"] if listener else []
        screen.gap()
        screen.note(" · ".join(parts + [f"{times} times"] * (times > 1)), "bold")
        if previous := heard.previous:
            if previous.line:
                screen.quote(f"> {shortened(previous.line, _SHOWN_OF_A_REPLY)}", "dim")
            # A reply's end is what the next line takes up.
            if reply := shortened(tidy(previous.reply)[::-1], _SHOWN_OF_A_REPLY)[::-1]:
                screen.quote(reply, "dim")
        screen.quote(f"> {heard.line}", "bold cyan")
        if heard.reply:
            screen.quote(shortened(" ".join(heard.reply.split()), _SHOWN_OF_A_REPLY), "")
        screen.note(_diagnosis(heard), "yellow")

    def _show_topics(self, heard: Heard, topics: list[str]) -> None:
        story, width = self._story, max(map(len, topics), default=0)
        for number, id in enumerate(topics, start=1):
            texts = [text for text in story.derived(Phrasebook).texts(id) if text != spelt_id(id)]
            lack = "" if has_reply(story, heard.reading.listener, id) else "(no reply) "
            about = shortened(lack + "; ".join(texts[:3]), max(20, 68 - width))
            self._screen.note(f"  {number} `{id}`{' ' * (width - len(id))} {about}".rstrip())


def _diagnosis(heard: Heard) -> str:
    topic = meaning_of(heard.reading)
    if not heard.is_teachable:
        return f"Understood as {topic}, but no rule for it replied."
    if heard.options:
        what = f"Asked whether {listed([f'`{id}`' for id in heard.options], 'or')} was meant."
    elif topic:
        sure = f", {heard.confidence:.0%} sure" if heard.reading.guess else ""
        what = f"Guessed {topic}{sure}{'' if heard.answered else ', and no rule for it replied'}."
    else:
        what = "Not understood."
    if heard.taken_back:
        what += " The player took it back."
    if heard.meant or heard.routed:
        chosen = f"`{heard.meant}`" if heard.meant else "no topic"
        what += f" The {'model' if heard.routed else 'player'} chose {chosen}."
    return what


def _key_hints(heard: Heard, topics: int, after: bool) -> str:
    hints = ["`w` write", "`Enter` skip", "`u` undo", "`q` quit", "`?` help"]
    if not heard.is_teachable:
        return " · ".join(hints)
    picks = [f"`1-{topics}` pick" if topics > 1 else "`1` pick"] if topics else []
    first = " · ".join([*picks, "`t` other", "`n` none", *hints])
    if after:
        return f"It will count only after `{heard.follows}`; `a` makes it any time.\n{first}"
    return first


def _confirmation(change: TaughtEdit) -> str:
    for lesson in change.added:
        topic = "no topic" if lesson.topic == NO_TOPIC else f"`{lesson.topic}`"
        return f"Taught as {topic}{''.join(f', after `{id}`' for id in lesson.after)}."
    return "Noted, to write." if change.noted else "Skipped."
