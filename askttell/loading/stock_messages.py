"""Gives a story its stock messages: its language's, under its own and their translations."""

from askttell.expressions.declarations import Written
from askttell.loading.outline import Outline
from askttell.loading.translation.translator import Wanted
from askttell.story import messages
from askttell.story.names import did_you_mean
from askttell.story.problems import Report


def read_messages(outline: Outline) -> dict[str, str]:
    values, report = outline.values, outline.report
    source, played, translator, _ = outline.languages
    own = {}
    for name, (key, node) in values.under(outline.top, "messages").items():
        if name not in messages.STOCK:
            hint = did_you_mean(key.text, messages.STOCK, "The reference lists them.")
            report.error("unknown-key", key.at, f"There is no message `{key.text}`.", hint)
        elif text := values.scalar(node, "text"):
            own[name] = _checked(report, name, Written(text.text.rstrip("\n"), text.at))
    texts = dict(played.messages) | {name: written.text for name, written in own.items()}
    if translator:
        at = outline.narrator.at
        lacking = {
            name: Written(text, at)
            for name, text in source.messages.items()
            if not played.has_message(name)
        }
        for name, written in (lacking | own).items():
            wanted = Wanted(written.at, "One of the engine's stock messages.")
            found = translator.text(f"message: {name}", written.text, wanted)
            texts[name] = (_checked(report, name, found) if found else written).text
    return texts


def _checked(report: Report, name: str, written: Written) -> Written:
    allowed = messages.blanks(messages.STOCK[name]) + messages.SPARE_BLANKS.get(name, [])
    for blank in messages.blanks(written.text):
        if blank.strip().lower() not in allowed:
            usable = " and ".join(f"`{{{each}}}`" for each in allowed) or "no blanks"
            what = f"This message has nothing to put in `{{{blank}}}`."
            report.error("unknown-name", written.at, what, f"It can use {usable}.")
    return written
