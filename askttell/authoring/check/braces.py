"""`{gold}` written where braces are not filled in, so that the player would see them."""

import re
from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.story.problems import Position
from askttell.story.rules import Rule
from askttell.story.trees import Constant
from askttell.story.values import TEXT

# With a colon in them, braces are more likely to be data for a host.
_INSERT = re.compile(r"\{ *+[^\W\d][^{}:]*+\}")
_HINT = (
    "Braces are filled in only in `say`, `narrate`, `choice`, `name`, `description` and `intro`, "
    "so put it there. "
    "To copy one text fact to another, leave out the quotes and braces: `do: source = rumour`."
)


def unfilled_braces(reach: Reachability) -> Iterator[Finding]:
    for words, at, rule in _plain_texts(reach):
        for insert in _INSERT.findall(words):
            what = f"`{insert}` is not filled in here: it is kept as it is, braces and all."
            yield Finding("unfilled-braces", at, what, _HINT, (rule,), insert, insert)


def _plain_texts(reach: Reachability) -> Iterator[tuple[str, Position, Rule | None]]:
    story = reach.story
    for site in reach.index.sites:
        for part in site.parts():
            if isinstance(part, Constant) and part.type == TEXT:
                yield str(part.value), site.at, site.rule
    yield from ((str(fact.first), fact.at, None) for fact in story.facts.values())
