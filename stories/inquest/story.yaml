# The Last Inquest at Skelder: a mystery solved by talking.
#
#   topics.yaml    what can be talked about, and the words for it
#   world.yaml     places, things, and what the things tempt people to do
#   characters/    one file a witness
#   narrator.yaml  looking about, the notebook and the hints
#   endings.yaml   filling in the verdict, and what comes of it
#
# SPOILERS, for whoever edits this.
#
# Dr Frayne was paid to move 340 graves and moved 61. Enoch found out. On Monday at six Mr Lusk
# shut the dam's valves five days early and sent Enoch a warning by Tib, who handed it to the doctor
# at the lych-gate at seven. The doctor quarrelled with Enoch, bolted him in the vault, read the
# warning, and left him there. At ten he fetched Miss Ousby out of the flood's way, with a tale
# about her chest. That kindness is the proof that he knew the water was coming.
#
#   hands (the body, or Dorcas)        -> bolt (Saul, who shuts down if pressed)
#   letter, after bolt; or register    -> fraud (Saul; only the register will do if the doctor
#                                         saw the letter first and got to him)
#   pressing, or silence (Miss Ousby)  -> note (Lusk) -> lychgate (Tib)
#   rescue (Miss Ousby)                -> chest, and after bolt, knocking
#
#   The doctor gives ground three times, counted by `retreat`:
#   1  lychgate                he was at the church
#   2  bolt, with fraud known  he shot the bolt, but "never opened the note"
#   3  chest or knocking       he had read it

format: 1
id: inquest
title: The Last Inquest at Skelder
author: The askttell project
start: taproom
travel: whole

renamed:
  verdict_saul: verdict_person
  verdict_lusk: verdict_person
  verdict_frayne: verdict_person
  verdict_dorcas: verdict_person

intro: |
  Wednesday, 24 October 1934. On Saturday the Brayford Corporation will open its new reservoir, with a band. The village of Skelder was to have been empty by then, and very nearly was. But on Monday night the water came five days early, and in the morning they found the sexton, Enoch Garth, drowned in the vault of his own church.

  You are the coroner. There are not twelve householders left to make a jury, so the verdict will be yours alone, and everybody has been kind enough to tell you what it is.

  You would have signed it at the station, but for a letter that reached you yesterday, in pencil. "Sir or Madam, There is something wrong with the dead of this parish. Come and count them. E. Garth, Sexton."

  (Talk as you like: ASK DORCAS ABOUT ENOCH, or just WHERE WERE YOU ON MONDAY NIGHT? People remember what you ask, show and tell them. TOPICS suggests what to raise, NOTES is your case so far, WHERE IS EVERYONE finds people, HINT helps, and VERDICT is for when you are sure.)

facts:
  retreat: 0            # how many times the doctor has given ground
  finding: blank        # what is written on the form
  promise: unasked      # to Tib: given, refused or broken
  jem_answer: unasked   # to Dorcas: lie or truth
  purpose: unasked      # to Miss Ousby: truth or train
  lusk_answer: unasked  # to Lusk: named or spared

conditions:
  KnowHands: Knows(hands, player)
  KnowBolt: Knows(bolt, player)
  KnowSilence: Knows(silence, player)
  KnowNote: Knows(note, player)
  KnowGate: Knows(lychgate, player)
  KnowFraud: Knows(fraud, player)
  KnowRescue: Knows(rescue, player)
  KnowChest: Knows(chest, player)
  KnowKnocking: Knows(knocking, player)
  KnowQuarrel: Knows(quarrel, player)
  KnowIntake: Knows(intake, player)
  KnowBaby: Knows(baby, player)

messages:
  hello: "{name} waits for your question. (TOPICS will suggest some.)"
  wait: You wait. The water does the same, but gains by it.
  nobody_here: There is nobody here to talk to. (WHERE IS EVERYONE will find them.)
  absent: "{name} is not here. Try {place}. (GO TO a person or a place takes you there.)"

synonyms:
  enoch: [mr garth, old garth]
  kill: [murder, slay]
  shut: [close, closed]
  bolted: [locked, barred, fastened]
  vault: [crypt]
  lying: [fibbing]
  argument: [disagreement, dispute]
