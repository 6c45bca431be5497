"""Plays askttell from this checkout, setting it up in .venv the first time.

python3 scripts/play.py                   choose a bundled story
python3 scripts/play.py --write my.yaml   takes whatever `askttell play` takes
"""

import sys

from environment import hand_over, prepare

if __name__ == "__main__":
    arguments = ["play", *sys.argv[1:]] if sys.argv[1:] else []
    hand_over([prepare(".venv"), "-m", "askttell", *arguments])
