"""The codes that `ignore` can name."""

CANNOT_FIRE = frozenset(
    (
        *("never-holds", "always-beaten", "never-triggered", "never-raised", "never-changed"),
        *("unreachable-character", "narrator-memory"),
    )
)
"""To ignore one of these on a rule is to say that it can fire after all."""

WARNINGS = CANNOT_FIRE | {
    *("order-decides", "stalled-escalation", "unanswered-question", "one-time-clue"),
    *("never-read", "never-heard", "early-grade", "unreachable-state", "unreachable-place"),
    *("shared-phrasing", "untypable-topic", "undiscussed-mention", "unknown-code"),
    # These come from the loader.
    *("no-effect", "comma-in-phrasing", "doubtful-text", "outside-folder"),
}
