# The landlady. Whatever she is told, she carries to the person it most concerns.

characters:
  dorcas:
    name: Dorcas
    aliases: [dorcas pickersgill, mrs pickersgill, landlady, innkeeper, gran, grandmother]
    pronouns: she/her
    at: taproom
    description: The landlady, sixty and broad, with straw on her sleeves. She listens with her whole face.
    facts:
      has_bolt_news: false
      has_valve_news: false
      has_tib_news: false
      offended: false
    threshold: 0.6
    attention: 5
    needs:
      fret:
        initial: 0.2
        rate: 0.016
      company:
        rate: 0.016

    states:
      keeping_house:
        transitions:
          - when: has_tib_news, not Here(player)
            to: after_tib
          - when: has_bolt_news, not Here(player)
            to: after_doctor
          - when: has_valve_news, not Here(player)
            to: after_lusk
      abroad:
        states:
          after_tib:
            during:
              do: walk to tib
              vary: cycle
              narrate:
                - Dorcas is on the move, with a child's coat over her arm and her jaw set.
                - Dorcas sweeps along, looking under things for Tib.
            transitions:
              - when: Here(tib)
                to: keeping_house
                say: Tabitha Pickersgill. What's this the coroner tells me about a lych-gate?
                do: has_tib_news = false, tell tib about lychgate
          after_doctor:
            during:
              do: walk to frayne
              vary: cycle
              narrate:
                - Dorcas bustles along with her lips pressed shut on something.
                - Dorcas, not breathing a word to a soul, is looking for the doctor.
            transitions:
              - when: Here(frayne)
                to: keeping_house
                say: Doctor, it's to go no further, but that vault was bolted. On the outside!
                do: has_bolt_news = false, tell frayne about bolt
          after_lusk:
            during:
              do: walk to lusk
              vary: cycle
              narrate:
                - Dorcas passes through under full sail, wiping her hands on her apron.
                - Dorcas bears down on Mr Lusk's last known position.
            transitions:
              - when: Here(lusk)
                to: keeping_house
                say: A tree, was it, Mr Lusk? And you sat at my table and had two eggs.
                do: has_valve_news = false, tell lusk about valves

    rules:
      # Coming and going

      Meet:
        on: hello
        once: true
        priority: 1
        say: You'll be the coroner. Dorcas Pickersgill, and you must take us as you find us. He's across in the stable, poor lamb, and the doctor's in the parlour with it all written out. Anything you want to know, ask me first. It saves time.
      Greet:
        on: hello
        when: Typed
        vary: cycle
        say:
          - Yes, love?
          - There you are. I was just saying.
          - Go on, I can listen and do.
      Farewell:
        on: bye
        say: Mind the step. It's packed.
      Beckons:
        on: turn
        when: Turn >= 2, not Said(Meet)
        once: true
        say: Don't stand there dripping, love. If it's about Enoch, I've known him fifty years and I've been waiting since yesterday for somebody to ask.

      # Enoch

      Enoch:
        about: enoch
        reveals: quarrel
        say:
          - Contrary as a cross-cut saw. Forty-four years sexton, and when the rest of us took the Corporation's money he said he'd go when the last of his people went, meaning the ones underground. And then to end on that quarrel with Saul! I wish I'd never heard it.
          - He'd one half of mild a day and made it last like a sermon. I drew it yesterday without thinking. It's the quarrel with Saul I can't get past.
          - Contrary to the last, and I miss him. I wish he'd not had that quarrel with Saul.
      EnochSecondHand:
        about: enoch
        when: Asked(enoch, frayne) or Asked(enoch, lusk) or Asked(enoch, ousby)
        once: true
        priority: 1
        reveals: quarrel
        say: Oh, you've been asking round, so you'll have had it all from cleverer folk. I only fed him. I don't suppose they told you about the quarrel with Saul, but then they weren't holding the jug.
      Death:
        about: [death, report]
        say:
          - Fell and knocked himself silly and never knew a thing, Doctor says, and I hope so. Only I laid him out, and I'd like somebody to explain to me about his hands.
          - A fall, Doctor says. But a fall never did that to his hands.
      Hands:
        about: [hands, body]
        reveals: hands
        say:
          - I washed him. There's not a bump on that head, I combed it. But his hands were in ribbons, and green paint down under what nails he had left. I kept the sheet over them when Saul came in. That lad needs telling, if he's not been told, and gently, and I can't.
          - Torn to ribbons, and green under the nails. There's only one green door in Skelder, and it's on that vault.
      Finder:
        about: finder
        say:
          - Saul, at first light, in the Corporation's boat. He came up the yard with him in his arms, and I said was the door stuck, and he looked at me as if I'd hit him.
          - Saul found him, at first light. And he'll not say a word about that door.
      LastSight:
        about: [last_sight, quarrel]
        reveals: quarrel
        say:
          - Monday dinner time, in my taproom. Enoch says, "You've not the face to stand by your mother's stone." And Saul says, "If you're that fond of them I'll shut you in with them, and you can all drown together." With six navvies listening. He never meant it. But he did say it.
          - Monday dinner time, that was, when Saul said he'd shut him in with them. It was only temper, love.
      Alibi:
        about: alibi
        reveals: rescue
        say:
          - Here, wrapping plates. Tib came in at half past seven like a drowned rat, and at gone ten the doctor's on the step with Miss Ousby in a blanket, and I'd a bed to air. I never looked out. I've thought about that.
          - Here all night, same as I said, with Tib coming in wet and the doctor at gone ten.
      Noticed:
        about: [noticed, heard]
        say:
          - Only that Mr Lusk missed his supper Monday, and sent word at five that he would. Now how did he know at five he'd be busy?
          - Just Mr Lusk, knowing at five that he'd miss his supper.
      Culprit:
        about: culprit
        say:
          - Enoch had fallen out with everybody, but it was more of a hobby. I'd blame the Corporation, if you could get it all into one pair of trousers and hang it.
          - Nobody I'd give a bed to, I hope. I still say the Corporation.
      Accused:
        about: accusation
        do: offended = true
        say: Me! That cut his toenails for the coffin! You can say you're sorry for that, and till you do you can whistle.
      Insulted:
        about: insult
        do: offended = true
        say: I've put better than you out in the road for less. I'll have an apology before you have another word.
      Huff:
        on: line
        when: offended
        priority: 5
        vary: cycle
        say:
          - I'm sure I couldn't say. I'm waiting to hear a little word beginning with S.
          - Did somebody speak? It didn't sound like sorry.
      Mollified:
        about: sorry
        when: offended
        priority: 6
        do: offended = false
        say: Well. We're none of us ourselves. And I couldn't have kept it up, I was bursting.
      Lying:
        about: [lying, hiding, liars, remorse]
        say: I've been called a lot of things, but never secretive.

      # What she is told, and passes on

      Vault:
        about: [vault, bolt]
        say:
          - Six steps down under the chancel, with a green door. He kept his spades there, and since summer he'd kept himself there, most nights. It opened with a finger, he oiled it every Friday. So why didn't he walk out?
          - Six steps and a green door, and it opened with a finger. He'd only to walk out.
      HearsOfBolt:
        about: bolt
        when: KnowBolt
        once: true
        priority: 1
        do: has_bolt_news = true
        say: Bolted. Oh, dear God. Oh, his hands. No, I'm all right, I'll just hold on to this. I shan't breathe a word to a soul.
      Bolt:
        about: [bolt, vault]
        when: KnowBolt
        say:
          - It wasn't Saul. He'd have gone back in five minutes, he could never even keep a ferret shut up. It was somebody who could sit still all evening, knowing.
          - Not Saul, love. Somebody who could sit still.
      Flood:
        about: [flood, valves, culvert, silence, gauge]
        reveals: culvert
        say:
          - A tree in the culvert, according to Mr Lusk. He's told me three times and I only asked once. That's a lad who'd come to pieces if anybody kept on at him.
          - A tree, Mr Lusk says. You keep on at him.
      HearsOfValves:
        about: [valves, note]
        when: KnowNote
        once: true
        priority: 1
        do: has_valve_news = true
        say: Shut them on purpose? On Monday? And sent word by a child! I'll say nothing. I shall be perfectly pleasant.
      Valves:
        about: [valves, flood, culvert, note]
        when: KnowNote
        say:
          - Five days they stole off us, so a Lord Mayor could have something to look at. If our Tib was mixed up in it she'll not say so in front of me. Get her on her own.
          - Five days early, and a child sent with the news. Get our Tib on her own.
      HearsOfTib:
        about: lychgate
        when: KnowGate
        once: true
        priority: 1
        do: has_tib_news = true
        say: Our Tib? At the church, in the dark, with that water coming? She told me she'd been in the hayloft. Just wait till I find her.
      Lychgate:
        about: lychgate
        when: KnowGate
        say:
          - I've shouted, and I'll cuddle her after. But what was the doctor doing at the church at seven? He told me he'd come straight from the tops.
          - The doctor at the church at seven, and him telling me the tops. I can't make it fit.
      Intake:
        about: [intake, baby]
        reveals: baby
        say:
          - Mrs Metcalfe, up at High Intake? She had her baby Sunday, between the Yorkshire pudding and the beef. Nine pounds. Monday she was up and black-leading. Why, who's been saying Monday?
          - Sunday, that baby came. Nobody at High Intake wanted a doctor Monday.
      Rescue:
        about: [rescue, chest]
        reveals: rescue
        say:
          - She'd crept back to the schoolhouse, you know, after she'd signed. Only me and the doctor knew. And Monday night he takes it into his head she's sickening, and by morning there's water to her ceiling. I call it Providence. She calls it something else, you ask her.
          - He fetched her at ten, and by morning the house was under. Ask her what she calls it.
      Knocking:
        about: knocking
        when: KnowKnocking
        say: Don't. I gave them both cocoa, and it was going on then. It was going on while I looked for the sugar.
      Lantern:
        about: lantern
        say:
          - My yard lantern went missing Monday and came back dry. Somebody sat a long time by it. Mr Lusk has the view, from that tower of his.
          - Somebody sat out with my lantern. Mr Lusk would have seen, from his tower.

      # The graves, and her question

      Letter:
        about: letter
        show: letter
        say:
          - Count them? Whatever for, they'll not have wandered. He'd a book he wrote them all in, he was for ever taking it round to Miss Ousby. Or there's Saul, he did the digging.
          - It's Miss Ousby has his book, and Saul did the digging. Show it to them.
        reveals: register
      Graves:
        about: [graves, removals, cemetery, fraud]
        reveals: jem
        say:
          - All moved up the hill last summer, behind canvas, with the doctor to see it done decent. My Jem's in the ninth row. I take him something every week. It's the only reason I could bear to sign.
          - Up the hill, all of them, with the doctor to see to it. My Jem's in the ninth row.
      Jem:
        about: jem
        reveals: jem
        say:
          - Six and a half. Diphtheria, the winter of 1911. Doctor Frayne sat up nine nights with him and never sent a bill. He was frightened of the beck, was Jem. I had to carry him over the bridge.
          - Six and a half, he was, and the doctor sat up nine nights. I don't forget that.
      AsksAfterJem:
        on: turn
        when: KnowFraud, jem_answer == "unasked", Said(Meet), not offended, In(keeping_house), not Here(frayne)
        cooldown: 12
        reveals: jem
        linger: true
        say:
          - You've been talking to Saul, and now you can't look at me. I've a little lad in that cemetery, Coroner. Jem, ninth row. Is he up there, yes or no?
          - I asked you about my Jem, and I'm not one to let a thing drop. Is he on that hill, yes or no?
      ToldKindly:
        answer: yes
        after: AsksAfterJem
        do: jem_answer = "lie"
        say: There. I knew he was. I could feel he was. You get such ideas, packing.
      ToldTruly:
        answer: no
        tell: [fraud, jem]
        after: AsksAfterJem
        once: true
        do: jem_answer = "truth"
        narrate: She looks toward the water for some time.
        say: I've been taking marigolds to a stone. Thank you. It can't have been nice to say. Now you go and find who did that, and don't stop for your tea.
      PutOff:
        answer: dont_know
        after: AsksAfterJem
        say: You do, though. I'll ask you again when you've got your face straight.
      WantsItPlain:
        about: any
        when: TurnsSinceSaid(AsksAfterJem) <= 1, jem_answer == "unasked"
        say: Don't wrap it up, love. Is he on that hill, yes or no?
      JemAfterLie:
        about: [jem, graves, removals, cemetery]
        when: jem_answer == "lie"
        say: Safe and dry, you said, and I've your word as a Crown officer. I've put some bulbs by for him.
      JemAfterTruth:
        about: [jem, graves, removals, cemetery, fraud]
        when: jem_answer == "truth"
        say:
          - Under all that. And him so frightened of the beck. If there's a law that can get him out, you use it.
          - Don't, love. I know now. You get on.
      HearsOfFraud:
        about: fraud
        when: KnowFraud, jem_answer != "truth"
        once: true
        do: jem_answer = "truth"
        say: Gravel. All but the first sixty-odd. And Jem's in the ninth, so you needn't go on. I'd sooner have it late than not at all, I suppose. I'll tell you when I'm sure.
      Register:
        about: register
        show: register
        reveals: register
        say:
          - His Domesday Book, we called it. Miss Ousby had the minding of it, her being the one person in the dale who couldn't peep.
          - Miss Ousby had the minding of his book. Ask her nicely.
      Martha:
        about: martha
        reveals: martha
        say:
          - Enoch's wife, gone twelve years. She did the talking for both of them, and when she died him and Saul were left like two gateposts with no gate.
          - Twelve years gone, is Martha. Saul's mother. They've hardly spoken since.

      # People

      Herself:
        about: [dorcas, name, job, age]
        say:
          - Dorcas Pickersgill, licensed to sell ales and spirits until Friday. Sixty-one next birthday, and I've been told things in this house that would curl a curate.
          - Still Dorcas, love, and still landlady till Friday.
      Family:
        about: family
        reveals: jem
        say:
          - Pickersgill went off to see a man about a horse in 1913. There's Tib's mother, in service in Brayford. And there was Jem.
          - There's Tib and her mother, and there was Jem. I don't count Pickersgill.
      Frayne:
        about: frayne
        reveals: celia
        say:
          - Thirty years he's turned out for us in all weathers, and been paid mostly in eggs. And his poor wife the way she is. If there's a better man in the Riding I've not served him.
          - A good man, the doctor, and a poorly wife to keep.
      FrayneFallen:
        about: frayne
        when: retreat >= 2
        say: Nine nights he sat with my lad. That happened too, you know. I keep trying to make it be two different men.
      Celia:
        about: celia
        reveals: celia
        say:
          - Mrs Frayne's in a home at Harrogate. She thinks it's 1912 and a hotel. Six guineas a week, and last spring he was selling his guns, but he seems to have come round since.
          - Harrogate, poor soul, at six guineas a week. I don't know how he finds it.
      Lusk:
        about: lusk
        say:
          - Two years he's lodged here and he still knocks on the taproom door. He's not slept since Monday. I hear him overhead, saying his piece.
          - He's the dam engineer, and he's not slept since Monday. It wouldn't take much.
      Saul:
        about: saul
        say:
          - Enoch's only son. You can lead Saul anywhere but you can't shove him. Ask him a thing twice and he goes dark, and three times he'll shut like an oyster. If that happens, say sorry. Nobody ever has, it'd have the advantage of surprise.
          - Enoch's lad. Don't ask him anything twice, and if you do, say sorry.
      Tib:
        about: [tib, stealing, deserving]
        say:
          - My daughter's girl, ten, and into everything. Only since Monday she's been good. I don't like it. And there's a sixpence on her windowsill she won't spend.
          - She's too quiet, and she's a sixpence she won't spend.
      Ousby:
        about: [ousby, school, novels]
        say:
          - She taught all of us, and she's not satisfied yet. Stone blind these eight years. Don't be fooled when her eyes are shut, she can hear you think of a biscuit.
          - Blind as a stone and misses nothing. Ask her what she heard.
      Coroner:
        about: [player, form]
        say:
          - We'd expected somebody older, with a cough. They all say you'll put misadventure and get the four-ten. I said wait and see, that one's brought sweets.
          - They say misadventure and the four-ten. I say wait and see.
      Corporation:
        about: [corporation, dam]
        say:
          - Alderman Sugden came out once and stood on my step with his thumbs in his waistcoat, and said, "All this will be underwater," like you'd say all this will be yours.
          - It's all Alderman Sugden's doing, and he's been here the once.

      # The house and the valley

      Money:
        about: money
        say:
          - Nine hundred pounds, freehold and goodwill. I was first to sign, and Enoch called me Mrs Iscariot for a month. But he came in every day to do it.
          - Nine hundred pounds, and first to sign. I'm not proud of it.
      Village:
        about: village
        say:
          - Thirty-one houses, and I could tell you who was up by the smoke. They've gone to Brayford mostly. They write and say there's a tap.
          - Thirty-one houses, and all gone to Brayford but us.
      Church:
        about: church
        say:
          - I was christened in it and wed in it. The vicar went at Easter and took the bell. Enoch still went in at service time and pulled where the rope had been.
          - No vicar, no bell, and now no floor. Only Enoch kept it up.
      Inn:
        about: [inn, home, taproom, parlour, kitchen, yard]
        say:
          - The water'll be over this floor by Christmas, and I scrubbed it this morning. Don't ask me why. I'd not like the fish to think we were dirty.
          - The Fleece has till Christmas, and I've till Friday.
      Stable:
        about: stable
        say: Out to the yard and then east. It's the only cold place with a door. Go and look at him properly, somebody ought.
      Shore:
        about: [shore, boat]
        say:
          - I'll not call it a shore, it's Church Lane. Tib sits down there in that boat by the hour, and she used to be such a one for indoors.
          - It was Church Lane. You'll find Tib down there, as like as not.
      Saturday:
        about: saturday
        say: I've been asked to do two hundred ham teas. For my own drowning! I said one and nine a head.
      Future:
        about: [future, crates, cart]
        say:
          - A new house on the Corporation estate, with a bathroom. Saul's carting it all Friday. I've packed and unpacked that kitchen three times, I keep wanting things.
          - Brayford, Friday, and a bathroom. If I ever get packed.
      Motor:
        about: motor
        say: The doctor's Alvis. The only car in the dale, so you always know who's poorly.
      War:
        about: war
        say: Nine went and four came back. Saul was one, and brought his voice home in a smaller size.
      Pipe:
        about: pipe
        show: pipe
        give: pipe
        say:
          - That was in his waistcoat. Saul bought it him at Leyburn fair with his first rabbit money. It's Saul should have it, and it'd come well from you.
          - Take it to Saul, love. He bought it.
      Linnet:
        about: linnet
        say:
          - That's Gladstone, he's Miss Ousby's. Came with her Monday night, with his seed and all. I said, Doctor, is the bird bronchial too?
          - Gladstone. The doctor fetched him too, seed and all.
      Humbugs:
        about: humbugs
        show: humbugs
        give: humbugs
        say: Not with my plate, love. Try Tib. If she turns one down, send for a specialist.
      Whisky:
        about: whisky
        ask_for: whisky
        say:
          - There's the one bottle, and it's the doctor's in all but name. He was a glass-at-Christmas man till this week. It's the shock, I expect.
          - That's the doctor's. He's only taken to it since Monday.
      Comforts:
        about: [crock, fire]
        ask_for: crock
        say:
          - There's bread in the crock and we're burning the skittle alley, so nobody need go short. I'd make you tea, but I believe I've nailed down the pot.
          - Bread's in the crock, love, and the fire's free.

      # In passing

      Staying:
        about: staying
        say:
          - He wasn't daft and he wasn't drunk, and he didn't want to die, he'd ordered seed potatoes. He had something to finish. He'd tap that book and say, "Saturday, Mrs Iscariot."
          - Sober and sensible, he was. He'd something to finish by Saturday, and it was in that book.
      Gloves:
        about: [gloves, blister]
        say:
          - Saul's got a thumb like a plum, and the doctor ate his breakfast in his driving gloves. Kippers! I've never known such a week for men keeping their hands out of sight.
          - Saul's thumb, and the doctor's gloves. You ask them to show you.
      Hayloft:
        about: [hayloft, daisies]
        say:
          - That's where Tib says she was, and she came in with churchyard clay to her knees. And now she's had every daisy out of my border. I've not asked. I'm frightened to.
          - You don't get churchyard clay in a hayloft. That's all I know about Tib's Monday.
      Navvies:
        about: [navvies, train]
        say:
          - Paid off yesterday, the lot of them, and put on the train with a pound each over. Somebody didn't want them here when you came.
          - All gone on yesterday's train, with a pound each to go quietly.
      Blindness:
        about: blindness
        say: Miss Ousby's eyes went and it all ran to her ears. Ask her what she heard on Monday, you'll get it with the punctuation.
      More:
        about: [more, go_on]
        say: Oh, I could go on, it's well known. But give me a name to go on about.
      NoNote:
        about: [note, undelivered]
        say: Not a word of warning did I get, and I get most things. Saturday, we were told.
      Funeral:
        about: funeral
        say: As soon as you've signed, love. Up the hill, next to Martha. I've kept a ham back.
      Inheritance:
        about: inheritance
        say: He'd not a penny, he wouldn't touch the Corporation's. Saul gets his spades.
      Police:
        about: police
        say: Our constable went with the first cartload. You're all the law we've got.
      Rowing:
        about: swim
        order: swim
        say: Not me, love, I'd sink it. And there's only the roof to see.
      Whereabouts:
        about: whereabouts
        say: "{Here(who): Right under your nose, love.|{who}'s {Where(who).spot}, love. I always know.}"

      # Follow-ups

      Why:
        about: why
        say: Now why, I never know. I only get who and what.
      WhereSaulIs:
        about: where
        after: Saul
        say: Out in the yard, loading my bedsteads. Or else in the stable, with his cap off.
      Really:
        about: really
        say: As I stand here. I may pass things on, but I don't add to them.
      WhyTheyQuarrelled:
        about: [why, go_on]
        after: [Enoch, EnochSecondHand, LastSight]
        say: It was over the graves. Saul dug for the Corporation, and Enoch hadn't looked at him straight since July.
      WhySheWonders:
        about: [why, go_on]
        after: Death
        say: Because a man who never knew a thing doesn't get in that state. Ask me about his hands, or go and look.
      WhyBusy:
        about: [why, how, go_on]
        after: Noticed
        say: Well, he can't have had word from the tree. You ask him about his valves.
      AskedAtLast:
        about: [go_on, yes]
        when: TurnsSinceSaid(Beckons) <= 1, not Said(Enoch)
        goto: Enoch
      WhyQuiet:
        about: why
        after: [Tib, Hayloft]
        say: Something happened to that child on Monday, and she's not said. I think Mr Lusk knows what.

      # Small talk and fallbacks

      Health:
        about: [how_are_you, own_health, comfort, vow]
        say: I'm all right so long as I'm talking. It's when I stop I can hear it lapping.
      Thanks:
        about: [thanks, compliment]
        say: Get away with you. Say it again when Miss Ousby's listening.
      Sorry:
        about: sorry
        say: Whatever for? Have you broken something? Leave it, it's one less to wrap.
      Weather:
        about: weather
        say: It came down Monday like the end of the world, and for once it was.
      News:
        about: [news, help]
        say:
          - Well, Saul won't speak, Mr Lusk won't eat and Tib won't play, and it all dates from Monday. I'd go and look at Enoch, and then ask everybody where they were. And then come and tell me.
          - Look at Enoch, and ask them all where they were. That's what I'd do.
      Joke:
        about: joke
        say: A traveller told me last week I should water the beer while I'd the chance. That's the standard, now.
      DoctorSuspected:
        about: confessed
        say:
          - The doctor? He brought half this dale into the world. You'll want more than a feeling, love, before you say that in my house.
          - Not the doctor. Not without proof, love.
      DoctorKnown:
        about: confessed
        when: retreat >= 2
        say: He sat in that chair yesterday and told me to take something for my nerves. And I took it.
      DeathAfter:
        about: [death, report]
        when: KnowBolt
        say: Shut in, and wide awake, and me wrapping plates. I'll not be told again that he never knew a thing.
      Parents:
        about: parents
        say: Her mother's in service in Brayford, and sends a postal order. Her father was a man who came about the telephones.
      Draining:
        about: draining
        say: Ask Mr Lusk, it's his plug.
      Sixpence:
        about: sixpence
        say:
          - She'll not say who gave it her, and she'll not spend it, which isn't nature. Mr Lusk's the only one left here with loose silver.
          - It'll have come from Mr Lusk. Ask him what for.
      Shilling:
        about: shilling
        say: A shilling, off the doctor? He's never given her more than a cough drop. What's she done to earn that?
      NotParty:
        about: [private_matter, warned, coaching, bag]
        say: Now that I didn't hear, and not for want of trying. The doctor keeps his voice down. Saul's had more to do with him.
      Finances:
        about: finances
        say: He'd holes in his boots at Easter, and by August he was buying whisky by the bottle. I thought an aunt had died.
      Unprompted:
        about: [yes, no, dont_know]
        say: Is that to something I said? I say such a lot. Ask me a question and we'll both know where we are.
      TakesUp:
        about: [go_on, yes]
        when: JustSaid(Unknown)
        then:
          - when: TimesSaid(Unknown) % 3 == 1
            goto: LastSight
          - when: TimesSaid(Unknown) % 3 == 2
            goto: Saul
          - when: TimesSaid(Unknown) % 3 == 0
            goto: [DeathAfter, Death]
      Unknown:
        about: any
        vary: cycle
        say:
          - Now there you have me, and it's not often. I could tell you about Monday dinner time.
          - I've heard nothing about that, so I doubt it's happened. Ask me about folk, love. Saul, or the doctor, or Mr Lusk.
          - That's one for Miss Ousby. I'm better on who said what, and I did lay out the body.
      ShownSomething:
        show: any
        give: any
        say: Don't put it down, love, or it'll get packed.
      Bidden:
        order: any
        ask_for: any
        say: I've one pair of hands and they're full of straw. Talk's all I've got left out, so ask me something.
