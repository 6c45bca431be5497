"""The same story for each engine: how to write it to a file, and how to play that file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from speed.quiz import question, replies

Player = Callable[[str], str]


class Engine(NamedTuple):
    suffix: str
    write: Callable[[list[str]], str]
    modules: tuple[str, ...]
    """Imported before the clock starts."""
    load: Callable[[Path], Player]


def write_askttell(topics: list[str]) -> str:
    rows = ["topics:", *(f"  {word}: [{question(word)}]" for word in topics)]
    rows += ["characters:", "  bob:", "    rules:"]
    for word in topics:
        for step, reply in enumerate(replies(word)):
            rows += [f"      {word}{step}:", f"        ask: {word}", f"        say: {reply}"]
            rows += [f"        when: {('AskedBefore', 'AskedRepeatedly')[step - 1]}"] * (step > 0)
    return "\n".join(rows)


def load_askttell(path: Path) -> Player:
    import askttell

    say = askttell.Session(askttell.load(path)).say
    return lambda line: say(line).text.removeprefix("Bob: ")


def write_aiml(topics: list[str]) -> str:
    rows = ['<aiml version="1.0.1">']
    for word in topics:
        first, second, third = replies(word)
        rows.append(
            f"<category><pattern>{question(word).upper()}</pattern><template>"
            f'<condition name="{word}"><li value="2">{third}</li>'
            f'<li value="1"><think><set name="{word}">2</set></think>{second}</li>'
            f'<li><think><set name="{word}">1</set></think>{first}</li>'
            "</condition></template></category>"
        )
    return "\n".join([*rows, "</aiml>"])


def load_aiml(path: Path) -> Player:
    import aiml

    kernel = aiml.Kernel()
    kernel.verbose(False)
    kernel.learn(str(path))
    return kernel.respond


def write_rivescript(topics: list[str]) -> str:
    rows = []
    for word in topics:
        first, second, third = replies(word)
        rows += [f"+ {question(word)}", f"* <get {word}> == 2 => {third}"]
        rows += [f"* <get {word}> == 1 => <set {word}=2>{second}", f"- <set {word}=1>{first}"]
    return "\n".join(rows)


def load_rivescript(path: Path) -> Player:
    import rivescript

    bot = rivescript.RiveScript()
    bot.load_file(str(path))
    bot.sort_replies()
    # It leaves plain triggers out of its pattern cache, and would compile them on every turn.
    for trigger, _ in bot._sorted["topics"]["random"]:
        bot._regexc["trigger"][trigger] = bot._brain.reply_regexp(None, trigger)
    return lambda line: bot.reply("player", line)


def write_table(topics: list[str]) -> str:
    return "\n".join(
        f"{step}\t{question(word)}\t{reply}"
        for word in topics
        for step, reply in enumerate(replies(word))
    )


def load_scan(path: Path) -> Player:
    """Rules sorted most demanding first, each tried against a list of everything said."""
    rows = [row.split("\t") for row in path.read_text().splitlines()]
    rules = sorted(((int(step), line, reply) for step, line, reply in rows), reverse=True)
    memories: list[str] = []

    def play(line: str) -> str:
        reply = next(say for n, asked, say in rules if asked == line and memories.count(line) >= n)
        memories.append(line)
        return reply

    return play


_ASKTTELL = ("askttell", "askttell.understanding.stages")
"""A game imports the second on its first line."""

ENGINES = {
    "askttell": Engine(".yaml", write_askttell, _ASKTTELL, load_askttell),
    "python-aiml": Engine(".aiml", write_aiml, ("aiml",), load_aiml),
    "RiveScript": Engine(".rive", write_rivescript, ("rivescript",), load_rivescript),
    "sorted scan": Engine(".tsv", write_table, ("csv",), load_scan),
}
