"""Makes up long stories in which every rule can be reached, but each lock needs the one before."""

import json
from random import Random


class Vault:
    """`Vault(seed, rules).text()` is a story. Each `lock_` method is a kind of lock."""

    def __init__(self, seed, rules, places=9, people=6):
        self.rng = rng = Random(seed)
        self.story = {"start": "room0", "topics": {}, "facts": {"ruined": False}, "rules": {}}
        self.story |= {"things": {}, "places": {}, "characters": {}}
        self.count = 0
        for number in range(places):
            self.place(
                f"room{number}",
                f"room{rng.randrange(max(number - 3, 0), number)}" if number else None,
            )
        self.rooms = list(self.story["places"])
        self.people = [self.person() for _ in range(people)]
        self.keys = ["true"]
        locks = [getattr(self, name) for name in dir(self) if name.startswith("lock_")]
        while self.count < rules:
            for lock in rng.sample(locks, len(locks)):
                if self.count < rules:
                    self.keys.append(lock(f"{self.keys[-1]}, {rng.choice(self.keys)}"))
                    self.distraction()
        self.rule(when=f"{self.keys[-1]}, not ruined", do="end won")
        self.rule(when=f"{self.keys[-1]}, ruined", do="end ruin")
        self.rule(do="ruined = true")

    def text(self):
        return json.dumps(self.story, indent=1)

    def name(self, kind):
        return kind + "".join(self.rng.choices("bcdfghklmnprtvz", k=6))

    def topic(self, *phrases):
        id = self.name("t")
        self.story["topics"][id] = list(phrases) or [id]
        return id

    def fact(self, first):
        self.story["facts"][id := self.name("f")] = first
        return id

    def thing(self, at):
        self.story["things"][id := self.name("o")] = {"at": at}
        return id

    def place(self, id, next_to):
        self.story["places"][id] = {"exits": {f"to{next_to}": next_to} if next_to else {}}
        if next_to:
            self.story["places"][next_to]["exits"][f"to{id}"] = id
        return id

    def person(self, at=None, **more):
        id = self.name("p")
        self.story["characters"][id] = {
            "at": at or self.rng.choice(self.rooms),
            "rules": {},
            **more,
        }
        return id

    def someone(self):
        return self.rng.choice(self.people)

    def rule(self, who=None, **keys):
        who, id = who or self.someone(), self.name("R")
        triggers = {"ask", "tell", "give", "show", "answer", "on", "order", "arrive", "command"}
        keys = keys if triggers & keys.keys() else {"ask": self.topic(), **keys}
        owner = self.story if who == "narrator" else self.story["characters"][who]
        owner["rules"][id] = {**keys, "narrate": id}
        self.count += 1
        return f"{who}.{id}"

    def opens(self, who=None, **keys):
        return f"Said({self.rule(who, **keys)})"

    def distraction(self):
        kind = self.rng.randrange(4)
        if kind == 0:
            self.rule(when=self.rng.choice(self.keys), do=f"{self.fact(0)} += 1")
        elif kind == 1:
            self.rule(when=self.rng.choice(self.keys), do=f"end {self.name('e')}")
        elif kind == 2:
            self.rule(when=f"{self.keys[-2]}, not {self.keys[-1]}")

    def lock_pressing(self, key):
        who, topic = self.someone(), self.topic()
        self.rule(who, ask=topic)
        count = self.rng.choice(["TimesAsked", "TimesInARow", "TimesThisVisit"])
        return self.opens(who, ask=topic, when=f"{key}, {count} >= {self.rng.randint(2, 6)}")

    def lock_carrying(self, key):
        thing, who = self.thing("nowhere"), self.someone()
        self.rule(when=key, once=True, do=f"move {thing} to {self.rng.choice(self.rooms)}")
        self.rule(self.person(), give=thing, do=f"move {thing} to nowhere")
        self.rule(who, give=thing, do=f"give {thing} to {who}")
        return f"Has({thing}, {who})"

    def lock_gossip(self, key):
        teller, hearer, topic = self.person(), self.someone(), self.topic()
        self.rule(
            teller, tell=topic, when=key, do=f"move self to {hearer}, tell {hearer} about {topic}"
        )
        return self.opens(hearer, tell=topic, **{"from": teller})

    def lock_messenger(self, key):
        hearer, topic = self.someone(), self.topic()
        arrive = {"when": f"Here({hearer})", "to": "done", "do": f"tell {hearer} about {topic}"}
        states = {
            "idle": {"transitions": [{"when": f"Knows({topic}), {key}", "to": "going"}]},
            "going": {"during": {"do": f"walk to {hearer}"}, "transitions": [arrive]},
            "done": {"deaf": True},
        }
        return self.opens(hearer, tell=topic, **{"from": self.person(states=states)})

    def lock_question(self, key):
        who, failed = self.person(), self.fact(False)
        question = self.rule(who, when=f"{key}, not {failed}", insist="Well?")
        self.rule(who, answer="no", after=question.split(".")[1], do=f"{failed} = true")
        return self.opens(who, answer=self.topic(), after=question.split(".")[1])

    def lock_number(self, key):
        bid, who, low = self.fact(0), self.someone(), self.rng.randint(50, 900)
        topic = self.topic(f"{self.name('w')} {{{bid}}} crowns")
        self.rule(who, tell=topic, when=f"{bid} > {low + 3}", priority=1)
        return self.opens(who, tell=topic, when=f"{key}, {bid} * 2 > {2 * low}")

    def lock_savings(self, key):
        gold = self.fact(0)
        for amount in (2, 3, 4):
            self.rule(when=key, once=True, do=f"{gold} += {amount}")
        self.rule(when=f"{gold} >= 2", do=f"{gold} -= 2")
        return self.opens(when=f"{gold} >= 9", do=f"{gold} -= 9")

    def lock_drudgery(self, key):
        wages, load = self.fact(0), self.thing("nowhere")
        self.rule(when=f"{key}, not Has({load})", do=f"give {load} to player")
        self.rule(give=load, do=f"move {load} to nowhere, {wages} += 1")
        return f"{wages} >= {self.rng.randint(2, 5)}"

    def lock_combination(self, key):
        dial, who = self.fact(0), self.someone()
        for number in range(3):
            topic = self.topic()
            self.rule(who, order=topic, when=f"{key}, {dial} == {number}", do=f"{dial} += 1")
            self.rule(who, order=topic, do=f"{dial} = 0")
        return self.opens(who, when=f"{dial} == 3")

    def lock_exact_sum(self, key):
        level = self.fact(0)
        self.rule(when=key, do=f"{level} += 5")
        self.rule(when=f"{level} >= 3", do=f"{level} -= 3")
        return self.opens(when=f"{level} == 4")

    def lock_door(self, key):
        outside = self.rng.choice(self.rooms)
        inside, badge = self.place(self.name("r"), outside), self.thing("nowhere")
        self.rule(when=key, do=f"give {badge} to player")
        self.rule(
            "narrator", arrive=inside, when=f"not Has({badge})", do=f"move player to {outside}"
        )
        return self.opens(self.person(at=inside))

    def lock_ferry(self, key):
        island = self.place(self.name("r"), None)
        self.rule(when=key, do=f"move player to {island}")
        self.rule("narrator", command=self.topic(), when=f"At({island})", do="move player to room0")
        return self.opens(self.person(at=island))

    def lock_eavesdropper(self, key):
        spy, topic, following = self.person(), self.topic(), self.fact(False)
        event = self.name("v")
        self.rule(spy, when=key, do=f"{following} = true")
        self.rule("narrator", on="turn", also=True, when=following, do=f"raise {event}")
        self.rule(spy, on=event, do="walk to player")
        return self.opens(spy, when=f"{following}, Overheard({topic})", do=f"{following} = false")

    def lock_patience(self, key):
        rule = self.rule(when=key, once=True)
        turns = self.rng.randint(5, 25)
        return self.opens(when=f"Said({rule}), TurnsSinceSaid({rule}) > {turns}, Chance(0.1)")

    def lock_hurry(self, key):
        who, topic = self.someone(), self.topic()
        rule = self.rule(who, when=key, cooldown=3)
        when = self.rng.choice(
            [f"JustSaid({rule})", f"TurnsSinceSaid({rule}) < 3, LastTopic == {topic}"]
        )
        return self.opens(who, when=when)

    def lock_rival(self, key):
        who, topic, calm = self.someone(), self.topic(), self.fact(False)
        self.rule(who, ask=topic, priority=2, once=True)
        self.rule(who, ask=topic, priority=1, when=f"not {calm}")
        self.rule(when=key, do=f"{calm} = true")
        return self.opens(who, ask=topic)

    def lock_wrong_order(self, key):
        spoilt, first, second = self.fact(False), self.fact(False), self.fact(False)
        self.rule(when=key, do=f"{first} = true, {spoilt} = true")
        self.rule(when=f"{key}, not {spoilt}", do=f"{second} = true")
        return f"({first} and {second})"

    def lock_regular(self, key):
        return self.opens(self.person(), on="hello", when=f"{key}, Visits >= 3")

    def lock_clue(self, key):
        clue, thing = self.topic(), self.thing(self.rng.choice(self.rooms))
        self.rule(show=thing, when=f"{key}, Examined({thing})", reveals=clue)
        return f"Knows({clue}, player)"
