"""The misses of one story, in words."""

from collections.abc import Iterator, Sequence

from askttell.authoring.misses.fixes import FixWriter, as_yaml, merged
from askttell.authoring.misses.gathering import (
    INSISTING,
    NO_RULE,
    NOT_UNDERSTOOD,
    REFUSED,
    Miss,
)
from askttell.authoring.misses.grouping import MissGroup, by_owner
from askttell.authoring.misses.hearing import Heard, meaning_of
from askttell.loading.files.source import shortened
from askttell.play.game import Game
from askttell.story.model import Story
from askttell.story.names import NARRATOR, listed, nearest
from askttell.understanding.language import language_of
from askttell.understanding.reader import Reader

HEADING, CAUSE, TYPED, PLAIN, YAML = "heading", "cause", "typed", "plain", "yaml"
StyledRow = tuple[str, str]
"""Text and its kind."""

_LINES_SHOWN = 5


def report(story: Story, misses: Sequence[Miss]) -> Iterator[StyledRow]:
    fixer = FixWriter(story)
    for owner, groups in by_owner(language_of(story), misses).items():
        total = sum(len(group.misses) for group in groups)
        yield f"{_name(story, owner)}: {total} unanswered", HEADING
        for group in groups:
            yield "", PLAIN
            yield f"{len(group.misses):>4}  {_cause(story, group)}", CAUSE
            yield from _details(story, group)
            if fix := fixer.fix(group):
                yield "", PLAIN
                yield from ((row, YAML) for row in as_yaml(fix))
        yield "", PLAIN


def doubts(lines: Sequence[Heard]) -> Iterator[StyledRow]:
    """The guesses that may have been wrong, by what was guessed."""
    groups: dict[str, list[Heard]] = {}
    for heard in sorted(lines, key=lambda each: (not each.taken_back, each.confidence)):
        asked = listed([f"`{id}`" for id in heard.options], "or")
        cause = (
            f"Asked whether {asked} was meant" if asked else f"Guessed {meaning_of(heard.reading)}"
        )
        groups.setdefault(cause, []).append(heard)
    if groups:
        yield f"Doubtful guesses: {len(lines)}", HEADING
    for cause, group in sorted(groups.items(), key=lambda pair: -len(pair[1])):
        yield "", PLAIN
        yield f"{len(group):>4}  {cause}", CAUSE
        for heard in group[:_LINES_SHOWN]:
            sure = f"{heard.confidence:.0%} sure, " * bool(
                heard.reading.topic and heard.reading.guess
            )
            back = "taken back, " * heard.taken_back
            yield f"      > {shortened(heard.line, 200)}  ({back}{sure}{heard.place})", TYPED
        if more := group[_LINES_SHOWN:]:
            yield f"      and {len(more)} more", PLAIN
    if groups:
        yield "", PLAIN
        yield "`askttell teach STORY TRANSCRIPT...` goes through these, a key for each.", PLAIN
        yield "", PLAIN


def all_fixes(story: Story, misses: Sequence[Miss]) -> Iterator[str]:
    """As one file, to add to the story's folder."""
    fixer = FixWriter(story)
    return as_yaml(
        merged(
            fixer.fix(g) for groups in by_owner(language_of(story), misses).values() for g in groups
        )
    )


def _name(story: Story, owner: str | None) -> str:
    if owner is None:
        return "Nobody"
    return "The narrator" if owner == NARRATOR else story.name_of(owner)


def _cause(story: Story, group: MissGroup) -> str:
    first = group.first
    if first.cause == REFUSED:
        return f"Refused: {' '.join(first.reply.split())}"
    if first.cause == NOT_UNDERSTOOD:
        return f"Not understood: {shortened(first.words)}"
    who = "the narrator" if first.owner == NARRATOR else _name(story, first.owner)
    understood = f"Understood as `{first.topic}`, but"
    if first.cause == INSISTING:
        return f"{understood} {who} was insisting on an answer to `{first.question}`"
    verbs = dict.fromkeys(miss.verb for miss in group.misses)
    index = story.owners[first.owner or NARRATOR].index
    if first.cause == NO_RULE:
        others = [f"`{verb}`" for verb in index if first.topic in index[verb] and verb != "on"]
        only = f", except under {listed(others)}" if others else ""
        return f"{understood} {who} has no rule for it{only}"
    rules = {
        f"`{candidate.rule.id}`": None
        for verb in verbs
        for candidate in index[verb][first.topic or ""]
    }
    return f"{understood} {listed(list(rules))} did not fire then"


def _details(story: Story, group: MissGroup) -> Iterator[StyledRow]:
    lines, first = group.lines(), group.first
    for line, times in lines[:_LINES_SHOWN]:
        yield f"      > {shortened(line, 200)}{f'  ({times} times)' * (times > 1)}", TYPED
    if more := lines[_LINES_SHOWN:]:
        yield f"      and {len(more)} more like these", PLAIN
    yield f"      First at {first.at.file}:{first.at.line}", PLAIN
    if choices := [f"`{id}`" for id in first.choices]:
        advice = "If one was meant, give its rule an `answer` topic with these words."
        yield f"      On offer: {listed(choices)}. {advice}", PLAIN
    if first.topic is None and first.cause == NOT_UNDERSTOOD:
        if near := _nearest(story, group):
            advice = "If that was meant, add the words to its phrasings; or else:"
            yield f"      Nearest topic: `{near}`. {advice}", PLAIN
        else:
            yield "      Nearest topic: none is near.", PLAIN


def _nearest(story: Story, group: MissGroup) -> str | None:
    texts = list(dict.fromkeys(miss.words for miss in group.misses))[:_LINES_SHOWN]
    reader, scene = story.derived(Reader), Game(story).scene()
    found = [each for text in texts for each in reader.nearest(text, scene)[:1]]
    best = max(found, key=lambda candidate: candidate[1], default=None)
    return best[0] if best else nearest(texts[0], story.topics)
