# The doctor. He gives ground only to evidence, a step at a time; `retreat` counts the steps.
# Priorities: 1 for his blank manner after the last step, 2 for what he will still discuss, 3 for the steps.

conditions:
  Challenging: JustSaid(frayne.Doubted) or JustSaid(frayne.StandsPat) or JustSaid(frayne.NoBolt) or JustSaid(frayne.GravesUneasy)

characters:
  frayne:
    name: Dr Frayne
    aliases: [doctor, doctor frayne, hilary, hilary frayne, medical officer, doc]
    pronouns: he/him
    at: parlour
    description: Sixty, silver and beautifully shabby, with the kind of voice that makes people feel better in the hall. He has kept his driving gloves on.
    threshold: 0.6
    attention: 6
    needs:
      nerves:
        rate: 0.008 + alarm / 60
      dignity:
        initial: 0.6
        rate: 0.08

    reasoning:
      Written:
        when: Said(SeesLetter)
        assert: alarm
        grade: 0.3
      Unbolted:
        when: Knows(bolt)
        assert: alarm
        grade: 0.3
      Cornered:
        assert: alarm
        grade: retreat * 0.4
      PastCaring:
        when: retreat >= 3
        retract: alarm

    states:
      at_ease:
        exit:
          do: stop
      calling:
        during:
          do: walk to saul
          vary: cycle
          narrate:
            - Dr Frayne goes through, not quite hurrying.
            - Dr Frayne passes with his head down, feeling in his breast pocket.
        transitions:
          - when: Here(saul)
            to: at_ease
            narrate: Dr Frayne has taken Saul by the elbow and is speaking low, in his bedside voice.
            do: tell saul about letter

    rules:
      # Coming and going

      Meet:
        on: hello
        once: true
        priority: 1
        say: My dear Coroner, what a journey to make for so little. Frayne. My report's on the parlour table, and I've kept it short. Ask me anything you like, and we'll have you on the four-ten.
      Greet:
        on: hello
        when: Typed, alarm <= 0.5, retreat < 2
        vary: cycle
        say:
          - Ah, Coroner. How does it go?
          - Come in, come in. Where does it hurt?
      GreetAlarmed:
        on: hello
        when: alarm > 0.5
        vary: cycle
        say:
          - Still with us? You'll lose that train.
          - You have a way of coming into a room, you know.
      GreetContrite:
        on: hello
        when: retreat == 2, Said(Meet)
        say: I haven't run away, you see. I thought that would tell in my favour.
      GreetFinished:
        on: hello
        when: retreat >= 3
        priority: 2
        narrate: He looks up, a little late.
      Farewell:
        on: bye
        priority: 2
        say: Keep your feet dry.
      ToldOfBolt:
        tell: bolt
        from: dorcas
        say: Was it, Dorcas? And who has the coroner had that from? I see. No, you did quite right.
      Forestalls:
        on: turn
        when: Said(ToldOfBolt), Said(Meet), retreat < 2, not Here(dorcas)
        once: true
        reveals: quarrel
        say: Dorcas tells me that you've found a bolt. I had hoped to spare Saul that. You know what he threatened on Monday? I could say that the war left him not wholly responsible. It might save his neck.

      # The letter sends him to Saul

      SeesLetter:
        about: [letter, register]
        show: [letter, register]
        give: [letter, register]
        when: not KnowFraud, retreat < 2
        once: true
        say: He put it in writing? Poor old fellow. It's common at that age, you know, a fixed idea about numbers. Has Saul seen this? Would you forgive me a moment; I believe I've left my bag in the car.
        do: bye, become calling
      Letter:
        about: letter
        show: letter
        give: letter
        say:
          - Hardening of the arteries, in pencil. I should put it away. It would only distress people who have little enough left but their graves.
          - An old man's fancy. I should show it to nobody.
      Register:
        about: register
        show: register
        give: register
        say:
          - A row of ticks, made by a man on the wrong side of a canvas screen. I have three hundred and forty certificates. Might I borrow it overnight? No. No, of course.
          - Ticks, Coroner. I have certificates.

      # His first story

      Death:
        about: [death, report, finder]
        say:
          - Quite simple, mercifully. Wet steps, old legs, a crack on the head. He'd have been lying there unconscious when the water came, about midnight. Saul brought him up next morning. There's no need for you to view the body; it's a cold walk.
          - Steps, head, water, in that order. It's all in the report, if you'd care to examine it.
      Body:
        about: [body, stable, hands]
        say: Nothing that you haven't seen a hundred times. I should leave the sheet where it is. Dorcas has made him so nice.
      Hands:
        about: [hands, body, report]
        when: KnowHands
        say:
          - The hands? They wash about, you know, against the stonework. And a blow doesn't always leave a mark. I may have put it a shade more comfortably than I found it. I was thinking of the son.
          - I have explained the hands, and the head too. Stonework. I do wish you'd leave the poor fellow covered up.
      Alibi:
        about: [alibi, intake]
        reveals: intake, rescue
        say:
          - At High Intake, from six until nearly ten, bringing Mrs Metcalfe's baby into the world. Then I looked in on Miss Ousby, didn't care for her chest, and ran her up here. I was never nearer the church than her front door.
          - High Intake, and then Miss Ousby. Dorcas knows the Metcalfes, if you want it embroidered.
      Baby:
        about: [baby, lying]
        when: KnowBaby
        say:
          - Sunday? Was it? Then Monday will have been the visit afterwards; they run together. Really, unless somebody saw me somewhere else, I don't see that it signifies.
          - I've amended that once, Coroner. Produce someone who saw me elsewhere and I'll amend it again.
      Amended:
        about: [alibi, intake]
        when: Said(Baby)
        say: High Intake, for the visit afterwards. Unless somebody saw me elsewhere?
      BabyUnchallenged:
        about: baby
        reveals: intake
        say: A fine boy, at High Intake. I shouldn't trouble Dorcas for the particulars, you'd never get away.
      LastSight:
        about: [last_sight, private_matter]
        say: To speak to? Not for a week. He'd taken to crossing the road, which in Skelder called for some ingenuity.
      Noticed:
        about: [noticed, heard, lantern]
        say: On the tops, in that rain? I could barely see the end of the bonnet.
      Motor:
        about: motor
        say:
          - My one vice, she and the cigarettes I smoke in her. If anybody thinks that they heard her on Monday, remember that sound does odd things in a valley.
          - She goes, and I smoke in her. I shouldn't trust anybody's ears about Monday.
      Vault:
        about: [vault, bolt]
        say:
          - I haven't been down there for years. A nasty, slippery hole. I told him that it would be the death of him, and one does so hate to be right.
          - Slippery, as I say. I haven't been down there for years.
      Note:
        about: [note, undelivered, lychgate, sixpence]
        say:
          - I'm afraid you have the advantage of me. If Lusk has been sending messages, you must ask whoever carried them. I shouldn't lean on it much; children romance.
          - I know of no message. You must ask Lusk, and whoever ran his errands.
      Culprit:
        about: [culprit, quarrel]
        reveals: quarrel
        say:
          - Oh, nobody, nobody. You'll hear that Saul made some sort of threat on Monday, and I do beg you not to dwell on it. Such a powerful man, too, and never quite the same since France.
          - Nobody at all. And do forget what I said about Saul's threat.
      Doubted:
        about: [lying, hiding, accusation, confessed, liars]
        say:
          - How refreshing. I'm generally only accused of coming late. Had you anything in the way of evidence, or is it a bedside manner of your own?
          - Evidence, Coroner. I really must insist on it.
      BoltDeflected:
        about: [bolt, vault]
        when: KnowBolt
        say:
          - Bolted! And you have that from the one man who threatened to do it? Well, it's nothing to me; I was four miles off. You would have to find someone who says I wasn't.
          - One thing at a time, Coroner. Before you can have me at the door, you must get me through the churchyard gate.
      Graves:
        about: [graves, removals, cemetery, fraud]
        say:
          - I took that on myself, rather than have strangers do it. Three hundred and forty, reverently translated. I'd brought a good many of them into the world, and seen the rest out of it.
          - Three hundred and forty, and my certificate for each.
      FraudAdmitted:
        about: [fraud, removals, register, letter]
        show: [register, letter]
        when: KnowFraud
        reveals: celia
        say:
          - So Saul has talked. Yes. They were clay, Coroner, clay and a few handles; and Celia is alive, and costs six guineas a week. Everyone had a stone to cry at. I'll be struck off, I suppose. But it's a long way from gravel to what you're thinking.
          - I've owned to the gravel. It's a matter for the auditors. It doesn't shut any doors.
      GravesUneasy:
        about: [graves, cemetery, money, finances]
        when: KnowFraud, not Said(FraudAdmitted), retreat < 2
        say: All certified, and all accounted for. Why, what has Saul been saying? If it's a charge, do make it.
      GravesOwned:
        about: [graves, cemetery, money, finances, warned]
        when: Said(FraudAdmitted) or retreat >= 2
        say: Sixty-one moved and the rest paid for. It all went to Harrogate, and Enoch told me he meant to say so.
      Rescue:
        about: [rescue, chest, linnet]
        reveals: rescue
        say:
          - A touch of bronchitis, and that damp house. One gets an instinct. I take no credit for the timing, though I'm told it has been mentioned in chapel.
          - Bronchitis, and a lucky instinct. She'll tell you so herself, or something like it.
      ChestTooSoon:
        about: [rescue, chest, linnet, knocking]
        when: KnowChest or KnowKnocking
        say:
          - She's a marvel, but she is eighty-three, and she was half asleep. I did an old friend a good turn. You'd have to show that I had done somebody a bad one, before that became interesting.
          - Still on Miss Ousby? A good turn, Coroner. Find me a bad one first.

      # First step: he was there

      StandsPat:
        about: [alibi, intake, last_sight, tib, hiding, private_matter]
        when: KnowGate, retreat == 0
        priority: 2
        reveals: intake
        vary: cycle
        say:
          - I was at High Intake, and saw neither Enoch nor the child. Has she been telling you something? Do put it to me.
          - You look like someone holding a card. If I was seen somewhere, Coroner, say where.
      WasThere:
        about: [lychgate, note, undelivered, lying, accusation, confessed]
        when: KnowGate, retreat == 0
        once: true
        priority: 3
        do: retreat = 1
        narrate: You tell him who was at the lych-gate at seven, and what she gave him. He smiles for a moment longer, like a clock running down.
        then:
          - say: I did hope that she'd been too frightened to notice the time. Very well. There was no confinement. I went to see Enoch on a private matter, we talked for ten minutes, and I left him in good health with the door wide open. I forgot the child's envelope entirely. One doesn't like to own that one forgot a thing like that.
          - by: dorcas
            say: But you said you'd come straight off the tops, Doctor. I dried your hat.
      SecondStory:
        about: [alibi, lychgate, intake, baby, last_sight, noticed, heard, motor, lying, hiding]
        when: retreat == 1
        priority: 2
        say:
          - I was at the church at seven; I've said so. We talked. Afterwards I sat in the car and smoked, for longer than I realised. It isn't an offence. If you think that I did something to that door, say so.
          - The church at seven, and then the car. If you mean that I touched the bolt, say so.
      NoteUnread:
        about: [note, undelivered]
        when: retreat >= 1
        say:
          - It went into my glove and out of my head. I found it next morning, still sealed, and when I had read it I put it on the fire. Until then I knew no more about the water than the sheep did.
          - Sealed until morning, and then burnt. I knew nothing about the water.
      PrivateMatter:
        about: private_matter
        when: retreat >= 1
        say: A difference over some figures. He had been counting, and I had been signing. Saul could tell you what.
      TibRight:
        about: tib
        when: retreat >= 1
        say: An accurate child. I ought to have remembered who taught her.
      EnochAtSeven:
        about: enoch
        when: retreat >= 1
        say:
          - He was sitting on an upturned bucket with a candle, eating bread and cheese. He offered me the bucket. He was always correct, even when he was about to ruin one.
          - Alive, on a bucket, and about to ruin me. That's how I left him.
      NoBolt:
        about: [vault, bolt, accusation, confessed]
        when: retreat == 1, not KnowBolt
        priority: 2
        say:
          - The door was open when I left, and for all that you know it was open when Saul got there. Or has he told you otherwise?
          - Open, I said. Only one man has seen that door since, and I don't believe he has told you a thing.
      NoMotive:
        about: [vault, bolt, accusation, confessed]
        when: retreat == 1, KnowBolt, not KnowFraud
        priority: 2
        say:
          - I, bolt it? Why on earth should I? What could a sexton possibly know that would matter to me? When you can tell me what he had been counting, ask again.
          - You still haven't told me why I should. What was he counting?

      # Second step: he shot the bolt

      AtTheDoor:
        about: [vault, hands]
        when: retreat == 1, KnowBolt, KnowFraud
        priority: 2
        say: I left that door open. You keep walking round it, Coroner. If you think I shot the bolt, say so.
      ShotTheBolt:
        about: [bolt, accusation, confessed, lying]
        when: retreat == 1, KnowBolt, KnowFraud
        once: true
        priority: 3
        do: retreat = 2
        narrate: You lay it out for him. The gravel, Saturday, the last man down those steps, the bolt. He draws off his right glove. Across the palm is a bruise, with a line of green paint in it that has not scrubbed out.
        then:
          - say: I offered him half. He began reading me the names. He just stood there and said them, row by row, and I went out and shut the door to make it stop, and my hand did the rest. I thought, let him cool his heels till morning.
          - say: A cold night, Coroner, that's all I meant! The water was for Saturday. I never opened that note. Call it manslaughter, and I shan't contest it. But I did not know, and you can't point to one thing I did that night that says I did.
          - by: ousby
            say: Oh, Hilary. Can we not?
      ThirdStory:
        about: [bolt, vault, accusation, confessed, lying, hiding, hands, death, report, body, culprit, alibi, lychgate, last_sight, quarrel, intake, baby, noticed, heard, motor, finder]
        when: retreat == 2
        priority: 2
        say:
          - I shot the bolt, in a temper, on a dry night so far as I knew. The report was cowardice. That's the whole of it, and it's enough, surely?
          - Go through my evening, if you like, from seven until I went to bed. Show me where I behaved like a man who expected a flood.
          - The bolt, yes. The water, no. Show me one thing I did that night that says I knew.
      Hedges:
        about: [rescue, chest, linnet]
        when: retreat == 2, not KnowChest, not KnowKnocking
        priority: 2
        narrate:
          - For the first time, he has to wet his lips.
          - He glances toward the taproom settle.
        say:
          - Bronchitis. I've told you. There's no need to go bothering her about it.
          - I say that it was her chest, and I am her doctor. You haven't heard her say otherwise, have you?
      Flinches:
        about: ousby
        when: retreat == 2
        priority: 2
        say: Leave her out of it. She has nothing to do with this. It's the one part of that night that I can bear to think about.

      # Third step: he knew

      TheBird:
        about: [linnet, school]
        when: retreat == 2, KnowChest or KnowKnocking
        priority: 2
        say: She's fond of the bird. Is it the bird that you want to ask about, or why I fetched her?
      Knew:
        about: [rescue, chest, knocking]
        when: retreat == 2, KnowChest or KnowKnocking
        once: true
        priority: 3
        do: retreat = 3
        narrate: You ask why a man who expected no flood should carry a healthy woman out of her own bed, at ten at night, in that rain, and go back for her bird.
        then:
          - narrate: He starts to answer. You watch him go down the whole corridor, trying the doors.
          - say: I read it in the car. Five minutes after, by the dashboard lamp. I had my hand on the door to go back. And I thought, I needn't do anything. It's only a matter of not doing anything. I sat there for three hours, not doing it.
          - say: And then I saw her chimney smoking. "Whole low village by two." Well, I couldn't let her drown, could I? I'm not a monster. He was knocking as I carried her out. It was thirty yards.
          - by: ousby
            say: You told me that it was a gate.
      Confession:
        about: [accusation, confessed, lying, hiding, bolt, vault, note, undelivered, death, alibi, lychgate, culprit, report, hands, body]
        when: retreat >= 3
        priority: 2
        say:
          - I bolted him in, I read the note, and I left him there. Write it out and I'll sign it. I sign anything; you've seen that.
          - The bolt, the note, and three hours in the car. It doesn't improve with telling.
      WhyHer:
        about: [rescue, chest, linnet, ousby]
        when: retreat >= 3
        priority: 2
        say:
          - I did see that it might hang me. I saw it quite clearly, on her doorstep. I'd like that mentioned, though I can't think under what heading.
          - She taught me to read. One can't drown the person who taught one to read.
      StillKnocking:
        about: [knocking, enoch]
        when: retreat >= 3
        priority: 2
        say:
          - Three, and a rest. He wasn't frantic, that's what I can't get round. He thought that I was coming back. He'd known me for thirty years.
          - Three, and a rest. I can hear it now, if you'd be quiet a moment.
      WhoWillPay:
        about: [celia, family, future, money, finances]
        when: retreat >= 3
        priority: 2
        say:
          - My wife's nursing home is paid up until Lady Day. She expects me on the first Sunday of the month, but she doesn't know which one I am. Anyone in a grey suit would do.
          - Paid until Lady Day. After that, I suppose, the county.
      TheNames:
        about: [fraud, graves, removals, cemetery, letter, register, jem, martha]
        show: [letter, register]
        when: retreat >= 3
        priority: 2
        say:
          - He had got as far as the ninth row when I shut the door. I knew who was coming next, you see. I'd sat up nine nights with him.
          - The ninth row. Jem Pickersgill was next.
      TellTib:
        about: [tib, saul, lusk]
        when: retreat >= 3
        priority: 2
        say: I let all three of them think that they had done it. I watched the symptoms. Tell the child first, would you?
      Finished:
        on: line
        when: retreat >= 3
        priority: 1
        vary: cycle
        say:
          - I don't think I have any conversation left. Hadn't you better fill in your form?
          - Forgive me. It's so quiet, now that I've stopped.

      # People

      Enoch:
        about: enoch
        say:
          - A magnificent old nuisance. Heart like a bull, and never took a thing I prescribed. He'd grown a little strange this last year. If he has said anything odd to anyone, I shouldn't give it weight.
          - A fine old man, grown a little strange. I shouldn't go by anything he said.
      Himself:
        about: [frayne, name, job, age]
        say:
          - Hilary Frayne, sixty-two, physician, surgeon, dentist at a pinch, and Medical Officer to a district that is now mainly trout.
          - Still Frayne, and still the Medical Officer.
      Celia:
        about: [celia, family]
        reveals: celia
        say:
          - My wife is at Harrogate, for her nerves. It's a charming place, with a cedar. I saw the county asylum once, professionally, and I made her a promise in the car going home.
          - At Harrogate, and very comfortable. I see to that.
      Dorcas:
        about: dorcas
        say: The local wireless service. I've often had a diagnosis from her before the patient sent for me.
      Lusk:
        about: lusk
        say:
          - A nice boy, on the edge of a breakdown. I shouldn't press him. If there was some little muddle at the dam, what good would it do now?
          - Overwrought, poor boy. I shouldn't press him about the dam.
      Saul:
        about: saul
        say:
          - I found him work when nobody else would. He's suggestible, poor chap, and broods. I'd treat anything he tells you as a symptom.
          - Suggestible, as I say. I shouldn't believe all he tells you.
      Tib:
        about: [tib, parents, stealing]
        say: An imaginative child, and a bit feverish just now. I've advised that she shouldn't be questioned.
      Ousby:
        about: [ousby, school]
        say: The only mind in the dale. We read together on Fridays. I think hers is the one good opinion I couldn't do without.
      Jem:
        about: [jem, martha]
        say:
          - I lost them both, the boy in 1911 and Martha Garth in 'twenty-two. One remembers the failures. I'd rather not discuss where they're lying.
          - I lost them both. Let them lie, Coroner.
      Coroner:
        about: [player, form]
        say:
          - You and I are in the same trade, really. We arrive too late and find something soothing to write. Misadventure is a lovely word; it sounds like a children's book.
          - Misadventure. Do try it over; it grows on one.
      Corporation:
        about: [corporation, saturday, slip]
        say: Sugden is a bounder, but he pays by return of post. I'm to be on the platform on Saturday, and receive an inkstand.

      # The valley

      Flood:
        about: [flood, valves, culvert, silence, gauge]
        say:
          - A tree, I understand. It took us all utterly by surprise. Everyone had been told Saturday, you see; there was a printed notice.
          - A tree, they say. We had all been told Saturday.
      Valves:
        about: [valves, flood]
        when: KnowNote
        say:
          - Shut on purpose? The wretched boy. Well, there's your verdict, if you must have somebody. Nobody else could possibly have known.
          - Lusk's doing, it seems. Nobody else could have known.
      Dam:
        about: [dam, shore, boat, swim]
        say: It will save more lives in a year than I have in thirty. Typhoid, chiefly. I don't go down to look at it.
      Money:
        about: [money, finances]
        say:
          - They compensated the landlord for the land and the vicar for God, but it seems that a practice isn't property. One manages.
          - Not a penny in compensation. One manages.
      Village:
        about: [village, home]
        say: I came for a year, in 1903, to get over an examination. I have been upstairs in every one of those houses.
      Church:
        about: church
        say: I read the lessons there. It has rather a good Norman arch, if you care to hold your breath.
      Inn:
        about: [inn, taproom, parlour, kitchen, yard, fire, crates, cart, crock]
        say:
          - I'm camping here until Saturday, among the packing. I took the parlour for the armchair, and then found which way the window faces.
          - It's a roof, until Saturday.
      Future:
        about: future
        say: Rooms in Harrogate, and a few rich hypochondriacs. I should like never to be called out at night again.
      War:
        about: war
        say: A clearing station behind Arras. One chose who could wait. It's surprising how little it feels like doing anything.
      Whisky:
        about: whisky
        say: Purely as a night-cap. I've been moving the night forward.
      Pipe:
        about: pipe
        show: pipe
        give: pipe
        narrate: He puts his hands behind him.
        say: Yes, that's his. It's remarkable how the smell survives a wetting. Would you mind not holding it quite so near?
      Humbugs:
        about: humbugs
        show: humbugs
        give: humbugs
        say: I hope that isn't a comment.

      # In passing

      Staying:
        about: staying
        say:
          - Old men are like limpets; the harder the tap, the tighter they stick. I did think of having him certified. It would have been so much kinder, as things turned out.
          - Obstinacy, Coroner. There's no treatment.
      Gloves:
        about: [gloves, blister]
        order: gloves
        say:
          - The starting handle kicked. It's nothing, only unsightly, and patients do so dislike to see that one is made of the same stuff. I'll keep them on, if you don't mind.
          - The starting handle. They stay on, I think.
      GlovesOff:
        about: [gloves, blister]
        order: gloves
        when: retreat >= 2
        priority: 2
        say: I've tried spirit, and pumice. It was very good paint. He never would use anything cheap on that door.
      Train:
        about: [train, navvies]
        say: Ten past four, and I'd gladly run you down. The workmen went yesterday. It's a pity to be the last at a party.
      Hayloft:
        about: [hayloft, daisies]
        say: If the child says that she was in the hayloft, I think it would be a great kindness all round to believe her.
      Novels:
        about: novels
        say: Middlemarch, at present. She likes me to do the doctor, who comes to a small place meaning so well.
      Blindness:
        about: blindness
        say: I recommended the surgeon. She has never once mentioned it, and I have read her the whole of Trollope.
      More:
        about: [more, go_on]
        say: There isn't any more; that's the beauty of it. But name your symptom.
      Bag:
        about: [bag, coaching]
        say: A doctor is always just going somewhere, to have a word with someone. It's nothing that need detain you.
      Funeral:
        about: [funeral, inheritance]
        say: He leaves two spades and a son. He can be buried the moment you sign, which is one more reason to.
      Police:
        about: police
        say: The nearest constable is eleven miles off, on a bicycle. I should be very sure before I made him pedal.
      PoliceSentFor:
        about: police
        when: retreat >= 2
        priority: 2
        say: Yes, I suppose so. I shan't run. I can't think of anywhere that I should be better liked.
      NothingToRegret:
        about: remorse
        say: One is always sorry to lose a patient, even one who never took anything.
      Draining:
        about: draining
        say: Drain it? Whatever for? There's nothing down there but mud. Nothing at all.
      Whereabouts:
        about: whereabouts
        say: "{Here(who): Present, Coroner. Shall I test your eyes?|You'll find {who} {Where(who).spot}, if you really must.}"

      # Follow-ups

      Why:
        about: why
        say: Ah, why. We leave that to the clergy. Ask me where, or when, and I can generally oblige.
      WhyAvoided:
        about: why
        after: LastSight
        say: Some fancy about the churchyard. I never enquired; one doesn't encourage them.
      HowHeKnowsTheHour:
        about: how
        after: Death
        say: Lusk's figures for the water, and thirty years of feeling foreheads. Call it midnight.
      WhoWasNext:
        about: who
        after: TheNames
        priority: 2
        say: Jem Pickersgill. Six and a half.
      Really:
        about: really
        say: As sure as one ever is, in medicine. It's the manner that counts.
      WhyNotLook:
        about: why
        after: [Death, Body]
        say: Only to spare you. The drowned are never at their best, and it's all in the report.
      WhyNotAsk:
        about: why
        after: [Help, Tib, Lusk]
        say: Because people in a state of shock will say anything, and then one has to write it down.
      HasEvidence:
        about: yes
        when: Challenging
        say: Then do put it to me, in so many words. I can't prescribe for a yes.
      HasNone:
        about: [no, dont_know]
        when: Challenging
        say: No. I thought not. Do come back if it gets any worse.
      WhyHeDidIt:
        about: why
        when: retreat >= 2
        priority: 2
        say: Six guineas a week. And he'd have said it in front of everybody, and they would all have turned and looked.

      # Small talk and fallbacks

      Health:
        about: [how_are_you, own_health]
        say: Do you know, nobody has asked me that since the Armistice. A little tired. I've hurt my hand on the starting handle.
      HealthAlarmed:
        about: [how_are_you, own_health]
        when: alarm > 0.5
        say: Pulse a hundred and four, since you ask. I put it down to the company.
      Thanks:
        about: [thanks, compliment]
        say: Not at all. One likes to be thought well of. It's quite a craving, in fact.
      Sorry:
        about: [sorry, comfort, vow]
        say: My dear Coroner, what for? That's my line, and I say it with a hand on the shoulder.
      Insulted:
        about: insult
        say: You're overtired. I've been called worse by women in labour, and they generally name it after me.
      Weather:
        about: weather
        say: It drummed so on the roof of the car. One could hardly hear anything else, if one tried.
      Help:
        about: [help, news]
        say:
          - My advice? Read my report, sign your form, and have something hot at the junction. Don't go upsetting Saul, or Lusk, or the child.
          - The report, the form, the train. Take in that order.
      Joke:
        about: joke
        say: They say that doctors bury their mistakes. I'm the only one who has been paid to dig them up again.
      Shilling:
        about: shilling
        say: I've tipped every child in this dale at one time or another. It's cheaper than being liked.
      ShillingOwned:
        about: shilling
        when: retreat >= 1
        say: I wanted her to think that it had been a nice evening. It's the only thing that I did on purpose.
      Remorse:
        about: remorse
        when: retreat >= 2
        priority: 3
        say: I keep taking my own pulse to find out. It's perfectly steady. I had hoped for better.
      Unprompted:
        about: [yes, no, dont_know]
        say: So decisive! I wish I knew what about.
      TakesUp:
        about: [go_on, yes]
        when: JustSaid(Unknown)
        then:
          - when: TimesSaid(Unknown) % 3 == 1
            goto: [ThirdStory, Hands, Death]
          - when: TimesSaid(Unknown) % 3 == 2
            goto: [ThirdStory, SecondStory, StandsPat, Amended, Alibi]
          - when: TimesSaid(Unknown) % 3 == 0
            goto: Dorcas
      Unknown:
        about: any
        vary: cycle
        say:
          - Not my field, I'm afraid. Cause of death, now, I can do you very nicely.
          - You've lost me. Oughtn't you to ask where I was on Monday? I believe it's usual.
          - I should try Dorcas. I only know what's inside people.
      ShownSomething:
        show: any
        give: any
        say: Very interesting. Has it been troubling you long?
      Bidden:
        order: any
        ask_for: any
        say: Doctors make shocking patients; we never do as we're told. Ask me a question instead.
