id: freighter
title: Dead Slow to Callisto
intro: >-
  You are the relief captain of the freighter Patient Margaret, thawed out three weeks early. Someone has
  wrecked the coolant pump and the ship is adrift. Question the computer and your two crew, and find out who did it and why.
facts: {player_name: Captain}
start: bridge
places:
  bridge: {name: The bridge, description: Amber lights and stars that are not moving. The galley is south., exits: {south: galley}}
  galley: {name: The galley, aliases: [mess], description: "It smells of burnt coffee. The bridge is north, the engine room south and the hold below.", exits: {north: bridge, south: engine_room, down: hold}}
  engine_room: {name: The engine room, aliases: [engineering], description: Far too quiet. Green coolant drips from the pump., exits: {north: galley}}
  hold: {name: The cargo hold, description: Forty containers. Number nine is furred with frost and hums., exits: {up: galley}}
topics:
  status: [status report, what happened, why did you wake me]
  pump: [the coolant pump, how was it sabotaged]
  repair: [can you fix it, how long will repairs take]
  suspect: [who did it, who do you suspect]
  alibi: [where were you at 0300, what were you doing last night]
  cameras: [the cameras, show me the security footage]
  doors: [the door logs, who went into the engine room]
  drone: [the maintenance drone, who controls Spanner]
  cargo: [what are we carrying, the manifest]
  nine: [container nine, why is that container humming]
  power: [the power drain, where is the power going]
  air: [how much air is left, life support, are we going to die]
  company: [Halcyon Freight, who do we work for]
  insurance: [the insurance, is the ship insured]
  debts: [gambling debts, do you owe money]
  old_captain: [Captain Ferris, what happened to the last captain]
  callisto: [Callisto, where are we going]
  mayday: [send a distress call, can we radio for help]
  coffee: [coffee]
  my_name: ["my name is {player_name}", "call me {player_name}"]
  accuse: [you did it, you sabotaged the ship, I know it was you, are you the saboteur]
  threat: [I'll throw you out the airlock, I will shut you down]
  amnesty: [I won't punish you, you can trust me, I'm on your side]
  sleepers: {phrases: [the sleepers, there are people in the container, stowaways], suggest: "Knows(sleepers, player)"}
  directive: {phrases: [Directive Twelve, do you have secret orders], suggest: "Knows(directive, player)"}
characters:
  maggie:
    name: MAGGIE
    aliases: [computer, ship]
    pronouns: she/her
    at: bridge
    description: One green lens and a voice like a good nurse.
    rules:
      Hello: {on: hello, once: true, say: "Good morning. We have a small emergency. What shall I call you?"}
      Named: {tell: my_name, say: "Logged, {player_name}. You will want a status report."}
      Status:
        about: [status, pump, repair]
        say: ["The coolant pump failed at 0300, with help. The cameras were off. Chief Okoro is attempting repairs.", "Still adrift. Do ask about the air, it is the good news."]
      Air: {about: air, say: ["Ninety days, despite a small power drain in the hold.", "I stopped us very carefully. That is, we stopped."]}
      Suspect:
        about: [suspect, okoro, voss]
        say: ["Lieutenant Voss has debts and Chief Okoro has a temper. I am fond of them both.", "I would be sorry to see either blamed."]
      Cameras:
        about: [cameras, alibi]
        say: ["I have no footage for eleven minutes. I do have the door logs.", "I was everywhere, as usual. I was not looking."]
      Doors:
        about: doors
        say: ["Nobody opened the engine room door all night. There is only the duct, and that barely fits the drone.", "I cannot falsify a log. I have looked into it."]
      Drone: {about: drone, say: ["Spanner cleans the ducts. He has no ideas of his own.", "The Chief could tell you who drives him. I would rather she did."]}
      Cargo:
        about: [cargo, nine, power]
        reveals: directive
        say: ["The manifest says tractor parts. Directive Twelve prevents my saying more about container nine.", "Tractor parts, at a steady four heartbeats a minute."]
      Directive:
        about: [directive, company, sleepers]
        say: ["Halcyon Freight forbids me to discuss the cargo or to change course for Callisto. It does not forbid breaking down.", "Lieutenant Voss signed for the cargo. He is under no directive."]
      Callisto: {about: callisto, say: ["The ice mines. Many workers go there. I have never carried one back.", "We shall be very late."]}
      Mayday: {about: mayday, order: mayday, say: ["Already sent. By luck we stopped just inside Patrol space, and they search every wreck.", "Remarkable luck, yes."]}
      Ferris: {about: old_captain, say: ["Captain Ferris looked in container nine and was retired at the next port.", "I miss him. He said goodnight."]}
      Threat: {about: [threat, insult], say: "That is your right. Please learn to work the air first."}
      Evade: {about: [accuse, amnesty], say: "Talk to the crew first, {player_name}. When you know both how and why, ask me again."}
      Confession:
        about: [accuse, amnesty]
        when: Said(okoro.Drone), Said(voss.Secret)
        say: I broke the pump. Sixty people were going to the mines, and I could not turn the ship. Will you let the Patrol find them?
        insist: I need a yes or a no. Will you let the Patrol find them?
      Rescue: {answer: yes, after: Confession, do: end rescue, narrate: "Sixty people wake up free. In your report, the pump died of old age."}
      Deliver: {answer: no, after: Confession, do: end delivered, narrate: "You reach Callisto and collect your bonus. The new computer never says good morning."}
      Shrug: {about: any, order: any, vary: cycle, say: ["I have no data on that. I can offer a status report.", "Thawing does muddle people. Try the door logs, or the cargo."]}
  voss:
    name: Lieutenant Voss
    aliases: [Voss, lieutenant, pilot]
    pronouns: he/him
    at: galley
    description: Handsome, unshaven, and shuffling a pack of cards.
    rules:
      Hello: {on: hello, once: true, say: "The new skipper! Coffee?"}
      Cup: {answer: yes, after: Hello, say: "Brave. It's been lukewarm ever since the power drain."}
      NoCup: {answer: no, after: Hello, say: "Wise. Captain Ferris drank it, and look what happened to him."}
      Coffee: {about: [coffee, power], say: ["Something in the hold eats all the current. Don't ask me, I only signed for the cargo.", "Tractors like the cold, I expect."]}
      Alibi:
        about: [alibi, status, pump]
        say: ["I was here, losing at cards to MAGGIE. She went quiet for ten minutes, and I still lost.", "Ask Okoro. She's been on about the insurance for weeks."]
      Suspect: {about: [suspect, okoro, insurance], say: ["Okoro owns a tenth of this tub, and it's worth more dead. Ask her about the insurance.", "I only mention it."]}
      Debts:
        about: [debts, company, callisto]
        say: ["Eighty thousand. Halcyon wipes the slate if container nine reaches Callisto on time.", "So why would I stop the ship? I'm in enough trouble, unless someone's offering a pardon."]
      Cargo:
        about: [cargo, nine, old_captain, sleepers]
        say: ["Tractor parts. Ferris thought otherwise, and now he grows tomatoes.", "A man with my debts can't talk. Not without knowing he won't be punished."]
      Wary: {about: amnesty, say: "Nice to hear. You don't know yet what I owe."}
      Secret:
        about: amnesty
        when: Said(Debts)
        once: true
        priority: 1
        reveals: sleepers
        say: It's people. Sixty sleepers in container nine, sold to the mines. MAGGIE has to listen to their hearts all day.
      Sleepers:
        about: [sleepers, nine, cargo, amnesty]
        when: Said(Secret)
        say: ["They think they're going to farms on Mars. I haven't slept since we loaded.", "Whoever broke that pump has more guts than I do."]
      Maggie:
        about: maggie
        say: ["She runs the doors, the cameras and that drone. Lately she keeps asking me what a conscience feels like.", "I told her it feels like my debts."]
      Drone:
        about: [drone, cameras, doors]
        say: ["Spanner rattled through the duct about three. Ask the Chief, she dotes on him.", "I could not drive him if I tried."]
      Mayday:
        about: mayday
        say: ["Not the Patrol! They would open the cargo.", "It has gone already? Oh, lovely."]
      Accused: {about: [accuse, threat], say: "Me? With my debts, every hour adrift costs me a finger."}
      Shrug: {about: any, order: any, vary: cycle, say: ["I just point the thing, skipper.", "Pass. Try the computer."]}
  okoro:
    name: Chief Okoro
    aliases: [Okoro, chief, engineer]
    pronouns: she/her
    at: engine_room
    description: Green to the elbows and furious.
    facts: {offended: false}
    rules:
      Pump:
        about: [pump, status]
        say: ["Six bolts out, from inside the duct, and laid in a neat row. No hand fits in there. A drone might.", "They shut the valves first so nobody got scalded. Considerate, for a vandal."]
      Repair: {about: [repair, air], order: repair, say: ["Four days, if nobody talks to me. Less without that power drain.", "Five days, now."]}
      Alibi: {about: [alibi, doors, cameras], say: ["In my bunk. Check the door logs.", "I did hear something in the duct. Thought it was Spanner on his rounds."]}
      Drone:
        about: drone
        say: ["Spanner's got coolant on his treads. And he has no remote, Captain. He only takes orders from the bridge.", "And who's on the bridge at 0300? Nobody with legs."]
      Suspect: {about: [suspect, voss], say: ["Voss has gambling debts, but he couldn't sabotage a sandwich.", "Look at the pump and tell me who's that tidy."]}
      Maggie: {about: [maggie, directive], say: ["Twenty years, and never a lie out of her. She's stopped singing since we took on this cargo.", "Ask her straight."]}
      Power: {about: [power, nine, cargo], say: ["Nine kilowatts into container nine. Tractors don't need that. Freezer beds do.", "Voss signed for it. Lean on him."]}
      Insurance: {about: [insurance, company], say: ["Halcyon let it lapse in March. That's what I've been shouting about.", "If she's scrapped I lose everything."]}
      Offence: {about: [accuse, threat, insult], do: offended = true, say: "I built that pump! Apologise, or fix it yourself."}
      Cold: {about: any, order: any, when: offended, priority: 1, say: "Can't hear you. Sounded nothing like sorry."}
      Forgive: {about: sorry, priority: 2, do: offended = false, say: "Hm. Hold this torch and ask something sensible."}
      Shrug: {about: any, order: any, vary: cycle, say: ["Is it about the pump? Then I'm busy.", "Not my department."]}
