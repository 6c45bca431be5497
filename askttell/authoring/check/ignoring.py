"""Codes in `ignore` that silence nothing, because there is no such warning."""

from collections.abc import Iterator

from askttell.authoring.check.codes import WARNINGS
from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reach import Reach
from askttell.story.names import offer


def unknown_codes(reach: Reach) -> Iterator[Finding]:
    story = reach.story
    lists = [(story.at, story.ignore, None)]
    for at, codes, rule in (
        *lists,
        *((r.at, r.ignore, r) for r in story.rules.values() if r.ignore),
    ):
        for code in sorted(codes - WARNINGS):
            what = f"There is no warning `{code}` to ignore."
            mend = offer(code, sorted(WARNINGS), "Errors cannot be ignored.")
            yield Finding("unknown-code", at, what, mend, (rule,), code, code)
