# The engineer. Pressing cracks him; so does what Miss Ousby heard.

characters:
  lusk:
    name: Mr Lusk
    aliases: [cyril, cyril lusk, engineer]
    pronouns: he/him
    at: shore
    description: The Corporation's resident engineer, twenty-seven, in a mackintosh buttoned one hole out. He has the look of someone carrying a full basin across a room.
    threshold: 0.6
    attention: 5
    needs:
      cold:
        initial: 0
        rate: 0.013
      duty:
        initial: 0.4
        rate: 0.025

    reasoning:
      Sleepless:
        assert: strain
        grade: 0.3
      Badgered:
        assert: strain
        grade: (TimesAsked(valves) + TimesAsked(flood) + TimesAsked(culvert)) / 4
      Unburdened:
        when: KnowNote
        retract: strain

    rules:
      # Coming and going

      Meet:
        on: hello
        once: true
        priority: 2
        say: Lusk. Resident engineer. I have prepared a statement about the flood, and I think you'll find that it covers everything, so that there won't be any need to go over it.
      Greet:
        on: hello
        when: Typed
        vary: cycle
        say:
          - Oh. Coroner.
          - Yes? Sorry. Yes.
      GreetStrained:
        on: hello
        when: strain > 0.5, Said(Meet)
        say: Is it the valves again? I only ask so as to be ready.
      GreetScolded:
        on: hello
        when: Said(Scolded)
        once: true
        priority: 1
        say: You told Mrs Pickersgill. No, you were quite right. She has taken away my eiderdown.
      Farewell:
        on: bye
        say: Is that all? I mean, good afternoon.
      Volunteers:
        on: turn
        when: not Said(Meet), Turn > 3
        once: true
        say: It was a tree. I beg your pardon. I thought you were going to ask.
      Scolded:
        tell: valves
        from: dorcas
        say: Yes, Mrs Pickersgill. I should like to pay for the eggs.

      # The statement, and how it gives way

      Flood:
        about: [flood, culvert]
        reveals: culvert
        say:
          - Until the opening, the beck was to pass under the dam by a culvert. At about nine on Monday, following exceptional rainfall, the culvert became obstructed by a tree. The valves were open throughout. It was an act of God within the meaning of the Act.
          - A tree, in the culvert, at nine. It's all in the statement. You needn't go into the valves.
      Valves:
        about: valves
        reveals: culvert
        say:
          - Two forty-eight-inch valves, worked by hand from the tower. They were to be shut on Saturday. They were open throughout. It was the culvert, and a tree. I hope you won't ask me that again, because I could only say the same.
          - Open throughout. Oh dear, you have asked me again.
      Wavers:
        about: [valves, flood, culvert]
        when: AskedBefore, not KnowNote
        say:
          - Open throughout. As I said. It was an ash, or an elm. A large one. It has since, it would have floated off. Could we please talk about something else? I don't think I can do it a third time.
          - A tree. I said a tree. Only please don't ask me about the valves.
      Doubted:
        about: [lying, hiding, accusation]
        when: not KnowNote
        say:
          - I have never told a lie in my life before. I mean, I have never told a lie in my life. If it's the valves you mean, you had better ask me, and keep asking.
          - I haven't. I didn't. It's the valves, isn't it?
      Cracks:
        about: [valves, culvert, lying, accusation]
        when: Said(Wavers) or Said(Doubted) or Said(CaughtByChalk), not KnowNote
        once: true
        priority: 1
        narrate: He takes off his spectacles and folds them, as if someone were about to hit him.
        then:
          - say: There wasn't any tree. Alderman Sugden telephoned at four. He said he would not have the Lord Mayor open a puddle. I shut the valves myself at six o'clock, two hundred and twelve turns each, and then it rained as I have never seen it rain.
          - say: But I warned him! I knew Garth was down there. I couldn't leave the tower, so I wrote a note and gave Tib sixpence to run with it. He had five clear hours. Why didn't he come out?
            reveals: note
          - by: ousby
            say: Thank you, Mr Lusk. That was a great deal better than the tree.
      Confronted:
        about: silence
        when: KnowSilence, not KnowNote
        once: true
        priority: 2
        narrate: You tell him what Miss Ousby heard, and when.
        say: She heard it stop. At six. Yes, she would; it's a hundred and ten decibels. And a tree doesn't close like a tap, does it?
        then:
          - say: I shut the valves. Alderman Sugden wanted a lake for Saturday, and I wanted to keep my place. But I did warn Garth. I wrote him a note, and gave Tib sixpence to run down with it. I've been thinking for two days that he read it and stayed to spite me.
            reveals: note
      Dreads:
        about: [ousby, culvert]
        when: KnowSilence, not KnowNote, not Said(Wavers)
        once: true
        say: It was a tree. Has Miss Ousby said something? She hears so much. If it's about six o'clock, I'd rather you said.
      CaughtByChalk:
        about: gauge
        when: Examined(gauge), not KnowNote
        say:
          - Why do they begin at six, if nothing happened until nine? That is a very good question. I've been dreading it since about five past six. If you were to ask me about the valves now, I don't believe I could answer for myself.
          - They begin at six. I know they do. You had better ask about the valves.
      ValvesAfter:
        about: [valves, flood, culvert, silence]
        when: KnowNote
        reveals: note
        say:
          - Shut at six, by me, on the Alderman's order. In the churchyard by eleven and over the vault door by midnight. I had it right to a quarter of an hour; it's all in the note I gave Tib. It's a horrible thing to be proud of.
          - Six o'clock, two hundred and twelve turns of the wheel, and a note by Tib. I can still feel the wheel.
      Note:
        about: note
        when: KnowNote
        reveals: note
        say:
          - I can give it you exactly. "Valves shut six tonight. Churchyard will flood by midnight, whole low village by two. For God's sake sleep at the Fleece." I sealed it and gave it to Tib at half past six. I told nobody else at all. Whoever hadn't read that couldn't have known.
          - Churchyard by midnight, low village by two. Sealed, by Tib, at half past six. Nobody else knew.
      OwnsIt:
        about: [lying, hiding, accusation]
        when: KnowNote
        say:
          - I let the water in. I've told you all of it now, there's nothing at the back. But I thought he could walk out, Coroner. It came up four inches in ten minutes. Anyone could have walked out.
          - I shut the valves, and that's all I did. He ought to have been able to walk out.
      AsksToBeNamed:
        on: turn
        when: KnowNote, lusk_answer == "unasked", TurnsSinceSaid(Cracks) > 0, TurnsSinceSaid(Confronted) > 0
        cooldown: 15
        linger: true
        say:
          - May I ask you something? I send my mother two pounds a week. When you write it up, about the valves, will my name have to go in?
          - I don't like to press. It's only that there's a post at five. Will my name go in?
      Named:
        answer: yes
        after: AsksToBeNamed
        once: true
        do: lusk_answer = "named"
        say: Yes. Good. Do you know, I think I'd have despised you a little. Then put the Alderman's next to it; I kept the telephone slip.
      Spared:
        answer: no
        after: AsksToBeNamed
        do: lusk_answer = "spared"
        say: That's very good of you. I thought I should feel better than this.
      LeftHanging:
        answer: dont_know
        after: AsksToBeNamed
        say: No, of course, it's too soon. I'll ask again, if I may. I'm good at waiting for things to rise.
      WantsItPlain:
        about: any
        when: TurnsSinceSaid(AsksToBeNamed) <= 1, lusk_answer == "unasked"
        say: I'm sorry, I can't tell which that is. Will it go in, yes or no?
      Future:
        about: future
        say: There's a bigger one planned in Westmorland, and I'm promised it. Two villages.
      FutureNamed:
        about: [future, form]
        when: lusk_answer == "named"
        say:
          - You said that my name would go in, so I've written out my resignation. I believe there's always work in drains. Nobody has to leave home for a drain.
          - Drains, I think. The letter is written.
      FutureSpared:
        about: [future, form]
        when: lusk_answer == "spared"
        say: Since you're leaving me out of it, I suppose I shall go on and be a success. I keep trying to picture it.

      # Monday

      Alibi:
        about: alibi
        say:
          - In the valve tower, from five until daylight, with two fitters. Merely as a precaution. The fitters have since been given a holiday in Morecambe.
          - In the valve tower, five until daylight. One sees a good deal from there.
      Noticed:
        about: [noticed, heard, lantern]
        reveals: lantern
        say:
          - One sees the whole valley from the tower. There was a lantern in the new cemetery from dusk until after one, and I put the glass on it every time I took a reading. It was Saul Garth, sitting on the ground. He never moved. And there were headlamps in the low village, twice.
          - Saul's lantern on the hill, dusk until one, never moving. And the headlamps, twice.
      Motor:
        about: motor
        say:
          - I saw headlamps by the church about seven. They went out, and came on again at the same spot at ten. I assumed it was two visits. I suppose it might have been somebody sitting in the dark.
          - Headlamps by the church at seven, and again at ten. The doctor's is the only car.
      Enoch:
        about: enoch
        say:
          - He pulled up my survey pegs every night for a year, and left them on my doorstep, cleaned, in bundles of ten. I liked him more than anyone I've ever worked with.
          - He cleaned my pegs before he gave them back. I did like him.
      LastSight:
        about: last_sight
        say:
          - Monday, just before noon, at the pillar box. He said, "That's a shot across somebody's bows, young man, and for once it's not yours."
          - Monday noon, posting a letter. It was a shot across somebody's bows.
      Death:
        about: [death, report]
        say:
          - Dr Frayne says he was unconscious. I have asked him several times and he has been very patient. It would account for his not, for his staying where he was.
          - Unconscious, Dr Frayne says. I do hope so.
      Finder:
        about: [finder, boat, swim]
        say:
          - Saul took our punt at dawn without asking. I watched through the glass. He went under at the vault steps three times, and the second time he came up and simply hung on the side for a while.
          - Saul, in our punt, at dawn. He had to go under three times.
      Body:
        about: [body, stable, hands]
        say: I got as far as the stable door. I'm told that he looks peaceful, and I should like to go on being told.
      Hands:
        about: hands
        when: KnowHands
        say:
          - Then he was awake. That door opens outward, and until the water stood against it a child could have pushed it. Something was holding it. Saul opened it; he must know what.
          - Awake, and something holding the door. Saul must know what.
      Vault:
        about: [vault, bolt, church]
        say:
          - I surveyed it. Twelve feet by nine, floor five feet below the churchyard, one grating, one door. There's a bolt, but only on the outside. One didn't anticipate traffic the other way.
          - One door, opening outward, and a bolt on the outside only.
      Bolt:
        about: bolt
        when: KnowBolt
        say:
          - Bolted? Then it wouldn't have mattered what I, no. No, it would. Without me it's a cold night in a cellar. It took two of us. I should very much like to know who my colleague was.
          - My water and somebody's bolt. It needed both.
      Lychgate:
        about: lychgate
        when: KnowGate
        say:
          - She gave it to the doctor? But he's never said a word. I've sat across from him at five meals. Either he didn't open it, or, well, I suppose you would have to find something he did that he'd only have done if he had.
          - If the doctor read it, he'll have done something that shows it.
      Rescue:
        about: [rescue, chest, linnet]
        say:
          - The schoolhouse was on my list as vacated. I had no idea she was there. It stands only a yard above the churchyard; I should have killed her by two o'clock. It was the most extraordinary luck, his going that night of all nights.
          - By two she'd have drowned. It was remarkable luck that he went at ten.
      Knocking:
        about: knocking
        when: KnowKnocking
        say:
          - At ten it would have been dry in there still. Just a little coming under the door. I wish I couldn't work these things out.
          - At ten there was still time to let him out. An hour, at least.
      Quarrel:
        about: quarrel
        say:
          - The navvies have made a good deal of it. But I don't see how Saul can have gone near the church that night. Ask me what I saw from the tower.
          - Whatever Saul said, he wasn't at the church. I saw from the tower.
      Intake:
        about: [intake, baby]
        say: High Intake is above the nine-hundred-foot contour, so I've never had to know anything about it. Mrs Pickersgill will.
      Culprit:
        about: culprit
        say: Need there be anyone? In engineering we generally find that it was several small things, each within tolerance.

      # The graves

      Letter:
        about: letter
        show: letter
        say:
          - Three hundred and forty. I needn't count, I passed the invoices. Though I did think it quick. It took them five weeks to do the first sixty, and three to do all the rest.
          - Five weeks for sixty graves, and three for the rest. It's not a rate I could explain.
      Graves:
        about: [graves, removals, cemetery, jem, martha]
        say:
          - The removals weren't my department, and I never knew the names. The Medical Officer took the contract himself, to spare people's feelings, and certified each one. Saul Garth dug.
          - Dr Frayne certified and Saul dug. I only passed the invoices.
      Fraud:
        about: fraud
        when: KnowFraud
        say:
          - Still down there? Two hundred and seventy-nine? But people are going to drink this. It would all have to be drawn off and done again. It could be, you know. The valves turn both ways.
          - Two hundred and seventy-nine, in the drinking water. It would have to be drained.
      Register:
        about: register
        show: register
        say:
          - Garth's own record? I saw it once, and it was better kept than ours. I would back it against any certificate. Saul could tell you what the marks mean.
          - I'd trust Garth's figures. Saul can read them for you.
      Money:
        about: [money, finances]
        say:
          - I get three hundred a year. The graves were four guineas each, payable to Dr Frayne on his own signature. It was thought to be a saving, not having anyone to check.
          - Four guineas a grave, to Dr Frayne, and nobody checking.
      Cart:
        about: [cart, yard]
        say:
          - We lent it for the removals. It came back with a spring gone, which surprised me. I shouldn't have thought that old bones weighed so much.
          - A spring gone. Those boxes were far too heavy.

      # People

      Himself:
        about: [lusk, name, job, age]
        say:
          - Cyril Lusk, twenty-seven, Associate Member of the Institution. This is my first dam. One's supposed to remember it always.
          - Lusk. Resident engineer. For the present.
      Family:
        about: [family, home]
        say:
          - There's only Mother, in Canal Street, Brayford. One tap for eleven houses. My sisters died of what came out of it. I do know what we've done here, but I know what it's for, too.
          - Only Mother, in Brayford, and one tap.
      Dorcas:
        about: dorcas
        say:
          - She darns my socks while telling me that I'm Herod. I shouldn't confide in her, if you were thinking of it. It isn't malice. She just has no storage.
          - Very kind, but whatever goes in comes out.
      Frayne:
        about: [frayne, celia]
        say:
          - He's been awfully decent. He has troubles of his own, I believe, an invalid wife. He came to me yesterday and said that whatever had happened at the dam, he was sure it need never come out. I hadn't said that anything had.
          - Awfully decent. He seemed to know about the dam before I'd said.
      FrayneFallen:
        about: frayne
        when: retreat >= 2
        say:
          - He gave me something to make me sleep. He watched me think that I'd done it alone, and he gave me something to make me sleep.
          - He let me think it was only me. I can't get past that.
      Saul:
        about: saul
        say: The best labourer we have. He used to eat his dinner with the others, but about July he took to eating it behind a wall.
      Tib:
        about: [tib, stealing, parents, shilling]
        say:
          - She used to hold the end of my tape. She hasn't come near me since Monday, and I haven't gone near her. We're both being rather careful about it.
          - She and I are avoiding each other. Since Monday.
      Ousby:
        about: [ousby, school, blindness]
        say: She frightens me. She once told me from across the valley that our concrete mixer had a bearing going, and it had.
      Coroner:
        about: [player, form]
        say: The Town Clerk said you'd be a formality. I don't think he can have met you.
      Corporation:
        about: corporation
        say:
          - Alderman Sugden is a very forceful chairman. He has a way of saying "I leave it entirely to you" so that one knows just what one has been told.
          - Alderman Sugden is the chairman. He leaves things entirely to one.

      # The works and the valley

      Dam:
        about: dam
        say:
          - A hundred and four feet high, with a puddled clay core. Nine million gallons a day. It's a beautiful thing, actually. I can't look at it.
          - A hundred and four feet. I still can't look at it.
      Gauge:
        about: [gauge, shore]
        say:
          - Nineteen feet two, and rising an inch an hour now that the rain's off. The early figures? I happened to start at six. One likes a round number.
          - Still rising. And the figures still begin at six.
      GaugeAfter:
        about: gauge
        when: KnowNote
        say: I could lie to the Crown, it turned out, but I couldn't leave out three readings.
      Village:
        about: [village, inn]
        say:
          - On the plans it's a blue wash. I did the wash myself, before I had been here. I remember being pleased at how evenly it went on.
          - A blue wash, on the plans. I know better now.
      Saturday:
        about: saturday
        say: The Lord Mayor turns a silver wheel. It isn't connected to anything. It never was going to be, but it seems worse now.
      Indoors:
        about: [fire, taproom, parlour, kitchen, crates]
        say: I go in when I can't feel the pencil. Everybody stops talking, quite politely, and goes on packing.
      Refreshment:
        about: [whisky, crock, humbugs]
        show: humbugs
        give: humbugs
        say: No, thank you. I don't seem to be able to swallow at present. It's purely mechanical.
      Pipe:
        about: pipe
        show: pipe
        give: pipe
        say: He used to point it at me. Please take it away. His son should have it.
      War:
        about: war
        say: I was eleven when it ended. I used to wonder whether I should have obeyed a really stupid order.

      # In passing

      Staying:
        about: staying
        say:
          - I served him three notices to quit. He returned the last with a message that he would go when everybody had. I took it for a figure of speech. I don't think now that he had any.
          - He said that he'd go when everybody had. I think he meant it exactly.
      Navvies:
        about: [navvies, train]
        say:
          - The men were all sent home by yesterday's train. It was the Chairman's idea. He said that they had earned a rest from being asked things.
          - All sent home yesterday, by the Chairman.
      Blisters:
        about: [blister, gloves]
        say:
          - Mine? Both palms. It's from, one gets them from plans. The doctor wouldn't dress them; he said that he'd rather not take off his gloves.
          - Mine are only blisters. It's the doctor who won't take off his gloves.
      Hayloft:
        about: [hayloft, daisies]
        say: Is that where she says she was? Oh, the poor little, I mean, I expect she was.
      More:
        about: [more, go_on]
        when: not KnowNote
        say:
          - If I once start adding things I shan't know where to stop. You would have to ask me directly. About the valves, for instance.
          - You would have to ask me directly. The valves, for instance.
      NoMore:
        about: [more, go_on]
        say: That's all there is. I could give you the note word for word, or what I saw from the tower.
      NoNote:
        about: note
        say: A warning? One can't warn people of a tree. I should have had to know beforehand, about the valves.
      Funeral:
        about: [funeral, inheritance]
        say: The Corporation is sending a wreath. I've been asked to get three estimates.
      Remorse:
        about: remorse
        say: Continuously. I had always supposed that it came in waves.
      NotTold:
        about: [warned, private_matter, coaching]
        say: I never told Dr Frayne anything, and he never told me. We talk about fishing. Saul worked under him; he might know.
      Police:
        about: police
        say: I keep thinking that I hear a bicycle. It would be rather a relief.
      Whereabouts:
        about: whereabouts
        say: "{Here(who): Here, surely? Within a yard or two.|I believe {who} is {Where(who).spot}. I could be a few feet out.}"

      # Follow-ups. Those with `JustSaid` leave his own question open, where `after` would close it.

      Why:
        about: why
        say: I'm better at how much. Could you put it as a whole question?
      Really:
        about: really
        say: I've checked it twice. I check everything twice, now.
      ReallyATree:
        about: [really, why]
        after: [Flood, Valves, Wavers, Volunteers]
        when: not KnowNote
        say: It's in the statement. It has been typed. If you were to ask about the valves again, I don't know what I'd say.
      WhyHeShutThem:
        about: why
        when: JustSaid(Cracks) or JustSaid(Confronted) or JustSaid(ValvesAfter) or JustSaid(OwnsIt)
        say: The Alderman wanted it looking full by Saturday, and I wanted to keep my place. It sounds so small, aloud.
      WhyTib:
        about: why
        when: JustSaid(Note)
        say: I couldn't leave the wheel, and she was there, and she runs everywhere. She did, I mean.
      ReadsStatement:
        about: [go_on, yes]
        when: JustSaid(Meet), not KnowNote
        goto: Flood
      TellsWhatHeSaw:
        about: [go_on, yes]
        when: JustSaid(Quarrel) or JustSaid(Alibi) or JustSaid(NoMore), not Said(Noticed)
        goto: Noticed
      ItIsTheValves:
        about: yes
        when: JustSaid(Doubted), not KnowNote
        goto: Cracks
      SheHas:
        about: yes
        when: JustSaid(Dreads)
        say: I knew it. What did she hear? You'll have to say it, I can't go first.
      WhyPrecaution:
        about: why
        when: JustSaid(Alibi) or JustSaid(Navvies)
        say: The Chairman thought it best. The fitters had been standing rather near the valves.

      # Small talk and fallbacks

      Health:
        about: [how_are_you, own_health]
        say: Perfectly well. I have a slight ringing in the ears, and I keep counting things.
      HealthAfter:
        about: [how_are_you, own_health]
        when: KnowNote
        say: Ruined, I should think. And hungry. Isn't that odd?
      Comfort:
        about: [comfort, compliment, vow]
        say: Please don't be kind. I'm only braced in the one direction.
      Thanks:
        about: [thanks, sorry]
        say: Not at all. You have to ask. In your place I should ask a good deal more.
      Insulted:
        about: insult
        say: Yes, that's about what I make it.
      Weather:
        about: weather
        say: Three point one inches in nine hours. The forecast said showers. I have kept the forecast.
      Help:
        about: [help, news]
        say: I'm only competent to speak about the valves. I'd rather not, but I am competent.
      Joke:
        about: joke
        say: There's one about a surveyor and a bishop, but it depends on knowing what a dumpy level is.
      DoctorSuspected:
        about: confessed
        say: I shouldn't like to say so without figures. Has somebody placed him at the church?
      DoctorKnown:
        about: confessed
        when: retreat >= 2
        say: Then it wasn't only my water. I keep waiting to feel lighter, and the gauge doesn't move.
      Draining:
        about: draining
        say:
          - Nine days, with both valves open. The Alderman would never allow it. He couldn't stop a coroner, of course, if it came with a verdict.
          - Nine days, and a coroner's order.
      Undelivered:
        about: undelivered
        say: Never got it? But I gave it to Tib myself. You had better ask her.
      UndeliveredKnown:
        about: undelivered
        when: KnowGate
        say: Then he didn't stay to spite me. I'd been composing answers to him. Oh, the poor old man.
      Slip:
        about: slip
        ask_for: slip
        say: I get a great many messages, Coroner. I file them all.
      SlipKnown:
        about: slip
        ask_for: slip
        when: KnowNote
        say:
          - It's in the tower, under the barometer. "Ald. S. rang. Wants it looking full for Sat. Leaves it to you." In my own writing, unfortunately.
          - Under the barometer. "Wants it looking full." You shall have it.
      Sixpence:
        about: sixpence
        say: One does give children sixpences. It needn't be for anything.
      SixpenceKnown:
        about: sixpence
        when: KnowNote
        say: It was for carrying the note. Sixpence! I'd have given a porter more.
      Unprompted:
        about: [yes, no, dont_know]
        say: I'm sorry, did I ask you something? I have been rehearsing so many conversations.
      TakesUp:
        about: [go_on, yes]
        when: JustSaid(Unknown), Said(Meet)
        then:
          - when: TimesSaid(Unknown) % 3 == 1
            goto: Noticed
          - when: TimesSaid(Unknown) % 3 == 2
            goto: [ValvesAfter, Flood]
          - when: TimesSaid(Unknown) % 3 == 0
            goto: Alibi
      Unknown:
        about: any
        vary: cycle
        say:
          - I haven't any figures for that. I could tell you what I saw from the tower.
          - That's outside my department. I'm the dam, and the valves, and I suppose the flood.
          - I'm sorry, I wasn't attending. I was listening to the water. Was it about Monday?
      ShownSomething:
        show: any
        give: any
        say: I should only drop it. I've dropped two pencils and a thermometer since breakfast.
      Bidden:
        order: any
        ask_for: any
        say: I should need that in writing. I've resolved to need everything in writing.
