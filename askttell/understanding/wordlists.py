"""Reads the lists of English words in `data/`."""

import pkgutil
from functools import cache


def read_data(name: str) -> bytes:
    return pkgutil.get_data(__name__, f"data/{name}") or b""


@cache
def lists(file: str) -> dict[str, tuple[str, ...]]:
    """A file's `name: item, item` entries. An indented line carries on the one above."""
    entries: list[str] = []
    for line in read_data(f"{file}.txt").decode().splitlines():
        if line.startswith(" "):
            entries[-1] += line
        elif line and not line.startswith("#"):
            entries.append(line)
    split = (entry.partition(":") for entry in entries)
    return {name: tuple(item.strip() for item in items.split(",")) for name, _, items in split}


def pairs(file: str, name: str) -> dict[str, str]:
    """An entry whose items read `key = value`."""
    split = (item.partition("=") for item in lists(file)[name])
    return {key.strip(): value.strip() for key, _, value in split}
