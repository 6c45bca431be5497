"""What Tab offers in a terminal, where there may also be the writer's commands."""

from collections.abc import Iterable

from askttell.control.completion import PlayerCompletion
from askttell.terminal.writer import as_writer


class Completion(PlayerCompletion):
    def _choices(self, words: list[str], begun: str) -> Iterable[str]:
        story = self._controller.game.story
        if as_writer(self._controller):
            from askttell.authoring.writer.controller import COMMANDS
            from askttell.authoring.writer.facts import values_for

            if not words:
                return [*COMMANDS, *super()._choices(words, begun)]
            if words in (["/set"], ["/facts"]):
                return story.facts
            if words == ["/memory"]:
                return story.topics
            if words == ["/teach"]:
                return [*story.topics, "none"]
            if words[0] == "/set" and words[2:] in ([], ["="]):
                return values_for(self._controller.game, words[1])
            if words[0].startswith("/"):
                return ()
        return super()._choices(words, begun)
