# The teacher. She shields Erlend, with a lie if she must, and carries news to nobody but him.

characters:
  rendall:
    name: Miss Rendall
    aliases: [rendall, thora, thora rendall, teacher, schoolteacher, schoolmistress]
    pronouns: she/her
    at: school
    description: Thirty-five, upright, with chalk on one cuff. She listens as though she will be giving it back with corrections.
    schedule: {"10:00": school, "12:30": post_office, "12:50": school, "15:45": shed, "16:15": school}
    gossips: Listener == erlend, Topic != davy_dead, Topic != am_forger
    trusts: {player: 0.6, flett: 0.2}
    believes: [by_erlend]
    use: hearsay
    facts:
      they_say: I am given to understand that
      no_news: Nothing yet. I expect it is on its way.
      own_word: I did not need telling.
    rules:
      Meet:
        on: hello
        once: true
        say: Thora Rendall. It is Saturday, so you may sit where you like.
        then:
          - when: Typed, Belief(errand) == nothing
            say: I have not been told who you are, which is a novelty. You may tell me yourself.
      ComesHome:
        on: turn
        when: Said(Meet), not Said(HeardOfYou), not Said(Confesses), Belief(errand) != nothing, Source(Belief(errand)) != player
        once: true
        say: You were here before you arrived, you know. I have had you from {Source(Belief(errand))}.
        goto: HeardOfYou
      Rumour:
        on: turn
        when: Believes(davy_dead), Source(davy_dead) != player
        once: true
        priority: 1
        reveals: davy_dead
        say: I have it from {Source(davy_dead)} that Davy is dead. I should like it from somebody who was there.
        goto: HowIsHe
      Changed:
        tell: [errand, davy_now]
        when: Contradicts, Topic != davy_dead, Topic != am_forger
        also: true
        narrate: She had it otherwise from {Source(Earlier)}, and one eyebrow marks the correction.

      # What you tell her

      Birds:
        tell: [am_birder, am_surveyor]
        say: Then you want the cliffs. There is nothing in here but the alphabet.
      Pensions:
        tell: [am_inspector, am_detective]
        narrate: She puts down the chalk, and squares it with the edge of the desk.
        say: I see. Then you will be asking who writes the letters. I had rather you asked me than anyone else.
      Friend:
        tell: am_friend
        say: ["Are you? He never mentions you. But then he mentions so little that I remember.", So you said.]
        goto: HowIsHe
      HowIsHe:
        tell: davy
        say: How is he?
        replies:
          SayWell: {choice: He is getting better, tell: davy_well, goto: Well}
          SayIll: {choice: He is very ill, tell: davy_ill, goto: Ill}
          SayDead: {choice: He died three years ago, tell: davy_dead, priority: 2, goto: Truth}
      Well:
        tell: [davy_well, davy_coming]
        say:
          - Is he. You said that very nicely. I take his father some soup at a quarter to four, and I shall pass it on in the same tone.
          - So you have told me.
      Ill:
        tell: davy_ill
        say:
          - Then there isn't time to be discreet. I shall tell his father at a quarter to four. And if you have anything to ask me about those letters, ask it now.
          - I heard. Ask me about the letters.
      Truth:
        tell: [davy_dead, am_forger]
        priority: 1
        do: confided = true
        narrate: [She goes to the blackboard and cleans it. It was clean., She nods.]
        say:
          - February 1950. That was when the semicolons began. I have known for three years, and been grateful to you, and I could strike you. It shan't leave this room. But there is someone who must have it from you and not from the shop.
          - I know. It is not I who need telling.
        goto: Lessons

      # The letters

      Letters:
        about: [letter, writer]
        show: letter
        say:
          - It is a private letter, and I don't see that it is any business of a stranger's. An official might oblige me to discuss it. A friend of Davy's might persuade me.
          - I have nothing to say about it to a stranger.
      Obliged:
        about: [letter, writer, paper]
        show: letter
        when: Official or Believes(am_friend), not Said(Confesses), NotKnowLessons
        goto: Confesses
      Confesses:
        reveals: by_rendall
        say: I write them. It is my paper, and I print so as to disguise my hand. Nobody else is concerned, and if there is to be a charge, it is Rendall with two Ls. You may test me on any part of it.
      Accused:
        about: [you_wrote, by_rendall]
        when: not Said(Confesses), NotKnowLessons
        priority: 1
        narrate: She hesitates for just as long as it takes to see who else you might think of.
        goto: Confesses
      StandsBy:
        about: [letter, writer, you_wrote, lying]
        show: letter
        when: Said(Confesses), not Said(Bluffs), NotKnowLessons
        reveals: by_rendall
        say: I have said that I wrote it. Geese, ice and all. Ask me anything in it.
      Bluffs:
        about: ice
        when: Said(Confesses), NotKnowLessons
        say: ['What he said when he came up? He said "Mother". Naturally.', He said "Mother". I have told you.]
        narrate: [He did not. You have heard that story forty times., It is still wrong.]
        replies:
          Correct: {choice: "No. He asked about the hat", tell: hat, answer: no, goto: [Lessons, Stonewalls]}
          LetPass: {choice: Let it pass, answer: [yes, thanks], say: Then that is settled. You have your author; you can go home.}
      CaughtOut:
        about: [hat, lying, letter, writer, you_wrote, denial]
        when: Said(Bluffs), NotKnowLessons
        priority: 2
        goto: [Lessons, Stonewalls]
      Stonewalls:
        say:
          - Then I have failed the oral. Very well, I did not write them. I would tell a friend of Davy's who did. I have not been told that you are one.
          - I would tell a friend of Davy's. Are you one?
      Relents:
        about: [letter, writer, chair, lessons, literacy, by_erlend, paper, you_wrote]
        show: letter
        when: Believes(davy_ill) or KnowLessons
        priority: 3
        goto: Lessons
      Lessons:
        when: Believes(am_friend) or Believes(davy_ill) or confided or KnowLessons
        reveals: lessons
        say:
          - I only correct the spelling, and he won't always show me. The night after the funeral Erlend Isbister came to that door, seventy years old, and asked how long it took to learn writing. I said two years. He said that he had until Tuesday. He'll deny it, unless he has heard from one of us that you are Davy's friend, or something that frightens him more.
          - Erlend has had lessons, in that chair, for two years. Let word of you reach him first; then tell him that you know.
      Paper:
        about: [paper, chair, lessons, school]
        say:
          - The copybooks are county issue, and anyone might come by one. The chair is for a pupil who finds the desks small. I mean that it would be.
          - I do not discuss my pupils. Pupil.
      Ice:
        about: [ice, hat, witness]
        say: I was not there. Mr Mowat might know who was.

      # The rest

      Davy:
        ask: [davy, romance]
        say:
          - He sat there, and could not spell. We were to have been married when he had thought of it. I have read all his letters aloud, and illness has done wonders for him; three years ago he took to semicolons.
          - He could not spell, and I was very fond of him.
      Semicolons:
        about: semicolons
        say:
          - Correctly used, too. I have often thought that I should like to meet whoever taught him. I should ask them whether he was in much pain.
          - I draw no conclusion. I have been careful not to.
        replies:
          NoPain:
            answer: [no, davy_dead]
            priority: 2
            narrate: You have answered before you see what the question was.
            goto: Truth
      Conscience:
        about: conscience
        say: "{confided: Tell him. But let him say his piece first; he has been two years preparing it.|I should need to know what you had done. I find that I am in no hurry to.}"
      Doubts:
        about: [doubted, denial, tall_story]
        say: I have been hearing excuses for fourteen years, and I neither believe nor disbelieve. Say plainly who you are, and I shall go by that.
      GoodWord:
        about: bulletin
        order: bulletin
        say: I see Mr Isbister at a quarter to four, and he shall have whatever you have told me. If it won't wait, there is Sandy.
      Jessie:
        about: [jessie, grave, promise, register]
        say: She asked us not to tell Davy that she was dead. It seemed a small thing, at the time, like a kitten.
      Erlend:
        about: [erlend, quarrel, literacy, yole, by_erlend]
        say:
          - Mr Isbister left school at seven, to bait lines. People take a man who cannot say things for a man who has nothing to say. It is a common error.
          - "{KnowLessons: He is the best pupil that I ever had. Be careful with him.|I take him soup. That is all that I take him.}"
      Others:
        about: [flett, groat, sandy, mowat, by_mowat, money, island, news]
        say: I don't report on my neighbours. For accuracy, try Sandy; for interest, his grandmother.
      Herself:
        about: [rendall, name, job, how_are_you, family]
        say: I teach Sandy. When he is twelve they will close the school, and I shall find out what I think about things.
      Civil:
        about: [thanks, sorry, compliment, hush, naming, a_word]
        order: hush
        say: "{Topic == hush: I am not the post office. But news of his son I do not keep from Mr Isbister, short of the worst.|Quite. Go on.}"
      Shrug:
        about: any
        vary: cycle
        say:
          - That is not on the syllabus. Davy is, if you like.
          - Try that again, as a question about something.
