conditions:
  Content: In(well), max(hunger, energy, hygiene, boredom) < 0.6

characters:
  pip:
    name: Pip
    aliases: [dragon]
    pronouns: he/him
    description: A dragon the size of a teapot, and about as hot. He knows some forty words.
    facts:
      fondness: 0
    attention: 2

    # Each runs from 0 (satisfied) to 1 (desperate).
    needs:
      hunger:
        initial: 0.4
        rate: 0.02
        curve: quadratic
      energy:
        initial: 0.1
        rate: 0.015
        curve: logistic
      hygiene:
        initial: 0.3
        rate: 0.01
        curve: [[0, 0], [0.5, 0.05], [1, 1]]
      boredom:
        initial: 0.3
        rate: 0.03
      company:
        rate: 0.1 * Distance(player)

    offers:
      follow:
        when: In(well), not Here(player)
        satisfies:
          company: 0.4
        start:
          - do: walk to player
          - narrate: Pip wanders in, as if by chance.
      groan:
        when: In(sick)
        satisfies:
          boredom: 0.4
        cooldown: 3
        start:
          vary: cycle
          narrate:
            - Pip lies on his back and hiccups a small green flame.
            - Pip groans, and checks that you heard.

    states:
      well:
        transitions:
          - when: boredom >= 0.9
            to: tantrum
      tantrum:
        enter:
          do: resume
          say: BORED! Bored bored BORED!
        exit:
          narrate: Pip's spines go down, one by one.
        transitions:
          - when: boredom < 0.6
            to: well
      sick:
        enter:
          narrate: Pip swallows, thinks, and turns the colour of porridge.
          say: Fern bit Pip. On the inside.
        transitions:
          - when: TurnsInState >= 20
            to: well
            narrate: Pip coughs up a frond, and looks better.

    rules:
      # He shows what he needs without being asked.
      Rumble:
        on: turn
        when: In(well), Idle, hunger >= 0.55
        cooldown: 6
        priority: 3
        narrate: Pip's stomach rumbles like a far-off furnace. He looks toward the kitchen.
      Fidget:
        on: turn
        when: In(well), Idle, boredom >= 0.65
        cooldown: 6
        priority: 2
        narrate: Pip drums his claws, and eyes the curtains.
      Yawn:
        on: turn
        when: In(well), Idle, energy >= 0.55
        cooldown: 6
        priority: 1
        narrate: Pip yawns sparks.
      Smuts:
        on: turn
        when: In(well), Idle, hygiene >= 0.55
        cooldown: 6
        narrate: Wherever Pip sits, he leaves a black print of it.
      Potter:
        on: turn
        when: In(well), Idle
        cooldown: 3
        priority: -1
        vary: shuffle
        narrate:
          - Pip finds a button, and adds it to his hoard of one other button.
          - Pip sneezes. You stamp it out.
          - Pip notices his tail, and keeps it under observation.
          - Pip practises looming.
      Woe:
        on: turn
        when: In(sick), Idle
        cooldown: 5
        narrate: Pip's stomach makes a noise like a drain. There was something in the note about medicine.
      SitsOnYou:
        on: turn
        when: Content, Idle, fondness >= 4
        priority: 4
        then:
          - narrate: Pip walks up your leg as if it had always been there, and turns round three times.
          - say: You is furniture now.
          - do: end sat_on
            narrate: When Aunt Vi comes home you have not moved for an hour, and your knees are done to a turn.

      # Asked, he lists all that is wrong.
      Needs:
        about: [how_are_you, wants, help]
        then:
          - when: hunger >= 0.4
            say: Pip is hungry. Bowl is in kitchen. Just saying.
          - when: boredom >= 0.4
            say: Pip is bored. Did you bring Pip a thing?
          - when: energy >= 0.4
            say: Pip is not sleepy. Eyes is just heavy.
          - when: hygiene >= 0.4
            say: Pip is a bit crunchy.
          - when: max(hunger, energy, hygiene, boredom) < 0.4
            say: Pip is perfect. Could be stroked.
      Hungry:
        about: [food, bowl]
        order: food
        when: hunger >= 0.4
        say: Coal! In bowl! You fill, Pip does the rest.
      Fed:
        about: [food, bowl]
        order: food
        say: Full. Ask again in a minute.
      Sleepy:
        about: [bedtime, basket]
        order: bedtime
        do: energy += 0.1
        say: Not tired. Stop saying it. Is catching.
      Bath:
        about: [bath, sink]
        order: bath
        do: hygiene += 0.1
        say: Pip washes when Pip itches. Now Pip itches. Look what you did.
      Play:
        about: games
        order: games
        do: boredom -= 0.2
        vary: cycle
        say:
          - Pip hides! You count! Pip is behind curtain. No, wait.
          - Pip be dragon. You be village.
      Eating:
        about: doing
        when: Doing(eat)
        say: Dinner. Was. Before talking.
      Sleeping:
        about: doing
        when: Doing(sleep)
        say: Sleeping. Is hard, with questions.
      Nibbling:
        about: doing
        when: Doing(nibble)
        say: Nothing. What fern?
      Washing:
        about: doing
        when: Doing(wash)
        say: Private.
      Pottering:
        about: doing
        say: Dragon things.

      # Sick, and in a tantrum
      Poorly:
        about: any
        order: any
        when: In(sick)
        priority: 1
        vary: cycle
        say:
          - Pip is dying. Bottle is in bathroom. Tell Vi Pip was good.
          - Can't talk. Need medicine. Everything is fern.
      Dosed:
        give: medicine
        show: medicine
        when: In(sick)
        do: become well, fondness += 2
        narrate: Pip swallows a spoonful. There is a muffled bang, and his colour comes back.
        say: You saved Pip. Pip will remember till Thursday.
      NotIll:
        about: [medicine, illness]
        give: medicine
        show: medicine
        say: Pip is not ill. Pip has never been ill. Take bottle away.
      Raging:
        about: any
        order: any
        when: In(tantrum)
        priority: 1
        do: resume
        vary: cycle
        say:
          - NO! Want TOY! Or SONG!
          - Not LISTENING!
      Sung:
        about: song
        order: song
        priority: 2
        do: boredom -= 0.4
        narrate: You sing the one about the coal miner. Pip joins in on the explosions.

      # Making friends
      Present:
        give: any
        show: any
        when: Has(Topic)
        do: give Topic to self, boredom += 0.1, resume
        say: For PIP?
      Seen:
        show: any
        say: Pip has seen it. Pip lives here.
      Stroked:
        about: [stroking, praise, compliment]
        order: stroking
        cooldown: 4
        do: fondness += 1
        vary: cycle
        narrate:
          - Pip leans on your hand and purrs like a boiler.
          - Pip glows, dimly, all the way to the tail.
      Enough:
        about: [stroking, praise, compliment]
        order: stroking
        say: Pip knows. More later.
      Scolded:
        about: [scolding, insult]
        order: scolding
        do: stop, fondness = max(0, fondness - 1)
        say: Was other dragon.
      NotYet:
        about: lap
        order: lap
        say: Pip sits on friends. Friends does dinner and presents and strokes.
      Nearly:
        about: lap
        order: lap
        when: fondness >= 4
        say: Soon. Pip has things to see to first. Ask how Pip is.

      # Small talk
      Hello:
        on: hello
        when: In(well), Visits == 1
        once: true
        say: You is not Vi.
      Name:
        about: [name, pip, age]
        say: Pip. Is short for Pip the Destroyer. Pip is ninety, nearly.
      Aunt:
        about: aunt
        say: Vi gone to have teeth sharpened. Pip is proud.
      Fire:
        about: [fire, curtains]
        say: Pip can fly down. And do fire, but only by surprise.
      Fern:
        about: fern
        show: fern
        give: fern
        say: Pip never touches fern. Unless hungry. Best if you carry it.
      Manners:
        about: [thanks, sorry]
        say: Pip allows it.
      Bye:
        on: bye
        say: Pip is busy anyway.
      Baffled:
        about: any
        vary: cycle
        say:
          - Pip does not have that word. Pip has "hungry" and "play" and "how are you".
          - Is it coal? If not coal, Pip does not know.
      Wilful:
        order: any
        ask_for: any
        say: Pip will think about it. Pip has thought. No.
