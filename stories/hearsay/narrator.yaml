rules:
  # Looking

  ReadLetter:
    examine: [letter, paper]
    narrate: |
      Pencil capitals, on ruled paper. They have been in capitals for two years; she said that it was her rheumatism.

      DEAR DAVY, WIND NW. THE GEESE ARE BACK AND HAVE NOT IMPROVED. I WAS THINKING OF THE DAY YOU WENT THROUGH THE ICE AND WHAT YOU SAID WHEN YOU CAME UP. I SHOULD HAVE LAUGHED. I HAVE LAUGHED SINCE. THE POSTAL ORDER CAME. KEEP YOUR CHEST COVERED. YOUR FATHER IS AS USUAL. YOUR LOVING MOTHER.
    then:
      - when: TimesSaid(ReadLetter) <= 1
        narrate: You know what he said, because it was Davy's one story. He said, "Is the hat all right?"
  ViewChair:
    examine: chair
    narrate: "{At(school): It has been mended with a copper nail, and there is a curl of wood shaving under it.|That is in the school.}"
  ViewSelf:
    examine: player
    narrate: A lung and a half, a borrowed coat, and no relations. You get one letter a month.
  ViewIsland:
    examine: [island, geese, steamer]
    narrate: Two miles of grass with the sea leaning on it, some geese, and a steamer that leaves at six.

  # The notebook

  Pondering:
    command: [notes, hint, lies, hour, everyone]
    also: true
    do: freeze
  Hour:
    command: hour
    narrate: It is {Time}. The steamer leaves at 18:00. (You can WAIT UNTIL a time.)
  Everyone:
    command: everyone
    narrate: "There is not a tree on Hearsay, so you can see them all. Mr Groat: {the(Where(groat))}. Mrs Flett: {the(Where(flett))}. Sandy: {the(Where(sandy))}. Miss Rendall: {the(Where(rendall))}. Mr Mowat: {the(Where(mowat))}. Erlend, Davy's father: {the(Where(erlend))}. (GO TO a person or a place.)"
  Whereabouts:
    command: whereabouts
    narrate: "{Here(who): {who} is right here.|{who} is at {the(Where(who))}.}"
  Lies:
    command: lies
    narrate: |
      Of yourself, you might say I AM HERE FOR THE BIRDS, I AM FROM THE PENSIONS OFFICE or I AM A FRIEND OF DAVY'S.
      Of Davy: DAVY IS GETTING BETTER, DAVY IS VERY ILL or DAVY IS COMING HOME.
      The truth is DAVY IS DEAD and I WROTE DAVY'S LETTERS. Mind who is in the room.
      To see how it is going round, ask anyone WHAT HAVE YOU HEARD ABOUT ME? and WHO TOLD YOU THAT?
  Notes:
    command: notes
    narrate: "{Time}. Wanted, by six: whoever writes as Jessie Isbister."
    then:
      - {when: "Knows(by_jessie, player)", narrate: "Mr Groat says that she writes them herself."}
      - when: Knows(by_mowat, player)
        narrate: "Mrs Flett says that it is the minister. {Said(mowat.Denies): He says not, and cannot lie.}"
      - when: Said(rendall.Confesses)
        narrate: "Miss Rendall says that it is she. {Said(rendall.Bluffs): But she does not know about the hat.}"
      - {when: KnowWitness, narrate: "Only Erlend was there when Davy went through the ice. Jessie never knew."}
      - {when: KnowNails, narrate: "The postal orders go on larch and copper nails."}
      - {when: KnowLessons, narrate: "Erlend has been having writing lessons."}
      - {when: KnowRegister, narrate: "Mr Groat never registered Jessie's death."}
      - {when: Owned, narrate: "It is Erlend."}
      - when: Count(islanders, Belief(errand, each) != nothing) > 0
        narrate: Some story of who I am has reached {List(islanders, Belief(errand, each) != nothing)}.
      - when: Count(islanders, Belief(davy_now, each) != nothing) > 0
        narrate: Some news of Davy has reached {List(islanders, Belief(davy_now, each) != nothing)}.
      - narrate: (RECAP sets out who has said what.)

  # Hints: the first that holds

  Hint:
    command: [hint, help]
    goto: [HintFinish, HintLaw, HintRead, HintEvidence, HintReason, HintAccuse]
  HintFinish:
    when: Owned
    narrate: Erlend has asked you how his son is. There is no right answer, but there is a true one.
  HintLaw:
    when: Said(groat.Charge), groat.Wanted
    narrate: "{KnowRegister: Remind Mr Groat that he never registered Jessie's death.|Mr Groat has a secret of his own. Ask Sandy or the minister about the register.}"
  HintRead:
    when: not Examined(letter), NotEvidence
    narrate: READ THE LETTER. Whoever wrote it knew something, had paper from somewhere, and got your postal order.
  HintEvidence:
    when: NotProof
    then:
      - {when: NotKnowWitness, narrate: The minister would tell anybody about the ice.}
      - {when: NotKnowNails, narrate: "Mrs Flett would tell somebody from the Pensions Office about the postal orders, though Mr Groat may hear of it."}
      - narrate: "{Said(rendall.Confesses): Miss Rendall offered to be tested. Ask her what Davy said when he came up, and let her know that you are his friend.|Miss Rendall would discuss the letters with a friend of Davy's, or if she thought that he was very ill.}"
  HintReason:
    when: not erlend.Moved
    narrate:
      - It points to Erlend, but he needs a reason to admit it, and he believes nothing from you. Give some news of Davy to somebody who will carry it to him.
      - Find Sandy, and tell him that Davy is very ill, or coming home. Then ask him to take the news to Erlend.
  HintAccuse:
    narrate: Erlend has heard enough. Go and tell him that he writes the letters.

  # The steamer

  Noon:
    on: turn
    when: Hour >= 14
    once: true
    narrate: The kirk clock strikes two. Four hours until the steamer.
  Whistle:
    on: turn
    when: Hour >= 17
    once: true
    priority: 1
    narrate: Down at the pier the steamer clears her throat. It is five o'clock, and you have an hour.
  Sailing:
    on: turn
    when: Hour >= 18, not (Owned and Here(erlend))
    priority: 2
    narrate: Six o'clock. The steamer whistles, and your legs take you down to her.
    goto: [Arrested, Secondhand, Unanswered, WrongHand, NoWiser]
  Boarding:
    command: boarding
    narrate: There is not another steamer for a week, and you will not have the courage twice. Go aboard for good?
    replies:
      Board: {choice: Go aboard, answer: yes, goto: [Arrested, Secondhand, Unanswered, WrongHand, NoWiser]}
      Stay: {choice: Stay a while, answer: no, narrate: Not yet.}
