rules:
  # Looking

  ViewBody:
    examine: [body, enoch, hands]
    when: At(stable)
    reveals: hands
    narrate:
      - You fold back the sheet. A small, shut, obstinate face. You go over the skull twice with your fingertips, and there is no wound on it anywhere. Then you come to the hands. The knuckles are split, four nails are gone, and under the rest is green paint. Whatever else he did on Monday night, he did not lie insensible.
      - No wound on the head. Torn hands, with green paint under the nails. You cover him up again.
  BodyElsewhere:
    examine: [enoch, hands]
    narrate: He is lying in the stable, east of the yard.
  ReadRegister:
    examine: register
    narrate: Three hundred and forty names, row by row, in forty-four years of the same pencil. This summer he began putting a tick against them. The ticks stop in the third row, at sixty-one. After that, beside each name, he has written "Still here." Saul did the digging, and would know.
  ViewGraves:
    examine: [graves, martha, jem]
    when: At(cemetery)
    reveals: martha, jem
    narrate: You walk the rows. MARTHA, WIFE OF ENOCH GARTH has a ring of lamp soot on the grass before it, and an empty bottle. JEM PICKERSGILL, AGED 6 has marigolds. Where the turf has been badly laid you can see that the ground beneath was never opened more than a foot or two.
  GravesElsewhere:
    examine: [graves, martha, jem]
    narrate: The old churchyard is under water. The stones are in the new cemetery, west of the yard.
  ViewChurch:
    examine: [church, village, vault, lychgate, bolt]
    narrate: St Oswald's stands out in the flood with its roof on, like a cow in a pond. The vault, its door and everything else that you would like to see are under fourteen feet of water. You will have to make do with people.
  ViewWater:
    examine: [flood, dam, valves, culvert]
    narrate: Brown, flat and in no hurry, all the way to the dam and its little pepper-pot tower. Hay floats on it, and a hen-coop. You look for some time, and do not see a tree.
  ViewMotor:
    examine: motor
    when: At(yard)
    narrate: An elderly Alvis on four new tyres. The ashtray holds fourteen cigarette ends, all of one brand and all smoked to the last half inch. It is a lot, for a man who spent the evening at a bedside.
  MotorElsewhere:
    examine: motor
    narrate: The doctor keeps it in the yard.
  ViewWindow:
    examine: [window, inn]
    narrate: Every wall of the Fleece has a number painted on it by the Corporation, and every window has the same thing in it.
  ViewFurniture:
    examine: furniture
    narrate: What is left is what was too heavy, too worn or too much in use to go on the cart.
  ViewSelf:
    examine: player
    narrate: Deputy Coroner for the Western Division, in wet boots. You have held four hundred inquests, and this is the first to which the deceased invited you.
  ViewDaisies:
    examine: daisies
    when: At(stable)
    narrate: They were picked by someone who did not know to leave any stalk. The jar has been washed with great care, and the label says PLUM.
  ViewGloves:
    examine: gloves
    when: Here(frayne)
    narrate: Good pigskin, worn indoors. The right one is tighter than the left, as if the hand inside had swollen.
  ViewThumb:
    examine: blister
    when: Here(saul)
    narrate: A fresh blood blister on the ball of the right thumb, with rust in it. No spade did that.
  NothingToView:
    examine: [daisies, gloves, blister]
    narrate: You would have to be nearer.
  Search:
    command: search
    narrate: Dorcas has been through his pockets already, and found string, a stub of pencil and his pipe. What he has left to tell you is written on his person.
  TakeReport:
    take: report
    narrate: It is short enough to remember. You leave it on the table, where the doctor can enjoy it.
  Count:
    command: counting
    when: At(cemetery)
    narrate: Three hundred and forty stones. You count them twice. The number is perfectly right. Whatever Enoch wanted counted, it was not the stones.
  CountElsewhere:
    command: counting
    narrate: The stones are in the new cemetery, west of the yard.
  Dig:
    command: digging
    narrate: It would take a licence from the Home Office, and other boots. Saul has done the digging already, and could save you the trouble.
  Drink:
    command: drinking
    narrate: Not while you are sitting, as the law calls it. Besides, the doctor has measured the bottle by eye.
  Listen:
    command: listen
    narrate: No beck, no dogs, no gate, nobody calling anybody in. Only a small, steady sipping, all along the edge of things.
  Swim:
    command: swim
    narrate: One inquest is enough for a village of this size.

  # Arriving

  FirstStable:
    arrive: stable
    once: true
    narrate: It is the law that you must view the body. Most coroners do it from the door.
  FirstShore:
    arrive: shore
    once: true
    narrate: A line of ants is leaving by the top of the wall, carrying its eggs.
  Train:
    on: turn
    when: retreat == 3
    once: true
    narrate: A long way off, down the valley, the four-ten whistles and goes without you. There is no hurry now. When you are ready, ACCUSE FRAYNE will put it on the form.

  # The notebook

  Pondering:
    command: [notes, everyone, whereabouts, hint]
    also: true
    do: freeze

  Notes:
    command: notes
    narrate: Your notebook reads as follows.
    then:
      - narrate: Enoch Garth, drowned in the church vault about midnight on Monday. Wrote to me that day about counting the dead.
      - when: KnowHands
        narrate: No head wound, whatever the report says. HANDS torn, green paint under the nails.
      - when: KnowQuarrel
        narrate: A QUARREL on Monday. Saul threatened his father.
      - when: Said(lusk.Noticed)
        narrate: Lusk watched Saul's LANTERN on the hill from dusk until one.
      - when: KnowBolt
        narrate: Saul found the vault's BOLT shot, on the outside.
      - when: KnowSilence
        narrate: Miss Ousby heard the culvert fall into SILENCE at six, not nine.
      - when: KnowNote
        narrate: Lusk shut the valves at six and sent Enoch a sealed NOTE by Tib. He told nobody else.
      - when: KnowIntake
        narrate: The doctor's account was a confinement at HIGH INTAKE, six until ten.
      - when: KnowBaby
        narrate: The Metcalfe BABY was born on Sunday.
      - when: KnowGate
        narrate: Tib gave the note to the doctor at the LYCH-GATE at seven. He went down to the vault.
      - when: KnowFraud
        narrate: Only 61 graves were moved; the rest is GRAVEL. The doctor was paid for 340, and Enoch meant to say so.
      - when: KnowRescue
        narrate: The RESCUE. At ten the doctor fetched Miss Ousby from the schoolhouse, which flooded by two.
      - when: KnowChest
        narrate: Nothing is wrong with her CHEST. He told her to bring whatever she could not bear to lose.
      - when: KnowKnocking
        narrate: She heard KNOCKING from the church as they left. He hummed.
      - when: retreat == 1
        narrate: The doctor admits that he was at the church. Says he left the door open.
      - when: retreat == 2
        narrate: The doctor admits the bolt. Says he had not read the note, and expected no flood.
      - when: retreat == 3
        narrate: He had read it.

  Whereabouts:
    command: everyone
    narrate: With six people left in a valley, you can keep track of them by ear.
    then:
      - narrate: Miss Ousby is {Where(ousby).spot}.
      - narrate: Dorcas is {Where(dorcas).spot}.
      - narrate: Dr Frayne is {Where(frayne).spot}.
      - narrate: Saul is {Where(saul).spot}.
      - narrate: Mr Lusk is {Where(lusk).spot}.
      - narrate: Tib is {Where(tib).spot}.
  WhereIs:
    command: whereabouts
    narrate: "{who == player: You are|{who} is} {Where(who).spot}."

  # Hints: the highest priority is the earliest step still undone. Each nudges, then tells.

  HintBody:
    command: hint
    when: not KnowHands, retreat < 2
    priority: 12
    narrate:
      - An inquest begins with the body. It is in the stable, east of the yard.
      - Go to the stable and EXAMINE THE BODY.
  HintMend:
    command: hint
    when: In(shut, saul), not KnowBolt or not KnowFraud
    priority: 11
    narrate: You have pushed Saul too hard. Tell him that you are SORRY, or give him his father's pipe from the stable.
  HintBolt:
    command: hint
    when: not KnowBolt
    priority: 10
    narrate:
      - Enoch fought with a door. One man has seen that door since, and he responds better to being told things than to being asked.
      - TELL SAUL ABOUT THE HANDS.
  HintValves:
    command: hint
    when: not KnowNote
    priority: 9
    narrate:
      - Why did the water come early? Mr Lusk has one answer, and it will not stand much wear.
      - ASK LUSK ABOUT THE VALVES, and again, and again.
  HintTib:
    command: hint
    when: not KnowGate
    priority: 8
    narrate:
      - The warning never reached Enoch. Somebody small knows how far it got.
      - ASK TIB ABOUT THE NOTE, and answer her question. If she runs off, follow her to the shore.
  HintLetter:
    command: hint
    when: not KnowFraud, not saul.coached
    priority: 7
    narrate:
      - You have still not found out what Enoch wanted counted. Who did the digging?
      - SHOW THE LETTER TO SAUL.
  HintRegister:
    command: hint
    when: not KnowFraud, saul.coached
    priority: 7
    narrate:
      - The doctor saw the letter before Saul did, and has taught him what to say. But Enoch kept a record of his own, and left it with a friend.
      - SHOW THE LETTER TO MISS OUSBY, and then SHOW THE BOOK TO SAUL.
  HintGate:
    command: hint
    when: retreat == 0
    priority: 6
    narrate:
      - Tib's Monday evening and the doctor's cannot both have happened.
      - ASK THE DOCTOR ABOUT THE LYCH-GATE.
  HintDoor:
    command: hint
    when: retreat == 1
    priority: 5
    narrate:
      - He was there, and he had a reason. He says that he left the door open, and you know how it was found.
      - ASK THE DOCTOR ABOUT THE BOLT.
  HintChest:
    command: hint
    when: retreat == 2, not KnowChest, not KnowKnocking
    priority: 4
    narrate:
      - He says that he expected no flood. What else did he do that night? Someone was there for it.
      - ASK MISS OUSBY ABOUT HER CHEST.
  HintKnew:
    command: hint
    when: retreat == 2
    priority: 3
    narrate:
      - You are looking for something wicked that shows he had read the note. Try looking for something kind.
      - ASK THE DOCTOR ABOUT THE RESCUE of Miss Ousby.
  HintSign:
    command: hint
    narrate: You have it all. Say any goodbyes, then ACCUSE FRAYNE and SIGN.
