"""Checks texts that insert `{expression}`."""

import re

from askttell.expressions.checker import Namespace, TypeChecker
from askttell.expressions.declarations import Written
from askttell.story.problems import Position
from askttell.story.trees import Expression, Span, Template, Text
from askttell.story.values import TEXT

_BRACES = re.compile(r"""\{\{|\}\}|\{((?:"[^"{]*"|[^{}])*+)\}|\{""")


def check_text(names: Namespace, words: str, at: Position) -> Text:
    if "{" not in words and "}}" not in words:
        return Text(words, at)
    checker = TypeChecker(names, "text")
    source = checker.source = Written(words, at)
    between = [""]
    inserts: list[Expression] = []
    done = 0
    for found in _BRACES.finditer(words):
        between[-1] += words[done : found.start()]
        done = found.end()
        if found[0] in ("{{", "}}"):
            between[-1] += found[0][0]
        elif found[1] and found[1].strip():
            inserts.append(checker.whole(source, None, found.span(1)))
            between.append("")
        else:
            what = "This `{` does not hold an expression closed by `}`."
            hint = "Close it, as in `{gold}`. For a brace itself, write `{{`."
            checker.fail("bad-expression", found.start(), what, hint)
    between[-1] += words[done:]
    span = Span(at, 0, len(words))
    return Text(
        words, at, Template(tuple(inserts), tuple(between), type=TEXT, text=words, span=span)
    )
