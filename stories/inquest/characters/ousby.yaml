# The schoolmistress. She stays by the fire and overhears whatever is said there, unless she is asleep.

characters:
  ousby:
    name: Miss Ousby
    aliases: [schoolmistress, teacher, old lady, old woman, blind woman]
    pronouns: she/her
    at: taproom
    description: Eighty-three, blind, and perfectly upright on the settle, with a face like a good walnut. Her head turns to each sound a moment before you hear it.

    states:
      listening:
        transitions:
          - when: TurnsInState > 30, not Here(player)
            to: dozing
      dozing:
        deaf: true
        transitions:
          - when: TurnsInState > 10
            to: listening
            narrate: Miss Ousby's chin comes up. She listens round the room, taking the register.

    rules:
      # Coming and going, and her question

      Meet:
        on: hello
        once: true
        priority: 2
        do: become listening
        say: Town boots, and a bag of sweets in the left pocket. You are the coroner. I am Miss Ousby. Speak up and do not say "er".
      Greet:
        on: hello
        when: Typed, not In(dozing)
        vary: cycle
        say:
          - Coroner.
          - Yes. I heard you deciding to.
          - Proceed.
      Woken:
        on: hello
        when: In(dozing)
        do: become listening
        say: I was not asleep. However, you had better repeat anything that has been said.
      Farewell:
        on: bye
        say: You may go. Walk, please.
      AsksPurpose:
        on: turn
        when: Said(Meet), purpose == "unasked", In(listening), retreat < 3
        cooldown: 25
        linger: true
        say:
          - One question in return. There is a train at ten past four. If finding out means missing it, will you miss it?
          - You have an answer outstanding. The four-ten. Will you miss it if you must?
      WillStay:
        answer: yes
        after: AsksPurpose
        do: purpose = "truth"
        say: I shall remember that you said so. Then ask me what I heard on Monday. Everybody else has asked if I am warm enough.
      WillGo:
        answer: no
        after: AsksPurpose
        do: purpose = "train"
        say: Candid, at any rate. I have had idle pupils before, and some of them became interested by accident.
      Shrugs:
        answer: dont_know
        after: AsksPurpose
        say: That is not an answer, it is a noise. I shall come back to you.
      WantsItPlain:
        about: any
        when: TurnsSinceSaid(AsksPurpose) <= 1, purpose == "unasked"
        say: That is a composition. I asked for a yes or a no. Will you miss the train?
      Coroner:
        about: [player, form]
        say: You walk like someone who reads things before signing them. I have been wrong, but not since the old Queen died.
      CoronerStaying:
        about: [player, form]
        when: purpose == "truth"
        say:
          - You told me that you would miss your train. Do not sign anything, then, while there is one fact left over. A sum with a remainder is not finished.
          - Sign nothing while there is a remainder.
      CoronerGoing:
        about: [player, form]
        when: purpose == "train"
        say:
          - You told me that you meant to catch the four-ten. And yet here you are, asking questions. I make no comment. I merely enjoy it.
          - Still here, I notice.

      # What she overhears

      OverhearsFlood:
        on: turn
        when: Overheard(flood) or Overheard(culvert) or Overheard(valves), not KnowSilence, not KnowNote, In(listening)
        once: true
        priority: 1
        say: I could not help hearing, since I was listening. When you have finished with the tree, Coroner, ask me about the culvert.
        reveals: culvert
      OverhearsLetter:
        on: turn
        when: Overheard(letter), not Said(HandsOver), In(listening)
        once: true
        priority: 2
        say: That is Enoch's paper; he bought it by the pound. If he wrote to you, then I have something of yours. Bring the letter here.
      OverhearsBolt:
        on: turn
        when: Overheard(bolt), KnowBolt, not KnowKnocking, In(listening)
        once: true
        priority: 3
        narrate: There is a small crack. Miss Ousby has snapped a knitting needle.
        say: Did you say bolted? Come and say it to me, please. I think that I have been very stupid.

      # What she heard on Monday

      Silence:
        about: [heard, culvert, silence, valves]
        reveals: silence, culvert
        say:
          - That culvert has roared in my left ear for three years. On Monday it stopped. It did not choke, or gurgle; it went down by even steps, like a scale, and there was silence as my clock finished striking six. Mr Lusk says nine, and a tree. Put the silence to him.
          - The roar stopped at six, by even steps. Trees are not so musical. That is one thing that I heard; the other was the doctor's motor.
          - Silence at six; not a tree at nine. Take it to Mr Lusk.
      Noticed:
        about: [noticed, flood]
        reveals: culvert
        say: I saw nothing, naturally. But the culvert did something odd on Monday. Ask me what I heard.
      Valves:
        about: [flood, valves, note, undelivered]
        when: KnowNote
        say:
          - So he has owned up. And he wrote one warning, to one man, in a sealed envelope. I should want to know everybody who behaved that night as though they had read it.
          - One warning, sealed. Who behaved as though he had read it?
      Motor:
        about: motor
        say:
          - I heard a motor stop by the church at about seven. I did not hear it go away again. At ten it started, ran for the length of the churchyard wall, and stopped at my door. I have been trying to think of an innocent way to spend three hours.
          - By the church from seven until ten, and then at my door. Three hours.
      Alibi:
        about: [alibi, home]
        reveals: rescue
        say:
          - In my own schoolhouse, where I had no business to be. I signed it away at Michaelmas and went back by the garden. At ten on Monday night Dr Frayne walked in and carried me off, on account of my chest. By two the bed was afloat. I am told that I should be grateful for the rescue.
          - In the schoolhouse until ten, when the doctor removed me on account of my chest.
      Chest:
        about: [rescue, chest, own_health]
        reveals: rescue, chest
        say:
          - There is nothing whatever the matter with my chest. He had sounded it on Friday and told me I should see ninety. On Monday he did not so much as take out his stethoscope. He said, "Bring anything that you could not bear to lose," and he went back for the linnet. Now, why should one say that to a woman with a cold?
          - My chest is sound, and he knew it. He emptied that house of everything I loved, at ten o'clock, when the lane was still dry. Parse that, Coroner.
          - A sound chest, a dry lane, and everything I loved carried out. He knew something.
      Linnet:
        about: linnet
        reveals: rescue
        say: Gladstone. He was rescued with me, and a winter's seed. You might ask why the doctor came for us.
      Knocking:
        about: [bolt, knocking]
        when: KnowBolt
        reveals: knocking, rescue
        say:
          - When the doctor carried me out to the motor, there was a knocking from the direction of the church. Three, and a rest. I asked what it was, and he said, a loose gate. And then he hummed. He hummed "Abide with Me" all the way up the hill, and he is not a man who hums.
          - Three knocks and a rest, at ten o'clock, and the doctor humming to cover it. I have the best ears in the Riding, and I let myself be told that it was a gate.
          - Three knocks and a rest, at ten. And he hummed.
      Vault:
        about: [vault, bolt, knocking]
        say:
          - He sat there in the evenings with the door ajar, for the company. He knew those six steps as I know the alphabet. One does not fall down the alphabet.
          - He knew those steps. He did not fall down them.
      Lychgate:
        about: lychgate
        when: KnowGate
        say:
          - That poor child. And he has let her carry it for two days. He will tell you that he never opened it, you know. When he does, think about me.
          - He will say that he never opened it. Then think about me.
      Intake:
        about: [intake, baby]
        say:
          - High Intake is reached in bottom gear, and can be heard being reached from anywhere in the dale. Nobody reached it on Monday. For the obstetrics, apply to Dorcas.
          - No motor went up to High Intake on Monday. Dorcas has the dates.
      Lantern:
        about: lantern
        say: Lights are not my subject. Try the young man with the telescope.

      # Enoch and his book

      Enoch:
        about: enoch
        reveals: register
        say:
          - I had him for one year, when I was a pupil-teacher and he was nine. He could not be got to guess. If he did not know, he counted. He came to me on Sunday with his book, and I think he was frightened, and had no practice at it.
          - He counted, and he was frightened. He left his book with me on Sunday.
      LastSight:
        about: last_sight
        say:
          - I last saw him in 1926. I last heard him at five on Monday, going by to the church, telling a sheep that it had been warned.
          - Five o'clock on Monday, on his way to the church.
      Death:
        about: [death, report]
        say:
          - Dorcas has read me the report. It is beautifully expressed. I always looked hardest at the compositions that were beautifully expressed. Have you examined the body yourself?
          - The report is a composition. Go and examine the body.
      Body:
        about: [body, stable, hands]
        say:
          - I asked to be taken across, and I went over his head with my fingers, to say goodbye. It is quite whole. Dorcas would not let me have his hands.
          - His head is whole. It is his hands that I was not allowed.
      Hands:
        about: hands
        when: KnowHands
        say:
          - Then he was trying to get out, and something prevented him. Only one person has seen that door since. Do not question him, Coroner. Tell him what you have told me.
          - He was trying to get out. Tell Saul so; do not ask him.
      Finder:
        about: finder
        say: Saul. I heard him come into the yard, walking as one does with a sleeping child.
      Quarrel:
        about: quarrel
        say:
          - Saul once told me that he would burn the school down. He came early next morning and filled the coal scuttle. I attach no importance to what Garths say.
          - Garths say things. Saul did not mean it.
      Culprit:
        about: culprit
        say:
          - I do not give out answers. Find who has said a thing that is not so, and then ask what it was in aid of. I count four at present, and only one is wicked.
          - Four have said what is not so, and one is wicked. I shall not do it for you.
      Register:
        about: register
        ask_for: register
        reveals: register
        say: I am sitting on it. It is for the person he wrote to, and anybody may say that they are a coroner. Show me the letter.
      HandsOver:
        about: letter
        show: letter
        give: letter
        when: not Has(register), not Said(HandsOver)
        once: true
        do: give register to player
        reveals: register
        narrate: She runs a fingertip over the pencil marks, then rises two inches and draws a long black book from under the cushion.
        say: He pressed hard, did he not? This is his burial register, and it is now yours. Read it, and then show it to Saul. I should be slow to show it to anyone with better manners.
      Letter:
        about: letter
        show: letter
        give: letter
        say: Two sentences, and not a word to spare. I should have given it nine. Do as it says.
      RegisterGiven:
        about: register
        show: register
        ask_for: register
        when: Said(HandsOver)
        reveals: register
        say: It is of no use waving it at me. He said that the ticks were the point, and that Saul would know why.
      Graves:
        about: [graves, removals, cemetery, fraud]
        say:
          - I lived next door to that work all summer. For five weeks I heard spades. For three weeks I heard shovels. It is a different noise, and I leave it with you.
          - Five weeks of spades, three of shovels. One does not dig with a shovel.
      Fraud:
        about: fraud
        when: KnowFraud
        say:
          - Then my parents are still at home. I find that I am not altogether sorry. But it was worth eleven hundred guineas to somebody that Enoch should not speak on Saturday.
          - Eleven hundred guineas, and Enoch due to speak on Saturday. Do the sum.
      TheDead:
        about: [jem, martha]
        say:
          - Jem Pickersgill had got as far as the letter M. Martha Garth could do long division in her head, and married a man who did not speak. I keep the whole roll, you see. Enoch merely had them afterwards.
          - I taught them both, and Enoch had them afterwards.

      # People

      Herself:
        about: [ousby, name, age, job]
        say:
          - Honoria Ousby, eighty-three, mistress of Skelder school for fifty-one years. I lost my sight at seventy-five and was surprised to find how much of it had been distraction.
          - Miss Ousby. Eighty-three. Schoolmistress. Do attend.
      School:
        about: [school, family]
        say:
          - I have had six hundred children and no husband, which is the right way round. The schoolhouse is under that water with the tables still on the board.
          - Six hundred children, and the schoolhouse under water. That is the whole history.
      Dorcas:
        about: dorcas
        say: A heart of gold, and no lid. If you wish a thing known, tell her. If you have given your word about it, do not.
      Frayne:
        about: frayne
        reveals: celia, rescue
        say:
          - Hilary Frayne has read to me every Friday for eight years, and does the voices. On Monday he saved my life. He is a kind man who cannot bear to be thought ill of, and since his wife's illness that has been expensive.
          - A kind man who must be thought well of, with an expensive wife. He saved my life on Monday.
      FrayneHalfway:
        about: frayne
        when: retreat >= 2
        say: He says that he did not know the water was coming? Then ask him, from me, what was the matter with my chest.
      FrayneFallen:
        about: frayne
        when: retreat >= 3
        say:
          - If he had left me to drown, you could never have proved it. He must have known that. We were halfway through Middlemarch.
          - He saved me, and it will hang him. I have not finished thinking about that.
      Celia:
        about: celia
        reveals: celia
        say:
          - She played the piano, and then one year she only sat at it. He will not have her in the county asylum. It is the best thing about him, and I daresay the root of the worst.
          - She is ill, and he will not have her in the asylum. That costs money.
      Lusk:
        about: lusk
        say:
          - A truthful boy who has been given a lie to hold. He is longing for somebody to take it away from him. Be persistent; it will be a kindness.
          - The engineer. He is holding a lie; keep asking until he drops it.
      Saul:
        about: saul
        say: Slow, and deep, and cannot be hurried. The inspectors used to repeat the question, and he would go out like a lamp.
      Tib:
        about: [tib, parents]
        say: She has stopped running. For ten years I have not heard that child walk, and since Monday she has walked everywhere.
      Corporation:
        about: [corporation, saturday, slip]
        say:
          - The Alderman told our meeting that we must not stand in the way of progress. I asked toward what. He said that he had not come there to be heckled by the afflicted.
          - The Alderman is in favour of progress. He does not know toward what.

      # The valley

      Dam:
        about: [dam, gauge]
        say: It has given the valley an echo. I say good morning, and the Corporation says it back.
      Village:
        about: [village, shore, boat]
        say:
          - It is in Domesday as "waste". We have been nine hundred years improving it, and I understand that people will come out on Sundays to admire the water.
          - Nine hundred years, and now a view.
      Church:
        about: church
        say:
          - St Oswald's. Norman, damp, and a semitone flat. The schoolhouse was just over its wall; I could hear the vicar turn two pages at once.
          - Norman, damp, and thirty yards from my door.
      Inn:
        about: [inn, taproom, parlour, kitchen, yard, fire, whisky]
        say:
          - I had never entered a public house until Monday. I find that from this settle one hears everything that is said in the room, and every time the cork comes out. I have wasted my life.
          - An excellent place for listening. Be careful what you say in it.
      Future:
        about: [future, crates, cart]
        say: A niece in Ilkley, who speaks to me in a special voice. I am to go on the cart, between the mangle and the clock.
      Money:
        about: money
        say:
          - Owners were compensated. Tenants were not, nor was the doctor, whose patients were simply taken away from round him. Yet he has new tyres. They make quite a different sound.
          - The doctor had no compensation, and has new tyres.
      War:
        about: war
        say: I taught five boys to write so that they could send home one postcard each. We will leave that.
      Pipe:
        about: pipe
        show: pipe
        give: pipe
        say: Black twist. I should know it at the bottom of the sea. It will do more with Saul than any question that you can frame.
      Humbugs:
        about: [humbugs, crock]
        show: humbugs
        give: humbugs
        say: I have confiscated some four thousand of those, and I never tried one. Thank you. Good heavens. So that was why.

      # In passing

      Staying:
        about: staying
        say:
          - He was as sane as a spirit level. He stayed for the reason that I never left the yard until the last child had been fetched.
          - He was sane, and somebody had not yet been fetched.
      Blindness:
        about: blindness
        say: Cataract, and then a surgeon. One does not hear any better, whatever they tell you. One merely stops interrupting.
      Gloves:
        about: [gloves, blister]
        say:
          - When the doctor lifted me on Monday he caught his breath, and shifted me off his right hand. I weigh six stone. He had hurt it on something before he came.
          - The doctor's right hand was hurt before ten on Monday.
      Hayloft:
        about: [hayloft, daisies, sixpence, stealing, deserving]
        say:
          - Tabitha's fictions are generally better furnished. She is paying for something, in flowers. Find out from Mr Lusk what it is, and then be gentle.
          - She was in no hayloft. Mr Lusk first, and then be gentle.
      Novels:
        about: novels
        say:
          - He reads to me on Fridays. We have reached the part where the banker lets a man die by merely handing over a key. He said last week that he thought it far-fetched.
          - Middlemarch, on Fridays. I doubt that we shall finish it.
      Train:
        about: [train, navvies]
        say:
          - The railway brought three hundred men to dig us under, and has now taken them away again. It goes at ten past four, for those who are finished.
          - The men have gone, and the train goes at ten past four.
      More:
        about: [more, go_on]
        say: '"Go on" is not a question. Name the thing that you wish to know.'
      Liars:
        about: liars
        say: A tree, a hayloft, a confinement and a door. I have now practically done it for you.
      NoNote:
        about: note
        say: Nobody warned me of anything. If a warning was sent, Mr Lusk will have sent it.
      HowHeKnew:
        about: warned
        say: That is the first good question that I have been asked this week. Ask it of him.
      Funeral:
        about: [funeral, inheritance]
        say: He owned a book and a place beside Martha. I should not bury him until you are sure where she is.
      Paying:
        about: [shilling, coaching, bag, private_matter]
        say: I was not a party to that. But when Hilary Frayne lowers his voice, somebody is generally being paid. Find out what for.
      Draining:
        about: [draining, swim]
        say: What a young man has turned one way, he can turn the other. Until then, nobody can get at that church.
      Police:
        about: police
        say: I taught the constable. You had better have it all worked out before he comes.
      Whereabouts:
        about: whereabouts
        say: "{Here(who): In this room. And I am the blind one.|{who} is {Where(who).spot}. I heard the boots.}"

      # Follow-ups. `after` would close a question that is still waiting, so these use `JustSaid`.

      Why:
        about: why
        say: Why what? A whole sentence, please.
      Really:
        about: really
        say: I am not in the habit of saying things for the exercise.
      WhyCareful:
        about: why
        when: JustSaid(HandsOver)
        say: Because Saul did the digging, and the person with the best manners here did the signing.
      WhyShovels:
        about: [why, go_on]
        when: JustSaid(Graves)
        say: A spade cuts earth. A shovel moves something loose. Ask Saul how many graves he really opened.
      TellsWhatSheHeard:
        about: [go_on, yes]
        when: JustSaid(WillStay) or JustSaid(Noticed) or TurnsSinceSaid(OverhearsFlood) <= 1, not KnowSilence
        goto: Silence
      TheOtherThing:
        about: [go_on, more]
        when: JustSaid(Silence)
        goto: Motor
      HasLooked:
        about: yes
        when: JustSaid(Death)
        say: Then you have an advantage over the report. What did you make of his hands?
      HasNotLooked:
        about: no
        when: JustSaid(Death)
        say: Then do. He is in the stable, and will not mind.
      WhyThreeHours:
        about: [why, go_on]
        when: JustSaid(Motor)
        say: A man who sits three hours in a motor is either waiting or deciding. I do not care for either.

      # Small talk and fallbacks

      Health:
        about: how_are_you
        reveals: rescue
        say: In excellent health, which is awkward, as I was brought here for my chest.
      Accused:
        about: accusation
        say: I am flattered. But I could not have found him, and if I had, he would have been kept in, not drowned.
      Lying:
        about: [lying, hiding]
        say:
          - I told the Corporation that I had left my house. That is the only one since 1880, and I did not enjoy it as much as I had been led to expect.
          - Once, to the Corporation. Never to you.
      Insulted:
        about: insult
        say: You will not find that word in the dictionary, and I suggest that you spend the evening making sure.
      Thanks:
        about: [thanks, compliment]
        say: That is civil. It will not affect your marks.
      Sorry:
        about: [sorry, comfort, vow, remorse]
        say: Do not be sorry, be accurate. It lasts longer.
      Weather:
        about: weather
        say: Rain is the only thing that lets me see the whole valley at once. Every roof had its own note. Now it is all the one.
      Help:
        about: [help, news]
        say:
          - There are three questions. Why did the water come? Why did he not walk away from it? And who was the better for that? Take them in any order, and show your working.
          - Why the water came; why he stayed in it; who gained. Begin.
      Joke:
        about: joke
        say: The Corporation has offered me a framed photograph of the view.
      DoctorSuspected:
        about: confessed
        say: That is a conclusion. I should like to see your working.
      DoctorKnown:
        about: confessed
        when: retreat >= 2
        say: He was a kind boy, and he copied. I ought to have been harder about the copying.
      Finances:
        about: finances
        say: Six guineas a week to Harrogate, out of a practice of forty people. I taught him subtraction. It cannot be done.
      Unprompted:
        about: [yes, no, dont_know]
        say: One answers when a question has been put. At present it is your turn.
      TakesUp:
        about: [go_on, yes]
        when: JustSaid(Unknown)
        then:
          - when: TimesSaid(Unknown) % 3 == 1
            goto: Silence
          - when: TimesSaid(Unknown) % 3 == 2
            goto: Alibi
          - when: TimesSaid(Unknown) % 3 == 0
            goto: Enoch
      Unknown:
        about: any
        vary: cycle
        say:
          - That is not on the syllabus. Ask me what I heard.
          - I do not know, and I never pretend to. I do know where I was on Monday night.
          - You are wandering. Enoch, the water, or the doctor's motor; choose one.
      ShownSomething:
        show: any
        give: any
        say: I am blind, Coroner. It is generally the first thing that people notice.
      Bidden:
        order: any
        ask_for: any
        say: I give the instructions. It is too late for either of us to learn another way.
