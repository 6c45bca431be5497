# Hearsay: a day on an island where whatever you say gets there before you.
#
#   topics.yaml    what can be said, the rival versions of it, and how each sounds when passed on
#   world.yaml     places and things
#   gossip.yaml    the rules that the islanders share: what they have heard, and from whom
#   characters/    one file an islander
#   narrator.yaml  looking about, the notebook and the hints
#   endings.yaml   how the day comes out
#
# SPOILERS, for whoever edits this.
#
# Jessie's letters are written by her husband Erlend, who learnt his capitals at seventy to do it.
# He owns up when he is accused with proof, and only once some story has given him a reason.
# He believes nothing that the player tells him, so that story has to travel.
#
#   Proof      lessons   Miss Rendall, for a friend who catches her out, or for bad news of Davy
#   or both    witness   Mr Mowat, asked about the ice in the letter
#              nails     Mrs Flett, once she takes the player for an official
#   Reasons    Davy is ill, or coming home, or was said to be dead
#              the player is Davy's friend, and knows of the lessons
#              the player is an official, and Miss Rendall has taken the blame (needs no proof)
#
#   Sandy passes everything on exactly, and Mrs Flett a size larger. Miss Rendall tells only Erlend.
#   Mr Groat writes it down and compares it. Mr Mowat and Erlend pass on nothing.

format: 1
id: hearsay
title: Hearsay
author: The askttell project
start: pier
clock: {start: "10:00", minutes: 5}
travel: whole

intro: |
  Davy Isbister died three years ago, in the sanatorium bed next to yours. "Don't tell my mother," he said. "Keep her going till spring." So you typed her a letter and signed his name. She answered, and nobody had ever written to you like that, and somehow it has never been spring. You have been signing for his naval pension too, and posting her every penny. That is forgery, and worth five years.

  Now it is October 1953, and you have come to the island of Hearsay to tell her to her face. Ten minutes ago the mate of the steamer mentioned that Jessie Isbister has been two years in the kirkyard.

  Her latest letter is in your pocket. It was posted on Tuesday.

  Find out who has been writing to you, before the steamer leaves at six. Keep it quiet that Davy is dead and that you wrote his letters. You may lie as much as you like, but people here talk to each other.

  (Type what you would say: WHO WRITES JESSIE'S LETTERS? or I AM HERE FOR THE BIRDS. LIES lists some that you might tell, NOTES is what you know, and HINT helps. You could READ THE LETTER, or say HELLO to the man with the book.)

traits:
  confided: false  # has been told the truth to their face

conditions:
  KnowLessons: Knows(lessons, player)
  KnowNails: Knows(nails, player)
  KnowWitness: Knows(witness, player)
  KnowRegister: Knows(unregistered, player)
  Evidence: KnowLessons or KnowNails or KnowWitness
  Proof: KnowLessons or (KnowNails and KnowWitness)
  Owned: Said(erlend.OwnsUp)

  # These are read as whoever uses them.
  Official: Believes(am_inspector) or Believes(am_detective)
  Secondhand: Source(LastTold) != nothing, Source(LastTold) != self
  TwoStories: >-
    ChangedStory(errand)
    or (Knows(am_surveyor) and (Knows(am_inspector) or Knows(am_friend)))
    or (Knows(am_detective) and (Knows(am_birder) or Knows(am_friend)))

messages:
  hello: "{name} waits to hear what you have to say."
  wait: You wait. Somewhere, somebody is talking about you.
  nobody_here: There is nobody here to talk to. (WHERE IS EVERYONE will find them.)
  absent: "{name} is not here. Try {place}."

synonyms:
  davy: [davey, david, davie]
  steamer: [ferry, mail boat]
  sanatorium: [hospital]
  lying: [fibbing]
