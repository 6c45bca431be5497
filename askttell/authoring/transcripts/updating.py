"""Rewriting a transcript to say what the story prints now, and changing nothing else."""

import codecs
import contextlib

from askttell.authoring.atomic import write_atomically
from askttell.authoring.transcripts.matching import align
from askttell.authoring.transcripts.replay import Mismatch, Replay
from askttell.control.notation import is_output, output_row
from askttell.loading.files.decoding import MARKS, decode
from askttell.story.problems import Fault


def obstacle(replay: Replay) -> Fault | None:
    """Why updating would spoil this transcript, if it would."""
    transcript = replay.transcript
    for exchange, printed, failed in replay.mismatches:
        if failed:
            what = "This turn failed, so `--update` leaves the transcript as it is."
            hint = "Mend the cause. If it is meant to fail, write `[...]` as the reply."
        elif (
            not transcript.exchanges
            and "seed" not in transcript.header_lines
            and len(exchange.expected) > len(printed)
        ):
            what = "This transcript has no input, so `--update` would cut it down to the opening."
            hint = "Start each input with `>`, or delete the lines that should go."
        else:
            continue
        return Fault("bad-transcript", what, hint, transcript.at(exchange.line_number))
    return None


def update(replay: Replay) -> None:
    transcript = replay.transcript
    rows = list(transcript.rows)
    for mismatch in reversed(replay.mismatches):
        start = mismatch.exchange.line_number
        rows[start : start + len(mismatch.exchange.rows)] = _updated_rows(mismatch)
    text = "\n".join(rows) + "\n"
    write_atomically(transcript.path, _encoded_like(transcript.path.read_bytes(), text))


def _updated_rows(mismatch: Mismatch) -> list[str]:
    exchange, printed, _ = mismatch
    # Each old row's place holds what comes instead, so comments and blank rows stay put.
    places = [[row] for row in exchange.rows]
    outputs = [place for place in places if is_output(place[0])]
    leading: list[str] = []
    for block in align(exchange.expected, printed):
        if block.same:
            continue
        new = [output_row(printed[index]) for index in block.printed]
        for offset, index in enumerate(block.expected):
            outputs[index][:] = new[offset : offset + 1]
        last = block.expected.stop - 1
        (outputs[last] if last >= 0 else leading).extend(new[len(block.expected) :])
    if outputs:
        outputs[0][:0] = leading
    else:
        places.insert(0, leading)
    return [row for place in places for row in place]


def _encoded_like(old: bytes, text: str) -> bytes:
    """In the old file's line endings and encoding; in UTF-8 if that would lose anything."""
    ends = text.replace("\n", "\r\n") if b"\r\n" in old.replace(b"\0", b"") else text
    for mark, encoding in (*MARKS, (codecs.BOM_UTF8, "utf-8")):
        if old.startswith(mark):
            return mark + ends.encode(encoding)
    if old.decode("utf-8", "ignore").encode() != old:
        with contextlib.suppress(UnicodeEncodeError):
            if decode(western := ends.encode("cp1252")) == text:
                return western
    return ends.encode()
