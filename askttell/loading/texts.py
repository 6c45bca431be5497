"""Builds one owner's texts, each with its site and in the language being played."""

from askttell.expressions.checker import Namespace
from askttell.expressions.templates import check_template
from askttell.loading.translation.languages import Languages
from askttell.loading.translation.translator import Translator, Wanted
from askttell.state.records import new
from askttell.story.problems import Position
from askttell.story.trees import Text
from askttell.understanding.generate.grammar import grammar_of


class TextBuilder:
    def __init__(self, names: Namespace, languages: Languages) -> None:
        self._names, self._languages, self._translator = names, languages, languages.translator
        self.begin("", "")

    def begin(self, site: str, context: str) -> None:
        """Starts on the texts of one rule or the like. `context` names it in a PO file, where the
        users of a rulebook share one entry."""
        self._site, self._context = site, context
        self._times: dict[tuple[str, str], int] = {}

    def build(self, words: str, at: Position, voice: str) -> Text:
        """No number of a variant or beat goes into its site, so that reordering changes no id."""
        site = f"{self._site}#{voice}" if voice else self._site
        times = self._times[site, words] = self._times.get((site, words), 0) + 1
        site = site if times == 1 else f"{site}#{times}"
        text = new(Text, (words, at, check_template(self._names, words, at), site, words))
        return self._translated(self._translator, text) if self._translator else text

    def _translated(self, translator: Translator, text: Text) -> Text:
        found = translator.text(self._context, text.words, Wanted(text.at))
        if found is None:
            return text
        declared = self._names.declared
        own, declared.grammar = declared.grammar, grammar_of(self._languages.played)
        self._names.original = text.words
        template = check_template(self._names, *found)
        declared.grammar, self._names.original = own, ""
        if text.template and text.template.args and "{" not in found.text:
            what = f"This leaves out the story's `{{{text.template.args[0].text.strip('{}')}}}`."
            hint = "Copy it in as it is, braces and all."
            self._names.report.warning("lost-value", found.at, what, hint)
        return text._replace(words=found.text, at=found.at, template=template)
