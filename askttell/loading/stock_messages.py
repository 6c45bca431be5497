"""Gives a story its stock messages: its language's, under its own and their translations."""

from askttell.expressions.declarations import Written
from askttell.loading.outline import Outline
from askttell.loading.translation.translator import Wanted
from askttell.story import messages
from askttell.story.names import did_you_mean
from askttell.story.problems import Report
from askttell.understanding.generate.grammar import grammar_of
from askttell.understanding.generate.notices import blanks_of
from askttell.understanding.language import Language


def read_messages(outline: Outline) -> dict[str, str]:
    values, report = outline.values, outline.report
    source, played, translator, _ = outline.languages
    stock, own = source.pack["messages"], {}
    for name, (key, node) in values.under(outline.top, "messages").items():
        if name not in stock:
            hint = did_you_mean(key.text, stock, "The reference lists them.")
            report.error("unknown-key", key.at, f"There is no message `{key.text}`.", hint)
        elif text := values.scalar(node, "text"):
            own[name] = _checked(report, source, name, Written(text.text.rstrip("\n"), text.at))
    texts: dict[str, str] = played.pack["messages"] | {
        name: written.text for name, written in own.items()
    }
    if translator:
        at = outline.narrator.at
        lacking = {
            name: Written(text, at)
            for name, text in stock.items()
            if text and not played.has_message(name)
        }
        for name, written in (lacking | own).items():
            wanted = Wanted(written.at, "One of the engine's stock messages.")
            found = translator.text(f"message: {name}", written.text, wanted)
            texts[name] = (_checked(report, played, name, found) if found else written).text
    return texts


def _checked(report: Report, language: Language, name: str, written: Written) -> Written:
    allowed, cases = blanks_of("messages", name), grammar_of(language).cases
    for what, hint in messages.blank_faults(written.text, allowed, cases):
        report.error("unknown-name", written.at, what, hint)
    return written
