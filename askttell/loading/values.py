"""Reads nodes as the shapes that keys call for, reporting those that do not fit."""

import re
from collections.abc import Iterable

from askttell.expressions.declarations import Written
from askttell.expressions.numbers import tidy
from askttell.loading.nodes import Broken, Mapping, Node, Scalar, Sequence, is_blank, items_of
from askttell.loading.unknown_keys import unknown_key
from askttell.story.keys import SECTIONS
from askttell.story.limits import LARGEST_NUMBER
from askttell.story.names import listed
from askttell.story.problems import Report
from askttell.story.values import Value

Entries = dict[str, tuple[Scalar, Node]]

_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+][0-9]+)?")
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_QUOTED = re.compile(r""""[^"]*"|(?<!\w)'[^']*'""")
_SHAPES = {Scalar: "a single value", Sequence: "a list", Mapping: "a set of keys"}


class Values:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.unmodelled_keys: set[str] = set()
        self._modelled = {
            section: {name for name, key in keys.items() if key.modelled}
            for section, keys in SECTIONS.items()
        }

    def entries(self, node: Node | None, example: str = "name: value") -> Entries:
        """Reads a mapping whose keys the writer chooses. One left blank is empty."""
        if isinstance(node, Mapping):
            return node.entries
        if node and not is_nothing(node):
            self.misshapen(node, "keys", f"Put each on a line of its own, as `{example}`.")
        return {}

    def under(self, entries: Entries, key: str) -> Entries:
        return self.entries(entries[key][1]) if key in entries else {}

    def section(self, node: Node | None, section: str) -> Entries:
        """Reads a mapping whose keys are those of a section of `story/keys.py`."""
        known = SECTIONS[section]
        if not isinstance(node, Mapping):
            return self.entries(node, f"{_EXAMPLES.get(section) or next(iter(known))}: ...")
        if not node.entries.keys() <= self._modelled[section]:
            for name, (key, value) in node.entries.items():
                if name not in known:
                    self.report.fault(unknown_key(key, value, section), key.at)
                elif not known[name].modelled:
                    self.unmodelled_keys.add(name)
        return node.entries

    def misshapen(self, node: Node, wanted: str, hint: str) -> None:
        if not isinstance(node, Broken):
            found = "nothing" if is_blank(node) else _SHAPES[type(node)]
            what = f"There is {found} here, where {wanted} should be."
            self.report.error("wrong-shape", node.at, what, hint)

    def scalar(self, node: Node, wanted: str) -> Scalar | None:
        if isinstance(node, Scalar) and (node.text or node.quoted):
            return node
        hint = "Fill it in, or take the key out." if is_blank(node) else "Write it on one line."
        if isinstance(node, Mapping):
            hint = "If it is text, put it in quotation marks."
        self.misshapen(node, wanted, hint)
        return None

    def scalars(self, node: Node, wanted: str) -> list[Scalar]:
        """A list, or one item standing alone."""
        if isinstance(node, Scalar) and node.text:
            return [node]
        return [found for item in items_of(node) if (found := self.scalar(item, wanted))]

    def names(self, entries: Entries, key: str) -> list[Scalar]:
        """Names, which commas separate as well as a list does."""
        if key not in entries or is_nothing(entries[key][1]):
            return []
        found = self.scalars(entries[key][1], "a name")
        return [name for each in found for name in ([each] if each.quoted else self.split(each))]

    def split(self, scalar: Scalar) -> list[Scalar]:
        if "," not in scalar.text:
            return [scalar]
        return [
            Scalar(*self.report.locate(scalar.at, scalar.text, part.start()), part[0].rstrip())
            for part in re.finditer(r"[^,\s][^,]*", scalar.text)
        ]

    def text(self, entries: Entries, key: str) -> Written | None:
        found = self.scalar(entries[key][1], "text") if key in entries else None
        return Written(found.text.rstrip("\n"), found.at) if found else None

    def words(self, entries: Entries, key: str, otherwise: str = "") -> str:
        found = self.text(entries, key)
        return found.text if found else otherwise

    def expressions(self, entries: Entries, key: str) -> list[Written]:
        return self.sources(entries[key][1]) if key in entries else []

    def sources(self, node: Node) -> list[Written]:
        """Expressions, with items that YAML split inside parentheses joined again."""
        sources: list[Written] = []
        for item in self.scalars(node, "an expression"):
            open_text = sources and _QUOTED.sub("", sources[-1].text)
            if open_text and open_text.count("(") > open_text.count(")"):
                part = f'"{item.text}"' if item.quoted and ")" not in item.text else item.text
                sources[-1] = Written(f"{sources[-1].text}, {part}", sources[-1].at)
            else:
                sources.append(Written(item.text, item.at))
        return sources

    def truth(self, entries: Entries, key: str) -> bool:
        return TRUTHS[self.choice(entries, key, TRUTHS, "false", "`true` or `false`")]

    def choice(
        self, entries: Entries, key: str, choices: Iterable[str], otherwise: str, wanted: str = ""
    ) -> str:
        found = self.scalar(entries[key][1], "a word") if key in entries else None
        if found is None:
            return otherwise
        if (word := found.text.strip().lower()) in choices:
            return word
        wanted = wanted or listed([f"`{choice}`" for choice in choices], "or")
        what = f"`{key}` cannot be `{found.text}`."
        self.report.error("bad-value", found.at, what, f"Write {wanted}.")
        return otherwise

    def number(
        self,
        node: Node,
        least: float = -LARGEST_NUMBER,
        most: float = LARGEST_NUMBER,
        whole: bool = False,
    ) -> float | None:
        wanted = "a whole number" if whole else "a number"
        found = self.scalar(node, wanted)
        if found is None:
            return None
        if _NUMBER.fullmatch(found.text.strip()):
            number = tidy(float(found.text))
            if least <= number <= most and (isinstance(number, int) or not whole):
                return number
        if most < LARGEST_NUMBER:
            wanted += f" from {least} to {most}"
        elif least > -LARGEST_NUMBER:
            wanted += f", {least} or more"
        example = 3 if whole else 0.5
        what = f"`{found.text}` is not {wanted}."
        self.report.error("bad-value", found.at, what, f"Write it in digits, such as `{example}`.")
        return None

    def decimal(
        self,
        entries: Entries,
        key: str,
        otherwise: float,
        least: float = -LARGEST_NUMBER,
        most: float = LARGEST_NUMBER,
    ) -> float:
        number = self.number(entries[key][1], least, most) if key in entries else None
        return otherwise if number is None else number

    def whole(
        self, entries: Entries, key: str, otherwise: int, least: int = -LARGEST_NUMBER
    ) -> int:
        number = self.number(entries[key][1], least, whole=True) if key in entries else None
        return otherwise if number is None else int(number)

    def first_value(self, node: Node) -> Value:
        """A number, a truth or text. What is quoted, or would not print as typed, is text."""
        if not isinstance(node, Scalar):
            self.misshapen(node, "a number, `true`, `false` or text", "Give it one first value.")
            return 0
        if is_blank(node):
            self.misshapen(node, "a first value", 'Write `0`, `false` or `""`, to fix its type.')
        elif not node.quoted and node.text.lower() in ("true", "false"):
            return node.text.lower() == "true"
        elif not node.quoted and _NUMBER.fullmatch(node.text):
            return self.number(node) or 0
        return node.text.rstrip("\n")


_EXAMPLES = {"character": "rules", "action": "say", "state": "enter", "offer": "satisfies"}


def is_nothing(node: Node) -> bool:
    """Blank, or `null` as programs write a blank. Where text belongs, `null` is text."""
    return isinstance(node, Scalar) and not node.quoted and node.text in ("", "null", "~")
