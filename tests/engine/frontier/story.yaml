# Uses every part of the language for kinds, slots, choices, time, text and claims, for random play.
id: frontier
clock: {start: "7:00", minutes: 40}
travel: whole
groups:
  wares: [lamp, rope, boots]
  suspects: [doc, ruby]
claims:
  night: [was_store, was_camp]
facts:
  gold: 30
  known_as: Stranger
  accused: {holds: suspects}
  password: ""
traits:
  trust: 5
  friend: {holds: character}
places:
  store: {exits: {out: street}, facts: {open: true}}
  street: {exits: {in: store, north: jail, south: tombstone}}
  jail: {exits: {out: street}}
  tombstone: {article: none, exits: {north: street}}
things:
  lamp: {at: hattie, facts: {price: 8}}
  rope: {at: hattie, facts: {price: 2}}
  boots: {at: hattie, plural: true, facts: {price: 11}}
topics:
  whereabouts: ["where is {who:character}"]
  offer: ["I'll give you {bid:number} for {item:wares}", "how about {bid:number}"]
  opinion: ["what does {judge:character} think of {who:character}"]
  whisper: ["the word is {word:text}"]
  accuse: ["I accuse {whom:suspects}"]
  verdict: [who hangs]
  time: [what time is it]
  sleep: [go to sleep]
  mine: {phrases: [the old mine], spreads: 0.5}
  night: {spreads: true, gossip: ["{Listener}: {Topic}.", "{Origin(Topic)} says so."]}
  was_store: [I was at the store]
  was_camp: [I was at my camp]
rulebooks:
  town:
    rules:
      Where: {ask: whereabouts, when: who != self, say: "Try {the(Where(who))}."}
      Clock: {ask: time, say: "{Time} on day {Day}{Minute % 60 == 0: , sharp}."}
      Thinks: {ask: opinion, when: judge.friend == who, say: "{They(judge)} likes {them(who)}."}
      Slighted: {tell: insult, do: trust -= 3 for 4 turns, say: Hm.}
      Caught: {tell: night, from: any, when: Contradicts or Disputed, say: "{Earlier}, {Belief(night)}?"}
      Account: {ask: night, when: Believes(was_camp), say: Camp., reveals: was_camp}
      Who: {ask: source, say: "{Source(LastTold)}."}
      Blank: {ask: sleep, do: forget night, say: I forget.}
      Word: {tell: whisper, do: password = word for 2 turns, say: "{word}?"}
characters:
  hattie:
    use: town
    rules:
      Price: {ask: wares, say: "{The(Topic)}: {Topic.price} {Topic.price: dollar|dollars}."}
      Offer:
        about: offer
        when: Has(item, self)
        say: "{bid}, you say."
        replies:
          Pay:
            choice: "Pay {bid} for {the(item)}"
            when: bid >= item.price, bid <= gold
            do: give item to player, gold -= bid, item.price += 1
            say: "That leaves {List(wares, Has(each, self))}."
          Lucky: {choice: Toss for it, when: Chance(0.5), cooldown: 2, say: Tails., goto: Offer}
          Leave: {choice: Leave it, answer: no, say: Suit yourself.}
  cole:
    trusts: {player: trust / 10, suspects: 0.4}
    use: town
    schedule: {"7:00": store, "12:00": jail, "19:00": street}
    rules:
      Accuse: {about: accuse, do: "accused = whom for 9 turns, whom.trust -= 1", goto: Finale}
      Finale:
        ask: verdict
        say: ["So who hangs?", "Well?"]
        replies:
          Why: {answer: why, say: The judge is coming., goto: Finale}
          Mine: {choice: Ask about the mine, ask: mine, once: true, say: It's dry., goto: Finale}
          Arrest:
            choice: Arrest {accused}
            when: accused.trust < 5
            say: You're sure?
            insist: Yes or no?
            replies:
              Sure: {choice: Quite sure, answer: yes, say: Done., do: end justice}
              Unsure: {choice: Let me think, answer: no, goto: Finale}
  doc:
    use: town
    at: street
    pronouns: he/him
    believes: was_camp
    knows: mine
    gossips: Listener != hattie
    facts: {friend: ruby}
    schedule: {"9:00": store, "15:00": tombstone}
    schedule_when: accused != self
    rules:
      Brood: {on: turn, anywhere: true, cooldown: 7, do: "friend = Least(character, Distance(each))"}
  ruby:
    use: town
    name: "{known_as}"
    rules:
      Name: {ask: name, do: known_as = "Ruby", say: Ruby.}
rules:
  Sleep: {command: sleep, do: skip to 6:00, narrate: You sleep.}
