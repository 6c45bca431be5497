# A verdict takes two steps, so that nobody ends the story by a slip: write it on the form, then sign.

rules:
  Verdicts:
    command: verdict
    narrate: You get out the form. Your finding goes down in pencil, and can be changed until you SIGN.
    replies:
      WriteAccident:
        choice: Find misadventure
        do: finding = "accident"
        narrate: You pencil in "Misadventure". It fits the space as if they had been made for each other. SIGN, if that is your finding.
      WriteOpen:
        choice: Return an open verdict
        do: finding = "open"
        narrate: You pencil in "Found drowned", which is the law's way of shrugging. SIGN, if you can get no further.
      Whom:
        choice: Accuse someone
        narrate: There is room for one name.
        replies:
          WriteSaul:
            choice: Saul Garth
            do: finding = "saul"
            narrate: You pencil in the name of Saul Garth. A threat before witnesses, and first to the body; men have hanged on less. SIGN, if you believe it.
          WriteLusk:
            choice: Mr Lusk
            do: finding = "lusk"
            narrate: You pencil in the name of Cyril Lusk. It was his water. SIGN, if you think that water is all there was to it.
          WriteFrayne:
            choice: Dr Frayne
            do: finding = "frayne"
            narrate: You pencil in the name of Hilary Frayne.
            then:
              - when: retreat < 2
                narrate: He has not admitted touching that door, and the county thinks the world of him. You may SIGN, but it would be wiser to put your evidence to him first.
              - when: retreat == 2
                narrate: On what he has admitted, it is manslaughter. You may SIGN for that, unless you can show him that he knew the water was coming.
              - when: retreat == 3
                narrate: After it you write "Wilful murder". It only remains to SIGN.
          WriteOther:
            choice: Someone else
            narrate: You try to picture it, and the pencil declines to move.
  NotYet:
    after: [Verdicts, Whom]
    choice: Put the form away
    on: turn
    narrate: You put the form back in your pocket.

  # The same findings, typed without the menu

  FindsAccident:
    command: verdict_accident
    goto: WriteAccident
  FindsOpen:
    command: verdict_open
    goto: WriteOpen
  Accuses:
    command: verdict_person
    then:
      - when: who == saul
        goto: WriteSaul
      - when: who == lusk
        goto: WriteLusk
      - when: who == frayne
        goto: WriteFrayne
      - when: who != saul, who != lusk, who != frayne
        goto: WriteOther
  WriteSugden:
    command: verdict_sugden
    narrate: You would like to. But the Alderman was at a dinner thirty miles away, and has put nothing on paper since 1919. He will have to go in a rider to some other verdict.
  SignBlank:
    command: sign
    narrate: The space for the verdict is still empty. VERDICT lists what you may put there.

  ActOfGod:
    command: sign
    when: finding == "accident"
    do: end act_of_god
    narrate: You sign. The doctor blots it for you, and runs you to the station himself.
    then:
      - narrate: On Saturday the sun shines and the band plays. Enoch Garth is buried on the hill, next to his wife's name.
      - when: purpose == "truth"
        narrate: Miss Ousby does not say goodbye. You had told her that you would miss your train, and she has merely stopped recognising your step.
      - narrate: You keep the letter, without meaning to. It turns up for years, in one pocket or another, still asking you to come and count.
  FoundDrowned:
    command: sign
    when: finding == "open"
    do: end found_drowned
    narrate: You sign. It accuses nobody and clears nobody, and so each of them takes it home as a private sentence.
    then:
      - narrate: Saul is not served in certain public houses. Mr Lusk builds four more dams and cannot sleep near any of them. Tib grows up a careful, quiet woman who always delivers things by hand.
      - narrate: In the drought of 1959 the church comes up again, and you go by bus to look. The green door is still on its hinges. There are marks on the inside.
  WrongMan:
    command: sign
    when: finding == "saul"
    do: end the_wrong_man
    narrate: You sign. Saul finishes roping the cart before he goes with the constable, since otherwise it would be left for Dorcas.
    then:
      - narrate: At the Assizes six navvies repeat what he said, and he offers nothing against it. He seems to feel that it is near enough. Dr Frayne gives evidence about the war, so movingly that the sentence is commuted to life.
      - when: Said(lusk.Noticed)
        narrate: Mr Lusk writes to you twice about a lantern that he watched all night on the hill. You remember his mentioning it.
      - narrate: Every Christmas you have a card from Harrogate.
  Scapegoat:
    command: sign
    when: finding == "lusk"
    do: end the_scapegoat
    narrate: You sign. Mr Lusk reads it through, corrects the height of the dam, and thanks you.
    then:
      - when: lusk_answer == "spared"
        narrate: He does not remind you that you said his name need not go in.
      - narrate: The Corporation is shocked to learn what its engineer did on his own authority. He gets eighteen months, and Alderman Sugden a knighthood.
      - narrate: It is a true verdict as far as it goes. It only leaves out why a man with two good legs stayed in a cellar while the water rose, and some nights, at about twelve, you find yourself going into that.
  NotProven:
    command: sign
    when: finding == "frayne", retreat < 2
    do: end not_proven
    narrate: You sign. The doctor is more sorry than angry, and asks whether you have been sleeping.
    then:
      - narrate: The magistrates, two of whom he delivered, take eleven minutes. What your witnesses told you in yards and kitchens they will not repeat before him in his good suit. There is a subscription to make it up to him, and you are moved to a division with more motor accidents.
      - narrate: You were right. He knows it, too, and raises his hat to you whenever you meet.
  HalfTheTruth:
    command: sign
    when: finding == "frayne", retreat == 2
    do: end half_the_truth
    narrate: You sign for manslaughter. He pleads guilty, beautifully. A moment's temper, a tragic coincidence; the judge is almost apologetic about the three years.
    then:
      - narrate: The valley is drained and the dead are moved. People say that it was hard on the doctor, who after all saved Miss Ousby's life that very night.
      - narrate: In the spring you have a letter from Ilkley, dictated. "Dear Coroner, I continue in perfect health, as I was on the twenty-second of October. I wonder that you never asked him what he was saving me from. Seven out of ten."
  TheCount:
    command: sign
    when: finding == "frayne", retreat == 3
    do: end the_count
    narrate: You sign for wilful murder, and add a rider that two hundred and seventy-nine persons are lying in Brayford's drinking water. There is no band on Saturday. Mr Lusk opens the valves, two hundred and twelve turns each, and Skelder comes up streaming into the light.
    then:
      - narrate: Dr Frayne gives no trouble to anyone, then or in February. Somebody goes on paying the fees at Harrogate, by postal order, from Ilkley.
      - when: lusk_answer == "named"
        narrate: Lusk's name goes in, as you told him it would, and his telephone slip takes the Alderman's in after it. He is now in drains, and said to be happy.
      - when: lusk_answer == "spared"
        narrate: You leave Lusk's name out, as you said you would. He stands up at the Assizes and puts it in himself.
      - narrate: It takes Saul until Easter. He will have no help and no wages. You go up on the last day, and Miss Ousby calls the roll from memory while Tib makes the ticks.
      - when: promise == "given"
        narrate: Tib has told her grandmother everything, in her own time. She informs you that you are the only person she knows who can keep a promise, and gives you a sixpence.
      - when: promise == "broken"
        narrate: Tib is polite to you. She has told you everything that she is ever going to.
      - when: promise == "refused"
        narrate: Tib asks what examinations you need to be a coroner, and whether one hayloft would count against her.
      - when: jem_answer == "truth"
        narrate: Dorcas carries Jem up the hill herself, and over the bridge. She says that she is glad she had it from you and not from the newspaper.
      - when: jem_answer == "lie"
        narrate: Dorcas had it from the newspaper in the end, about Jem. She says that she knows you meant it kindly, and does not ask you to stay to tea.
      - when: purpose == "truth"
        narrate: '"You missed your train," says Miss Ousby. "You said that you would. Ten out of ten."'
      - when: purpose == "train"
        narrate: '"I understood that you had a train to catch," says Miss Ousby, and takes your arm.'
      - narrate: Enoch goes in last, beside Martha, where he had left room. Then, because he asked you to, you walk along the rows and count them. Three hundred and forty-one.
