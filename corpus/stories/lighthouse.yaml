id: lighthouse
title: The Empty Chair at Skerrow Light
intro: >-
  You are the Lighthouse Board's inspector, just landed on Skerrow Rock. On Tuesday the light went out
  for an hour, and Principal Keeper Elias Thorne has not been seen since. Find out what became of him.
facts: {player_name: Inspector}
start: jetty
places:
  jetty: {name: The jetty, description: Weed and wet stone. One of the two mooring rings is empty., exits: {north: kitchen}}
  kitchen: {name: The kitchen, aliases: [cottage], description: A table laid for three. Stairs wind up the tower., exits: {south: jetty, up: lantern}}
  lantern: {name: The lantern room, aliases: [tower], description: Brass and glass and a long way down., exits: {down: kitchen}}
things:
  rope: {name: a rope end, aliases: [mooring line], description: Cut clean through. No storm did that., at: jetty}
  letter: {name: a scorched letter, aliases: [note], description: "From an eye doctor: '...wholly blind by the spring.'", at: kitchen}
  logbook: {aliases: [log, book], description: "Thorne signs every page, but since June the writing is a boy's.", at: lantern}
topics:
  thorne: [tell me about Elias Thorne, the missing keeper, where is he]
  tuesday: [what happened on Tuesday, where were you that night, the storm]
  lamp: [the lamp, why did the light go out]
  skiff: [the skiff, is there a boat missing]
  oilskin: [his oilskin, who found the coat]
  quarrel: [the quarrel, what did they argue about]
  wreck: [the Marigold, was there a shipwreck]
  brandy: [brandy, are you a smuggler, what's in the barrels]
  ghost: [the Grey Wife, is this place haunted]
  supplies: [the groceries, who is the extra food for]
  pension: [his pension, who gets the money]
  marriage: [were you happy together, do you love your husband]
  board: [the Board]
  my_name: ["my name is {player_name}", "call me {player_name}"]
  threat: [I'll have you arrested, talk or I fetch the police]
  murder: [you killed him, I think you pushed him, murderer, did you murder Thorne]
  promise: [I won't report him, I can keep a secret, I want to help him]
  eyes: {phrases: [his eyesight, was he going blind], suggest: "Knows(eyes, player)"}
  chapel: {phrases: [the chapel, Gannet Island], suggest: "Knows(chapel, player)"}
  alive: {phrases: [Thorne is alive, you are hiding him, he faked his death], suggest: false}
characters:
  rusk:
    name: Captain Rusk
    aliases: [Rusk, captain, boatman]
    pronouns: he/him
    at: jetty
    description: He runs the supply boat, and is sitting on a barrel marked PARAFFIN.
    rules:
      Hello: {on: hello, once: true, say: "Mind the weed. You'll be here about Thorne."}
      Thorne:
        about: [thorne, oilskin]
        say: ["Thirty years a keeper, and all that's left is an oilskin on the rail. Young Davy found it.", "He never was right after the Marigold. Ask his wife about the quarrel."]
      Tuesday:
        about: [tuesday, lamp]
        say: ["Blowing a gale, and the lamp dark from eleven to midnight. I was home in bed with a brandy.", "I saw it from my bed. It's a well-placed bed."]
      Skiff:
        about: [skiff, rope]
        say: ["The station skiff broke her rope in the storm. Or the Grey Wife had her.", "Ropes fray, Inspector. Don't go picking it up."]
      Wreck:
        about: wreck
        say: ["The Marigold struck in May, flying distress flags all afternoon. Thorne looked straight at her and did nothing.", "All hands saved, no thanks to him. The Board never heard about the flags."]
      Brandy:
        about: brandy
        say: ["These barrels are paraffin. French paraffin.", "I carry what's ordered. Ask why Mrs Thorne has doubled her groceries."]
      Supplies:
        about: supplies
        say: ["Bread, bacon and pipe tobacco. And her a widow that doesn't smoke.", "Grief takes folk different ways."]
      Ghost:
        about: ghost
        say: ["She walks on Gannet Island and calls keepers into the sea. Keeps the customs men off nicely.", "I ought to know. I made her up."]
      CutRope:
        show: rope
        once: true
        reveals: chapel
        say: All right, I cut it. I towed that skiff to the chapel on Gannet Island, and I'll not say what was in her.
      Chapel:
        about: [chapel, alive]
        say: ["Four walls and half a roof. I'll take nobody there without Mrs Thorne's word.", "Her word, I said."]
      Davy:
        about: davy
        say: ["A good lad, and does more than his share. Have a look at the logbook.", "He could not lie to a herring."]
      Agnes:
        about: agnes
        say: ["A managing woman. She has asked about the pension already.", "I do as she says. So did Thorne."]
      Threat: {about: [threat, murder], say: "It's nine miles to the mainland, and whose boat is it?"}
      Shrug: {about: any, show: any, give: any, vary: cycle, say: ["I know boats and weather. Ask me about Tuesday.", "Try them up at the house."]}
  agnes:
    name: Mrs Thorne
    aliases: [Agnes, wife, widow]
    pronouns: she/her
    at: kitchen
    description: Dry-eyed, and baking a great deal of bread.
    facts: {offended: false}
    rules:
      Hello: {on: hello, once: true, say: "Wipe your feet. What do they call you?"}
      Named: {tell: my_name, say: "Well, {player_name}, ask about my husband and be done."}
      Thorne:
        about: [thorne, marriage]
        say: ["Elias is a good man. Was. Thirty years married, and only the one quarrel.", "Write 'lost on duty', and let me have the pension."]
      Tuesday:
        about: [tuesday, lamp, oilskin]
        say: ["He went up at ten to see to the lamp. In the morning Davy brought me his oilskin.", "I slept through it. I've told you."]
      Quarrel:
        about: [quarrel, letter]
        say: ["A letter came, and I put it on the fire. Married people do differ.", "He wanted to write to the Board. I wanted a roof over us."]
      Pension:
        about: [pension, board]
        say: ["Forty pounds a year for a drowned keeper. For one dismissed as unfit, nothing.", "The Board has never once asked how he was."]
      Supplies:
        about: supplies
        say: ["Davy is a growing boy.", "Then he has taken up a pipe. Has Captain Rusk been talking?"]
      Letter: {show: letter, give: letter, reveals: eyes, say: "That chimney never did draw. So you know about his eyes."}
      Eyes:
        about: [eyes, wreck, logbook]
        say: ["He never saw the Marigold's flags. He wept about it for a week.", "Ask Davy who has been keeping this light."]
      Offence: {about: [murder, threat, insult], do: offended = true, say: "In my own kitchen! You'll get nothing more until you apologise."}
      Cold: {about: any, show: any, when: offended, priority: 1, say: "I am waiting for that apology."}
      Forgive: {about: sorry, priority: 2, do: offended = false, say: "Well. We're none of us at our best."}
      Promise: {about: promise, say: "Kind words. Come back when you know what you're promising."}
      Denial: {about: [alive, chapel], say: "That's a cruel fancy. What have you to show for it?"}
      Confession:
        about: [alive, chapel, promise]
        when: Said(rusk.CutRope), Said(davy.Secret)
        say: He's alive, in the chapel, blind and ashamed. It was all my notion. Will you report him drowned?
        insist: Yes or no, {player_name}. Will you report him drowned?
      Mercy: {answer: yes, after: Confession, do: end mercy, narrate: "You sign the only false report of your life. Every Christmas, someone sends you brandy."}
      Duty: {answer: no, after: Confession, do: end duty, narrate: "You fetch Thorne home yourself. He thanks you. His wife never does."}
      Shrug: {about: any, show: any, give: any, vary: cycle, say: ["I couldn't say. I have bread in.", "Is that what the Board sent you to ask?"]}
  davy:
    name: Davy
    aliases: [boy, assistant, lad]
    pronouns: he/him
    at: lantern
    description: The assistant keeper, sixteen, polishing the same bit of brass over and over.
    rules:
      Hello: {on: hello, once: true, linger: true, say: "Have you come to sack me?"}
      Sacked: {answer: yes, after: Hello, say: "I knew it. It's the logbook, isn't it?"}
      Spared: {answer: no, after: Hello, say: "Oh, thank God. Then you've not read the logbook."}
      Thorne:
        about: [thorne, quarrel]
        say: ["He taught me everything. Lately he'd count the stairs out loud, and shout at the missus about a letter.", "The Grey Wife took him. That's what I'm to say."]
      Tuesday:
        about: [tuesday, lamp]
        say: ["The wick drowned. It took an hour, and I never saw anyone near the skiff.", "All right, I put it out. Somebody wanted it dark at the jetty."]
      Oilskin:
        about: oilskin
        say: ["On the rail at dawn, neatly buttoned. Dry, too.", "Should it not have been dry? After the storm? Oh."]
      Ghost:
        about: [ghost, chapel]
        say: ["There's smoke over Gannet Island since Wednesday. Captain Rusk says ghosts feel the cold.", "I try not to look that way."]
      Log: {about: [logbook, eyes, wreck], say: ["It's all in order. You needn't wave it at me.", "I swore I'd not say. Not unless somebody showed me proof."]}
      Secret:
        show: [logbook, letter]
        once: true
        reveals: eyes
        say: I've written the log since June. His eyes have gone, he can't see his own hand! Mrs Thorne said she had a plan.
      Scared: {about: [murder, threat], say: "I never! He was well when he got in the... when I last saw him."}
      Promise: {about: [promise, alive], say: "Say that to Mrs Thorne. Please. I'm no good at lying."}
      Shrug: {about: any, show: any, give: any, vary: cycle, say: ["I only do the lamp.", "Mr Thorne would have known."]}
