"""What `askttell teach` says at the end: what has changed, or how a model scored."""

import sys
from collections import Counter
from collections.abc import Sequence

from askttell.authoring.teach.changes import Replayed, Rereading
from askttell.authoring.teach.comparing import MISSED, RIGHT, WRONG, ModelScores, Trial
from askttell.authoring.teach.taught import TaughtEdit, TaughtFile
from askttell.llm.client import Client
from askttell.llm.settings import TIMEOUT
from askttell.loading.files.source import shortened
from askttell.terminal.progress import progress
from askttell.terminal.quoting import QuotingScreen
from askttell.terminal.styled_text import write_row


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def show_saved(file: TaughtFile, done: Sequence[TaughtEdit], left: int) -> None:
    screen = QuotingScreen()
    screen.gap()
    added, noted = sum(len(each.added) for each in done), sum(len(each.noted) for each in done)
    parts = [counted(n, noun) for n, noun in ((added, "example"), (noted, "note")) if n]
    saved = f"Added {' and '.join(parts)} to {file.path}." if parts else "Nothing was added."
    screen.note(saved + f" {counted(left, 'line')} left for next time." * bool(left), "bold")
    if notes := file.notes():
        screen.gap()
        screen.note("Still to write:")
        for note in notes:
            screen.quote(f"> {note}", "cyan")


def show_changes(
    changed: Counter[Rereading], ignored: Sequence[Rereading], transcripts: Sequence[Replayed]
) -> None:
    screen = QuotingScreen()
    groups = {
        "Now read as you taught:": [row for row in changed if row.taught],
        "Also read differently, for being like those:": [row for row in changed if not row.taught],
        "Not read as you taught, as a phrasing or another example comes first:": ignored,
    }
    for heading, rows in groups.items():
        if rows:
            screen.gap()
            screen.note(heading)
        for row in rows:
            times = f" ({changed[row]} times)" * (changed[row] > 1)
            screen.quote(f"> {shortened(row.line, 200)}{times}", "cyan")
            screen.note(f"    {row.now}, {'as before' if row.was == row.now else f'was {row.was}'}")
    screen.gap()
    screen.note("Transcripts that play differently:" if transcripts else "No transcript changes.")
    for transcript, numbers, newly_fails in transcripts:
        replies = "1 reply" if len(numbers) == 1 else f"{len(numbers)} replies"
        fails = ", so it no longer passes" * newly_fails
        screen.quote(f"{transcript.path}:{numbers[0]}: {replies}{fails}", "")
    if any(each.newly_fails for each in transcripts):
        screen.aside("`askttell test` shows the new replies, and `--update` writes them in.")


def show_comparison(client: Client, trials: Sequence[Trial]) -> None:
    """Raises `ModelError` if the server fails."""
    screen, scores, total = QuotingScreen(), ModelScores(), len(trials)
    held = counted(total, "held-out line")
    screen.note(f"The story's phrasings, and {held}, go to {client.settings.destination}.")
    with progress() as report:
        for done, trial in enumerate(trials):
            report(done / total, f"Tried {done} of {total}")
            scores.add(client, trial)
    screen.gap()
    write_row(sys.stdout, (f"{'':16}{RIGHT:>8}{WRONG:>8}{MISSED:>8}", "bold"))
    for name, counts in (("Built-in matcher", scores.built_in), ("The model", scores.model)):
        shares = "".join(f"{counts[each] / total:>8.0%}" for each in (RIGHT, WRONG, MISSED))
        write_row(sys.stdout, (f"{name:16}{shares}", ""))
    screen.gap()
    unusable = f" {scores.unusable} of its replies named no topic of the story's."
    screen.note(
        f"The model alone got {scores.gained} right, and the built-in matcher alone {scores.lost}. "
        f"The model took about {scores.usual_seconds:.1f} s a line."
        + unusable
        * bool(scores.unusable)
    )
    screen.note(_advice(scores, client.settings.timeout), "bold")


def _advice(scores: ModelScores, timeout: float) -> str:
    if not scores.is_clear:
        return "Use the built-in matcher: on these lines, the model is not clearly better."
    if scores.lost > scores.gained:
        return "Use the built-in matcher: this model makes the story worse."
    is_slow = scores.usual_seconds > timeout
    slow = f" Play waits only {timeout:g} s for it, so raise {TIMEOUT}." * is_slow
    return f"Use the model: it reads this story better. Play with `askttell play --llm`.{slow}"
