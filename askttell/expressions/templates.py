"""Compiles texts that insert `{expression}`."""

import re
from typing import Any

from askttell.expressions import numbers
from askttell.expressions.compiler import Compiler, Unit
from askttell.expressions.declarations import Source
from askttell.story.code import NUMBER, TEXT, TRUTH, Node, Text
from askttell.story.names import printable
from askttell.story.problems import Position

_BRACES = re.compile(r"""\{\{|\}\}|\{((?:"[^"{]*"|[^{}])*+)\}|\{""")


def compile_text(compiler: Compiler, words: str, at: Position) -> Text:
    if "{" not in words and "}}" not in words:
        return Text(words, at)
    unit = Unit(compiler, "text")
    source = unit.source = Source(words, at)
    pieces: list[str | Node] = []
    done = 0
    for found in _BRACES.finditer(words):
        pieces.append(words[done : found.start()])
        done = found.end()
        if found[0] in ("{{", "}}"):
            pieces.append(found[0][0])
        elif found[1] and found[1].strip():
            pieces.append(unit.whole(source, None, found.span(1)))
        else:
            what = "This `{` does not hold an expression closed by `}`."
            mend = "Close it, as in `{gold}`. For a brace itself, write `{{`."
            unit.fail("bad-expression", found.start(), what, mend)
    pieces.append(words[done:])

    def fill(context: Any) -> str:
        return "".join([each if isinstance(each, str) else shown(each, context) for each in pieces])

    return Text(words, at, tuple(each for each in pieces if isinstance(each, Node)), fill)


def shown(node: Node, context: Any) -> str:
    """A value as the player reads it. It is never read again as a template."""
    value = node.evaluate(context)
    if node.type == NUMBER:
        return numbers.show(value)
    if node.type == TRUTH:
        return "true" if value else "false"
    if node.type == TEXT:
        return printable(value)
    return str(context.state.story.name_of(value)) if value else "nothing"
