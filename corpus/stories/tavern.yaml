id: tavern
title: Last Orders at the Drowned Griffin
intro: >-
  The Salt Guild has sent you to find a caravan, six wagons and nine souls, three days overdue. It was last seen at
  this inn. Mother Brannock is behind the bar, Captain Hale is drinking alone, and a goblin called Nix is under a table.
facts:
  player_name: stranger
  barred: false
things:
  purse: {aliases: [gold, coins], description: Thirty crowns of Guild money., at: player}
  seal: {aliases: [badge], description: The brass seal of the Salt Guild., at: player}
  pie: {aliases: [pasty], description: "Mutton, and only two days old.", at: player}
  bell: {description: "A mule's harness bell, stuffed with rag and white with chalk.", at: nix}
topics:
  caravan: [where is the caravan, what happened to the wagons, I am looking for a caravan]
  cargo: [what were they carrying, the salt]
  master: [who is Odo, the caravan master]
  that_night: [what did you see that night, when did they leave]
  road: [the north road, is the pass safe]
  bandits: [the Red Hoods, was it bandits]
  wyrm: [the wyrm, is there a dragon]
  escort: [who was guarding them, why weren't you with them]
  wound: [what happened to your arm, the bandage]
  debts: [who owes you money, dice, the slate]
  baron: [Baron Skell, who rules here]
  toll: [the toll]
  quarry: [the old quarry, where does the chalk come from]
  lights: [the lights on the hill, is it haunted]
  mules: [the mules, what is in the stable]
  daughter: [where is your daughter, who is Wenna]
  ale: [I'll have an ale, what is there to drink, a round for everyone, beer]
  room: [I need a room, how much is a bed]
  inn: [the Drowned Griffin, how did the inn get its name]
  guild: [the Guild sent me, I work for the Salt Guild]
  bribe: [I can pay you, I'll pay double]
  threat: [talk or I will hurt you, I will burn this place down]
  my_name: ["my name is {player_name}", "call me {player_name}"]
  accuse: [you are lying, you hid the caravan, you are in on it]
  bread: {phrases: [who is all the bread for, the loaves], suggest: false}
  refugees: {phrases: [were there people in the barrels, you are smuggling people], suggest: false}
characters:
  brannock:
    name: Mother Brannock
    aliases: [innkeeper, landlady, Brannock]
    pronouns: she/her
    rules:
      Hello:
        on: hello
        once: true
        say: Wipe your boots. What name shall I put on the slate?
      Named:
        tell: my_name
        say: "{player_name} it is. Ale's a penny, a room's four."
      Caravan:
        about: [caravan, that_night, guild]
        show: seal
        say: ["Odo paid his bill and took the north road at dawn. Ask the Captain, he was meant to be the escort.", "Dawn, I said. If the wyrm didn't get them, the Red Hoods did."]
      Cargo:
        about: [cargo, master]
        say: ["Odo Farthing, forty barrels of salt and a heart like a pudding. He never could abide the Baron.", "He was very gentle with those barrels. Wenna helped him load."]
      Road:
        about: [road, bandits, wyrm]
        say: ["Bandits below, wyrm above, and the Baron's toll in the middle.", "Go home, is my advice. And keep clear of the quarry."]
      Baron:
        about: [baron, toll]
        say: ["Skell takes one child from each house for his mines. His men search every wagon at the toll.", "This year he drew my Wenna's name."]
      Daughter:
        about: daughter
        say: ["Wenna's at her aunt's. Since three days ago, as it happens.", "Sixteen, and afraid of the dark. Drink your ale."]
      Quarry:
        about: [quarry, lights, mules]
        say: ["Corpse candles, up at the quarry. No mule would go near it, whatever Nix says.", "Haunted. Very. Stay away."]
      Trade:
        about: [ale, room, inn]
        ask_for: [ale, room]
        say: ["Ale's a penny, beds are four, and the griffin fell in the vat in Grandad's day. There's no bread to spare.", "You'll pay up front. I've enough debts from the Captain."]
      Debts:
        about: [debts, hale, escort, wound]
        say: ["Hale owed me eleven crowns from dice. I've wiped the slate, out of kindness.", "I tied that bandage myself. Don't pick at it."]
      Bread:
        about: bread
        say: ["Thirty loaves a night. I like baking.", "The goblin eats a lot."]
      Offended:
        about: [threat, insult]
        do: barred = true
        say: Not under my roof! You'll get nothing more until I hear sorry.
      Barred:
        about: any
        when: barred
        priority: 1
        narrate: She polishes a tankard at you, and waits for her apology.
      Sorry:
        about: sorry
        priority: 2
        do: barred = false
        say: Hm. Sit down, then.
      Deny:
        about: [accuse, refugees]
        show: bell
        say: That's a lot to hang on a goblin's word. The Captain saw bandits, and until he says otherwise, bandits it was.
      Confess:
        about: [accuse, refugees]
        show: bell
        when: Has(bell), Said(hale.Cracks)
        say: They're in the quarry, with twelve children in the barrels and my Wenna among them. Your seal would get them past the toll unsearched. Will you take them through?
        insist: Twelve children, {player_name}. Yes or no?
      Rescue:
        answer: yes
        after: Confess
        do: end over_the_pass
        narrate: At dawn you ride through the toll at the head of six wagons. One barrel sneezes, and Captain Hale loudly begs pardon.
      Report:
        answer: no
        after: Confess
        do: end guild_business
        narrate: The Guild gets its wagons back and you get your fee. No inn on the north road ever has a bed for you again.
      Fallback:
        about: any
        vary: cycle
        say: ["I've pots to scrub. Is it ale you want, or the caravan?", "Couldn't say. Try the Captain, while he's upright."]
  hale:
    name: Captain Hale
    aliases: [captain, Hale, soldier]
    pronouns: he/him
    rules:
      Tale:
        about: [caravan, that_night, escort, bandits]
        say: ["We left at midnight and the Red Hoods fell on us. Twenty of them! I took this wound and knew no more.", "Forty of them. Did I say twenty? It was dark on that road."]
      Wound:
        about: wound
        say: ["An arrow. Left arm. Right arm, I mean.", "It's healing nicely. Don't listen to the goblin."]
      Cargo:
        about: [cargo, master, refugees]
        say: ["Salt. Odo drilled holes in the barrels, to keep it fresh.", "Good man, Odo. Is. Was."]
      Road:
        about: [road, wyrm, baron, toll]
        say: ["The wyrm's been dead ten years. The Baron's worse, and only a Guild seal gets by his toll unsearched.", "I served Skell once. I saw the mines. Hence the ale."]
      Debts:
        about: [debts, ale, bribe]
        give: purse
        say: ["Keep your money. Mother Brannock and I have an arrangement.", "I've given up dice. Nix has all mine."]
      Bluster:
        about: [accuse, threat, quarry]
        show: seal
        say: I'm a wounded man! Have you one scrap of proof? Show it me.
      Cracks:
        about: bell
        show: bell
        when: Has(bell)
        say: ["I muffled that bell myself. There were no bandits, and there's no wound. Put it to Mother Brannock, it's her secret.", "I've said enough. Show it to her."]
      Fallback:
        about: any
        vary: cycle
        say: ["Don't know. Did I tell you about the ambush?", "Speak softer. My wound."]
  nix:
    name: Nix
    aliases: [goblin, potboy]
    pronouns: he/him
    rules:
      Caravan:
        about: [caravan, that_night, road, master]
        say: Nix sees everything from the stable. Wagons never went north! Can you keep a secret?
      Secret:
        answer: yes
        after: Caravan
        say: They went uphill, where the lights are. And Nix found a bell. Nix would swap it for a pie.
      NoSecret:
        answer: no
        after: Caravan
        say: Nor can Nix! Nix found a bell. Costs one pie.
      Pie:
        give: pie
        do: give pie to self, give bell to player
        say: Mutton! Here's your bell, off the quarry path. Show the Captain and watch his face.
      Haggle:
        about: [bell, pie, bribe, purse]
        ask_for: bell
        show: pie
        give: purse
        say: ["Can't eat gold. One pie, one bell, that's the law.", "Pie is best thing humans ever did."]
      Quarry:
        about: [quarry, lights, mules, bread]
        say: ["Mother carries bread up to the quarry every night. And oats. Since when do ghosts keep mules?", "Nix comes back all chalky from following."]
      Cargo:
        about: [cargo, refugees, daughter]
        once: true
        say: One barrel said goodnight to Nix. Sounded just like Wenna.
      CargoAgain:
        about: [cargo, refugees, daughter]
        say: Nix never said that. Salt is very quiet.
      Hale:
        about: [hale, wound, bandits, escort]
        say: ["Captain's bandage changes arms. And Red Hoods all got hanged at harvest.", "Captain cheats at dice and still loses."]
      Fallback:
        about: any
        vary: cycle
        say: ["Nix doesn't know that one. Nix knows about mules.", "Is it a kind of pie?"]
