"""A small game that uses askttell for its dialogue. Run it with `python docs/examples/trek.py`.

Type `walk` to go on, `let wren talk` at the river, or anything that you want to say.
"""

import sys
from pathlib import Path

import askttell

TRAIL = ["tree", "wolf", "tree", "storm", "wolf", "river"]
STORY = askttell.load(Path(__file__).with_name("trek.yaml"))


class Trek:
    def __init__(self) -> None:
        self.ahead = list(TRAIL)
        self.health = 10
        self.raining = False
        # A host function: the story asks whenever a condition needs to know.
        self.session = askttell.Session(STORY, functions={"IsRaining": lambda: self.raining})

    def play(self, line: str) -> askttell.Turn:
        if line == "walk" and self.ahead:
            return self.meet(self.ahead.pop(0))
        if line == "let wren talk":
            # Taking over a character: her line is heard and remembered as hers.
            return self.session.say("ask the ferryman about the crossing", speaker="wren")
        return self.session.say(line)

    def meet(self, encounter: str) -> askttell.Turn:
        print(f"[You come to a {encounter}.]")
        if encounter == "wolf":
            self.set_health(self.health - 3)
            return self.session.event("bitten", to="wren")
        if encounter == "storm":
            self.raining = True
            return self.session.wait()
        return self.session.event("saw_tree" if encounter == "tree" else "reached_river")

    def set_health(self, health: int) -> None:
        self.health = self.session.facts["health"] = health
        print(f"[Health: {health}]")

    def show(self, turn: askttell.Turn) -> None:
        for line in turn.lines:
            print(line)
        # The story only asks. What a call does is up to the game.
        for name, args in turn.calls:
            if name == "heal":
                self.set_health(self.health + int(args[0]))
            elif name == "play_sound":
                print(f"[Sound: {args[0]}]")
        for problem in turn.problems:
            print(problem, file=sys.stderr)


def main() -> None:
    trek = Trek()
    trek.show(trek.session.opening)
    print("[Type `walk`, or talk. At the river, try `let wren talk`.]")
    for line in sys.stdin:
        turn = trek.play(line.strip())
        trek.show(turn)
        if turn.ended or turn.request == "quit":
            break


if __name__ == "__main__":
    main()
