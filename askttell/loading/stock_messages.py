"""Gives a story its stock messages: its language's, under its own and their translations."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from askttell.expressions.declarations import Written
from askttell.loading.outline import Outline
from askttell.loading.translation.translator import Wanted
from askttell.story import messages
from askttell.story.names import did_you_mean
from askttell.story.problems import Report
from askttell.understanding.generate.grammar import grammar_of
from askttell.understanding.generate.notices import blanks_of
from askttell.understanding.language import Language, language_named


class StockMessages(Mapping[str, str]):
    """A story's own, over its pack's. Those are not parsed until one is wanted."""

    def __init__(self, language: Language, own: dict[str, str]) -> None:
        self._language, self._own = (language.code, language.additions), own

    @cached_property
    def _texts(self) -> dict[str, str]:
        return language_named(*self._language).pack["messages"] | self._own

    def __getstate__(self) -> dict[str, object]:
        """A pickled story is the same whether or not it has been played."""
        return {"_language": self._language, "_own": self._own}

    def __getitem__(self, key: str) -> str:
        return self._texts[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def read_messages(outline: Outline) -> StockMessages:
    values, report = outline.values, outline.report
    source, played, translator, _ = outline.languages
    own = {}
    for name, (key, node) in values.under(outline.top, "messages").items():
        if name not in source.pack["messages"]:
            hint = did_you_mean(key.text, source.pack["messages"], "The reference lists them.")
            report.error("unknown-key", key.at, f"There is no message `{key.text}`.", hint)
        elif text := values.scalar(node, "text"):
            own[name] = _checked(
                report, source, name, Written(text.text.rstrip("\n"), text.at), lone_braces=True
            )
    if translator:
        lacking = {
            name: Written(text, outline.narrator.at)
            for name, text in source.pack["messages"].items()
            if text and not played.has_message(name)
        }
        for name, written in (lacking | own).items():
            wanted = Wanted(written.at, "One of the engine's stock messages.")
            found = translator.text(f"message: {name}", written.text, wanted)
            own[name] = _checked(report, played, name, found) if found else written
    return StockMessages(played, {name: written.text for name, written in own.items()})


def _checked(
    report: Report, language: Language, name: str, written: Written, lone_braces: bool = False
) -> Written:
    allowed, cases = blanks_of("messages", name), grammar_of(language).cases
    for what, hint in messages.blank_faults(written.text, allowed, cases, lone_braces):
        report.error("unknown-name", written.at, what, hint)
    return written
