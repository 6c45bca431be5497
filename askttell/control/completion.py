"""What Tab offers: commands, choices, who and what is present, and topics that spoil nothing."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from operator import itemgetter

from askttell.control.controller import PlayController
from askttell.control.phrase_completion import continuations
from askttell.control.slots import shown_slot, unaccented
from askttell.story.model import Story, Topic
from askttell.story.names import NARRATOR
from askttell.story.values import VALUE_TYPES
from askttell.understanding.generate.notices import notice_list
from askttell.understanding.generate.wording import is_sentence
from askttell.understanding.language import language_of
from askttell.understanding.match.phrasebook import Phrasebook
from askttell.understanding.reader import Reader
from askttell.world.wording import definite, grammar

_MOST_OFFERS = 40
_TEMPLATES = ("ask", "tell", "ask_for", "show", "give", "hello", "examine", "take", "drop", "go")


class PlayerCompletion:
    def __init__(self, controller: PlayController, saves: Callable[[bool], list[str]]) -> None:
        self._controller, self._saves = controller, saves

    def offers(self, typed: str) -> tuple[int, list[str]]:
        """How many characters at the end of `typed` to replace, and what could go there."""
        typed = typed.lstrip()
        if phrased := list(dict.fromkeys(islice(self._phrased(typed), _MOST_OFFERS))):
            return len(typed.rpartition(" ")[2]), phrased
        starts = [0, *(index + 1 for index, letter in enumerate(typed) if letter == " ")]
        # The longest unfinished name first, so that `old m` finds `old mine`.
        for start in starts[-6:]:
            begun = unaccented(typed[start:])
            words = unaccented(typed[:start]).replace(",", " , ").split()
            choices = chain(self._slot_values(words), self._choices(words, begun))
            fitting = (choice for choice in choices if unaccented(choice).startswith(begun))
            if found := list(dict.fromkeys(islice(fitting, _MOST_OFFERS))):
                return len(typed) - start, found
        return 0, []

    def on_offer(self) -> list[str]:
        """The choices that a number would pick from."""
        game = self._controller.game
        scene, askers = game.scene(), () if game.ended else (*game.scene().present(), NARRATOR)
        return [choice.text for id in askers for choice in scene.choices(id)]

    def _cues(self, *keys: str) -> list[str]:
        """The words of the pack's `tab_` entries, as typed words are compared."""
        story = self._controller.game.story
        return [unaccented(word) for key in keys for word in notice_list(story, f"tab_{key}")]

    def _next_word(self, key: str) -> list[str]:
        return notice_list(self._controller.game.story, f"tab_before_{key}")[:1]

    def _phrased(self, typed: str) -> Iterator[str]:
        """From the start of the last word, in a language whose names change with their place."""
        story = self._controller.game.story
        templates = language_of(story).templates
        if not grammar(story).inflects:
            return
        start, _, begun = unaccented(typed).rpartition(" ")
        if start in self._cues("going"):
            yield from (way for way in self._ways(False) if unaccented(way).startswith(begun))
        for verb in _TEMPLATES:
            fillers, offered = partial(self._fillers, verb), set[str]()
            for template in templates[verb]:
                for name, line in continuations(template, fillers, typed):
                    if name not in offered:
                        offered.add(name)
                        yield line.split(" ", typed.count(" "))[-1]

    def _fillers(self, verb: str, blank: str, before: Mapping[str, str]) -> Iterator[str]:
        game = self._controller.game
        story, scene = game.story, game.scene()
        ids: Iterable[str]
        if blank == "who":
            ids = scene.present()
        elif verb in ("ask", "tell", "ask_for"):
            listeners = self._listeners(unaccented(before.get("who", "")).split())
            ids = (id for each in listeners for id in game.unspoiled_topics(each))
        else:
            ids = scene.exits().values() if verb == "go" else self._things()
        for id in ids:
            if id in story.positions or id in story.places:
                yield definite(game.context, id)
            elif not story.topics[id].slots:
                label = story.derived(Reader).label(id)
                if not is_sentence(language_of(story), label):
                    yield grammar(story).phrasing(label)

    def _choices(self, words: list[str], begun: str) -> Iterable[str]:
        if not words:
            return self._openers(begun)
        cues, story = self._cues, self._controller.game.story
        if len(words) > 1 and words[-1] in cues("articles"):
            words = words[:-1]
        verb, last = words[0], words[-1]
        if verb in cues("saving", "restoring"):
            slots = self._saves(verb not in cues("saving")) if len(words) == 1 else ()
            return [shown_slot(story, slot) for slot in slots]
        if verb in cues("going"):
            return self._ways(by_name=last in cues("before_place"))
        if last in cues("before_topic") or (len(words) == 1 and verb in cues("short_asking")):
            return self._topics(words, begun)
        if last in cues("before_person"):
            return self._people()
        if verb in cues("things"):
            if last in (verb, *cues("at")):
                return [*map(self._name, self._things()), *self._people()]
            return self._next_word("person") if not grammar(story).inflects else ()
        if verb in cues("greeting", "talking", "asking"):
            return self._after_a_verb_of_speech(words)
        return ()

    def _openers(self, begun: str) -> Iterator[str]:
        yield from self.on_offer()
        yield from language_of(self._controller.game.story).completions
        yield from self._people()
        yield from self._ways(by_name=False)
        yield from self._topics([], begun) if begun else ()

    def _after_a_verb_of_speech(self, words: list[str]) -> list[str]:
        about = self._next_word("topic")
        if len(words) > 1:
            named = self._named_in(words) and not set(words) & set(self._cues("before_topic"))
            return about if named else []
        if words[0] in self._cues("talking"):
            return self._next_word("person")
        return [*self._people(), *(about if words[0] in self._cues("asking") else [])]

    def _name(self, id: str) -> str:
        game = self._controller.game
        return game.name_of(id) if grammar(game.story).inflects else game.name_of(id).lower()

    def _people(self) -> list[str]:
        return [self._name(id) for id in self._controller.game.scene().present()]

    def _things(self) -> list[str]:
        game = self._controller.game
        scene = game.scene()
        return [
            id
            for id in game.story.things
            if scene.is_here(id) and (scene.holds(id) or scene.may_suggest(id, scene.talking_to))
        ]

    def _ways(self, by_name: bool) -> list[str]:
        game = self._controller.game
        exits = game.scene().exits()
        return (
            [*map(self._name, exits.values())] if by_name else [*map(game.story.exit_name, exits)]
        )

    def _topics(self, words: list[str], begun: str) -> Iterator[str]:
        """One name for each topic: its usual one, or whichever the player has begun."""
        game = self._controller.game
        scene, reader = game.scene(), game.story.derived(Reader)
        names, now = game.story.derived(_Names), scene.names()
        for each in self._listeners(words):
            topics = game.unspoiled_topics(each)
            if not begun:
                yield from (names.openings.get(id) or reader.label(id, now) for id in topics)
            elif fitting := names.starting(begun) | dict(now):
                yield from (fitting[topic] for topic in topics if topic in fitting)

    def _slot_values(self, words: list[str]) -> Iterator[str]:
        """What could fill a slot, if the words end as some phrasing does just before one."""
        game = self._controller.game
        story, scene = game.story, game.scene()
        typed = story.derived(_Names).language.words(" ".join(words))
        leads = story.derived(_Names).leads
        if typed[-1:] and typed[-1] in self._cues("articles") and typed[-1] not in leads:
            typed = typed[:-1]
        for listener in self._listeners(words) if typed and typed[-1] in leads else ():
            open_topics = set(game.unspoiled_topics(listener))
            for topic, runs, kind in leads[typed[-1]]:
                is_begun = (
                    " ".join(runs[0]) in " ".join(typed) and typed[-len(runs[-1]) :] == runs[-1]
                )
                if is_begun and topic in open_topics:
                    ids = (id for id in story.members(kind) if scene.may_suggest(id, listener))
                    yield from (self._called(id) for id in ids if id != listener)

    def _called(self, id: str) -> str:
        game = self._controller.game
        if id in game.story.positions or id in game.story.places:
            return self._name(id)
        return game.story.derived(Reader).label(id)

    def _listeners(self, words: list[str]) -> Sequence[str]:
        scene = self._controller.game.scene()
        listener = self._named_in(words) or scene.talking_to
        return [listener] if listener else scene.present()

    def _named_in(self, words: list[str]) -> str | None:
        game = self._controller.game
        for id in game.scene().present():
            character = game.story.characters[id]
            names = unaccented(" ".join((id, game.name_of(id), *character.aliases))).split()
            if any(word in names and word not in self._cues("articles") for word in words):
                return id
        return None


class _Names:
    """Every topic's phrasings, sorted so that those with one beginning are found at once."""

    def __init__(self, story: Story) -> None:
        reader = story.derived(Reader)
        self._rows = sorted(
            (unaccented(name), rank, topic.id, name)
            for topic in story.topics.values()
            for rank, name in enumerate(_phrasings(topic, reader))
        )
        self.language = language_of(story)
        self.openings = {
            id: next(_phrasings(topic, reader), "")
            for id, topic in story.topics.items()
            if topic.slots
        }
        """How each topic with slots begins."""
        self.leads: dict[str, list[tuple[str, list[tuple[str, ...]], str]]] = {}
        """By the word just before a slot: the topic, the runs of words so far, and the kind."""
        for id, patterns in story.derived(Phrasebook).slotted.items() if self.openings else ():
            for pattern in patterns:
                for at, name in enumerate(pattern.names):
                    runs, kind = list(map(tuple, pattern.runs[: at + 1])), pattern.slots.get(name)
                    if runs[-1] and kind and kind not in VALUE_TYPES:
                        self.leads.setdefault(runs[-1][-1], []).append((id, runs, kind))

    def starting(self, begun: str) -> dict[str, str]:
        """Topic to its first phrasing that starts this way."""
        first, last = (bisect_left(self._rows, (edge,)) for edge in (begun, f"{begun}\U0010ffff"))
        by_rank = sorted(self._rows[first:last], key=itemgetter(1), reverse=True)
        return {topic: name for _, _, topic, name in by_rank}


def _phrasings(topic: Topic, reader: Reader) -> Iterator[str]:
    if topic.slots:  # Each as far as its first slot, where Tab goes on to the values.
        yield from filter(None, (each.partition("{")[0].strip() for each in topic.phrases))
        return
    yield from (phrase for phrase in topic.phrases if "{" not in phrase)
    yield topic.spelt
    if topic.standard:
        yield reader.label(topic.id)
