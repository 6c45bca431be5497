# Model-written examples that mean a topic only after a certain reply.
examples:
  enoch:
    - line: yes, tell me about him
      after: dorcas.Meet
    - line: who is he
      after: dorcas.Meet
    - line: go ahead, I'm asking
      after: dorcas.Beckons
    - line: tell me about him then
      after: dorcas.Beckons
  death:
    - line: what has he written
      after: dorcas.Meet
    - line: how do you know the time
      after: frayne.Death
    - line: how can you tell he was unconscious
      after: frayne.Death
  quarrel:
    - line: what quarrel
      after: [dorcas.Enoch, dorcas.EnochSecondHand]
    - line: what was it about
      after: [dorcas.Enoch, dorcas.EnochSecondHand]
    - line: what did you hear
      after: [dorcas.Enoch, dorcas.EnochSecondHand]
    - line: what did they say
      after: [dorcas.Enoch, dorcas.EnochSecondHand]
    - line: what happened between them
      after: [dorcas.Enoch, dorcas.EnochSecondHand]
    - line: what did he say
      after: [frayne.Culprit, frayne.Forestalls]
    - line: what sort of threat
      after: [frayne.Culprit, frayne.Forestalls]
    - line: what happened at dinner time
      after: dorcas.Unknown
    - line: did they get on
      after: dorcas.Saul
    - line: did you mean it
      after: saul.Quarrel
    - line: what did he say exactly
      after: saul.Quarrel
    - line: ashamed of what
      after: tib.Quarrel
    - line: you should tell him
      after: tib.Quarrel
  saul:
    - line: who's that
      after: [dorcas.Enoch, dorcas.LastSight]
    - line: who is he
      after: [dorcas.Enoch, dorcas.LastSight]
    - line: which lad
      after: dorcas.Hands
    - line: who has seen it
      after: ousby.Hands
  graves:
    - line: which people underground
      after: dorcas.Enoch
  hands:
    - line: what about them
      after: dorcas.Death
    - line: what was wrong with them
      after: dorcas.Death
    - line: what did you see
      after: dorcas.Death
    - line: why not his hands
      after: ousby.Body
    - line: where was the wound
      after: frayne.Death
    - line: were there any other marks
      after: frayne.Death
    - line: I'll tell you what's on him
      after: [saul.Letter, saul.Wonders, saul.Death]
    - line: he was awake
      after: [saul.Letter, saul.Wonders, saul.Death]
    - line: stonework doesn't leave paint
      after: frayne.Hands
    - line: and the paint
      after: frayne.Hands
    - line: they were torn
      after: [ousby.HasLooked, saul.WaitsToBeTold]
    - line: there was paint under his nails
      after: [ousby.HasLooked, saul.WaitsToBeTold]
  vault:
    - line: which door
      after: dorcas.Hands
    - line: what green door
      after: dorcas.Hands
    - line: where is it
      after: dorcas.Hands
    - line: was it stuck
      after: dorcas.Finder
    - line: what door
      after: dorcas.Finder
    - line: was it open
      after: [saul.Vault, saul.Finder]
    - line: was it hard to open
      after: [saul.Vault, saul.Finder]
    - line: was it stuck
      after: [saul.Vault, saul.Finder]
    - line: where was he exactly
      after: saul.Finder
  martha:
    - line: what about his mother's stone
      after: [dorcas.LastSight, saul.Quarrel]
    - line: what did he mean about the stone
      after: [dorcas.LastSight, saul.Quarrel]
    - line: what stone
      after: [dorcas.LastSight, saul.Quarrel]
  culprit:
    - line: do you think he did it
      after: dorcas.LastSight
    - line: would he do that
      after: dorcas.LastSight
    - line: who was he afraid of
      after: ousby.Enoch
    - line: what was he frightened of
      after: ousby.Enoch
  navvies:
    - line: who was listening
      after: dorcas.LastSight
    - line: who else heard it
      after: dorcas.LastSight
    - line: where are they now
      after: lusk.Alibi
    - line: can they confirm that
      after: lusk.Alibi
  lantern:
    - line: where did he go after that
      after: [dorcas.LastSight, dorcas.Saul]
    - line: where was he that night
      after: [dorcas.LastSight, dorcas.Saul]
    - line: are you sure it was him
      after: lusk.Noticed
    - line: so it can't have been Saul
      after: lusk.Noticed
    - line: who could have seen you
      after: saul.Alibi
    - line: what were you doing up there
      after: saul.Alibi
    - line: how long did you stay
      after: saul.Alibi
  rescue:
    - line: why was she in a blanket
      after: dorcas.Alibi
    - line: why did he bring her
      after: dorcas.Alibi
    - line: what were they doing here
      after: dorcas.Alibi
    - line: how did he know
      after: dorcas.Rescue
    - line: what does she call it
      after: dorcas.Rescue
    - line: what do you call it
      after: [ousby.Meet, ousby.Greet, ousby.Alibi]
    - line: why did he do that
      after: [ousby.Alibi, ousby.Health, ousby.Frayne, ousby.Linnet]
    - line: how did he know
      after: [ousby.Alibi, ousby.Health, ousby.Frayne, ousby.Linnet]
    - line: why did he come
      after: [ousby.Alibi, ousby.Health, ousby.Frayne, ousby.Linnet]
    - line: how did he save you
      after: [ousby.Alibi, ousby.Health, ousby.Frayne, ousby.Linnet]
    - line: so he knew
      after: ousby.Chest
    - line: how could he have known
      after: ousby.Chest
    - line: you went for Miss Ousby
      after: [frayne.ShotTheBolt, frayne.ThirdStory]
    - line: what about Miss Ousby then
      after: [frayne.ShotTheBolt, frayne.ThirdStory]
    - line: you fetched her
      after: [frayne.ShotTheBolt, frayne.ThirdStory]
    - line: he carried you
      after: ousby.Alibi
    - line: was the water there yet
      after: ousby.Alibi
    - line: why you fetched her
      after: frayne.TheBird
    - line: the reason you fetched her
      after: frayne.TheBird
    - line: not the bird, her
      after: frayne.TheBird
    - line: I can point to one
      after: [frayne.ShotTheBolt, frayne.ThirdStory]
    - line: there is one thing
      after: [frayne.ShotTheBolt, frayne.ThirdStory]
    - line: what about the schoolhouse
      after: [frayne.ShotTheBolt, frayne.ThirdStory]
  hayloft:
    - line: why was she wet
      after: [dorcas.Alibi, dorcas.Tib]
    - line: where had she been
      after: [dorcas.Alibi, dorcas.Tib]
    - line: what were you doing up there
      after: [tib.Meet, tib.Alibi]
    - line: all night
      after: [tib.Meet, tib.Alibi]
    - line: what happened to her on Monday
      after: ousby.Tib
  lusk:
    - line: who is he
      after: [dorcas.Noticed, dorcas.Flood]
    - line: who's that
      after: [dorcas.Noticed, dorcas.Flood]
    - line: who is he
      after: ousby.Silence
    - line: why would he lie
      after: ousby.Silence
  register:
    - line: where is it now
      after: [dorcas.Letter, ousby.Enoch, saul.Graves]
    - line: what was in it
      after: [dorcas.Letter, ousby.Enoch, saul.Graves]
    - line: can I see it
      after: [dorcas.Letter, ousby.Enoch, saul.Graves]
    - line: do you still have it
      after: [dorcas.Letter, ousby.Enoch, saul.Graves]
    - line: what did he write in it
      after: [dorcas.Letter, ousby.Enoch, saul.Graves]
    - line: what book was that
      after: dorcas.Staying
    - line: what did he have to finish
      after: dorcas.Staying
    - line: what have you got for me
      after: ousby.OverhearsLetter
    - line: what is it you have of mine
      after: ousby.OverhearsLetter
    - line: what did he leave
      after: ousby.OverhearsLetter
  jem:
    - line: who was he
      after: [dorcas.Graves, dorcas.Family]
    - line: what happened to him
      after: [dorcas.Graves, dorcas.Family]
    - line: how did he die
      after: [dorcas.Graves, dorcas.Family]
  celia:
    - line: what's wrong with her
      after: [dorcas.Frayne, ousby.Frayne, saul.Frayne, lusk.Frayne, frayne.FraudAdmitted]
    - line: who is she
      after: [dorcas.Frayne, ousby.Frayne, saul.Frayne, lusk.Frayne, frayne.FraudAdmitted]
    - line: what illness
      after: [dorcas.Frayne, ousby.Frayne, saul.Frayne, lusk.Frayne, frayne.FraudAdmitted]
  finances:
    - line: how does he afford it
      after: dorcas.Celia
    - line: where did the money come from
      after: dorcas.Celia
    - line: how could he afford them
      after: ousby.Money
    - line: is it expensive
      after: frayne.Celia
    - line: who pays for that
      after: frayne.Celia
  sixpence:
    - line: who gave it to her
      after: dorcas.Tib
    - line: where did she get it
      after: dorcas.Tib
    - line: whose is it
      after: tib.Money
    - line: who gave it to you
      after: tib.Money
  intake:
    - line: the doctor says Monday
      after: dorcas.Intake
    - line: the doctor did
      after: dorcas.Intake
    - line: can anyone confirm it
      after: frayne.Alibi
    - line: will she say the same
      after: frayne.Alibi
  own_health:
    - line: what's wrong with it
      after: [ousby.Alibi, ousby.Health]
    - line: was it bad
      after: [ousby.Alibi, ousby.Health]
  heard:
    - line: well, what was it
      after: [ousby.WillStay, ousby.Noticed, ousby.OverhearsFlood]
    - line: what did it do
      after: [ousby.WillStay, ousby.Noticed, ousby.OverhearsFlood]
    - line: tell me then
      after: [ousby.WillStay, ousby.Noticed, ousby.OverhearsFlood]
    - line: I'm asking
      after: [ousby.WillStay, ousby.Noticed, ousby.OverhearsFlood]
  letter:
    - line: here it is
      after: ousby.OverhearsLetter
    - line: here you are
      after: ousby.OverhearsLetter
    - line: here it is then
      after: ousby.Register
    - line: he wrote to me
      after: ousby.Register
    - line: what was he posting
      after: lusk.LastSight
    - line: what did he mean
      after: lusk.LastSight
    - line: what stamp
      after: tib.LastSight
    - line: who was it to
      after: tib.LastSight
  motor:
    - line: what was the other thing
      after: ousby.Silence
    - line: what else did you hear
      after: ousby.Silence
    - line: whose was it
      after: ousby.Motor
    - line: what was he doing for three hours
      after: ousby.Motor
    - line: whose were they
      after: lusk.Noticed
    - line: when was that
      after: lusk.Noticed
    - line: what time
      after: lusk.Noticed
    - line: where did they stop
      after: lusk.Noticed
    - line: whose was it
      after: lusk.Motor
    - line: who was driving
      after: lusk.Motor
    - line: where was it going
      after: saul.Noticed
    - line: what time was that
      after: saul.Noticed
  valves:
    - line: what would make it stop like that
      after: ousby.Silence
    - line: so someone shut it off
      after: ousby.Silence
    - line: were they really open
      after: [lusk.Flood, lusk.Valves, lusk.Wavers]
    - line: did you close them
      after: [lusk.Flood, lusk.Valves, lusk.Wavers]
    - line: you shut them, didn't you
      after: [lusk.Flood, lusk.Valves, lusk.Wavers]
  liars:
    - line: who are they
      after: ousby.Culprit
    - line: which of them
      after: ousby.Culprit
  chest:
    - line: what was wrong with her
      after: [frayne.Alibi, frayne.Rescue]
    - line: was she really ill
      after: [frayne.Alibi, frayne.Rescue]
  private_matter:
    - line: what matter
      after: frayne.WasThere
    - line: what was it about
      after: frayne.WasThere
    - line: what did you talk about
      after: frayne.WasThere
    - line: ruin you how
      after: frayne.EnochAtSeven
  note:
    - line: did you read it
      after: frayne.WasThere
    - line: what did you do with it
      after: frayne.WasThere
    - line: you forgot it
      after: frayne.WasThere
    - line: what did it say
      after: [lusk.Cracks, lusk.Confronted, lusk.ValvesAfter]
    - line: what did you write
      after: [lusk.Cracks, lusk.Confronted, lusk.ValvesAfter]
    - line: who else knew
      after: [lusk.Cracks, lusk.Confronted, lusk.ValvesAfter]
    - line: why did you burn it
      after: frayne.NoteUnread
    - line: you expect me to believe that
      after: frayne.NoteUnread
    - line: how did you know it was a child
      after: frayne.Note
    - line: I never mentioned a message
      after: frayne.Note
    - line: who didn't do something
      after: tib.Culprit
    - line: what didn't you do
      after: tib.Culprit
  bolt:
    - line: I do say so
      after: [frayne.SecondStory, frayne.AtTheDoor]
    - line: I think you did
      after: [frayne.SecondStory, frayne.AtTheDoor]
    - line: was it shut
      after: lusk.Vault
    - line: what iron
      after: saul.Blister
    - line: who did it
      after: [saul.TellsOfBolt, saul.Bolt]
    - line: who would do that
      after: [saul.TellsOfBolt, saul.Bolt]
    - line: who shot it
      after: [saul.TellsOfBolt, saul.Bolt]
    - line: who could move it
      after: tib.Vault
  fraud:
    - line: he was counting the graves
      after: frayne.NoMotive
    - line: whose idea was it
      after: [saul.Confesses, saul.ReadsRegister, saul.Fraud]
    - line: where are the rest
      after: [saul.Confesses, saul.ReadsRegister, saul.Fraud]
    - line: who else knew about it
      after: [saul.Confesses, saul.ReadsRegister, saul.Fraud]
  lychgate:
    - line: at the church
      after: frayne.StandsPat
    - line: she saw you
      after: frayne.StandsPat
    - line: she says she gave it to you
      after: frayne.StandsPat
    - line: did he open it
      after: [tib.Promised, tib.NotPromised, tib.Lychgate]
    - line: did you see him come out
      after: [tib.Promised, tib.NotPromised, tib.Lychgate]
    - line: what did he do then
      after: [tib.Promised, tib.NotPromised, tib.Lychgate]
  gloves:
    - line: let me see it
      after: [frayne.Gloves, frayne.Health]
    - line: take them off
      after: [frayne.Gloves, frayne.Health]
    - line: who else has one
      after: saul.Blister
    - line: what's he hiding under them
      after: dorcas.Gloves
    - line: what had he hurt it on
      after: ousby.Gloves
    - line: which hand
      after: ousby.Gloves
  staying:
    - line: strange in what way
      after: frayne.Enoch
    - line: how was he strange
      after: frayne.Enoch
    - line: why did he sit down there
      after: dorcas.Vault
    - line: what was he doing there every night
      after: dorcas.Vault
  flood:
    - line: let's hear it
      after: lusk.Meet
    - line: go ahead and read it
      after: lusk.Meet
    - line: what does it say
      after: lusk.Meet
    - line: what piece
      after: dorcas.Lusk
    - line: what does he say
      after: dorcas.Lusk
    - line: what time was that
      after: lusk.Flood
    - line: how do you know it was nine
      after: lusk.Flood
  culvert:
    - line: did you see it
      after: [lusk.Flood, lusk.Volunteers, lusk.Wavers]
    - line: where is it now
      after: [lusk.Flood, lusk.Volunteers, lusk.Wavers]
    - line: what kind was it
      after: [lusk.Flood, lusk.Volunteers, lusk.Wavers]
  undelivered:
    - line: did he get it
      after: [lusk.Cracks, lusk.Confronted, lusk.Note]
    - line: did she deliver it
      after: [lusk.Cracks, lusk.Confronted, lusk.Note]
  tib:
    - line: who is she
      after: [lusk.Cracks, lusk.Confronted, lusk.Note]
    - line: why are you avoiding her
      after: lusk.Tib
  noticed:
    - line: what could you see
      after: [lusk.Alibi, lusk.Quarrel]
    - line: how did he know he would be busy
      after: dorcas.Noticed
    - line: who brought his message
      after: dorcas.Noticed
    - line: why did he miss his supper
      after: dorcas.Noticed
  slip:
    - line: can I have it
      after: lusk.Named
    - line: what does it say
      after: lusk.Named
    - line: show it to me
      after: lusk.Named
  draining:
    - line: how long would that take
      after: lusk.Fraud
    - line: could it be done
      after: lusk.Fraud
  blister:
    - line: what's that on your thumb
      after: saul.Vault
  warned:
    - line: did the doctor know
      after: [saul.Confesses, saul.ReadsRegister]
    - line: how did he find out
      after: [saul.Confesses, saul.ReadsRegister]
  money:
    - line: how much did he make
      after: [saul.Confesses, saul.ReadsRegister]
    - line: what was he paid
      after: lusk.Graves
  coaching:
    - line: who taught you that
      after: saul.Parrots
    - line: whose words are those
      after: saul.Parrots
    - line: what did he ask you to do
      after: saul.Frayne
  frayne:
    - line: who is the other
      after: saul.CulpritAfter
    - line: was that Dr Frayne
      after: dorcas.Jem
    - line: worth it to whom
      after: ousby.Fraud
    - line: how did he know about that
      after: lusk.Frayne
    - line: why not the doctor
      after: tib.Letter
    - line: who has better manners
      after: ousby.HandsOver
    - line: whom should I not show it to
      after: ousby.HandsOver
  stealing:
    - line: what thing
      after: [tib.Sounds, tib.SumIsWrong, tib.SumIsRight]
    - line: who was the other person
      after: [tib.Sounds, tib.SumIsWrong, tib.SumIsRight]
    - line: was the person you
      after: [tib.Sounds, tib.SumIsWrong, tib.SumIsRight]
  comfort:
    - line: it was the right thing to do
      after: tib.Absolved
    - line: I officially declare it
      after: tib.Absolved
    - line: nobody's hanging you
      after: tib.Accused
    - line: I find that you acted properly
      after: tib.Absolved
    - line: by order of the coroner, you are blameless
      after: tib.Absolved
  deserving:
    - line: why don't you deserve it
      after: tib.Humbugs
  shilling:
    - line: what was it for
      after: tib.Frayne
  mouse:
    - line: what mouse
      after: tib.HayloftAfter
  removals:
    - line: what was in them
      after: tib.Graves
    - line: every one of them
      after: frayne.Graves
    - line: all of them
      after: frayne.Graves
    - line: why so much quicker
      after: lusk.Letter
    - line: how did they speed up
      after: lusk.Letter
    - line: why were they so heavy
      after: lusk.Cart
    - line: where were you told to dig
      after: saul.Graves
    - line: what did he hear
      after: saul.Graves
    - line: why do you keep sweeping it
      after: saul.Cart
  ousby:
    - line: who is she
      after: [dorcas.Rescue, dorcas.Alibi]
  blindness:
    - line: why couldn't she
      after: [dorcas.Register, dorcas.Ousby]
    - line: is she blind
      after: [dorcas.Register, dorcas.Ousby]
  corporation:
    - line: who sent them away
      after: dorcas.Navvies
    - line: what did he tell you
      after: lusk.Corporation
    - line: what did he say
      after: lusk.Corporation
  alibi:
    - line: where were you then
      after: ousby.Silence
    - line: where was that
      after: ousby.Silence
  knocking:
    - line: so he heard it too
      after: ousby.Knocking
    - line: who was knocking
      after: ousby.Knocking
    - line: was that Enoch
      after: ousby.Knocking
  body:
    - line: not yet, where is he
      after: ousby.Death
    - line: no, where can I see it
      after: ousby.Death
  job:
    - line: were you the teacher here
      after: ousby.Meet
  finder:
    - line: who brought him up
      after: frayne.Death
    - line: why three times
      after: lusk.Finder
    - line: what took him so long
      after: lusk.Finder
  remorse:
    - line: why didn't you go back
      after: [frayne.Knew, frayne.Confession]
    - line: you could have saved him
      after: [frayne.Knew, frayne.Confession]
  bag:
    - line: where are you off to
      after: frayne.SeesLetter
    - line: why the hurry
      after: frayne.SeesLetter
  gauge:
    - line: why start at six
      after: lusk.Gauge
  yes:
    - line: I shall miss it
      after: ousby.AsksPurpose
    - line: I'll miss the train if I have to
      after: ousby.AsksPurpose
    - line: I will stay as long as it takes
      after: ousby.AsksPurpose
    - line: I'm not leaving until I know the truth
      after: ousby.AsksPurpose
    - line: the train can wait
      after: ousby.AsksPurpose
    - line: there will be other trains
      after: ousby.AsksPurpose
    - line: I don't care about the train
      after: ousby.AsksPurpose
    - line: I mean to find out, whatever it costs
      after: ousby.AsksPurpose
    - line: gladly
      after: ousby.AsksPurpose
    - line: if need be
      after: ousby.AsksPurpose
    - line: I'm in no hurry
      after: ousby.AsksPurpose
    - line: the truth matters more
      after: ousby.AsksPurpose
    - line: I am afraid it must
      after: lusk.AsksToBeNamed
    - line: your name will have to go in
      after: lusk.AsksToBeNamed
    - line: I can't leave it out
      after: lusk.AsksToBeNamed
    - line: I have to put it in
      after: lusk.AsksToBeNamed
    - line: I must record the truth
      after: lusk.AsksToBeNamed
    - line: I'm sorry, but it has to
      after: lusk.AsksToBeNamed
    - line: it will, but I'll say that you tried to warn him
      after: lusk.AsksToBeNamed
    - line: it will, along with the Alderman's
      after: lusk.AsksToBeNamed
    - line: I have no choice
      after: lusk.AsksToBeNamed
    - line: you shut them, so it goes in
      after: lusk.AsksToBeNamed
    - line: probably, sorry
      after: lusk.AsksToBeNamed
    - line: he is
      after: dorcas.AsksAfterJem
    - line: he's up there
      after: dorcas.AsksAfterJem
    - line: he is safe on the hill
      after: dorcas.AsksAfterJem
    - line: he was moved
      after: dorcas.AsksAfterJem
    - line: Jem is in the new cemetery
      after: dorcas.AsksAfterJem
    - line: he's resting there, don't worry
      after: dorcas.AsksAfterJem
    - line: it is stealing
      after: tib.Sounds
    - line: I suppose it is
      after: tib.Sounds
    - line: a little bit
      after: tib.Sounds
    - line: it's rather dishonest
      after: tib.Sounds
    - line: I'll take the next one
      after: ousby.AsksPurpose
    - line: trains be damned
      after: ousby.AsksPurpose
    - line: I came for the truth
      after: ousby.AsksPurpose
    - line: it's got to go in
      after: lusk.AsksToBeNamed
  no:
    - line: I must catch that train
      after: ousby.AsksPurpose
    - line: I'd rather not miss it
      after: ousby.AsksPurpose
    - line: I mean to be on it
      after: ousby.AsksPurpose
    - line: I can't miss my train
      after: ousby.AsksPurpose
    - line: I have to be home tonight
      after: ousby.AsksPurpose
    - line: I hope to be finished by then
      after: ousby.AsksPurpose
    - line: I'll leave you out of it
      after: lusk.AsksToBeNamed
    - line: your name needn't appear
      after: lusk.AsksToBeNamed
    - line: I won't name you
      after: lusk.AsksToBeNamed
    - line: I can keep it out
      after: lusk.AsksToBeNamed
    - line: I'll blame the Alderman instead
      after: lusk.AsksToBeNamed
    - line: I don't see why it should
      after: lusk.AsksToBeNamed
    - line: you were only following orders
      after: lusk.AsksToBeNamed
    - line: don't worry, you're safe
      after: lusk.AsksToBeNamed
    - line: I am afraid he is not
      after: dorcas.AsksAfterJem
    - line: I'm so sorry, he isn't
      after: dorcas.AsksAfterJem
    - line: he was never moved
      after: dorcas.AsksAfterJem
    - line: they never got as far as the ninth row
      after: dorcas.AsksAfterJem
    - line: they stopped at the third row
      after: dorcas.AsksAfterJem
    - line: only the first sixty-one were moved
      after: dorcas.AsksAfterJem
    - line: he's still in the old churchyard
      after: dorcas.AsksAfterJem
    - line: he is under the water
      after: dorcas.AsksAfterJem
    - line: I don't think so, I'm sorry
      after: dorcas.AsksAfterJem
    - line: there's only gravel in his grave
      after: dorcas.AsksAfterJem
    - line: I wish I could say he was
      after: dorcas.AsksAfterJem
    - line: that isn't stealing
      after: tib.Sounds
    - line: I shouldn't call it stealing
      after: tib.Sounds
    - line: not if the thing got done
      after: tib.Sounds
    - line: that's only asking for help
      after: tib.Sounds
    - line: I don't think it is
      after: tib.Sounds
    - line: not if I can help it
      after: ousby.AsksPurpose
    - line: I have to catch it
      after: ousby.AsksPurpose
    - line: I'll try to keep it out
      after: lusk.AsksToBeNamed
    - line: there's no need to mention you
      after: lusk.AsksToBeNamed
    - line: he's still down there
      after: dorcas.AsksAfterJem
  dont_know:
    - line: I haven't decided
      after: lusk.AsksToBeNamed
    - line: that depends
      after: lusk.AsksToBeNamed
    - line: it's too early to say
      after: lusk.AsksToBeNamed
    - line: we shall see
      after: lusk.AsksToBeNamed
    - line: I can't promise anything
      after: lusk.AsksToBeNamed
    - line: I can't say yet
      after: dorcas.AsksAfterJem
    - line: I'm not certain
      after: dorcas.AsksAfterJem
    - line: I'm still finding out
      after: dorcas.AsksAfterJem
    - line: I'd rather not say
      after: dorcas.AsksAfterJem
    - line: it depends
      after: tib.Sounds
    - line: that depends on whether it was done
      after: tib.Sounds
  vow:
    - line: I shan't say a word to her
      after: tib.AsksPromise
    - line: it will be our secret
      after: tib.AsksPromise
    - line: your secret is safe with me
      after: tib.AsksPromise
    - line: my lips are sealed
      after: tib.AsksPromise
    - line: she won't hear it from me
      after: tib.AsksPromise
    - line: on my honour
      after: tib.AsksPromise
    - line: pinky swear
      after: tib.AsksPromise
    - line: it stays between us
      after: tib.AsksPromise
    - line: you can trust me
      after: tib.AsksPromise
    - line: I won't breathe a word
      after: tib.AsksPromise
    - line: mum's the word
      after: tib.AsksPromise
    - line: scout's honour
      after: tib.AsksPromise
  no_vow:
    - line: I may have to tell her
      after: tib.AsksPromise
    - line: I can't make that promise
      after: tib.AsksPromise
    - line: I don't make promises that I can't keep
      after: tib.AsksPromise
    - line: it may have to come out
      after: tib.AsksPromise
    - line: she might need to know
      after: tib.AsksPromise
  silence:
    - line: it went quiet at six
      after: [lusk.Dreads, lusk.SheHas]
    - line: she says it stopped at six
      after: [lusk.Dreads, lusk.SheHas]
  crock:
    - line: what's that behind your back
      after: [tib.Meet, tib.Greet]
    - line: what are you eating
      after: [tib.Meet, tib.Greet]
