"""Runs the tests, setting up .venv-test the first time. Arguments go to pytest."""

import os
import sys

from environment import ROOT, hand_over, prepare

if __name__ == "__main__":
    python = prepare(".venv-test", "[test,semantic]")
    os.chdir(ROOT)
    hand_over([python, "-m", "pytest", *sys.argv[1:]])
