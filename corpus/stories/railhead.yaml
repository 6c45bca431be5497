id: railhead
title: Payday at Railhead
intro: >-
  You are a Pinkerton agent, just off the noon train at Railhead. On Friday night the railroad's payroll
  vanished from the depot safe, and at sundown they hang a tracklayer for it. Find the money and name the real thief.
  Marshal Boone is waiting in the street. The depot is north, the saloon east and the jail west.
facts:
  player_name: Pinkerton
start: street
places:
  street:
    name: Front Street
    description: Mud, tents and a new gallows. The depot is north, the saloon east, the jail west.
    exits: {north: depot, east: saloon, west: jail}
  depot:
    name: The depot
    description: A counter, a cold stove and a safe with its door hanging off.
    exits: {south: street}
  saloon:
    name: The Last Spike saloon
    description: Forty thirsty men and not a dime among them.
    exits: {west: street}
  jail:
    name: The jail
    description: A boxcar with the wheels taken off.
    exits: {east: street}
things:
  badge: {aliases: [credentials], description: "An open eye, and WE NEVER SLEEP.", at: player}
  whiskey: {aliases: [bottle, drink], description: Aged since Tuesday., at: saloon}
  ticket: {name: a scorched ticket, description: "Two berths to San Francisco, in the name of H. Pruitt. Paid in gold on Saturday.", at: depot}
topics:
  robbery: [what happened on Friday night, tell me about the robbery, the holdup]
  payroll: [how much was stolen, where is the money, the payroll]
  safe: [the safe, how was the safe opened]
  combination: [who knows the combination, who had a key]
  dynamite: [the dynamite, did you hear the explosion, blasting powder]
  hanging: [the gallows, why the hurry to hang him]
  evidence: [what proof do you have, why did you arrest him]
  alibi: [where were you that night, do you have an alibi]
  watchman: [who was on guard, the night watchman, old Gus]
  strike: [the strike, are the men angry]
  railroad: [the company, who runs the railroad]
  gang: [the Coulter gang, could it have been outlaws]
  town: [tell me about this town]
  poker: [the poker game, who owes you money, gambling debts]
  gold: [the gold coins, who has been spending money]
  wife: [Mrs Pruitt, are you married]
  tower:
    phrases: [the water tower, what is in the tank]
    suggest: Knows(tower, player)
  lantern:
    phrases: [the green lantern, who was carrying the lantern]
    suggest: Knows(lantern, player)
  innocent: [I think Tomas is innocent, you have the wrong man, let him go]
  bribe: [I'll make it worth your while, I can pay you]
  threat: [talk or I'll shoot, I can make things hard for you]
  crooked: [you're a liar, you're on the take, you are a coward]
  accuse:
    phrases: [you stole the payroll, Pruitt is the thief, I know you did it, you're under arrest]
    suggest: false
  my_name: ["my name is {player_name}", "call me {player_name}"]
characters:
  boone:
    name: Marshal Boone
    aliases: [marshal, sheriff, Eli]
    pronouns: he/him
    at: street
    rules:
      Hello: {on: hello, once: true, say: "You'll be here about the robbery. What do they call you?"}
      Named: {tell: my_name, say: "Well, {player_name}, you've got till the hanging."}
      Robbery:
        about: robbery
        say: ["Safe blew at midnight, payroll gone, watchman snoring. I had Tomas Reyes locked up by breakfast.", "Ask Pruitt at the depot. He enjoys telling it."]
      Payroll:
        about: payroll
        say: ["Eleven thousand in new gold coin. If it ain't found, we'll have a strike.", "Two hundred men's wages, and no horse left town that night."]
      Evidence:
        about: [evidence, tomas, dynamite]
        say: ["Reyes handles the dynamite, and he won't give an alibi. That's plenty for the railroad.", "It's thin. I know it's thin."]
      Hanging:
        about: [hanging, railroad, strike]
        say: ["The company wired for a hanging before the men riot. They didn't specify whose.", "Sundown. Bring me better evidence."]
      Watchman: {about: watchman, say: ["Gus slept through a blast at ten feet. Somebody had sent him a pot of coffee.", "He's sleeping yet."]}
      Gang: {about: gang, say: ["The Coulters? Two in prison and one in Congress.", "Only Pruitt ever saw any gang."]}
      Town: {about: [town, belle, boone], say: "Six weeks old, and Belle owns the half I don't patrol. Ask her who's spending."}
      Innocent: {about: [innocent, accuse, pruitt], say: "Get me a confession and I'll gladly change the guest of honor."}
      Offended: {about: [crooked, bribe, threat], say: ["Twenty years I've worn this star. Say that again and you'll share the boxcar.", "We're about done, you and me."]}
      Shrug: {about: any, vary: cycle, say: ["Couldn't say. I've a robbery and a hanging on my plate.", "Try Belle, at the saloon."]}
  pruitt:
    name: Mr. Pruitt
    aliases: [paymaster, clerk, Horace]
    pronouns: he/him
    at: depot
    facts: {rattled: false}
    rules:
      Robbery: {about: [robbery, gang, payroll], say: ["Reyes and the Coulter gang, six of them! They dynamited my safe.", "Eight of them. Did I say six?"]}
      Safe: {about: [safe, dynamite], say: ["Blown outward, as you see. I can't think why they troubled, except that they lacked the combination.", "Inward. I meant inward."]}
      Combination: {about: combination, say: ["Myself alone. The railroad trusts me entirely.", "Not even my wife knows it."]}
      Alibi: {about: [alibi, poker, belle], say: ["At home with my wife. I never touch cards, whatever Belle says.", "In bed, by ten."]}
      Wife: {about: wife, say: ["Adelaide's lungs are bad. The doctor says sea air, as though it were free.", "She coughs all night."]}
      Railroad: {about: [railroad, strike], say: "Nineteen years at nine dollars a week. I have no complaints."}
      Watchman: {about: watchman, say: "I took Gus his coffee myself. Is kindness a crime?"}
      Ticket: {about: ticket, show: ticket, do: rattled = true, say: "I put that in the stove! That is, I never saw it before."}
      Nervous: {about: [lantern, tower, gold], say: "I don't follow you. Is it warm in here?"}
      Denial: {about: [accuse, crooked, threat], say: "How dare you! I shall wire your superiors."}
      Confession:
        about: accuse
        when: "rattled, Said(tomas.Tower)"
        say: "It's in the tank, God help me. I did it for Adelaide. Will you let us take the evening train?"
        insist: "Yes or no, I beg you. Will you let us go?"
      Mercy:
        answer: yes
        after: Confession
        do: end mercy
        narrate: "You haul up the gold and hand Boone a signed confession, ten minutes after the train has left. Tomas walks free."
      Justice: {answer: no, after: Confession, do: end justice, narrate: "He blots his ledger and holds out his wrists. At sundown the men are paid, Tomas first."}
      Shrug: {about: any, say: "That is not my department. The safe is my department."}
  belle:
    name: Belle Tandy
    aliases: [Miss Tandy, bartender]
    pronouns: she/her
    at: saloon
    rules:
      Robbery: {about: [robbery, dynamite, alibi], say: ["I was dealing poker when the bang came. One chair was empty, first Friday ever.", "Broke six glasses, sugar."]}
      Poker:
        about: [poker, pruitt]
        say: ["Horace Pruitt owed me three hundred. Saturday he paid it off in gold.", "Plays like a man who needs a miracle. It's that poor wife."]
      Gold: {about: [gold, payroll], say: ["Brand new double eagles, and wet. Who keeps his money wet?", "I've spent them, so don't ask."]}
      Tomas: {about: [tomas, innocent, hanging, whiskey], say: ["That boy's no thief, but he's shy of badges. Take him the whiskey.", "Go on, it's on the house."]}
      Town: {about: [town, strike, belle], say: "No payroll, no drinking. Another dry day and they'll burn the depot."}
      Wife: {about: [wife, ticket], say: "Adelaide's telling everyone she's off to see the ocean. Look in the depot for a ticket."}
      Bribe: {about: bribe, say: "Put it away. Gossip's free, starting with my poker game."}
      Shrug: {about: any, say: "I only know who drinks and who owes, sugar."}
  tomas:
    name: Tomas Reyes
    aliases: [prisoner, tracklayer]
    pronouns: he/him
    at: jail
    facts: {trusts: false}
    rules:
      Robbery: {about: [robbery, accuse, evidence, hanging], say: "They need a neck, and mine was near. Do you believe I did it?"}
      Doubted: {answer: yes, after: Robbery, say: "Then go and get a good seat."}
      Believed: {answer: no, after: Robbery, do: trusts = true, say: "You are the first. Ask me where I was."}
      Innocent: {about: innocent, do: trusts = true, say: "Thank you. Ask me where I was, and I will tell you."}
      Drink: {give: whiskey, do: "give whiskey to tomas, trusts = true", say: "Salud. Now ask where I was."}
      Dynamite:
        about: [dynamite, safe, pruitt]
        say: ["Three sticks for one little safe? That was a man who never blasted before.", "Mr. Pruitt counts the sticks. Ask him."]
      Alibi: {about: [alibi, strike], say: "That I tell only to a friend."}
      Meeting:
        about: [alibi, strike]
        when: trusts
        once: true
        priority: 1
        reveals: lantern
        say: "At a strike meeting, and I will give no names. Walking home, before the blast, I saw a green lantern."
      MeetingAgain: {about: [alibi, strike], when: Said(Meeting), reveals: lantern, say: "No names. Think about the lantern."}
      Lantern: {about: lantern, when: trusts, reveals: tower, say: ["Only the paymaster has a green one. It went to the water tower.", "To the tower and back, four times."]}
      Tower: {about: tower, when: trusts, say: ["He climbed up heavy and came down light. I heard the splash.", "Find some paper to prove it, then say it to his face."]}
      Shrug: {about: any, say: "I know dynamite and I know I did not rob anyone. That is all."}
