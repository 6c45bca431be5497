"""Stories made by chance that also use ids, slots, choices, time and claims."""

import json

from check.random_stories import PEOPLE, PLACES, CloseTeller, Teller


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


class CloseSlotTeller(CloseTeller):
    """Tells of rivals on a topic with a slot, whose conditions may fail for want of a value."""

    def story(self):
        story = json.loads(super().story())
        story["topics"] = {"theft": [], "seek": ["where is {who:character}"]}
        story["traits"], story["facts"]["accused"] = {"trust": 0}, {"holds": "character"}
        blame = ["accused = who", "bob.trust += 1", *["ask bob about seek"] * self.maybe(0.3)]
        story["characters"]["mary"]["rules"] = {"Blame": {"ask": "seek", "do": blame}}
        return json.dumps(story, indent=1)

    def rule(self, owner):
        tests = (
            *("who.trust > 0", "who == mary", "who == bob", "who == accused", "accused.trust > 0"),
            *("accused == nothing", "AskedBefore", "Asked(seek)", "Asked(seek(mary))"),
        )
        when = [
            "not " * self.maybe(0.5) + test
            for test in self.random.sample(tests, self.pick(0, 1, 1, 2))
        ]
        return {"ask": "seek", "from": self.pick("player", "any"), "when": when, "say": "Hm."}

    def line(self):
        sought = f"where is {self.pick('me', *PEOPLE)}"
        return self.pick(*[f"bob, {sought}"] * 3, f"mary, {sought}")
