conditions:
  Trespass: not At(gate, player), not At(lane, player), excused <= 0
  Cross: In(chase) or In(attack)
  Chatting: TurnsSinceSaid(Listening) < 3

characters:
  dunnock:
    name: Dunnock
    aliases: [guard, corporal, soldier, sentry, officer]
    pronouns: he/him
    description: A mild man inside sixty pounds of armour. He keeps glancing about for wasps.
    facts:
      puff: 5
      frightened: false
      excused: 0  # Turns until the last excuse wears off.

    states:
      on_duty:
        history: true
        # These are tried before any inner state's, so they cut in wherever he is.
        transitions:
          - when: frightened
            to: run_away
          - when: puff <= 0
            to: recover
        during:
          when: excused > 0
          do: excused -= 1
        states:
          patrol:
            transitions:
              - when: Trespass, Distance(player) <= 1
                to: chase
                do: walk to player
                narrate: Dunnock bears down on you.
                vary: cycle
                say:
                  - Oi! You're on the premises! Explain yourself, or start running!
                  - Hold on. You're still here! Explain yourself!
            states:
              sentry:
                transitions:
                  - when: At(gate), TurnsInState >= 5, not Chatting
                    to: rounds
                    say: Time I counted the tree. No coming in while I'm gone.
                during:
                  when: not At(gate), not Chatting
                  narrate: Dunnock clanks off toward the gate.
                  then:
                    - do: walk to gate
                    - narrate: Dunnock comes clanking up.
              rounds:
                transitions:
                  - when: At(orchard)
                    to: sentry
                    say: One. All present.
                during:
                  when: not Chatting
                  narrate: Dunnock clanks off toward the orchard.
                  then:
                    - do: walk to orchard
                    - narrate: Dunnock comes clanking up.
          chase:
            transitions:
              - when: not Trespass
                to: patrol
                say: And let that be a lesson.
              - when: Here(player), TurnsInState >= 2
                to: attack
            during:
              - when: Here(player)
                narrate: Dunnock advances on you, at the speed of a wardrobe.
              - when: not Here(player)
                do: walk to player, puff -= 1
                vary: cycle
                narrate:
                  - Dunnock pounds after you like a kitchen falling downstairs.
                  - Dunnock comes round the corner, pink and whistling.
                  - Dunnock arrives, a little after his breathing.
          attack:
            enter:
              say: Right. Hold still, I'm going to use reasonable force.
            transitions:
              - when: At(lane, player)
                to: patrol
              - when: not Here(player)
                to: chase
                do: walk to player, puff -= 1
                narrate: There is a swish where you were, and Dunnock lumbers after you.
            during:
              - do: lumps += 1, puff -= 1
                narrate:
                  - He bonks you on the head, apologetically. Run, or think of an excuse!
                  - Bonk. One more of those will do it.
                  - Bonk.
              - when: lumps >= 3
                do: end nabbed
                narrate: >-
                  You wake in the lane with three lumps and a receipt for them.
                  Over the wall, the kite waves goodbye.
      run_away:
        deaf: true
        enter:
          - say: WASP! Tactical withdrawal!
          - when: Has(halberd, self)
            do: drop halberd
            narrate: He flings down his halberd.
        transitions:
          - when: At(shed)
            to: recover
        during:
          do: walk to shed
          narrate: Dunnock makes for the potting shed, at a surprising speed.
      recover:
        enter:
          do: frightened = false, puff = 0
          narrate: Dunnock sits down in stages and takes off his helmet. He looks almost approachable.
        transitions:
          - when: frightened
            to: run_away
          - when: puff >= 5, not Chatting
            to: on_duty
            narrate: Dunnock puts his helmet on and winches himself upright.
            say: Now, where was I?
        during:
          - do: puff = min(5, puff + 1)
          - when: not Chatting, TurnsInState == 2
            narrate: Dunnock gazes wistfully toward the pear tree, where something red is flapping.

    rules:
      # He stays put for two turns after any line. `Talking` would hold him for the whole visit.
      Listening:
        on: line
        also: true

      # Each excuse works once, half works twice, and is then an outrage.
      Inspector:
        tell: inspector
        do: excused = 6
        say: Of Fruit? We weren't expecting you till they were ripe. Go through, go through.
      InspectorAgain:
        tell: inspector
        when: AskedBefore
        do: excused = 3
        say: So you said. The last one had a clipboard. Be quick, then.
      Relative:
        tell: relative
        do: excused = 6
        say: Now you mention it, you do have the family lack of chin. Beg pardon, I'm sure.
      RelativeAgain:
        tell: relative
        when: AskedBefore
        do: excused = 3
        say: Yes, and I've been thinking. His Grace was an only child, of only children. One minute.
      Lost:
        tell: lost
        do: excused = 6
        say: Genuinely? Poor mite. Have a look round and see if you recognise anything.
      LostAgain:
        tell: lost
        when: AskedBefore
        do: excused = 3
        say: Twice, in the one garden? It's only got a lawn in it.
      WornOut:
        tell: [inspector, relative, lost]
        when: AskedRepeatedly
        do: excused = 0, become attack
        say: That's {TimesAsked} times I've had that one! I may be slow, but I get there.
      Mollified:
        tell: [inspector, relative, lost]
        when: Cross, NotAskedRepeatedly
        also: true
        do: become patrol
        narrate: He stands down, and pretends that he was stretching.
      OffDutyExcuse:
        tell: [inspector, relative, lost]
        when: In(recover)
        priority: 1
        say: Save it for when I've got my helmet on. What did you really come for?

      # The truth only works with his helmet off.
      Kite:
        about: kite
        ask_for: kite
        say:
          - Kites aren't on the notice. Read it yourself. While this helmet's on, I can't hear a word about kites.
          - Still got the helmet on. It only comes off when I'm out of puff.
      KiteConfiscated:
        about: kite
        show: kite
        when: Has(kite)
        say: That is the Duke's kite now. It grew on his tree.
      KiteRemembered:
        about: kite
        ask_for: kite
        show: kite
        when: In(recover)
        priority: 1
        say: The red one? I've been looking at it all morning. I never had a kite. Could I have a go, do you think?
      Friends:
        answer: yes
        after: KiteRemembered
        priority: 1
        then:
          - narrate: It takes some time to get him up, and less to get the kite airborne.
          - say: Look at her go! If anyone asks, I'm pursuing it.
          - do: end friends
            narrate: Until sunset, the Duke's garden is completely unguarded.
      Snubbed:
        answer: no
        after: KiteRemembered
        priority: 1
        say: No. Quite right. I'd only get it stuck in something.

      # Two ways to put him out of action
      Wasp:
        show: jar
        give: jar
        do: frightened = true
        narrate: The jar says "zzzz".
      Boo:
        tell: boo
        order: boo
        once: true
        do: frightened = true
        say: What? Where? Is it stripy?
      BooAgain:
        tell: boo
        order: boo
        say: I'm not falling for that again. I'd want to see the wasp.
      Joke:
        about: joke
        when: In(on_duty)
        do: puff -= 3
        say:
          - What did the sentry say to the pear? Halt, who grows there! Hoo. Hoo hoo. Oh, it hurts in this breastplate.
          - Who grows there! Hoo hoo hoo! Don't, I can't breathe!

      # The same question, in each state
      Patrolling:
        about: [how_are_you, job]
        when: In(patrol)
        say: Guarding. Gate, tree, gate. Nineteen years, and I've not lost either.
      Chasing:
        about: [how_are_you, job, mercy]
        order: mercy
        when: In(chase)
        say: I am in hot pursuit! Give me a reason that's on the notice, or get off the grass!
      Attacking:
        about: [how_are_you, job, mercy]
        order: mercy
        when: In(attack)
        say: I don't enjoy it either! Are you quite sure you're not lost?
      Resting:
        about: [how_are_you, job, mercy]
        order: mercy
        when: In(recover)
        say: Having a sit. It's nice, isn't it? You notice things. That kite, for one.
      Peaceable:
        about: mercy
        order: mercy
        when: In(patrol)
        say: I haven't started yet.
      Fleeing:
        on: line
        when: In(run_away)
        priority: 2
        say: Can't stop! Is it on me? IS IT ON ME?

      # Small talk
      Hello:
        on: hello
        when: In(patrol)
        say:
          - Halt. You have? Good. State your business.
          - You again.
      Name:
        about: [name, dunnock]
        say:
          - Corporal Dunnock, Ducal Guard. All of it.
          - Still Dunnock. Promotion is slow here.
      Entry:
        about: [entry, notice, gate, lawn]
        order: entry
        say:
          - Inspectors of Fruit, Relatives of the Duke, and Persons Genuinely Lost. Which are you?
          - It's on the notice. You say "I am lost", or whichever, and I believe you. That's the system.
      Duke:
        about: duke
        say: Abroad, since before my time. He writes at Christmas to ask after the tree.
      Tree:
        about: [tree, orchard]
        say: North to the lawn, then east. Not that you'll be going.
      Halberd:
        about: halberd
        ask_for: halberd
        when: Has(halberd, self)
        say: Nine foot, with a hook. I'd not let go of it for anything. Anything without stripes.
      HalberdLost:
        about: halberd
        show: halberd
        when: not Has(halberd, self)
        say: I signed for that. Now I have to hit people with my sandwich tin.
      HalberdBack:
        give: halberd
        do: give halberd to self, excused = 6
        say: That's handsome of you. I shall now look the other way for a bit.
      Fear:
        about: [fear, jar, lane]
        say: I fear nothing. I just don't go down the lane, since that picnic. There's a jar there that buzzes.
      Armour:
        about: armour
        say: Sixty pounds. I'm good for five sprints in it, or two jokes.
      Shed:
        about: shed
        say: That is a prepared defensive position.
      Bribe:
        about: bribe
        say: I've never been offered one before. Thank you. No.
      Insulted:
        about: insult
        say: It all bounces off. That's what the armour's for. Most of it bounces off.
      Pleasantry:
        about: [thanks, sorry, compliment]
        say: Noted. It'll go in my report, under Nice.
      Hint:
        about: help
        say: I couldn't possibly advise. But a guard will believe anything once, and he's only human when he's out of puff.
      Goodbye:
        on: bye
        say: Move along. Southward, for preference.
      Puzzled:
        about: any
        when: In(patrol)
        vary: cycle
        say:
          - That's not covered in training. I can do who's allowed in, the Duke, and the tree.
          - Couldn't say. Have you read the notice?
          - I only know the one thing, and it's a joke. People never ask to hear it.
      Breathless:
        about: any
        when: Cross
        say: That's not an excuse! Inspector, relative or lost?
      Dreamy:
        about: any
        when: In(recover)
        say: Mm. Sorry, I was miles away. Good weather for a kite.
      NoOrders:
        order: any
        ask_for: any
        say: I take my orders from the Duke, and he hasn't sent any.
      NoGifts:
        show: any
        give: any
        say: Very nice. Put it away.
