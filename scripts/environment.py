"""Makes the virtual environments for play.py and test.py.

This runs before anything is installed, and on a Python too old for askttell it must get far
enough to say so.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


def prepare(name, extras=""):
    """The Python of an environment that has this checkout installed. Quick after the first time."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"askttell needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "askttell-installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print(f"Setting up {name}. This happens once, and needs the network.", file=sys.stderr)
    if not python.exists() or not _works([python, "-m", "pip", "--version"], subprocess.DEVNULL):
        _create(folder, python)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not _works([*pip, "--editable", f".{extras}"]):
        sys.exit("Installing failed, for the reason above. Run this again once it is mended.")
    # The C parser loads a large story faster, and is worth having where it needs no compiler.
    _works([*pip, "--only-binary", ":all:", "ruamel.yaml.clib<0.3"], subprocess.DEVNULL)
    _works([python, "-m", "compileall", "-q", "askttell"])  # Spares the first game the wait.
    stamp.write_text(wanted)
    return python


def hand_over(command):
    """Becomes the command, so that keys, signals and the exit status are all its own."""
    command = [str(word) for word in command]
    if os.name != "nt":
        os.execv(command[0], command)
    sys.exit(subprocess.call(command))


def _create(folder, python):
    if python.is_symlink():  # To a Python that has since been removed.
        python.unlink()
    if not _works([sys.executable, "-m", "venv", folder]):
        sys.exit("Python could not make a virtual environment. On Debian: apt install python3-venv")


def _works(command, output=sys.stderr):
    # Standard input and output are the game's, so set-up keeps off both.
    streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
    return subprocess.call([str(word) for word in command], cwd=str(ROOT), **streams) == 0
