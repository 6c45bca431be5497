"""Small stories made by chance, from few names, so that their rules often clash."""

import json

TOPICS = ["sword", "ring", "theft", "yes"]
PEOPLE = ["bob", "mary"]
PLACES = ["forge", "yard", "cellar"]
STATES = ["calm", "idle", "busy", "angry"]
EVENTS = ["alarm", "dawn"]
RULES = ["A", "B", "C", "D", "E", "F"]


class Teller:
    def __init__(self, random):
        self.random = random
        self.has_places = random.random() < 0.5
        # Narrow choices make rules that differ in little, where the last laws decide.
        self.topics = random.sample(TOPICS, random.choice([1, 2, 4]))
        self.plainness = random.random()

    def pick(self, *choices):
        return self.random.choice(choices)

    def some(self, make, most):
        return [make() for _ in range(self.random.randint(0, most))]

    def maybe(self, share):
        return self.random.random() < share

    def story(self):
        story = {
            "topics": {"theft": ["robbery"], "bid": ["I offer {offer}"]},
            "facts": {"gold": 1, "offer": 0, "open": False, "word": "red", "lamp": False},
            "traits": {"trust": 0},
            "host": {"Raining": False},
            "host_sets": ["lamp"],
            "host_raises": ["dawn"],
            "conditions": {"Pressed": "TimesAsked >= 2", "Rich": "gold > 1"},
            "things": {id: self.thing() for id in ("sword", "ring")},
            "rulebooks": {"shared": {"rules": {"S": self.rule("shared")}}},
            "characters": {id: self.character(id) for id in PEOPLE},
            "rules": {name: self.rule("narrator") for name in RULES[:2]},
        }
        if self.has_places:
            story["places"] = {
                id: {"exits": {f"door {to}": to for to in PLACES if to != id and self.maybe(0.4)}}
                for id in PLACES
            }
        return json.dumps(story, indent=1)

    def thing(self):
        spots = ["player", "bob", "nowhere", *PLACES * self.has_places]
        return {"at": self.pick(*spots), "fixed": self.maybe(0.2)}

    def character(self, id):
        def state():
            ways = self.some(lambda: {"to": self.pick(*STATES), "when": self.term(id)}, 1)
            return {"transitions": ways, "enter": self.action(id) if self.maybe(0.2) else {}}

        states = {
            "calm": state() | {"states": {"idle": state(), "busy": state()}},
            "angry": state(),
        }
        character = {"use": "shared", "states": states}
        character["knows"] = self.some(lambda: self.pick(*self.topics), 1)
        character["rules"] = {name: self.rule(id) for name in RULES}
        if self.has_places and self.maybe(0.5):
            character["at"] = self.pick("nowhere", *PLACES)
        return character

    def rule(self, owner):
        rule = {"say": "Hm.", **self.action(owner), **self.trigger(owner)}
        if self.maybe(0.2):
            rule |= self.trigger(owner)
        rule["when"] = self.some(lambda: self.term(owner), 1 if self.maybe(self.plainness) else 3)
        options = {
            "once": True,
            "cooldown": self.pick(1, 3),
            "priority": self.pick(-1, 1),
            "also": True,
            "from": self.pick("any", *PEOPLE),
            "insist": "Well?",
            "after": self.rule_name(owner),
        }
        rule |= {key: value for key, value in options.items() if self.maybe(0.1)}
        if "answer" in rule:
            rule["after"] = options["after"]
        return rule

    def rule_name(self, owner):
        return self.pick(*RULES[: 2 if owner == "narrator" else 6])

    def trigger(self, owner):
        topic = self.pick(*self.topics, *self.topics, "any")
        if owner == "narrator":
            arrivals = [{"arrive": self.pick(*PLACES)}] * self.has_places
            verb = self.pick("examine", "take", "command")
            return self.pick({verb: topic}, {"on": self.pick("turn", *EVENTS)}, *arrivals)
        if self.maybe(0.2):
            return {"on": self.pick("hello", "bye", "line", "turn", *EVENTS)}
        return {self.pick(*["ask", "about"] * 3, "tell", "show", "give", "answer"): topic}

    def term(self, owner):
        if self.maybe(0.1):
            return f"({self.term(owner)} or {self.term(owner)})"
        return "not " * self.maybe(0.3) + self.test(owner)

    def test(self, owner):
        topic, thing = self.pick(*self.topics), self.pick("sword", "ring")
        who, rule = self.pick(*PEOPLE), self.rule_name(owner)
        number = self.pick(
            *["TimesAsked"] * 4,
            *("TimesTold", "TimesInARow", "TimesThisVisit", "Visits", "Turn"),
            *(f"TimesAsked({topic})", f"TimesTold({topic}, {who})", f"TurnsSince({topic})"),
            *(f"TimesSaid({rule})", f"TurnsSinceSaid({rule})"),
            *(
                "gold",
                "gold",
                "offer",
                f"{who}.trust",
                "gold - offer",
                "max(gold, TimesAsked)",
                "min(2, offer)",
            ),
        )
        sign = self.pick("<", "<=", ">", ">=", ">=", "==", "!=")
        bound = f"{number} {sign} {self.pick(0, 1, 1, 2, 2, 3, 1.5, 'gold')}"
        return self.pick(
            *[bound] * 12,
            *(
                "AskedBefore",
                "AskedRepeatedly",
                "Pressed",
                f"{who}.Pressed",
                "Rich",
                "open",
                "lamp",
            ),
            *("Raining", "Chance(0.5)", f'word == "{self.pick("red", "Blue")}"'),
            *(f"{name}({topic})" for name in ("Asked", "Told", "Shown", "Knows", "Overheard")),
            *(f"Knows({topic}, player)", f"Said({rule})", f"JustSaid({rule})", f"Said({who}.A)"),
            *(f"Has({thing})", f"Has({thing}, {who})", f"Here({self.pick(thing, who, 'player')})"),
            *(f"Topic == {topic}", f"Speaker == {who}", f"In({self.pick(*STATES)}, {who})"),
            *[f"At({self.pick(*PLACES)}, {self.pick(who, thing, 'player')})"] * self.has_places,
        )

    def action(self, owner):
        action = {"do": self.some(lambda: self.effect(owner), 1)}
        if self.maybe(0.1):
            action["reveals"] = self.pick(*self.topics)
        if self.maybe(0.1):
            action["then"] = [{"when": self.term(owner), "do": self.effect(owner)}]
        return action

    def effect(self, owner):
        topic = self.pick(*self.topics, "Topic")
        who, thing = self.pick(*PEOPLE, "player", "Speaker"), self.pick("sword", "ring", "Topic")
        goal = self.pick(who, thing, "nowhere", *PLACES * self.has_places)
        personal = [
            *(f"ask {who} about {topic}", f"tell {who} about {topic}", f"walk to {goal}"),
            f"become {self.pick(*STATES)}",
        ]
        return self.pick(
            *("gold += 1", "gold -= 0.5", "gold = 3", "gold = offer", "bob.trust += 1"),
            *(
                "open = true",
                'word = "blue"',
                f"give {thing} to {who}",
                f"forget {topic}",
                "bye",
                f"drop {thing}",
            ),
            *(f"learn {topic} by {who}", f"move {self.pick(who, thing)} to {goal}"),
            f"raise {self.pick('alarm', 'alarm', 'hello', 'turn', 'line')}",
            *personal * (owner != "narrator"),
        )

    def line(self):
        topic, who = self.pick(*self.topics, *self.topics, "plugh"), self.pick(*PEOPLE)
        return self.pick(
            *[f"ask {who} about {topic}"] * 5,
            *[f"tell {who} about {topic}"] * 2,
            *(f"show {topic} to {who}", f"give {topic} to {who}", f"ask {who} for {topic}"),
            *(f"talk to {who}", "bye", "yes", "no", topic, "again", "again", "wait"),
            *(f"take {topic}", f"drop {topic}", f"examine {topic}"),
            f"{who}, I offer {self.pick(0, 1, 2, 5)}",
            *[f"go door {self.pick(*PLACES)}"] * 2 * self.has_places,
        )


class CloseTeller(Teller):
    """Tells of rules so alike that the last laws, questions and ways of counting decide."""

    def story(self):
        rules = {name: self.rule("bob") for name in RULES[:4]}
        rules["Q"] = {"on": "hello", "say": "Well?"} | (
            {"insist": "Well?"} if self.maybe(0.5) else {}
        )
        story = {
            "topics": ["theft"],
            "facts": {"lamp": False},
            "host": {"Raining": False},
            "host_sets": ["lamp"],
            "characters": {"bob": {"rules": rules}, "mary": {}},
        }
        return json.dumps(story, indent=1)

    def rule(self, owner):
        rule = {
            "say": "Hm.",
            **self.trigger(owner),
            **(self.trigger(owner) if self.maybe(0.3) else {}),
        }
        count = self.pick("TimesAsked", "TimesAsked", "TimesInARow", "TimesTold")
        rule["when"] = f"{count} {self.pick('>=', '>=', '>=', '<=')} {self.pick(1, 2, 2, 3)}"
        options = {"after": "Q", "priority": 1, "cooldown": 1}
        return rule | {key: value for key, value in options.items() if self.maybe(0.15)}

    def trigger(self, owner):
        topic = self.pick("theft", "theft", "theft", "any")
        return self.pick(*[{"ask": topic}] * 3, {"about": topic}, {"tell": topic}, {"on": "line"})

    def line(self):
        return self.pick(
            *["ask bob about theft"] * 4, "tell bob about theft", "bob, yes", "talk to bob"
        )
