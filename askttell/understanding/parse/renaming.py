"""Lets a player use a name that has changed in play."""

from collections.abc import Mapping

from askttell.story.model import Story
from askttell.understanding.match.phrasebook import Phrasebook


def by_ids(story: Story, text: str, names: Mapping[str, str]) -> str | None:
    """The line with an id, or its label, in place of each such name; None if it holds none.

    One word of a name will do, if the story has no other use for that word.
    """
    book = story.derived(Phrasebook)
    language = book.language
    if language.normalise(text) in book.written:
        return None
    known: dict[tuple[str, ...], set[str]] = {}
    for id, name in names.items():
        words = language.words(name)
        telling = (w for w in words if not language.is_small(w) and w not in language.untelling)
        for each in (words, *((word,) for word in telling if word not in book.written)):
            if id not in book.written.get(" ".join(each), ()):
                known.setdefault(each, set()).add(id)
    tokens, changed, at = list(language.tokens(text)), text, 0
    words = tuple(token.word for token in tokens)
    longest, shift = max(map(len, known), default=0), 0
    while at < len(words):
        sizes = (size for size in range(longest, 0, -1) if len(words[at : at + size]) == size)
        size = next((n for n in sizes if len(known.get(words[at : at + n], ())) == 1), 0)
        if size:
            (id,) = known[words[at : at + size]]
            start, end = tokens[at].start + shift, tokens[at + size - 1].end + shift
            changed = changed[:start] + story.topics[id].spelt + changed[end:]
            shift += len(story.topics[id].spelt) - (end - start)
        at += size or 1
    return changed if changed != text else None
