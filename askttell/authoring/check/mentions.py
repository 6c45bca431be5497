"""Things and people that a character speaks of, but has nothing to say about."""

import re
from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.story.model import Story
from askttell.understanding.language import language_of
from askttell.understanding.packs import DEFAULT

_INSERT = re.compile(r"\{[^{}]*\}")
_VAGUE_DETERMINERS = ("that", "this", "some")
"""English ones that the pack does not list, since they also stand alone."""


def undiscussed_mentions(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    names = _Names(story)
    told = set()
    for step, action in reach.index.actions if names.can_be_mentioned else ():
        owner, rule = step.owner, step.rule
        voice = story.characters.get(action.by or owner)
        if voice is None or step not in reach.steps:
            continue
        discussed = voice.index.get("ask", {})
        prompts = {voice.id, owner, *(topic for _, topic in (rule.triggers if rule else ()))}
        # Someone who is being spoken to is not being spoken of.
        prompts.update(rule.hears or () if rule else ())
        for text in (text for spoken, texts in action.passages if spoken for text in texts):
            for id, words in names.within(text.words):
                if id in discussed or id in prompts or (voice.id, id) in told:
                    continue
                if not (rule and "undiscussed-mention" in rule.ignore):
                    told.add((voice.id, id))
                what = f'{voice.name} mentions "{words}", but has no answer if asked about `{id}`.'
                hint = f"Give {voice.id} a rule with `about: {id}`, or add `{id}` to one that fits."
                yield Finding("undiscussed-mention", text.at, what, hint, (rule,), id, words)


class _Names:
    """Finds the names of characters and things in speech. Aliases are too vague to count."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._language = language = language_of(story)
        normalise = language.normalise
        self._reads_as_english = language.pack.folder == DEFAULT
        others = _VAGUE_DETERMINERS if self._reads_as_english else language.demonstratives
        self._determiners = {*language.articles, *language.determiners, *others}
        self.can_be_mentioned = len(story.characters) + len(story.things) > 1
        self._ids: dict[tuple[str, ...], list[str]] = {}
        for id in (*story.characters, *story.things):
            # In a translation, an id is a word of another language.
            names = (story.name_of(id), story.topics[id].label or id)
            for name in dict.fromkeys(map(normalise, names)):
                self._ids.setdefault(tuple(name.split()), []).append(id)
        self._openings = {words[0] for words in self._ids if words}
        self._longest = max(map(len, self._ids))

    def within(self, speech: str) -> Iterator[tuple[str, str]]:
        speech = _INSERT.sub("", speech)
        if self._openings.isdisjoint(self._language.words(speech)):
            return
        found, start = list(self._language.tokens(speech)), 0
        while start < len(found):
            size = 1
            for end in range(min(len(found), start + self._longest), start, -1):
                if ids := self._ids.get(tuple(token.word for token in found[start:end])):
                    size, words = end - start, speech[found[start].start : found[end - 1].end]
                    if len(ids) == 1 and self._is_meant(
                        ids[0], words, speech[: found[start].start]
                    ):
                        yield ids[0], words
                    break
            start += size

    def _is_meant(self, id: str, words: str, before: str) -> bool:
        """`Will` is a person and `will` is not; `the ring` is a thing and `I'll ring` is not."""
        if " " in words or (id in self._story.characters and not words[:1].islower()):
            return True
        if self._reads_as_english and not words.isascii():
            return True  # Its language has determiners of its own, or none.
        return not self._determiners.isdisjoint(before.lower().split()[-3:])
