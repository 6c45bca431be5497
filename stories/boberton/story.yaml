id: boberton
title: Boberton
intro: >-
  Rain has driven you off the road and under the eaves of a forge.
  A blacksmith looks up from his anvil.

facts:
  crowns: 12
  bid: 0
  player_name: stranger

synonyms:
  town: [village, hamlet]
  buy: [purchase]

topics:
  identity: [who are you, what is your name, yourself, name, what are you called, introduce yourself]
  weapons: [weapons, what do you sell, what is for sale, wares, arms, shop, what have you got, I need a weapon]
  town: [the town, boberton, where am I, what is this place, this place, where do you live, who lives here]
  job: [work, forge, anvil, smithing, what are you making, hammer, what are you doing]
  price: [the price, how much, how much is the sword, what does it cost, cost, how much is it]
  buying:
    phrases: [buy the sword, buy, I will take it, I want to buy a sword, sell me the sword, can I buy it]
    suggest: false
  haggling:
    phrases:
      - I offer {bid} crowns
      - I offer {bid}
      - I will give you {bid} crowns
      - I will give you {bid}
      - how about {bid}
      - how about {bid} crowns
      - would you take {bid}
      - would you take {bid} for it
      - would you accept {bid} crowns
      - "{bid} is all I have"
      - "{bid} crowns"
  discount:
    phrases: [too expensive, that is too much, can you go lower, cheaper, haggle, I cannot afford it]
    suggest: Said(Offer)
  my_name:
    phrases:
      - my name is {player_name}
      - call me {player_name}
      - I am called {player_name}
  money: [money, crowns, purse, how much money do I have, coins, gold]
  lodging: [an inn, where can I stay the night, somewhere to sleep]
  weather: [the rain, storm]
  insult:
    suggest: false
  compliment:
    suggest: false
  thanks:
    suggest: false
  sorry:
    suggest: bob.patience < 3
  player:
    suggest: Said(bob.SayName)
  family:
    phrases: [father, bobert, dad, your family]
    suggest: Knows(family, player)
  goose:
    phrases: [the goose, mayor, the bird, geese, gerald, election]
    suggest: Knows(goose, player)
  bell:
    phrases: [the bell, church bell, church, why did it crack]
    suggest: Knows(bell, player)
  marta:
    phrases: [Marta, baker, bakery, bread, bun, buns, do you love her]
    suggest: Knows(marta, player)
  spoons:
    phrases: [the spoons, who are the spoons for]
    suggest: Knows(spoons, player)
  courage:
    phrases:
      - tell her
      - you should tell her
      - you should tell marta
      - give her the spoons
      - talk to marta
      - ask her out
    suggest: Said(Confession)

things:
  sword:
    aliases: [blade]
    description: Plain, straight and beautifully balanced. The pommel is suspiciously spoon-shaped.
    at: bob
  horseshoe:
    aliases: [shoe]
    description: You found it on the road. It has been no luck so far.
    at: player

characters:
  bob:
    name: Bob
    aliases: [blacksmith, smith, bobertson]
    pronouns: he/him
    description: A man built like his own anvil, with about as much left of his eyebrows.
    facts:
      patience: 3
      asking: 15
    rules:
      # Who he is
      SayName:
        ask: identity
        say: I'm Bob
      DetailedAnswer:
        ask: identity
        when: AskedBefore, NotAskedRepeatedly
        say: I'm Bob Bobertson, from Boberton, I'm the blacksmith here in town, if you need some weapons come see me.
      Annoyed:
        ask: identity
        when: AskedRepeatedly
        say: Look, I told you who I am already! Ok?
        do: patience -= 1
      Introduced:
        tell: my_name
        say: "{player_name}, is it? Never mind. We can't all be Bob."
      You:
        about: player
        say: You're wet, you're unarmed, and you're dripping on my charcoal. I can help with one of those.

      # Patience wears out, and comes back with time or an apology
      Nagged:
        ask: [weapons, town, job, weather, family, goose, bell, marta, spoons]
        when: TimesInARow >= 4
        priority: 1
        vary: cycle
        say:
          - Hit the same spot that often and the iron splits.
          - Is there an echo in here? I'll have it seen to.
        do: patience -= 1
      Insulted:
        about: insult
        vary: cycle
        say:
          - Bold words, to a man holding a hammer.
          - I've been called worse by a goose.
        do: patience -= 2
      Sulking:
        about: any
        ask_for: any
        order: any
        when: patience <= 0
        priority: 2
        vary: cycle
        narrate:
          - Bob turns his back and hammers something flat. An apology might help, or time.
          - CLANG, says the anvil. Bob says nothing.
      Forgiving:
        about: sorry
        when: patience < 3
        priority: 3
        say: Hm. Well. Iron cools, and so do I. What was it you wanted?
        do: patience = 3, forget identity
      NothingToForgive:
        about: sorry
        say: What for? What have you touched?
      Cooled:
        on: turn
        when: patience <= 0, TurnsSinceSaid(Annoyed) >= 4, TurnsSinceSaid(Insulted) >= 4, TurnsSinceSaid(Nagged) >= 4
        narrate: Bob plunges the iron into the trough and watches the steam go up.
        say: That's better. Where were we?
        do: patience = 2, forget identity

      # Weapons, and a sale
      Weapons:
        about: weapons
        say:
          - I had a whole rack last spring. Then everyone made up, and I'm down to the one sword.
          - Still the one sword. They don't breed.
      Sword:
        about: sword
        when: Has(sword, bob)
        say:
          - Nine days' work. It'll cut rope, bandits and cheese. Ask me the price, if you're sitting down.
          - The sharp end goes away from you. That's the whole art, really.
      Offer:
        about: [price, buying]
        ask_for: sword
        when: Has(sword, bob)
        say: "{asking} crowns, and I'm robbing myself. Do we have a deal?"
      # These answer any of the three rules that name a price.
      Sold:
        choice: Pay {asking} crowns
        answer: [yes, buying]
        after: &bargaining [Offer, Softened, Haggled]
        when: crowns >= asking
        do: crowns -= asking, give sword to player
        narrate: He wraps the sword in sacking, tenderly, and hands it over.
        say: Oil it on Sundays. That leaves you {crowns} in your purse, if I heard it clink right.
      TooPoor:
        answer: [yes, buying]
        after: *bargaining
        say: I can hear your purse from here, and it says {crowns}. Make me an offer, or show me some old iron.
      Pleaded:
        choice: Plead poverty
        after: *bargaining
        when: asking > 12
        goto: Softened
      Bartered:
        choice: Throw in the horseshoe
        after: *bargaining
        when: Has(horseshoe)
        then:
          - goto: ShoeBought
          - goto: Offer
      Declined:
        choice: Leave it
        answer: no
        after: *bargaining
        say: Suit yourself. You could always make me an offer. I enjoy a laugh.
      Softened:
        about: discount
        when: Has(sword, bob)
        do: asking = min(asking, 12)
        say: You do look half drowned. {asking}, then, and don't tell my father. Deal?
      Haggled:
        about: haggling
        when: Has(sword, bob), bid >= 10
        do: asking = min(asking, bid)
        narrate: Bob sucks his teeth for as long as custom requires.
        say: "{asking} crowns. Shake on it?"
      Lowball:
        about: haggling
        when: Has(sword, bob)
        say: For {bid} I'll let you look at it. Two figures, {player_name}.
      SoldOut:
        about: [sword, price, buying, discount, haggling]
        ask_for: sword
        when: Has(sword)
        say: It's yours now, and I don't do refunds. Try not to learn anything the hard way.
      NoReturns:
        show: sword
        give: sword
        say: I know what it looks like. I was there when it was born.
      Money:
        about: money
        say: "You've {crowns} {crowns: crown|crowns} on you. It's a gift. I can do it with nails, too."
      Shoe:
        about: horseshoe
        show: horseshoe
        say: That's one of mine! Good iron, that. Give it here and I'll call it three crowns.
      ShoeBought:
        give: horseshoe
        do: give horseshoe to bob, crowns += 3
        say: Welcome home, little fellow. Three crowns, as is fair.
      ShoeKept:
        about: horseshoe
        show: horseshoe
        when: Has(horseshoe, bob)
        say: It's going over the door. Somewhere there's a horse walking in circles.

      # The town
      Town:
        about: town
        reveals: [goose, bell, marta]
        say:
          - Boberton. Forty houses, a cracked bell, Marta's bakery, and a goose for a mayor.
          - You've heard the lot. The bell, the goose, and Marta. Mostly Marta. I mean, mostly the goose.
      Goose:
        about: goose
        say:
          - Gerald. Nobody else stood, and somebody wrote him in for a joke. That was three terms ago.
          - Say what you like, he's never raised a tax. He bit the man who suggested it.
      Bell:
        about: bell
        reveals: family
        say:
          - My father cast it. It rang once, beautifully, and has gone "thub" ever since.
          - I could mend it in a day. But then he'd know that I knew.
      Family:
        about: family
        say:
          - Bobert, son of Bobert. I was named by my mother, who was in a hurry.
          - He's retired now. He comes in on Fridays to tell me I'm holding it wrong.
      Lodging:
        about: lodging
        say: No inn. There's my hayloft, if you don't mind the mayor. He gets the dry end.
      Weather:
        about: weather
        say: It'll clear by evening. It has been going to clear by evening since Tuesday.
      Work:
        about: job
        reveals: spoons
        say:
          - Hinges, mostly. Ploughs in spring. Just now it's spoons, and never you mind why.
          - Heat it, hit it, regret it, heat it again. And spoons.

      # What the spoons are for
      Spoons:
        about: spoons
        reveals: marta
        narrate: He shifts to stand in front of a barrel. It is full to the brim with spoons.
        say: Marta at the bakery said she was short of one. In March.
      Marta:
        about: marta
        say: The baker. Good bread. Strong forearms. I've hardly noticed her.
      Brimming:
        on: turn
        when: Said(Marta), Said(Spoons), NotSaid(Confession)
        cooldown: 6
        narrate: Bob opens his mouth, and shuts it. One more question about Marta would do it.
      Confession:
        about: [marta, spoons]
        when: Said(Marta), Said(Spoons)
        narrate: Bob's ears reach welding heat.
        say: Two hundred and six spoons, and not one of them good enough. Do you think I should just tell her?
        replies:
          Emboldened:
            answer: [yes, courage]
            then:
              - narrate: Bob unties his apron. He picks one spoon from the barrel, puts it back, and takes the barrel.
              - say: Mind the forge, {player_name}.
              - narrate: Some minutes later, across the wet roofs, somebody rings the bell for joy. Thub, it goes. Thub, thub.
                do: end spoons
          Daunted:
            answer: no
            say: No. No, you're right. Two hundred and seven might be the one.
      Urged:
        about: courage
        order: courage
        when: Said(Confession)
        goto: Emboldened

      # Manners
      HowAreYou:
        about: how_are_you
        say: Hot in front and cold behind. Same as ever.
      Help:
        about: help
        say:
          - I can sell you a sword, or tell you about the town. Or ask what I'm making, everyone else does.
          - The sword, the town, or my work. That's all the help I stock.
      Thanked:
        about: thanks
        say: Don't mention it. People will expect it.
      Flattered:
        about: compliment
        say: Go on with you. No, I mean it, go on.
        do: patience = min(3, patience + 1)
      Goodbye:
        on: bye
        vary: cycle
        say:
          - Mind the goose.
          - Still raining, is it? Stay as long as you like.
      Shrug:
        about: any
        vary: cycle
        say:
          - Couldn't tell you. Weapons, I know about. And the town.
          - That's beyond me. Ask me about my work, I'm sound on that.
          - If you can't hit it with a hammer, I've no opinion.
      NotMyJob:
        order: any
        ask_for: any
        say: I take orders for hinges, {player_name}. That's about the size of it.
