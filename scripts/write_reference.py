"""Fills in the manual's tables from the engine's own. Run it after adding a key or a built-in.

A table stands between `<!-- table: NAME -->` and `<!-- end -->`.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from askttell.story.keys import SECTIONS, TRIGGERS
from askttell.understanding.packs import DEFAULT, shipped_section
from askttell.world.library import LIBRARY

DOCS = Path(__file__).parent.parent / "docs"
PAGES = [DOCS / name for name in ("reference.md", "rules.md", "expressions.md", "time.md")]
MARKED = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)

SHAPES = {
    "text": "text",
    "texts": "text, or a list of variants",
    "words": "phrases",
    "name": "a name",
    "names": "names",
    "number": "a number",
    "whole": "a whole number",
    "truth": "`true` or `false`",
    "value": "a value",
    "condition": "conditions",
    "effects": "effects",
}


def in_words(shape: str) -> str:
    if shape.startswith("map of "):
        return f"name → {in_words(shape.removeprefix('map of '))}"
    if shape.startswith("list of "):
        return f"a list of {shape.removeprefix('list of ')}s"
    if "|" in shape:
        return ", ".join(f"`{word}`" for word in shape.split("|"))
    return SHAPES.get(shape) or f"{'an' if shape[0] in 'aeiou' else 'a'} {shape}"


def key_table(section: str, names: Iterable[str]) -> str:
    rows = []
    for name in names:
        key = SECTIONS[section][name]
        holds = ", or ".join(in_words(shape) for shape in (key.shape, key.otherwise) if shape)
        rows.append((f"`{name}`", holds, key.meaning))
    return table(("Key", "Holds", "Meaning"), rows)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        escaped = (cell.replace("|", r"\|").replace("\n", " ") for cell in cells)
        return f"| {' | '.join(escaped)} |\n"

    return line(header) + "|---" * len(header) + "|\n" + "".join(map(line, rows))


def tables() -> dict[str, str]:
    shared_with_actions = SECTIONS["action"].keys() - {"when"}
    rule_keys = [key for key in SECTIONS["rule"] if key not in {*TRIGGERS, *shared_with_actions}]
    triggers = [(f"`{name}`", SECTIONS["rule"][name].meaning) for name in TRIGGERS]
    conditions = [(f"`{c.usage}`", c.help) for c in LIBRARY.conditions.values()]
    effects = [
        (f"`{each.form}`", each.help + " Not for the narrator." * each.personal)
        for each in LIBRARY.effects.values()
        if not each.is_hidden
    ]
    return {
        **{section: key_table(section, keys) for section, keys in SECTIONS.items()},
        "rule": key_table("rule", rule_keys),
        "triggers": table(("Trigger", "Meaning"), triggers),
        "conditions": table(("Name", "Meaning"), conditions),
        "effects": table(("Effect", "Meaning"), effects),
        "messages": table(
            ("Key", "Text"),
            [(f"`{key}`", text) for key, text in shipped_section(DEFAULT, "messages").items()],
        ),
    }


def filled(page: str) -> str:
    made = tables()
    return MARKED.sub(lambda found: f"{found[1]}\n{made[found[2]]}\n{found[3]}", page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(filled(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
