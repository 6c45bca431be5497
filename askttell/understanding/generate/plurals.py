"""The Unicode CLDR's rules for which plural form a number takes."""

import re
from collections.abc import Mapping, Sequence

_RELATION = re.compile(r"([nivwftec])(?: % ([1-9]\d{0,8}))? (!?=) (\d{1,9}(?:(?:,|\.\.)\d{1,9})*)")


def is_rule(rule: str) -> bool:
    """An empty one holds for every number."""
    return not rule or all(map(_RELATION.fullmatch, re.split(" or | and ", rule)))


def plural_form(shown: str, rules: Sequence[str]) -> int:
    """Which of a language's rules is the first to hold for a number, given as it is shown."""
    whole, _, decimals = shown.lstrip("-").partition(".")
    if not whole.isdigit():
        return len(rules) - 1
    digits = int(decimals or 0)
    operands = {"n": abs(float(shown)), "i": int(whole), "f": digits, "t": digits}
    operands |= dict.fromkeys("vw", len(decimals)) | dict.fromkeys("ec", 0)
    return next((at for at, rule in enumerate(rules) if _holds(rule, operands)), len(rules) - 1)


def _holds(rule: str, operands: Mapping[str, float]) -> bool:
    """For a CLDR rule, such as `i % 10 = 2..4 and i % 100 != 12..14`."""

    def relates(name: str, modulus: str, sign: str, ranges: str) -> bool:
        value = operands[name] % int(modulus) if modulus else operands[name]
        ends = (each.split("..") for each in ranges.split(","))
        is_in = value == int(value) and any(int(e[0]) <= value <= int(e[-1]) for e in ends)
        return is_in == (sign == "=")

    return any(
        all(relates(*relation) for relation in _RELATION.findall(either))
        for either in rule.split(" or ")
    )
