# A story in format 1 that uses every key. Later releases must play it as it stands: never edit it.
format: 1
id: ferry
title: The Ferry
author: askttell
intro: Fog on the river. You have {coins} coins.
understanding: lexical
start: jetty
facts:
  coins: 5
  bid: 0
  caller: stranger
  foggy: true
traits:
  trust: 0
conditions:
  Friendly: trust >= 2
host:
  Tide: 3
host_sets: foggy
host_raises: horn
ignore: no-effect
synonyms:
  ferry: [boat]
messages:
  ask: "{name} shrugs."
renamed:
  oda.Price: oda.Fare
topics:
  crossing: [ferry, when do we leave]
  wreck:
    phrases: [the sunken barge]
    suggest: Knows(wreck, player)
  naming:
    - call me {caller}
  bidding:
    - I offer {bid} crowns
  whistling: [whistle]
  rowing: [row]
places:
  jetty:
    name: The jetty
    description: The tide stands at {Tide} feet.
    exits:
      north: lane
  lane:
    exits:
      south: jetty
      east: hut
  hut:
    aliases: [shed]
    exits:
      west: lane
things:
  iron_key:
    at: player
  brass_key:
    at: jetty
    description: Green with age.
  oar:
    name: an oar
    aliases: [paddle]
    at: oda
  stove:
    at: hut
    fixed: true
    offers:
      warm_up:
        when: not Friendly
        satisfies:
          warmth: 0.9
        turns: 3
        start:
          narrate: "{Name} squats by the stove."
        during:
          narrate: [Steam rises., More steam rises.]
          vary: cycle
        finish:
          narrate: "{Name} is dry."
        interrupt:
          narrate: "{Name} looks round."
        resume:
          narrate: "{Name} turns back."
        abandon:
          narrate: "{Name} gives it up."
reasoning:
  Gloom:
    when: foggy
    assert: gloom
    grade: 0.6
rulebooks:
  river_folk:
    when: gloom > 0.5
    rules:
      Greet:
        on: hello
        vary: shuffle
        say: [Morning., Damp., Mind the edge.]
      Horn:
        on: horn
        cooldown: 2
        say: That was close by.
rules:
  Whistle:
    command: whistling
    narrate: The fog swallows it.
    do: raise horn
  Lane:
    arrive: lane
    once: true
    narrate: A heron leaves.
  Stove:
    examine: stove
    when: NotExamined(stove)
    narrate: It is lit.
  Oar:
    take: oar
    when: Has(oar, oda)
    narrate: Oda holds on.
characters:
  oda:
    name: Oda
    aliases: [ferrywoman]
    pronouns: she/her
    description: Oilskins with a pipe in them.
    knows: wreck
    use: river_folk
    facts:
      trust: 1
    states:
      working:
        history: true
        transitions:
          - when: TurnsInState > 5, Chance(0.5)
            to: dozing
            narrate: Oda nods off.
        states:
          bailing:
            transitions:
              - when: Asked(crossing)
                to: ready
          ready:
            enter:
              narrate: Oda unties a rope.
            exit:
              narrate: Oda ties it again.
      dozing:
        deaf: true
        during:
          narrate: [A snore., A longer snore., A whistle.]
          vary: random
        transitions:
          - when: TurnsInState > 2
            to: working
    rules:
      Fare:
        ask: crossing
        say: Three coins. Coming?
        insist: Yes or no?
      Board:
        answer: yes
        after: Fare
        when: Friendly
        do: coins -= 3, call splash(coins), end across
        say: Sit still.
      Wary:
        answer: [yes, no]
        after: Fare
        reveals: wreck
        say: Not yet. I remember the wreck.
      Wreck:
        about: wreck
        do: tell tam about wreck, trust += 0.5
        say: Nine drowned, {caller}.
        then:
          - by: tam
            say: Ten.
          - when: AskedRepeatedly
            say: Enough.
            do: forget wreck, bye
      Named:
        tell: [naming, bidding]
        say: "{caller}, with {bid}."
      Keys:
        ask: [iron_key, brass_key]
        show: [iron_key, brass_key]
        say: I know that {Topic}.
      Gift:
        give: any
        do: give Topic to self, learn Topic, become ready
        say: Kind.
      Lend:
        ask_for: oar
        order: rowing
        priority: 1
        do: give oar to player
        say: You row.
      Puff:
        on: line
        also: true
        when: TimesInARow == 2
        narrate: Oda puffs.
  tam:
    at: jetty
    use: river_folk
    threshold: 0.3
    attention: 2
    needs:
      warmth:
        initial: 0.1
        rate: 0.05 + gloom / 20
        curve: quadratic
      company:
        rate: 0.04
        curve: [[0, 0], [0.6, 0.1], [1, 1]]
    offers:
      follow:
        satisfies:
          company: 0.5
        until: company < 0.1
        cooldown: 3
        start:
          do: walk to player
          narrate: Tam comes looking for you.
    reasoning:
      Near:
        assert: bold
        grade: 1 - Distance(player) / 2
        salience: 1
      Cold:
        retract: bold
        grade: warmth
    rules:
      Heard:
        tell: wreck
        from: any
        say: I was there.
      Mind:
        ask: any
        say: Bold {bold}, warming {Doing(warm_up)}, heard {Overheard(crossing)}.
      Mutter:
        on: turn
        when: bold > 0.8, In(dozing, oda)
        cooldown: 4
        say: She sleeps.
