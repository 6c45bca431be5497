"""The embedding example, run as a reader would run it."""

import subprocess
import sys

from support import ROOT

PLAY = """\
> which way?
Wren: Over the pass, and down to the ferry.
> walk
[You come to a tree.]
Wren: Look, a tree!
> walk
[You come to a wolf.]
[Health: 7]
Wren: It's only a nip.
> walk
[You come to a tree.]
Wren: Another tree. I'll stop mentioning them.
> walk
[You come to a storm.]
> which way?
Wren: Downhill, like the rest of this water.
> walk
[You come to a wolf.]
[Health: 4]
Wren: That's a lot of blood. Ask, and I'll patch you up.
> heal me
Wren: Hold still.
[Health: 10]
[Sound: bandage]
> walk
[You come to a river.]
A ferryman poles out of the reeds.
> ask the ferryman about the crossing
Ferryman: Ten crowns.
> let wren talk
Ferryman: For my own niece? Hop in, both of you.
> walk
""".splitlines()


def test_the_game_drives_the_story_and_the_story_the_game():
    typed = "".join(f"{row[2:]}\n" for row in PLAY if row.startswith(">"))
    command = [sys.executable, ROOT / "docs" / "examples" / "trek.py"]
    run = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines()[2:] == [row for row in PLAY if not row.startswith(">")]
