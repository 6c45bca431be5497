# The son. Pressing shuts him down; an apology, the pipe or time opens him again.
# If the doctor sees the letter before he does, he is coached, and only the register moves him.

characters:
  saul:
    name: Saul
    aliases: [saul garth, labourer, gravedigger, carter, enoch's son]
    pronouns: he/him
    at: yard
    description: The dead man's son, forty, built like a field barn. There is a strip of black bootlace tied round his sleeve.
    facts:
      coached: false
    threshold: 0.6
    attention: 5
    needs:
      grief:
        rate: 0.014
      work:
        initial: 0.5
        rate: 0.03

    states:
      civil:
        enter:
          do: forget quarrel, forget alibi, forget vault, forget finder, forget lying, forget hiding, forget death
      shut:
        transitions:
          - when: TurnsInState > 20
            to: civil
            narrate: Saul lets out a long breath, and his shoulders come down an inch.

    rules:
      # Coming and going

      Meet:
        on: hello
        once: true
        priority: 1
        say: Saul Garth. I'll answer what I'm asked. Once.
      Greet:
        on: hello
        when: Typed
        vary: cycle
        say:
          - Aye.
          - Coroner.
      GreetShut:
        on: hello
        when: In(shut)
        priority: 6
        narrate: Saul sees you, and finds something to do with his back to you.
      Farewell:
        on: bye
        say: Right.
      Wonders:
        on: turn
        when: Said(Meet), KnowHands, not KnowBolt, In(civil), not Said(Letter)
        once: true
        say: Dorcas has the sheet tucked in that tight. Like there's summat she'd not have me see. I never looked, in the boat. I kept my eyes on his face.

      # Being pressed

      Warns:
        about: [quarrel, alibi, vault, finder, lying, hiding, death]
        when: AskedBefore, not KnowBolt
        say: I've told you that. I had a sergeant asked things over and over. Don't.
      Shuts:
        about: [quarrel, alibi, vault, finder, lying, hiding, death]
        when: AskedRepeatedly, not KnowBolt
        do: become shut
        say: That's three times. You've made your mind up, so you'll not need me. I've done.
      Accused:
        about: [accusation, insult]
        do: become shut
        narrate: His fists close. He looks at them until they open.
        say: I carried him up that road. Think what you like. I've done talking.
      Silent:
        on: line
        when: In(shut)
        priority: 5
        vary: cycle
        narrate:
          - Saul does not appear to have heard. It might be worth saying that you are sorry.
          - You might as well question the wall. An apology might reach him, or something of his father's.
      Forgives:
        about: [sorry, comfort]
        when: In(shut)
        priority: 6
        do: become civil
        say:
          - Aye, well. It's your trade. Only tell me summat, for a change, instead of asking. You've seen him. I haven't, not properly.
          - You're free with your sorries. Go on, then.
      TakesPipe:
        give: pipe
        show: pipe
        when: Has(pipe)
        priority: 7
        do: give pipe to saul, become civil
        narrate: He takes it, and turns it over until he finds the scratched band.
        say: I were nine. He said it drew badly. Thirty-one years he's been telling me it drew badly. Ask what you want, I'll try.

      # The door

      Death:
        about: [death, report]
        say: Doctor says he fell and never woke. I'm holding on to that. If you know different, from the body, you'd best tell me.
      DeathAfter:
        about: [death, report]
        when: KnowBolt
        say: Shut in and drowned by inches. And a paper on the parlour table to say he never felt it.
      Finder:
        about: [finder, boat]
        say:
          - Took the boat, soon as I could see. His cap were floating by the chancel wall. I went down and got him. That's all there is to that.
          - I found him. First light, with the boat.
      Vault:
        about: [vault, bolt]
        say:
          - It's a door. I opened it.
          - I'll not talk about that door till I know how he died. Look at him, and tell me what's on him.
        narrate:
          - He has begun rubbing the ball of his right thumb, where there is a fresh blister.
          - He puts the blistered hand in his pocket.
      Lying:
        about: [lying, hiding, liars]
        say: I've said nowt that's not so. There's a difference between that and saying everything.
      Body:
        about: [body, stable, hands]
        say: I go and stand. I've not lifted the sheet. You could. You could tell me.
      TellsOfBolt:
        about: [hands, bolt]
        tell: [body, death, report]
        when: KnowHands, not KnowBolt
        once: true
        priority: 1
        narrate: You tell him about the hands, as plainly as you can. He listens to the end.
        then:
          - say: So he were awake. I knew. I knew, really.
          - say: It were bolted. On the outside, right home. I had to go down three times to shift it. And I thought, six men heard me say I'd shut him in. So I said nowt. I let him be a daft old man that fell, to save my neck.
            reveals: bolt, quarrel
      Bolt:
        about: [bolt, vault, hands, finder, lying, hiding]
        when: KnowBolt
        reveals: bolt
        say:
          - Bolted outside, and the handle turned down. Wind doesn't do that, nor water. Somebody stood on them steps and heard him the other side of it.
          - I don't know who shot it. Not me, and not the wind. Somebody he'd have turned his back on.
          - Bolted, outside. I've nowt more on it. Find who was at the church.
      Quarrel:
        about: [quarrel, last_sight]
        reveals: quarrel, martha
        say:
          - Monday dinner. He said a thing about my mother's stone. I said I'd shut him in with them. That's the last he had from me.
          - Monday dinner. I said I'd shut him in. I'd give a lot to have it back.
      Alibi:
        about: alibi
        reveals: lantern
        say: Up the new cemetery, with a lantern and a bottle. On my own. Nobody saw, unless they were up a height.
      Lantern:
        about: lantern
        reveals: lantern
        say:
          - I sat by her stone till the oil went. Quarter of a mile off him. I were working out how to say I were sorry, and I'd about got it.
          - By Mam's stone, till the oil went. Anybody up the tower would have seen.
      Noticed:
        about: [noticed, heard, motor]
        say:
          - Rain. Doctor's car going down the lane, early on. Didn't hear it come back up till ten. I thought nowt of it, he goes where he likes.
          - Doctor's car. Down early, and not back till ten.
      Culprit:
        about: culprit
        say: Ask anybody. They'll say me.
      CulpritAfter:
        about: culprit
        when: KnowFraud
        say: There's two of us had cause to want him quiet. I know where one was.

      # The graves

      Graves:
        about: [graves, removals, cemetery, fraud]
        say:
          - I dug where I were told. Dad wouldn't touch it. He stood outside the canvas every day with his book, listening to the spades.
          - I dug. Dad listened, and wrote it in his book.
        reveals: register
      Letter:
        about: letter
        show: letter
        narrate: He reads it with one finger, twice.
        say:
          - He did it, then. He said he would. I know what it means, and happen I'll tell you. But I want to know how he died first. What's on him. Nobody'll say.
          - How he died, first. What's on him. Then I'll tell you.
      Parrots:
        about: [letter, graves, removals, cemetery, fraud]
        show: letter
        when: coached, not KnowFraud
        reveals: register
        say:
          - The remains were reverently translated under medical supervision. My father was latterly subject to fancies.
          - Reverently translated. Doctor's been and explained it to me, and what I'd get for saying otherwise. It's my word against his, without Dad's book, and Miss Ousby has that.
          - Reverently translated. Without Dad's book, that's all I've got. Miss Ousby has it.
        narrate: They are not his words. He sets them down like another man's luggage.
      Confesses:
        about: [letter, removals, fraud]
        show: letter
        when: KnowBolt, not coached, not KnowFraud
        once: true
        priority: 1
        say: You were straight with me, so. Sixty-one. That's how many we shifted. Then we struck clay, and Doctor said it were costing more than he got, and who'd be the worse? After that we just moved the stones, and buried boxes of gravel. He signed for the lot. I had ten pound.
        then:
          - say: Dad knew by the sound. He were going to stand up Saturday in front of the Lord Mayor. He told Doctor so to his face.
            reveals: fraud
      NearlyTells:
        about: [graves, cemetery]
        when: KnowBolt, not coached, not KnowFraud
        say: I dug. Ask me how many we moved, if that's what you mean. Or show me what Dad wrote you.
      ReadsRegister:
        about: register
        show: register
        give: register
        when: Has(register), not KnowFraud
        once: true
        priority: 1
        narrate: He finds the place without looking for it. Martha Garth, row five. There is no tick.
        then:
          - say: A tick's one that went up the hill. Sixty-one. The rest is boxes of gravel, and Doctor's name to every one at four guineas. I'd ten pound for my share. I left my own mother down there for ten pound, and Dad were going to tell it out on Saturday, and Doctor knew he was.
            reveals: fraud
      Fraud:
        about: [fraud, graves, removals, cemetery, letter, register]
        show: [letter, register]
        when: KnowFraud
        reveals: fraud
        say:
          - Sixty-one moved, and the rest gravel. Doctor signed, I shovelled, Dad counted. I'll say it in any court you like, and take what comes.
          - Sixty-one, and the rest gravel. Doctor signed for all of them.
      Register:
        about: register
        reveals: register
        say: He took it to Miss Ousby, Sunday. She'll not part with it for asking. She'd want to know he'd sent for you.
      Coached:
        tell: letter
        from: frayne
        when: not Said(Letter), not KnowFraud
        do: coached = true
        say: Aye, Doctor. Reverently. I've got it.
      Spurns:
        tell: letter
        from: frayne
        when: Said(Letter) or KnowFraud
        say: I've seen it, Doctor. Coroner showed me first. Put your wallet up.
      ReportsBribe:
        on: turn
        when: Said(Spurns), not Here(frayne), In(civil)
        once: true
        priority: 1
        say: Doctor's been at me with five pound and a speech to learn. If he'd got in before you, I'd have learnt it. But I'd seen Dad's writing by then.
      Money:
        about: money
        say: Two pound five a week. Only wage in the dale. Dad called it thirty pieces, but he ate what it bought.
      MoneyAfter:
        about: money
        when: KnowFraud
        say: It's in a cocoa tin, all ten. I can't spend it and I can't chuck it. You'd better have it for evidence.
      Martha:
        about: [martha, family]
        reveals: martha
        say: Mam. Twelve years in March. He dug for her himself, and lined it with moss, and left room.
      Jem:
        about: jem
        say: Dorcas's little lad. I set his stone dead level. She thanked me. She brought me a pie.
      Cart:
        about: [cart, yard, crates]
        say: Dorcas's things, for Friday. Same cart as we had in summer. I've swept it and swept it.

      # The water, and the others' stories

      Flood:
        about: [flood, culvert, valves, silence, gauge]
        say:
          - I cleared that bank myself. There's not a tree left in this valley thicker than my wrist. Ask Lusk where he got his. Ask him a few times, he's not like me.
          - There's no tree. Ask Lusk, and keep asking.
      Valves:
        about: [valves, flood, note, undelivered]
        when: KnowNote
        say:
          - He sent word, did he? That's more than I did. There were no paper on Dad, I went through his pockets. So it never got there.
          - There were no note on Dad. It never got there.
      Lychgate:
        about: lychgate
        when: KnowGate
        say: From the gate to them steps is thirty yards. You go and ask him, Coroner. I'd best not be in the room.
      Intake:
        about: [intake, baby]
        say: Road to High Intake goes right past where I were sat. Nowt went up it Monday but water, coming down.
      Rescue:
        about: [rescue, chest, linnet]
        say: She's never ailed in her life. She'll see that bird out, and the next one.
      Knocking:
        about: knocking
        when: KnowKnocking
        say: Three and a rest? That's how he knocked for me, mornings. Don't tell me any more.

      # People

      Enoch:
        about: enoch
        say:
          - He could dig a grave with sides like cut cheese. He never said owt was good. If it were good he said nowt, and you listened for that.
          - He knew where everybody was. Not just the stones. Babies under the wall, and a tinker. He said somebody has to, or they're only dead.
          - He were my dad. I've no more words for it.
      Himself:
        about: [saul, name, job, age]
        say: Garth. Forty. I lift things and put them somewhere else.
      Dorcas:
        about: dorcas
        say: She washed him, and wouldn't be paid. Tell her nowt you don't want carried.
      Frayne:
        about: [frayne, celia, finances, bag]
        say: He's a gentleman. Has a sick wife. He can ask you to do a thing so it feels like he's doing you the favour.
      FrayneFallen:
        about: frayne
        when: retreat >= 2
        say:
          - He shook my hand yesterday. Held it, with the other one on top. Write it down, Coroner, and be quick, while I'm still stood here.
          - Write it down, Coroner. I'll not trust myself to talk of him.
      Lusk:
        about: lusk
        say: He's not a bad lad. He says sorry to sheep.
      Tib:
        about: [tib, sixpence, shilling, stealing, parents]
        say: She put them daisies in the stable. Thinks nobody saw. She's carrying summat, I know the walk.
      Ousby:
        about: [ousby, school, blindness, novels]
        say: Kept me in till I could read. Took two years. Dad told her things he never told me.
      Coroner:
        about: [player, form]
        say: You'll write summat and go home. I'd like it to be right, that's all. Even if it's me.
      Corporation:
        about: [corporation, dam, saturday]
        say: I barrowed clay for that dam three years. Saturday we're to stand behind a rope, in clean shirts, and cheer.

      # The valley

      Village:
        about: [village, home, shore]
        say: Third chimney from the left, that's ours. I left the window open.
      Church:
        about: church
        say: He were going to lock up last thing and hand the key to nobody. He'd been looking forward to it.
      Inn:
        about: [inn, taproom, parlour, kitchen, fire]
        say: I've not been in since Monday dinner. It's still in there, what I said.
      Future:
        about: future
        say: Bury him. I've not thought past where.
      War:
        about: war
        say: Burial party, mostly. They found out what my father did.
      Pipe:
        about: pipe
        say: He'd have had it on him. I'd like that, if the law's done with it.
      PipeKept:
        about: pipe
        when: Has(pipe, saul)
        say: I tried it. It does draw badly.
      Whisky:
        about: [whisky, crock]
        say: I'd a bottle Monday. That'll do me for good.
      Humbugs:
        about: humbugs
        show: humbugs
        give: humbugs
        narrate: He takes one, to be civil, and puts it behind his ear.

      # In passing

      Staying:
        about: staying
        say: Captain and ship. Only his passengers were past swimming.
      Blister:
        about: [blister, gloves]
        say: Iron does that. Stiff iron, under water. Anybody that had hold of the same iron would have a mark to show.
      Navvies:
        about: [navvies, train]
        say: Gone home. They'd come back quick enough for a trial, it's a day out.
      Daisies:
        about: [daisies, hayloft]
        say: That's the little lass. She were never in any loft, I'd had the ladder on the cart since Friday.
      More:
        about: [more, go_on]
        say: That were the long version.
      NotCoached:
        about: coaching
        say: Doctor says a lot of things. He says them very nice.
      WasCoached:
        about: coaching
        when: coached or Said(Spurns)
        say: He told me what to say about the graves. It's my word or his, without Dad's book.
      NoNote:
        about: [note, undelivered]
        say: Nobody told us owt. Saturday, it said on the notice.
      Funeral:
        about: funeral
        say: Next to Mam. That's what he wanted. It's not as simple as it sounds.
      Inheritance:
        about: inheritance
        say: Two spades, and they're under water. If that's a motive, write it down.
      Police:
        about: police
        say: They know where I am. I've had my boots on since Tuesday.
      Remorse:
        about: remorse
        say: Every minute. It doesn't shift owt.
      Rowing:
        about: swim
        order: swim
        say: I've been once. I'll not go again while there's water on it.
      Whereabouts:
        about: whereabouts
        say: "{Here(who): Stood here.|You'll find {them(who)} {Where(who).spot}.}"

      # Follow-ups

      Why:
        about: why
        say: I were never much on why. Dad did that.
      WhatTime:
        about: when
        after: Noticed
        say: Sevenish, going down. It were just dark.
      Really:
        about: really
        say: I'd not have said it, else.
      WhyHeSaidIt:
        about: why
        after: Quarrel
        say: Because he were right. You don't shout like that at a man who's wrong.
      WhyTheHill:
        about: why
        after: [Alibi, Lantern]
        say: He said I'd not the face to stand by her stone. So I went and sat by it.
      WaitsToBeTold:
        about: [yes, vow]
        when: JustSaid(Death) or JustSaid(Body) or JustSaid(Letter), not KnowBolt
        say: Out with it, then. What's on him? If you've not looked, he's in the stable.
      WhyHeDug:
        about: why
        after: [Confesses, ReadsRegister, Fraud]
        say: Ten pound, and Doctor asking nicely. I've looked for a better reason.

      # Small talk and fallbacks

      Health:
        about: [how_are_you, own_health]
        say: Can't get warm. Not since the boat.
      Condoled:
        about: [comfort, sorry, vow]
        say: Aye. Thank you. You're the first that's said it without looking at my hands.
      Thanks:
        about: [thanks, compliment]
        say: No need for that.
      Weather:
        about: weather
        say: It's done what it came for.
      Help:
        about: [help, news]
        say: Go and look at him. Stable. Start there, same as I should have.
      Joke:
        about: joke
        say: Dad had one. Folk are dying to get in. He told it at every funeral, to me, very quiet.
      DoctorSuspected:
        about: confessed
        say: Doctor? Get him to say it, then. They'll not take it from me.
      DoctorKnown:
        about: confessed
        when: retreat >= 2
        say: Then keep him where I can't get at him. And tell me when I can start digging.
      Draining:
        about: draining
        say: Get the water off and I'll fetch every one of them up. I know where they all are.
      Cleared:
        about: lantern
        when: Said(lusk.Noticed), KnowBolt
        say: Somebody saw, then. First time in my life I've been glad of being looked at.
      HowHeKnew:
        about: warned
        say: Dad never planned a thing he didn't announce. And Doctor's not deaf.
      WhatPassed:
        about: private_matter
        say: Only one thing Dad had to say to Doctor, and it were in his book.
      Unprompted:
        about: [yes, no, dont_know]
        say: I weren't asking.
      TakesUp:
        about: [go_on, yes]
        when: JustSaid(Unknown)
        then:
          - when: TimesSaid(Unknown) % 3 == 1
            goto: Enoch
          - when: TimesSaid(Unknown) % 3 == 2
            goto: Finder
          - when: TimesSaid(Unknown) % 3 == 0
            goto: [DeathAfter, Body]
      Unknown:
        about: any
        vary: cycle
        say:
          - Don't know. I know about digging, and I knew my dad.
          - That's one for Dorcas. I can tell you who found him.
          - Nowt to say to that. If you've seen the body, talk about that.
      ShownSomething:
        show: any
        give: any
        say: Not mine. Nor his.
      Bidden:
        order: any
        ask_for: any
        say: I've done what I were told all year. Look where it's got.
