# The characters raise the events that end the day. The steamer goes to whichever ending fits.

rules:
  OwnName:
    on: confessed
    do: end own_name
    narrate: |
      "It was me," you say. "He never said that. He never spoke of a grudge at all. He only had the one story, and he told it to every new man on the ward, and it always ended the same way. 'And my father came in after me. In his boots. And he can't swim.'"

      Erlend says nothing for so long that the light moves.

      "I never knew he'd noticed," he says.

      He carries your bag to the pier, and Mr Groat, who has two deaths to enter, finds that he has mislaid the Constable's badge. You write to the Pensions Office yourself, and they are so startled that they settle for instalments.

      In November there is a letter, in pencil capitals, with your own name on it. WIND SW. THERE IS A BOAT HERE WOULD SUIT SOMEBODY WITH A BAD CHEST. COME IN THE SPRING. YOURS, E. ISBISTER.

      And it is, eventually, spring.
  LastLie:
    on: comforted
    when: not erlend.TwoStories
    do: end last_lie
    narrate: |
      "It was him," you say. "Near the end. I only saved it for the right time."

      It is the best that you have ever told, and he has heard nothing to make him doubt you. He folds the letter back into his cap, and puts the cap on, and stands up like a man who has put down a sack.

      He has it cut on the stone, under both their names: NO GRUDGE. Mrs Flett sends you a photograph. He does not write himself, having nobody now to be; and you could not answer if he did, because there is one thing that you would always be not saying.

      You did him nothing but good. You look at the mat every morning, all the same.
  OneTooMany:
    on: comforted
    when: erlend.TwoStories
    do: end one_too_many
    narrate: "\"It was him,\" you say. He wants it so much that he turns it over, as he would a plank, to see if it is sound."
    then:
      - {when: "Knows(am_birder, erlend)", narrate: "\"You were here for the birds. I had that from {Source(am_birder, erlend)}.\""}
      - {when: "Knows(am_surveyor, erlend)", narrate: "\"You were here about rockets. I had that from {Source(am_surveyor, erlend)}.\""}
      - {when: "Knows(am_inspector, erlend)", narrate: "\"You were from the Pensions. I had that from {Source(am_inspector, erlend)}.\""}
      - {when: "Knows(am_detective, erlend)", narrate: "\"You were Scotland Yard. I had that from {Source(am_detective, erlend)}.\""}
      - {when: "Knows(am_friend, erlend)", narrate: "\"You were his friend. I had that from {Source(am_friend, erlend)}.\""}
      - narrate: |
          "You've a kind heart, and you'll say anything." He puts the letter in the stove, quite gently.

          There was something true that you could have told him. You think of it on the steamer, and you send it, but by then it is only one more thing that you have said.
  TillSpring:
    on: spared
    do: end till_spring
    narrate: |
      You tell him that Davy is holding his own. He is not fit to travel, whatever people say; not this year. Perhaps in the spring.

      "Spring," says Erlend. "Aye. You'll not tell him it's me?"

      You promise that Davy will never hear it from you.

      It goes on for nine years. You give Davy a relapse whenever the boat is mentioned, and a small job in the sanatorium library. The capitals get better, and then they get worse. The last one says YOUR FATHER IS NOT QUITE AS USUAL. HE WISHES TO SAY THANK YOU, WHOEVER, and there is a word rubbed out, and then YOUR LOVING MOTHER.
  ShutDoor:
    on: blurted
    do: end shut_door
    narrate: |
      You say it all, to the side of his head: the ward, the date, the typewriter. You have brought the matron's card, so that he need not take your word. He looks at it for about as long as it would take to read.

      "I'm obliged to you," he says, and walks away, and somewhere a door is barred.

      You have done what you came to do, and nobody could say that it was wrong. No letter comes in November. You hear that a new boat was burnt on the beach at Hearsay, and you sometimes wonder why a man who could not read should have moved his lips.
  Secondhand:
    on: secondhand
    when: erlend.Bereaved
    do: end secondhand
    narrate: |
      You came four hundred miles to say it to somebody's face, and Erlend Isbister had it from {Believes(davy_dead, erlend): {Source(davy_dead, erlend)}|{Source(am_forger, erlend)}}, between the weather and the geese.

      He asks you nothing. As the steamer backs off, Sandy comes pelting down the pier and throws something, and it lands on the deck: a school copybook. The first pages are all A. Then come DEAR DAVY, DEAR DAVY, DEAR DAVY, getting straighter. On the last, under today's date, he has started one in his own name, and got as far as DEAR SON, IT IS NOT YOUR MOTHER.
  Arrested:
    on: arrest
    when: groat.Wanted
    do: end arrested
    narrate: The Constable arrests you, the Piermaster sells him two tickets, and the Registrar cannot meet your eye. His evidence is short.
    then:
      - {when: Said(groat.Telephones), narrate: "After a caution, a further account of the prisoner reached him, so he telephoned the sanatorium. He reads out his page."}
      - when: Said(groat.Telephones)
        narrate: >-
          {Knows(am_birder, groat): Birds, from {Source(am_birder, groat)}.}
          {Knows(am_surveyor, groat): Rockets, from {Source(am_surveyor, groat)}.}
          {Knows(am_inspector, groat): Pensions, from {Source(am_inspector, groat)}.}
          {Knows(am_detective, groat): Scotland Yard, from {Source(am_detective, groat)}.}
          {Knows(am_friend, groat): A friend, from {Source(am_friend, groat)}.}
      - {when: "Knows(am_forger, groat)", narrate: "The prisoner admitted to the letters. He had that from {Source(am_forger, groat)}."}
      - {when: groat.ToldOfDeath, narrate: "The prisoner let out that the pensioner was dead. He had that from {Source(davy_dead, groat)}."}
      - narrate: |
          The sheriff, on learning where the money went, makes it four months. In the second there is a letter, in pencil capitals, opened by the censor. I AM TOLD IT WAS YOU. I DO NOT KNOW WHAT TO CALL YOU. KEEP YOUR CHEST COVERED.

          It is not signed.
  Unanswered:
    when: Owned
    do: end unanswered
    narrate: |
      He asked you how his boy was, and you walked out of the door. A man who has been seventy years among people who do not say things knows what that means.

      One more letter comes. It is addressed to Davy, and it is the only one that is signed YOUR FATHER. You have not opened it. It isn't yours.
  WrongHand:
    when: Said(rendall.Confesses), NotKnowLessons, not Said(rendall.Stonewalls)
    do: end wrong_hand
    narrate: |
      So it was the schoolteacher. It is a sensible answer, and you are ashamed of being disappointed.

      You go on being Davy, but you find that you are writing to Miss Rendall now. You put in books, and a little French. The replies grow shorter, and puzzled. I DO NOT KNOW WHAT I HAVE SAID, says one. YOU SOUND A LONG WAY OFF.

      In March they stop. There is a note in a beautiful joined hand, to say that old Mr Isbister has died, and that she supposes there is no need to go on.
  NoWiser:
    do: end no_wiser
    narrate: |
      Hearsay goes down into the sea behind you, all talking. {Evidence: You think that you know, but you never heard it said.|You have been told a good deal, and you know what you knew this morning.}

      In November the letter comes as usual. THERE WAS A STRANGER HERE. I THOUGHT THEY MIGHT HAVE COME FROM YOU, AND I HAD A THING READY TO SAY. BUT IT WILL KEEP.

      You put a sheet in the typewriter. Dear Mother, you begin.
