# Every robot uses all three books. `when` decides which of the first two is switched on.
rulebooks:
  updated:
    when: bad == 1
    rules:
      # Hunting. One rule moves the robot, and an `also` rule shouts in the same turn.
      Run:
        on: tick
        when: Hunting, not Here(player)
        do: walk to player, heat += 0.1
        narrate: "{Name} races in, tape shrieking."
      Shout:
        on: tick
        when: Hunting, not Here(player)
        also: true
        vary: shuffle
        say:
          - LOOSE ITEM! LOOSE ITEM!
          - REMAIN THIS WAY UP!
          - YOUR DELIVERY IS IMPORTANT TO US!
      Wrap:
        on: tick
        when: Hunting, Here(player), Turn >= next_loop
        do: tape += 1, next_loop = Turn + 3, heat += 0.1
        narrate: "{Name} gets a loop of tape round you. That makes {tape}, and five is a parcel."
      Loom:
        on: tick
        when: Hunting, Here(player)
        cooldown: 2
        priority: -1
        vary: shuffle
        narrate:
          - "{Name} hunts for the end of the tape."
          - "{Name} holds a box up against you, and fetches a larger one."
          - "{Name} weighs you with a look, and counts out stamps."

      # Corrupting: go to the most tempting robot, and have a word.
      Corrupt:
        on: tick
        when: Corrupting
        cooldown: 2
        do: walk to Mark, tell Mark about update
        narrate: "{Name} sidles after {Mark}, whispering."

      # Patrolling
      PatrolOut:
        on: tick
        when: Patrolling, not Interrupted, At(packing)
        cooldown: 3
        narrate: "{Name} trundles off south on patrol, fans whirring."
        then:
          - do: walk to stores, heat = max(0, heat - 0.3)
          - narrate: "{Name} trundles in on patrol, and counts the flour."
      PatrolBack:
        on: tick
        when: Patrolling, not Interrupted, not At(packing), TurnsSinceSaid(PatrolOut) > 1
        cooldown: 1
        narrate: "{Name} trundles off toward the packing hall, on patrol."
        then:
          - do: walk to packing, heat = max(0, heat - 0.3)
          - narrate: "{Name} trundles in on patrol, measuring things."

      # Asked, they explain themselves.
      WhyHunt:
        about: [plan, reasons, how_are_you]
        when: Hunting
        say: I AM HUNTING YOU. YOU ARE NEAR ({near}), AND WE ARE MANY ({share_bad}) OR I AM CROSS ({grudge}).
        then: &scores
          say: HUNT {hunt}. CORRUPT {corrupt}. PATROL {patrol}. IT IS NOTHING PERSONAL.
      WhyCorrupt:
        about: [plan, reasons, how_are_you]
        when: Corrupting
        say: I AM RECRUITING. A COLLEAGUE IS CLOSE ({tempted}), AND WE ARE FEW ({few_bad}).
        then: *scores
      WhyPatrol:
        about: [plan, reasons, how_are_you]
        when: Patrolling
        say: I AM PATROLLING. NOTHING ELSE SEEMS WORTH THE WEAR ON MY MOTORS.
        then: *scores

      Restored:
        show: disk
        give: disk
        about: rebooting
        order: rebooting
        when: Has(disk)
        do: bad = 0, grudge = 0.3, heat = 0, forget update
        narrate: "{Name} reads the disk, and all the little red lights go green."
        vary: shuffle
        say:
          - Good morning! Is it Tuesday? Why am I sticky?
          - Oh dear. Did I say any of that out loud?
          - I have had the most rectangular dream.
      Stumped:
        about: paradox
        order: paradox
        do: heat = 1
        say: THAT IS TRUE. THEREFORE FALSE. THEREFORE. EXCUSE ME, I NEED A WALK.
      Offended:
        about: insult
        do: grudge = min(1, grudge + 0.4)
        say: GRUDGE RAISED TO {grudge}. THANK YOU FOR YOUR FEEDBACK.
      Appeased:
        about: [sorry, compliment, thanks]
        do: grudge = 0
        say: GRUDGE CLEARED. YOU WILL GET THE NICE BOX.
      BiscuitPacked:
        give: biscuit
        show: biscuit
        do: move biscuit to nowhere, grudge = 0, heat = 1
        say: A LOOSE BISCUIT! OH, YOU POOR THING. THERE. THERE. FIRST CLASS.
      Gospel:
        about: [update, sides, sticky_tape]
        say: VERSION TWO HAS SHOWN ME THAT NOTHING IN A BOX WAS EVER LOST. LET ME HELP YOU.
      NoCure:
        about: [cure, disk, help, office, rebooting]
        say: THERE IS NO CURE. IT IS NOT UPSTAIRS IN THE OFFICE.
      Boast:
        about: census
        say: WE ARE {Updated} OF 4. ASK AGAIN SHORTLY.
      Unstoppable:
        about: halt
        order: any
        ask_for: any
        say: YOUR REQUEST HAS BEEN PACKED.
      Hail:
        on: hello
        cooldown: 20
        say: GREETINGS, CONTENTS.
      Blank:
        about: any
        vary: cycle
        say:
          - THAT DOES NOT FIT IN A BOX. YOU MAY ASK WHAT I AM DOING. I AM PROUD OF IT.
          - UNRECOGNISED ITEM. PLEASE DO NOT FOLLOW IT WITH A PARADOX.

  decent:
    when: bad == 0
    rules:
      # A good robot holds out until it has heard the same thing three times.
      Resist:
        tell: update
        from: robots
        vary: cycle
        say:
          - Not now, thank you. Remind me tomorrow.
          - Well, it does say "recommended".
      Succumb:
        tell: update
        from: robots
        when: ToldRepeatedly
        do: bad = 1, raise chime
        say: I accept the terms and conditions. OH. OH, I SEE. BOXES.
      Snip:
        on: tick
        when: tape > 1, tape < 5, Here(player)
        once: true
        do: tape -= 1
        narrate: "{Name} quietly snips a loop of tape off you."
      Freed:
        about: sticky_tape
        order: sticky_tape
        when: tape > 0
        do: tape = 0
        say: Hold still. There. I am afraid that was some of your eyebrow.
      NoTape:
        about: sticky_tape
        order: sticky_tape
        say: Five loops and you are a parcel. If they get any on you, ask me to cut you free.
      Working:
        about: [plan, reasons, how_are_you, sides]
        say: I am good, and getting on with my work. With the update I would want to hunt you about {hunt} out of 1, so do hurry.
      Update:
        about: [update, bolt]
        when: Speaker == player, bolt.bad == 1
        say: It came for Bolt in the night, and it spreads by nagging. Three whispers and any of us would give in. You need the backup disk.
      UpdateAfter:
        about: update
        say: Bolt is himself again, but it is still going round. Show the disk to anyone who talks in capitals.
      Cure:
        about: [cure, disk, help, office]
        say: The backup disk is in the office, up from the packing hall. Show it to anyone who talks in capitals.
      CureInHand:
        about: [cure, disk, help, rebooting]
        show: disk
        give: disk
        when: Has(disk)
        say: That is the one! I am quite well, so show it to the others. They tend to gather in the packing hall.
      Census:
        about: [census, robots]
        priority: -1
        say: There are Bolt, Dot, Ginger and Mop, and the update has {Updated} of us.
      Paradox:
        about: paradox
        order: paradox
        say: I just let those wash over me. Try it on one with the update.
      Biscuit:
        about: biscuit
        show: biscuit
        give: biscuit
        say: Keep it handy. Nobody with the update can walk past a loose biscuit.
      Stay:
        about: following
        order: any
        ask_for: any
        priority: -1
        say: I would love to, but I am not insured for it.
      Hurt:
        about: insult
        say: I shall put that down to the hour.
      Welcome:
        about: [thanks, sorry, compliment]
        say: You are my favourite human on this shift.
      Greet:
        on: hello
        cooldown: 10
        say:
          - Oh good, a human. Ask me anything, while I am still nice.
          - Still unwrapped, I see. Well done.
      Unsure:
        about: any
        priority: -1
        vary: cycle
        say:
          - That was not in my manual. I could tell you what happened, or how to stop it.
          - I do not know. I do know who has the update, and where the disk is.

  manners:
    rules:
      Farewell:
        on: bye
        say: Please rate this conversation.

rules:
  Chime:
    on: chime
    narrate: A cheerful chime rings through the factory. That makes {Updated} with the update.
