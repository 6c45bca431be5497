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


class GameTeller(Teller):
    """Also uses ids, slots, choices, `goto` and time; each in only some of its stories."""

    def __init__(self, random):
        super().__init__(random)
        self.has_ids, self.has_slots, self.has_menus, self.has_hours = (
            self.maybe(0.5) for _ in range(4)
        )
        self.has_places |= self.has_hours
        self._slots = ()
        if self.has_slots and self.maybe(0.3):
            self.topics.append("mary")  # A line on `seek` may be heard as one on her.

    def story(self):
        story = json.loads(super().story())
        story["groups"] = {"wares": ["sword", "ring"], "folk": PEOPLE}
        story["facts"] |= {
            "accused": {"holds": "character"},
            "best": {"holds": "wares", "initial": "ring"},
        }
        story["things"]["sword"]["facts"], story["things"]["ring"]["facts"] = (
            {"price": 2},
            {"price": 1},
        )
        if self.has_slots:
            story["topics"] |= {
                "seek": ["where is {who:character}"],
                "haggle": ["how about {sum:number} for {item:wares}"],
            }
        if self.has_hours:
            story["clock"] = {"start": "6:00", "minutes": self.pick(360, 480)}
            story["travel"] = self.pick("whole", "whole", "step")
        if self.has_ids and self.maybe(0.3):
            story["characters"]["mary"]["name"] = "{open: Mary|Maid}"
        return json.dumps(story, indent=1)

    def character(self, id):
        character = super().character(id)
        for name in ("P", "Q")[: self.pick(0, 1, 2) * self.has_slots]:
            character["rules"] |= self.slotted(id, name)
        if self.has_hours and self.maybe(0.6):
            character["schedule"] = {time: self.pick(*PLACES) for time in ("5:00", "13:00")}
            character["attention"] = self.pick(1, 2)
            if self.maybe(0.3):
                character["schedule_when"] = self.term(id)
        return character

    def rule(self, owner):
        rule = super().rule(owner)
        if self.has_menus and self.maybe(0.2):
            rule["replies"] = self.replies(owner)
        if self.has_menus and self.maybe(0.15):
            rule["goto"] = [self.rule_name(owner) for _ in range(self.pick(1, 1, 2))]
        if self.has_hours and rule.get("on") == "turn":
            rule["anywhere"] = self.maybe(0.5)
        return rule

    def slotted(self, owner, name):
        topic = self.pick("seek", "seek", "haggle")
        self._slots = ("who",) if topic == "seek" else ("sum", "item")
        rule = {self.pick("ask", "about"): topic, "say": "Hm.", **self.action(owner)}
        rule["when"] = self.some(lambda: self.term(owner), 2)
        rule["from"] = self.pick("player", "any")
        if self.has_menus and self.maybe(0.4):
            rule["replies"] = self.replies(owner)
        rules = {name: rule}
        if self.has_menus and self.maybe(0.4):
            rule["goto"] = f"{name}On"
            rules[f"{name}On"] = {"when": self.term(owner), "say": "Hm.", **self.action(owner)}
        self._slots = ()
        return rules

    def replies(self, owner):
        replies = {}
        for _ in range(self.pick(1, 2, 3)):
            reply = {"choice": self.pick("Go on", "Stop"), "say": "Hm.", **self.action(owner)}
            reply["when"] = self.some(lambda: self.term(owner), 1)
            options = {"once": True, "goto": self.rule_name(owner)}
            triggers = (
                ("answer", "command") if owner == "narrator" else ("answer", "ask", "tell", "give")
            )
            options[self.pick(*triggers)] = self.pick(*self.topics)
            reply |= {key: value for key, value in options.items() if self.maybe(0.3)}
            if "answer" in reply and self.maybe(0.3):
                del reply["choice"]
            replies[f"R{self.random.getrandbits(24)}"] = reply
        return replies

    def test(self, owner):
        who, ware = self.pick(*PEOPLE), self.pick("sword", "ring")
        of_slots = {
            "who": (
                f"who == {who}",
                "who.trust > 0",
                "who == accused",
                "who == player",
                "Here(who)",
                "AskedBefore",
            ),
            "item": (f"item == {ware}", "item.price > 1", "Has(item)", "item == best"),
            "sum": ("sum >= item.price", "sum > 3"),
        }
        of_ids = (
            *(
                f"accused == {who}",
                "accused == nothing",
                "accused == player",
                "accused.trust < 1",
                "accused.trust >= 1",
            ),
            *(f"best == {ware}", "best.price == 2", "Has(best)", "Is(accused, folk)"),
            *("Count(wares, Has(each)) >= 1", "First(folk, each.trust > 0) == bob"),
            *("Most(folk, each.trust) == mary", 'the(mary) == "Maid"', "gold % 2 == 0"),
        )
        tests = [test for slot in self._slots for test in of_slots[slot]] * 3
        tests += of_ids * self.has_ids
        tests += ("Asked(seek)", f"Asked(seek({who}))", "TimesAsked(seek) == 2") * self.has_slots
        tests += ("Hour >= 12", "Hour == 6", "Hour > 23", "Day > 1", "Minute == 0") * self.has_hours
        return self.pick(*tests) if tests and self.maybe(0.4) else super().test(owner)

    def effect(self, owner):
        of_slots = {
            "who": ("accused = who", "who.trust += 1", "move who to player", "ask mary about seek"),
            "item": ("give item to player", "best = item", "item.price = 3"),
            "sum": ("gold = sum",),
        }
        of_ids = (
            *(f"accused = {self.pick(*PEOPLE, 'nothing')}", "best = sword", "give best to bob"),
            *("accused.trust += 1", "best.price += 1", "accused = First(folk, Here(each))"),
        )
        of_time = ("open = true for 2 turns", "gold = 2 for 1 turns", "skip to 13:00")
        effects = [effect for slot in self._slots for effect in of_slots[slot]] * 3
        effects += of_ids * self.has_ids + of_time * self.has_hours
        return self.pick(*effects) if effects and self.maybe(0.4) else super().effect(owner)

    def more_lines(self):
        sought = [f"{who}, where is {id}" for who in PEOPLE for id in (*PEOPLE, "me")]
        bids = [
            f"{who}, how about {n} for the {id}"
            for who in PEOPLE
            for n, id in ((1, "ring"), (4, "sword"))
        ]
        lines = [*sought, *bids] * self.has_slots + ["1", "2", "3", "Go on"] * 2 * self.has_menus
        return lines + ["wait until noon", "go to cellar", "wait"] * self.has_hours

    def line(self):
        more = self.more_lines()
        return self.pick(*more) if more and self.maybe(0.4) else super().line()


class GossipTeller(GameTeller):
    """Also has a claim, whose versions are believed, told and passed on."""

    VERSIONS = ("theft", "loan")

    def __init__(self, random):
        super().__init__(random)
        self.topics = [*self.VERSIONS, self.pick("ring", "case")]

    def story(self):
        story = json.loads(super().story())
        spreading = self.maybe(0.6)
        story["claims"] = {"case": self.VERSIONS}
        story["topics"] |= {
            id: {"spreads": self.maybe(0.7) and self.pick(True, 0.5) if spreading else False}
            for id in (*self.VERSIONS, "ring")
        }
        story["characters"]["tom"] = {
            "rules": {"T": {"tell": "case", "from": "any", "when": "Disputed"}}
        }
        story["characters"]["tom"]["rules"] |= {
            id: {"tell": self.pick(*self.VERSIONS), "from": id, "also": True} for id in PEOPLE
        }
        # Gossip goes to the first who is written, and the rest only overhear it.
        story["characters"] = {"tom": None, **story["characters"]}
        return json.dumps(story, indent=1)

    def character(self, id):
        options = {
            "believes": [self.pick(*self.VERSIONS)],
            "trusts": {self.pick("player", "tom", "any"): self.pick(0, 0.9, "gold / 2")},
            "gossips": self.pick("open", "Topic != theft", "Listener == tom", "false"),
        }
        return super().character(id) | {k: value for k, value in options.items() if self.maybe(0.3)}

    def test(self, owner):
        version, who = self.pick(*self.VERSIONS), self.pick(*PEOPLE)
        source = self.pick("player", "tom", "nothing", *PEOPLE)
        tests = (
            *(f"Believes({version}, {who})", f"Belief(case, {who}) == {version}"),
            *(f"Source({version}, {who}) == {source}", f"Origin({version}, player) == {source}"),
            *(f"Claimed(case, player, {who}) == {version}", f"Knows({version}, player)"),
            *(f"Believes({version})", "Contradicts", "Disputed", "ChangedStory(case)")
            * (owner != "narrator"),
            *(f"Earlier == {version}", f"LastTold == {version}") * (owner != "narrator"),
        )
        return self.pick(*tests) if self.maybe(0.4) else super().test(owner)

    def effect(self, owner):
        if owner != "narrator" and self.maybe(0.15):
            return self.pick(f"believe {self.pick(*self.VERSIONS)}", "doubt case")
        return super().effect(owner)

    def more_lines(self):
        told = [f"tell {who} about {id}" for who in (*PEOPLE, "tom") for id in self.VERSIONS]
        return [*super().more_lines(), *told]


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
