# The child. She asks for a promise and remembers whether it was kept.

characters:
  tib:
    name: Tib
    aliases: [tabitha, girl, child, granddaughter]
    pronouns: she/her
    at: kitchen
    description: Ten years old, in a jersey cut down from a man's. She has been chewing the end of one plait to a point.
    facts:
      sulking: false
    threshold: 0.6
    attention: 5
    needs:
      hunger:
        initial: 0.3
        rate: 0.015
      brooding:
        initial: 0.15
        rate: 0.02

    states:
      at_large:
        enter:
          do: sulking = false
      waiting:
        transitions:
          - when: KnowGate or TurnsInState > 25
            to: at_large

    rules:
      # Coming and going

      Meet:
        on: hello
        once: true
        priority: 1
        say: I know who you are. You're who decides whose fault it is. I'm Tib, and I was in the hayloft.
      Greet:
        on: hello
        when: Typed
        vary: cycle
        say:
          - I wasn't doing anything.
          - Hello again.
          - Have you decided yet?
      GreetSulking:
        on: hello
        when: sulking
        priority: 6
        say: You told Gran.
      Farewell:
        on: bye
        say: You're not going to sign it yet, are you?
      Sounds:
        on: turn
        when: Said(Meet), not KnowNote, Turn > 12
        once: true
        say: If a person was paid to do a thing, and they got another person to do it, is that stealing? It's for a sum.
        linger: true
      SumIsWrong:
        answer: yes
        after: Sounds
        say: Oh. Even if it was only sixpence? I mean, in the sum.
      SumIsRight:
        answer: [no, dont_know]
        after: Sounds
        say: But if the other person didn't do it either? No, never mind. It's a very hard sum. Mr Lusk set it.
      WantsItPlain:
        about: any
        when: TurnsSinceSaid(Sounds) <= 1
        say: But is it stealing? It has to come out as yes or no.
      Stealing:
        about: stealing
        say: It was only for a sum. It's about a man who gives a girl an errand. You'd have to ask the man.
      StealingSettled:
        about: stealing
        when: KnowGate
        say: I'm not going to spend it. I'm going to give it to somebody who does what they say they will.
      Overhears:
        on: turn
        when: Knows(note) or Overheard(note), KnowNote, not KnowGate, not Asked(note), not Told(note)
        once: true
        priority: 1
        narrate: Tib has heard every word about the note. She has gone the colour of lard, and is standing very still, as a leveret does.

      # The note

      NotHere:
        about: [note, undelivered, lying, hiding, lychgate]
        when: KnowNote, not KnowGate, Here(dorcas) or Here(frayne)
        priority: 3
        say: Not here. Come to the boat.
        then:
          - narrate: She ducks under your arm and is gone, toward the shore.
            do: bye, stop, become waiting, move self to shore
      AsksPromise:
        about: [note, undelivered, sixpence, lying, hiding, lychgate]
        when: KnowNote, not KnowGate, not Here(dorcas), not Here(frayne)
        priority: 2
        say: So you know there was a note. If I say what I did with it, will you promise not to tell Gran?
        insist:
          say: That's not promising. You have to say yes or no. Will you promise?
      NearlyTells:
        about: [comfort, alibi]
        when: KnowNote, not KnowGate
        say: I was in the hayloft, so it's all right. Has Mr Lusk said about a note? You'd have to ask me exactly.
      Promised:
        answer: [yes, vow]
        after: AsksPromise
        once: true
        do: promise = "given"
        then:
          - when: Here(dorcas) or Here(frayne)
            narrate: She pulls your head down by the lapel, and says it into your ear.
          - say: I got as far as the lych-gate. It was seven, and dark, and there were all those holes. And Doctor's car was there, and he said, "What's that, Tib? I'm going in to see him, I'll take it." So I gave it him. I saw him go down the vault steps. And I kept the sixpence, and Mr Garth never came out, and it's because I was scared of some holes.
            reveals: lychgate
      NotPromised:
        answer: [no, no_vow, dont_know]
        after: AsksPromise
        once: true
        do: promise = "refused"
        say: Everybody else would have said yes and then told. All right.
        then:
          - when: Here(dorcas) or Here(frayne)
            narrate: She tows you into a corner first.
          - say: I never took it to him. I was scared of the churchyard. Doctor was at the lych-gate, at seven, getting out of his car, and he said he'd take it, and I watched him go down the vault steps. So it's my fault. You can put it on the form. It's Tabitha with an H.
            reveals: lychgate
      Lychgate:
        about: [lychgate, note, undelivered, alibi, noticed, heard, last_sight]
        when: KnowGate
        reveals: lychgate
        say:
          - Seven o'clock, at the lych-gate. I gave it to Doctor, stuck down, and he put it in his glove and went down to the vault. I heard Mr Garth say, "Oh, it's you." Then I ran.
          - I told you. Doctor, at the lych-gate, at seven. It doesn't come out any different when I say it again. I've tried.
      Absolved:
        about: [comfort, accusation, culprit]
        when: KnowGate
        say:
          - You mean giving it to a grown-up was the right thing? Even if it was the wrong grown-up? Say it in your coroner voice.
          - That was a good voice. It went right down to where the stomach ache is.
          - I know. You said. I'm going to keep on checking for a bit, though.
      Scolded:
        tell: lychgate
        from: dorcas
        when: promise != "given"
        say: The coroner never promised, Gran, so it's fair. Can I be shouted at indoors?
      Betrayed:
        tell: lychgate
        from: dorcas
        when: promise == "given"
        do: promise = "broken", sulking = true
        say: But it was a promise. It was a proper one!
      Sulks:
        on: line
        when: sulking
        priority: 5
        vary: cycle
        say:
          - You promised, and you told. I'm not talking to you till you say sorry.
          - I can't hear you. I might be able to hear a humbug.
      Forgives:
        about: sorry
        give: humbugs
        when: sulking
        priority: 6
        do: sulking = false
        say: All right. She only shouted a bit, and then she cried on my head. But I shan't ask you to promise things any more.
      Coroner:
        about: [player, form]
        say: Do you have to look at dead people every day? Do you get used to it, or were you like that before?
      CoronerTrusted:
        about: player
        when: promise == "given"
        say: You promised, and Gran hasn't come after me yet. So you're all right so far.
      CoronerHonest:
        about: player
        when: promise == "refused"
        say: You wouldn't promise. I've been thinking about it, and I'm going to be like that.
      CoronerFaithless:
        about: player
        when: promise == "broken"
        say: You're quite nice, but you leak.

      # Before she has told

      Alibi:
        about: alibi
        say:
          - In the hayloft, the whole time. I got wet because the roof drips.
          - In the hayloft. I wasn't anywhere near Mr Lusk's tower, so it's no good asking him.
      Noticed:
        about: [noticed, heard, lantern]
        say: You can't see anything from a hayloft. Mr Lusk sees everything, he's got a telescope.
      LastSight:
        about: last_sight
        say: Monday morning. He let me lick the stamp.
      Note:
        about: [note, lychgate]
        say: Who said there was one? Did Mr Lusk say? If he hasn't said, then there wasn't.
      Lying:
        about: [lying, hiding, liars]
        say: I'm not the only one. Mr Lusk's ears go red when he says tree. You do him first.
      LyingAfter:
        about: [lying, hiding]
        when: KnowGate
        say: Only the hayloft. There isn't even any hay, it's been sold.
      Accused:
        about: accusation
        narrate: She does not say no. She looks at you with enormous attention.
        say: How old do you have to be, to be hanged?
      Comfort:
        about: comfort
        say: You don't know that. You don't know what it is yet.
      Culprit:
        about: culprit
        say: Does it have to be the person who did the most? Or can it be somebody who just didn't do something?

      # The case

      Enoch:
        about: enoch
        say:
          - He let me hold a skull once. He said it was Mrs Dinsdale and she'd always liked children. He wasn't cross really, it was only how his face had set.
          - He wasn't cross really. I liked him.
      Death:
        about: [death, report]
        say: Doctor says it's like going to sleep. I tried it in the wash-basin and it isn't.
      Body:
        about: [body, stable, hands]
        say:
          - I'm not allowed. I only went as far as the manger. Gran came out from washing him and sat down on the mounting block, in the rain, and she never sits down.
          - I haven't seen him. Gran has, and she had to sit down.
      Finder:
        about: finder
        say: Saul did. He was sick in the yard afterwards, and then he kept looking at his thumb.
      Vault:
        about: [vault, bolt]
        say:
          - It's got a green door. I helped paint it, I did the low half. The bolt's ever so stiff, I can't do it even with both hands.
          - Green door, stiff bolt. It takes a grown-up.
      Bolt:
        about: bolt
        when: KnowBolt
        say: Then even if he'd had a warning he couldn't have got out? Is that worse or better? It feels like both.
      Quarrel:
        about: quarrel
        say:
          - I was under the table. After Saul slammed out, Mr Garth said, "He's a good lad, he's just ashamed." But he said it to his beer. Should I tell Saul?
          - Mr Garth said Saul was a good lad, only ashamed. I did hear it.
      Flood:
        about: [flood, culvert, valves, silence]
        say: I've been inside the culvert. You could drive a bus up it. It'd have to be a tree out of the Bible.
      Valves:
        about: [valves, flood]
        when: KnowNote
        say: He had blisters all over when he gave me the sixpence. He was crying a bit, but he said it was grease.
      Letter:
        about: letter
        show: letter
        say:
          - That's my lick on the stamp! He said it'd fetch somebody. He said don't tell the doctor, or Saul, but specially the doctor.
          - I licked the stamp. Specially don't tell the doctor, he said.
      Graves:
        about: [graves, removals, cemetery, fraud]
        say:
          - I watched the boxes go up on the cart. The first ones didn't make any noise. The later ones went shush, shush, round the corners.
          - The first boxes were quiet and the rest went shush.
      Fraud:
        about: fraud
        when: KnowFraud
        say:
          - Is that why they went shush, on the cart? I thought bones must go to little bits in the end. I told everyone at Sunday school. Now I'll have to untell them.
          - So it was gravel that went shush. I liked it better as bones.
      Register:
        about: register
        show: register
        reveals: register
        say: I'm in it! In pencil, at the back, for later. He said I could have by the wall. He gave it to Miss Ousby to sit on.
      Jem:
        about: [jem, martha]
        say: Jem's my uncle, only he's six. He's four rows off Saul's mam. Gran tells him the news, so I expect he passes it along.
      Intake:
        about: [intake, baby]
        reveals: baby
        say: The Metcalfes' baby came on Sunday. I know because I got a bun. It looks like Alderman Sugden.
      Rescue:
        about: [rescue, chest]
        say:
          - I was on the stairs when they came. Miss Ousby was saying, "Put me down, Hilary." She didn't cough once. I do a better cough than that for arithmetic.
          - She didn't cough once. I was listening.
      Knocking:
        about: knocking
        when: KnowKnocking
        say: Gran says I'm not to listen about that. For once I'm not going to.
      Motor:
        about: motor
        say: It does sixty. I used to be let sit in it. I don't want to now, I've grown out of it since Monday.
      Money:
        about: [money, sixpence, shilling]
        say: I've got sixpence. It's not mine exactly. I don't want to talk about it, and it's not because of anything.

      # People

      Herself:
        about: [tib, name, age, job]
        say:
          - Tabitha Pickersgill, ten and three quarters. I'm the last child in Skelder. A man from the paper took my photograph and told me to look sadder.
          - Tib. Ten and three quarters. It hasn't changed.
      Family:
        about: [family, home]
        say: Mam's a parlourmaid and comes at Whitsun. I haven't got a father, I was a surprise. I live here till Friday.
      Dorcas:
        about: dorcas
        say:
          - Gran can't keep things in. She told me my own birthday present in August. If you tell her something, watch where she goes next.
          - If you tell Gran, you've told everybody.
      Frayne:
        about: [frayne, celia, finances, coaching, bag]
        say:
          - He gave me a shilling yesterday, for nothing. He said, "We two know how to keep our counsel." His wife's mad, but you have to say resting.
          - He gave me a shilling for nothing. People don't.
      FrayneFallen:
        about: frayne
        when: retreat >= 2
        say: He said, "Run along home, Tib, you've been a great help." I've put his shilling in the lake.
      Lusk:
        about: lusk
        say:
          - He showed me how to find out how high things are without going up them. He can't tell fibs. If you ask him the same thing three times he comes undone, I did it about Father Christmas.
          - Ask him three times. It always works.
      Saul:
        about: saul
        say:
          - He can lift the back of the cart. You mustn't go on at him. It's like hedgehogs, you have to put something down and wait.
          - Don't go on at him. Put something down and wait.
      Ousby:
        about: [ousby, school, blindness, novels]
        say: She knows who you are by your feet. School's shut, but she still does me spellings when I go past. Today was "inundate".
      Corporation:
        about: [corporation, saturday]
        say: I've got to give the Lady Mayoress some flowers, on behalf of the grateful inhabitants. I've been collecting earwigs.

      # The valley

      Dam:
        about: [dam, gauge]
        say: I put my hand in the concrete, round the back. So in a thousand years they'll think it was built by somebody small.
      Village:
        about: [village, church]
        say: There'll be fish going in and out of the church. Up the aisle and round the pulpit. I thought I'd like that, before.
      Inn:
        about: [inn, taproom, parlour, kitchen, yard, fire, crates, cart]
        say: The Fleece echoes now. All my hiding places have been put on the cart.
      Boat:
        about: [boat, shore]
        say:
          - It's where I go to think. Gran won't come down there, so it's private. You can see just where the lych-gate is, by the bubbles.
          - It's my thinking place. Gran doesn't come there.
      Future:
        about: future
        say: Brayford. There's four hundred at the school there. I've been top of the class all my life, but there was only me.
      War:
        about: war
        say: We haven't got up to that. We'd only reached the Tudors when we were flooded.
      Pipe:
        about: pipe
        show: pipe
        give: pipe
        say: It still smells of him. Give it to Saul, he hasn't got anything. Their house went under with it all in.
      Linnet:
        about: linnet
        say:
          - Doctor went back in specially for him, and then again for his seed. All of it, the big bag. I thought that was funny, if she was only stopping till she was better.
          - Doctor brought all his seed. The big bag, for one night.
      Food:
        about: [crock, whisky]
        say: I keep being hungry and then when I've got it I'm not. Doctor's the same but with whisky.
      Humbugs:
        about: humbugs
        show: humbugs
        give: humbugs
        say: No, thank you. I don't deserve, I mean I don't like them.
      HumbugsAfter:
        about: humbugs
        show: humbugs
        give: humbugs
        when: KnowGate
        narrate: She takes one, considers what she has been through, and takes two more.

      # In passing

      Hayloft:
        about: hayloft
        say: It's over the stable. I go up there all the time. I went up the ladder and stayed up it and then came down it.
      HayloftAfter:
        about: hayloft
        when: KnowGate
        say: I had it all worked out, with a mouse in it and everything, and nobody ever asked about the mouse.
      Daisies:
        about: daisies
        say: It might have been anybody. They needed more water, but I didn't like to.
      Staying:
        about: staying
        say:
          - He said you don't go off and leave people just because they're dead. I said they'd all gone up the hill, and he said, "Have they," without the question mark.
          - He wouldn't leave the dead people. He didn't think they'd gone.
      Gloves:
        about: [gloves, blister]
        say: Doctor's had his gloves on ever since Monday, even indoors. I get told off for that with my hat.
      Navvies:
        about: [navvies, train]
        say:
          - They've all gone on the train. One called Lincoln Tom could put a whole egg in his mouth and whistle. I don't suppose I'll meet anyone like that in Brayford.
          - All gone on the train. Even Lincoln Tom.
      More:
        about: [more, go_on, when]
        say: You have to ask the exact thing. That's the rule, or else it's telling tales.
      DidNotHear:
        about: [private_matter, warned]
        say: I don't know what Doctor knew. They don't have those talks near tables.
      Mouse:
        about: mouse
        say: It was going to be called Gerald, and run over my foot at seven o'clock exactly.
      Funeral:
        about: [funeral, inheritance]
        say: Who digs it, when it's the sexton? I asked Gran and she had to go in the pantry.
      Police:
        about: police
        say: Do they have handcuffs in small? I only wondered.
      Whereabouts:
        about: whereabouts
        say: "{Here(who): Here! Is it a trick one?|{who}'s {Where(who).spot}. I wasn't spying, I just know.}"

      # Follow-ups

      Why:
        about: why
        say: Because. That's what I get told.
      WhoPaid:
        about: who
        after: [Sounds, SumIsWrong, SumIsRight, Stealing]
        say: Just a person. A person with a tower. You'd have to ask him about his valves.
      Really:
        about: really
        say: Cross my heart. Well, the outside of it.
      WhyNotTheDoctor:
        about: why
        after: Letter
        say: He didn't say. He only looked up at the new cemetery and blew down his nose.
      WhyShush:
        about: [why, go_on]
        after: Graves
        say: I don't know. It was like when you walk up the vicarage drive.
      WillTellSaul:
        about: yes
        when: JustSaid(Quarrel)
        say: I will, then. I'll say it to the cart, when he's near it.
      WillNotTellSaul:
        about: [no, dont_know]
        when: JustSaid(Quarrel)
        say: I'll save it, then. It won't go off.
      Assured:
        about: [yes, vow]
        when: JustSaid(Absolved)
        goto: Absolved
      WhySheKeptQuiet:
        about: why
        after: [Promised, NotPromised, Lychgate]
        say: Because all the graves were open, and it was dark. And he was a grown-up, and he held his hand out.

      # Small talk and fallbacks

      Health:
        about: [how_are_you, own_health, remorse]
        say: I've got a stomach ache, only it's higher up.
      HealthAfter:
        about: [how_are_you, own_health]
        when: KnowGate
        say: Like after you've been sick. Wobbly, but it's out.
      Thanks:
        about: [thanks, compliment, sorry]
        say: Grown-ups don't usually say that to me. Is it part of the inquest?
      Insulted:
        about: insult
        say: I know worse than that. I've been three years with navvies.
      Weather:
        about: weather
        say: On Monday it went right through my coat to my vest. In the hayloft.
      Help:
        about: [help, news]
        say: If I was a coroner I'd ask Mr Lusk about the valves until he burst. And I'd be nice to the children.
      Joke:
        about: joke
        say: What goes up when the rain comes down? It used to be an umbrella.
      DoctorSuspected:
        about: confessed
        say: Doctors aren't allowed to. Are they?
      DoctorKnown:
        about: confessed
        when: retreat >= 2
        say: He gave me a shilling. I'm glad I didn't keep it.
      Rowing:
        about: [swim, draining]
        order: swim
        say:
          - I'm not let past the wall. And there's nothing to see but roof. Saul went down, though. You could ask him how he found it.
          - I'm not let. Ask Saul, he's been.
      Parents:
        about: parents
        say: Mam does stairs for a lady in Brayford. I'm to live with her after, if there's room.
      Sweet:
        about: deserving
        say: Sweets are for people who do what they were sent to do. It's a rule. I just made it.
      Shilling:
        about: [money, sixpence, shilling]
        when: KnowGate
        say: Mr Lusk's sixpence is in my sock. The shilling Doctor gave me for being quiet I threw in the water.
      Unprompted:
        about: [yes, no, dont_know, vow, no_vow]
        say: I haven't asked you anything. When I do, you'll have to mean it.
      TakesUp:
        about: [go_on, yes]
        when: JustSaid(Unknown)
        then:
          - when: TimesSaid(Unknown) % 3 == 1
            goto: [Fraud, Graves]
          - when: TimesSaid(Unknown) % 3 == 2
            goto: Lusk
          - when: TimesSaid(Unknown) % 3 == 0
            goto: Ousby
      Unknown:
        about: any
        vary: cycle
        say:
          - We haven't done that. Ask me about the graves being moved, nobody ever does.
          - I don't know. I know about people, mostly, from being under tables. Try me on Mr Lusk.
          - Is that a trick one? Miss Ousby'll know, she's eighty-three.
      ShownSomething:
        show: any
        give: any
        say: Is it a clue? It doesn't look like one.
      Bidden:
        order: any
        ask_for: any
        say: I don't do errands any more.
