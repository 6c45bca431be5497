"""Checks texts that insert `{expression}`, or choose words by `{condition: this|that}`."""

import re

from askttell.expressions.checker import Namespace, TypeChecker
from askttell.expressions.declarations import Written
from askttell.expressions.ids import BROKEN, UNKNOWN
from askttell.expressions.syntax import Unreadable, too_complex
from askttell.story.limits import EXPRESSION_DEPTH
from askttell.story.problems import Position
from askttell.story.trees import Alternatives, BuiltinCall, Constant, Expression, Span, Template
from askttell.story.values import NUMBER, TEXT, TRUTH, described

PLURAL_FORM = "(plural form)"
JOINED, REWORDED = "(joined)", "(reworded)"

_SIGNS = re.compile(r"\{\{|\}\}|\{")
_SIGNS_IN_A_PART = re.compile(r"\{\{|[{}|]")
_EXPRESSION = re.compile(r"""(?:"[^"{]*"|(?<!\w)'[^'{}]*'|“[^”{}]*”|‘[^’{}]*’|[^{}:])*+""")


def check_template(names: Namespace, words: str, at: Position) -> Template | None:
    """None for words that can be shown as they are, or that are at fault."""
    if "{" not in words and "}}" not in words:
        return None
    checker = TypeChecker(names, "text")
    checker.source = Written(words, at)
    try:
        return _template(checker, 0, 0)[0]
    except Unreadable as fault:
        checker.fail(fault.code, fault.offset, fault.what, fault.hint)
        return None


def _template(checker: TypeChecker, start: int, depth: int) -> tuple[Template, int]:
    """The whole text or, inside a value, one part of it. Also gives where that stops."""
    text, signs = checker.source.text, _SIGNS_IN_A_PART if depth else _SIGNS
    between, done = [""], start
    inserts: list[Expression] = []
    while True:
        found = signs.search(text, done)
        end = found.start() if found else len(text)
        between[-1] += text[done:end]
        if found is None or found[0] in ("}", "|"):
            break
        if found[0] == "{":
            insert, done = _value(checker, end, depth)
            between[-1], insert = _agreeing(checker, between[-1], insert)
            inserts.append(insert)
            between.append("")
        else:
            between[-1] += found[0][0]
            done = found.end()
    if depth:
        between[0] = between[0].lstrip()
        between[-1] = between[-1].rstrip()
    span = Span(checker.source.at, start, end)
    return Template(tuple(inserts), tuple(between), type=TEXT, text=text[start:end], span=span), end


def _agreeing(checker: TypeChecker, before: str, insert: Expression) -> tuple[str, Expression]:
    """The value as its language shows it. It takes over a word such as `von`, which may change."""
    grammar = checker.declared.grammar

    def within(builtin: str, *first: Expression) -> Expression:
        shown = Template((insert,), ("", ""), type=TEXT, text=insert.text, span=insert.span)
        return BuiltinCall((*first, shown), builtin, type=TEXT, text=insert.text, span=insert.span)

    if insert.type in (NUMBER, TRUTH):
        return before, within(REWORDED) if grammar.rewords_values else insert
    if grammar.joining_words and insert.type != UNKNOWN and not isinstance(insert, Alternatives):
        last = re.search(r"(?<!\w)(\w+) \Z", before)
        if last and last[1].lower() in grammar.joining_words:
            return before[: last.start()], within(JOINED, Constant(last[0], type=TEXT))
    return before, insert


def _value(checker: TypeChecker, brace: int, depth: int) -> tuple[Expression, int]:
    """What the brace opens, and where the text goes on."""
    source = checker.source
    text, found = source.text, _EXPRESSION.match(source.text, brace + 1)
    end = found.end() if found else brace + 1
    if depth > EXPRESSION_DEPTH:
        raise too_complex(brace)
    if not text[brace + 1 : end].strip() or text[end : end + 1] not in ("}", ":"):
        what = "This `{` does not hold an expression closed by `}`."
        hint = "Close it, as in `{gold}`. For a brace itself, write `{{`."
        return checker.fail("bad-expression", brace, what, hint), brace + 1
    if text[end] == "}" and re.fullmatch(r"[^|\"']+(?:\|[^|\"']+)+", text[brace + 1 : end]):
        what = "Nothing says which of these to show."
        hint = "Put a condition first, as in `{rich: this|that}`. For variety, give `say` a list."
        return checker.fail("bad-expression", brace, what, hint), end + 1
    value = checker.whole(source, None, (brace + 1, end))
    parts: list[Template] = []
    while text[end] != "}":
        part, end = _template(checker, end + 1, depth + 1)
        parts.append(part)
        if end == len(text):
            hint = "Close it, as in `{rich: this|that}`."
            raise Unreadable(brace, "This `{` is never closed by `}`.", hint)
    if parts and value.type != UNKNOWN:
        value = _alternatives(checker, value, parts, Span(source.at, brace, end + 1))
    return value, end + 1


def _alternatives(
    checker: TypeChecker, value: Expression, parts: list[Template], span: Span
) -> Expression:
    forms, name = checker.declared.grammar.plurals, value.text
    if value.type == TRUTH and len(parts) <= 2:
        selector = value
    elif value.type == NUMBER and len(parts) == len(forms):
        # The rules go with the text, since an untranslated one keeps its own language's forms.
        rules = (Constant(rule, type=TEXT) for rule in forms.values())
        selector = BuiltinCall((value, *rules), PLURAL_FORM, type=NUMBER, text=name)
    else:
        if value.type == TRUTH:
            what = "A condition chooses between two texts at most."
            hint = "Put one inside another: `{rich: this|{poor: that|the other}}`."
        elif value.type == NUMBER:
            what = f"A number chooses among {len(forms)} plural forms: {', '.join(forms)}."
            hint = f"Write `{{{name}: coin|coins}}`, or compare it: `{{{name} > 0: this|that}}`."
        else:
            what = f"`{name}` is {described(value.type)}, so it cannot choose a text."
            other = '"something"' if value.type == TEXT else "nothing"
            hint = f"Compare it, as in `{{{name} != {other}: this|that}}`."
        checker.fail("wrong-type", span.start, what, hint)
        return BROKEN
    text = checker.source.text[span.start : span.end]
    return Alternatives((selector, *parts), type=TEXT, text=text, span=span)
