"""The warning codes that `ignore` can name, and a check for misspelt ones."""

from collections.abc import Iterator

from askttell.authoring.check.findings import Finding
from askttell.authoring.check.proving.reachability import Reachability
from askttell.story.names import did_you_mean

WARNINGS = (
    *("always-beaten", "order-decides", "stalled-escalation", "never-holds", "never-triggered"),
    *("never-raised", "never-heard", "never-changed", "never-read", "narrator-memory"),
    *("early-grade", "unanswered-question", "one-time-clue", "undiscussed-mention"),
    *("shared-phrasing", "untypable-topic", "unread-file", "unknown-code"),
    *("unreachable-state", "unreachable-place", "unreachable-character"),
    *("walks-off", "unfilled-braces", "goto-circle", "unwalkable-schedule", "unheard-version"),
    *("no-pack", "no-article"),
    # These are the loader's.
    *("no-effect", "comma-in-phrasing", "doubtful-text", "outside-folder", "similar-id"),
    *("untranslated", "lost-value"),
)


def unknown_codes(reach: Reachability) -> Iterator[Finding]:
    story = reach.story
    of_rules = [(rule.at, rule.ignore, rule) for rule in story.rules.values() if rule.ignore]
    for at, codes, rule in ((story.at, story.ignore, None), *of_rules):
        for code in sorted(codes.difference(WARNINGS)):
            what = f"There is no warning `{code}` to ignore."
            hint = did_you_mean(code, WARNINGS, "Only warnings can be ignored.")
            yield Finding("unknown-code", at, what, hint, (rule,), code, code)
