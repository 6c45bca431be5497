"""Small stories made by chance, with endings and every layer of a character's life."""

import json
from random import Random

from check.random_games import GameTeller, GossipTeller
from check.random_stories import PEOPLE, PLACES, Teller
from support import story

from askttell.play.game import Game


class Tangle(Teller):
    """Most rules are left out, so that what bears on a goal is only a part of the story."""

    def __init__(self, seed):
        super().__init__(Random(seed))
        self.sparseness = self.pick(0.3, 0.7, 0.9)
        self.has_needs = self.maybe(0.3)
        self.text = self.story()
        self.tale = story(self.text)

    def story(self):
        tree = json.loads(super().story())
        tree["reasoning"] = {"Think": {"assert": "mood", "grade": "gold / 4", "when": "open"}}
        tree["characters"]["mary"]["states"]["angry"]["deaf"] = self.maybe(0.5)
        tree["characters"]["bob"]["states"]["calm"]["history"] = True
        if self.has_needs:
            tree["characters"]["bob"]["needs"] = {"hunger": {"rate": 0.25}}
            offer = {"satisfies": {"hunger": 1}, "turns": 2, "cooldown": self.pick(0, 2)}
            moment = self.pick("start", "finish", "interrupt", "resume", "abandon")
            tree["things"]["ring"]["offers"] = {"eat": {**offer, moment: self.action("bob")}}
        return json.dumps(tree, indent=1)

    def character(self, id):
        character = super().character(id)
        if self.maybe(self.sparseness):
            character["states"] = {"calm": {"states": {"idle": {}, "busy": {}}}, "angry": {}}
        return character

    def rule(self, owner):
        if self.maybe(self.sparseness):
            return {"on": "never", "say": "Hm."}
        return super().rule(owner)

    def test(self, owner):
        if self.maybe(0.8):
            return super().test(owner)
        topic = self.pick(*self.topics)
        return self.pick(
            *(f"LastTopic == {topic}", "LastTopic == Topic", "Knows(Topic)", "Examined(ring)"),
            *("TurnsInState > 1", "mood > 0.3", "Distance(player) > 0", f"Offered({topic})"),
            *(
                "Talking",
                "Talking(mary)",
                f"Where(ring) == {'yard' if self.has_places else 'Where'}",
                "Knows(Where)",
            ),
            *("Idle(bob)", "Doing(eat, bob)", "bob.hunger > 0.5", "Paused") * self.has_needs,
        )

    def effect(self, owner):
        return (
            self.pick("end", "end early", "freeze", "drop ring")
            if self.maybe(0.15)
            else super().effect(owner)
        )

    def lines(self):
        """Every kind of line that a player might type."""
        topics = [*self.topics, "plugh"]
        forms = ["ask {} about {}", "tell {} about {}", "show {} {}", "give {} {}", "ask {} for {}"]
        lines = [form.format(who, topic) for form in forms for who in PEOPLE for topic in topics]
        lines += [f"{who}, {words}" for who in PEOPLE for words in ("hello", "bye", "yes", "no")]
        lines += [
            f"{verb} {id}" for verb in ("take", "drop", "examine") for id in (*topics, "ring")
        ]
        return [*lines, "wait", *self.topics, *[f"go door {id}" for id in PLACES] * self.has_places]

    def random_play(self, games, turns):
        """Each turn, with the game just after it."""
        lines = self.lines()
        for seed in range(games):
            game = Game(self.tale, seed)
            for _ in range(turns):
                if game.ended:
                    game.undo()
                yield game.say(self.line() if self.maybe(0.5) else self.pick(*lines)), game


class GameTangle(Tangle, GameTeller):
    def lines(self):
        return [*super().lines(), *self.more_lines() * 2]


class GossipTangle(GameTangle, GossipTeller):
    pass


class Knot(Tangle):
    """So few rules, and so few lines, that what the engine does by itself often decides."""

    def story(self):
        def when():
            tests = (
                *("open", "gold > 1", "Asked(seek)", "Asked(seek(mary))", "Asked(mary)"),
                *("Asked(theft)", "Said(Mary)", "Said(Theft)", "Here(mary)", "Hour < 12"),
            )
            return "not " * self.maybe(0.4) + self.pick(*tests)

        def do():
            return self.pick(
                "open = true for 3 turns", "open = false", "gold = 2 for 2 turns", [], []
            )

        replies = {
            "One": {
                "choice": "One",
                "ask": "theft",
                "then": [{"when": "who == mary", "do": "gold = 2"}],
            },
            "Two": {
                "choice": "Two",
                "when": self.pick("who == mary", when()),
                "goto": ["On", "Theft"],
            },
        }
        rules = {
            "Seek": {
                "ask": "seek",
                "when": when(),
                **({"replies": replies} if self.maybe(0.6) else {}),
            },
            "Mary": {"ask": "mary", "when": when(), "do": do()},
            "Theft": {"ask": "theft", "when": self.pick([], when()), "do": do()},
            "On": {"on": "never", "when": when()},
            "Prize": {"ask": "ring", "when": when()},
        }
        mary = {"schedule": {"5:00": "forge", "13:00": "yard"}} if self.maybe(0.3) else {}
        tree = {
            "clock": {"start": "6:00", "minutes": 480},
            "topics": {"theft": ["robbery"], "ring": [], "seek": ["where is {who:character}"]},
            "facts": {"gold": 1, "open": False},
            "places": {"forge": {"exits": {"out": "yard"}}, "yard": {"exits": {"in": "forge"}}},
            "characters": {
                "bob": {"rules": {id: {**each, "say": "Hm."} for id, each in rules.items()}},
                "mary": mary,
            },
        }
        return json.dumps(tree, indent=1)

    def lines(self):
        asks = [f"ask bob about {id}" for id in ("theft", "ring", "mary")]
        return [*asks, "bob, where is mary", "bob, where is bob", "1", "2", "wait"] * 2

    def line(self):
        return self.pick(*self.lines())
