# Characters, things and places are topics already; an entry here adds words for them.
# A topic with `suggest` stays out of TOPICS and completion until the player has heard of it.

topics:
  # The dead and the absent

  enoch:
    - enoch garth
    - mr garth
    - sexton
    - victim
    - deceased
    - dead man
    - old man
    - your father
    - your dad
    - did you know him
    - how well did you know him
    - what was he like
    - what sort of man was he
    - did you like him
    - were you friends
  jem:
    suggest: Knows(jem, player)
    phrases: [your son, your boy, her son, little boy, diphtheria]
  martha:
    suggest: Knows(martha, player)
    phrases: [martha garth, mrs garth, enoch's wife, saul's mother, sexton's wife]
  celia:
    suggest: Knows(celia, player)
    phrases: [your wife, mrs frayne, doctor's wife, nursing home, harrogate]
  corporation:
    - brayford
    - alderman
    - sugden
    - alderman sugden
    - chairman
    - waterworks
    - council
    - your employer
    - who gave the order
    - telephone call

  # What one asks a witness

  death:
    - drowning
    - accident
    - murder
    - cause of death
    - time of death
    - what happened
    - what happened to enoch
    - how did he die
    - how did enoch die
    - when did he die
    - was it an accident
    - was he murdered
    - did he fall
    - was it suicide
  alibi:
    - monday
    - monday night
    - monday evening
    - that night
    - last night
    - whereabouts
    - movements
    - where were you
    - where were you on monday night
    - where were you last night
    - where were you when he died
    - what were you doing that night
    - what did you do on monday
    - can anyone vouch for you
  last_sight:
    - last seen
    - last words
    - when did you last see him
    - when did you last see enoch
    - when did you last speak to him
    - who saw him last
    - did you see enoch on monday
  noticed:
    - what you noticed
    - anything unusual
    - anything strange
    - what did you see
    - what did you hear
    - did you see anything
    - did you hear anything
    - did you see anyone
    - did you notice anything odd
    - what do you know
  culprit:
    - killer
    - murderer
    - suspects
    - enemies
    - motive
    - who did it
    - who do you think did it
    - who killed him
    - who killed enoch
    - who do you suspect
    - who is to blame
    - did he have any enemies
    - who would want him dead
    - why would anyone kill him
  accusation:
    suggest: false
    phrases:
      - guilt
      - confess
      - confession
      - did you kill him
      - did you kill enoch
      - did you do it
      - you killed him
      - you killed enoch
      - you did it
      - it was you
      - i accuse you
      - you are the murderer
      - why did you kill him
  lying:
    suggest: false
    phrases:
      - liar
      - lie
      - truth
      - you're lying
      - you lied to me
      - that's not true
      - i don't believe you
      - tell me the truth
      - are you sure
      - what are you hiding
      - you're hiding something
      - what are you afraid of
      - secret
  comfort:
    suggest: false
    phrases:
      - condolences
      - sympathy
      - it's not your fault
      - it wasn't your fault
      - don't blame yourself
      - don't be afraid
      - don't worry
      - you can trust me
      - i believe you
      - i'm sorry for your loss
      - you're not in trouble
  finder:
    - finding the body
    - discovery
    - tuesday
    - tuesday morning
    - who found him
    - who found the body
    - how did you find him
    - where was he found

  # The water

  flood:
    - water
    - flooding
    - lake
    - beck
    - river
    - why did the water come early
    - what caused the flood
    - why did the village flood
    - how fast did the water rise
  dam: [reservoir, embankment, the works]
  valves:
    - sluice
    - sluice gates
    - valve tower
    - were the valves open
    - did you shut the valves
    - you shut the valves
    - who shut the valves
    - lusk shut the valves early
  culvert:
    suggest: Knows(culvert, player)
    phrases: [tree, timber, blockage, tunnel, act of god, was the culvert blocked]
  silence:
    suggest: KnowSilence
    phrases:
      - roar
      - six o'clock
      - the roar stopped
      - the noise stopped at six
      - the culvert went quiet at six
      - miss ousby heard the culvert stop
  note:
    suggest: KnowNote
    phrases:
      - warning
      - message
      - envelope
      - errand
      - sixpence
      - lusk's note
      - did you warn him
      - did you deliver the note
      - what did you do with the note
      - who did you give the note to
      - did you read the note
      - where is the note

  # The church

  church: [st oswald's, chancel, bell, steeple, church tower, vicar]
  vault:
    - door
    - vault door
    - vault steps
    - why was he in the vault
    - was the door open
    - why didn't he get out
  hands:
    suggest: KnowHands
    phrases:
      - his hands
      - enoch's hands
      - fingers
      - nails
      - fingernails
      - paint
      - green paint
      - splinters
      - injuries
      - wounds
      - what happened to his hands
      - his hands were torn
      - he tried to get out
      - there is no wound on his head
  bolt:
    suggest: KnowBolt
    phrases:
      - lock
      - bolted door
      - the door was bolted
      - the vault was bolted from outside
      - was the door bolted
      - who bolted the door
      - you bolted the door
      - did you bolt the door
      - you locked him in
      - somebody shut him in
  lychgate:
    suggest: KnowGate
    phrases:
      - lych-gate
      - gate
      - seven o'clock
      - tib's story
      - tib saw you at the church
      - tib gave you the note
      - tib gave the note to the doctor
      - you were at the church
      - you were at the lych-gate at seven
      - the doctor was at the church
  graves:
    - churchyard
    - graveyard
    - burials
    - coffins
    - exhumations
    - headstones
    - gravestones
    - the dead of this parish
    - who moved the graves
    - were the graves moved
    - what is wrong with the dead
  fraud:
    suggest: KnowFraud
    phrases:
      - gravel
      - swindle
      - boxes
      - sixty-one
      - empty coffins
      - empty graves
      - the graves are empty
      - the graves were never moved
      - the coffins are full of gravel
      - you only moved sixty-one

  # Monday

  quarrel:
    suggest: KnowQuarrel
    phrases:
      - argument
      - row
      - fight
      - threat
      - what did you quarrel about
      - did you argue with your father
      - why did you threaten him
  intake:
    suggest: KnowIntake
    phrases:
      - high intake
      - farm
      - metcalfe
      - mrs metcalfe
      - confinement
      - doctor's alibi
      - where was the doctor
  baby:
    suggest: KnowBaby
    phrases: [birth, sunday, the baby was born on sunday, when was the baby born]
  rescue:
    suggest: KnowRescue
    phrases:
      - schoolhouse
      - ten o'clock
      - fetching miss ousby
      - why did you fetch miss ousby
      - why did you move miss ousby
      - why did the doctor fetch you
      - why did he come for you
      - you knew the water was coming
      - how did you know about the flood
  chest:
    suggest: KnowRescue
    phrases:
      - her chest
      - your chest
      - lungs
      - cough
      - bronchitis
      - pneumonia
      - are you ill
      - there is nothing wrong with her chest
      - miss ousby was not ill
  knocking:
    suggest: KnowKnocking
    phrases: [banging, humming, hymn, you heard him knocking, why were you humming]
  lantern:
    suggest: Knows(lantern, player)
    phrases: [light, lamp, light on the hill, saul's alibi, where was saul]
  motor: [car, motor car, doctor's car, alvis, headlamps]
  money: [pay, wages, compensation, debts, guineas, bribe, contract, were you paid]

  # The valley

  village: [skelder, valley, dale, parish, villagers, neighbours, low village]
  inn: [fleece, pub, public house, this place]
  saturday: [opening, ceremony, band, lord mayor]
  future:
    - plans
    - leaving
    - where will you go
    - what will you do now
    - what happens to you now
  school:
    suggest: false
    phrases: [lessons, pupils, teaching]
  war:
    suggest: false
    phrases: [army, france, somme, trenches]

  # More words for people and things, and whether to suggest them

  register:
    suggest: Knows(register, player)
    phrases: [where is his book, did he leave anything with you]
  letter:
    - count them
    - what does the letter mean
    - why did he write to me
    - enoch wrote to me
  form:
    phrases: [inquest, what should my verdict be]
  pipe:
    suggest: Has(pipe)
  linnet:
    suggest: KnowRescue
  humbugs:
    suggest: false
  fire:
    suggest: false
  whisky:
    suggest: false
  crock:
    suggest: false
  crates:
    suggest: false
  cart:
    suggest: false
  boat:
    suggest: false
  gauge:
    suggest: false
  taproom:
    suggest: false
  parlour:
    suggest: false
  kitchen:
    suggest: false
  yard:
    suggest: false
  stable:
    suggest: false
  shore:
    suggest: false

  # Small talk. The engine knows the usual words for these.

  name:
    suggest: false
  age:
    suggest: false
  job:
    suggest: false
  home:
    suggest: false
  family:
    suggest: false
    phrases: [mother, husband, are you married]
  how_are_you:
    suggest: false
  thanks:
    suggest: false
  sorry:
    suggest: false
    phrases: [apologise, apologize, apology]
  insult:
    suggest: false
  compliment:
    suggest: false
  help:
    suggest: false
    phrases: [who should i talk to, who else should i ask]
  weather:
    suggest: false
    phrases: [rain, storm]
  news:
    suggest: false
    phrases: [gossip, rumours]
  joke:
    suggest: false

  # Scenery, and what the narrator takes as instructions

  window:
    suggest: false
    phrases: [view, wallpaper, walls]
  furniture:
    suggest: false
    phrases: [table, chair, settle, counter, trestle, armchair]
  hint: [hints, clue, give me a hint, i'm stuck, i need a hint, what should i do, what now, what next]
  notes: [notebook, casebook, read notes, read notebook, clues, evidence, my notes]
  everyone:
    - where is everyone
    - where is everybody
    - where is dorcas
    - where is tib
    - where is saul
    - where is lusk
    - where is mr lusk
    - where is frayne
    - where is dr frayne
    - where is the doctor
    - where is miss ousby
    - people
  verdict: [verdicts, give verdict, give my verdict, accuse, solve, decide, fill in the form]
  find_accident:
    - find misadventure
    - misadventure
    - verdict misadventure
    - verdict accident
    - write misadventure
  find_open: [open verdict, verdict open, write open verdict]
  find_saul: [accuse saul, name saul, arrest saul, accuse saul garth, verdict saul]
  find_lusk: [accuse lusk, accuse mr lusk, name lusk, arrest lusk, accuse the engineer, verdict lusk]
  find_frayne:
    - accuse frayne
    - accuse dr frayne
    - accuse the doctor
    - name frayne
    - arrest frayne
    - arrest the doctor
    - verdict frayne
  find_other: [accuse dorcas, accuse tib, accuse ousby, accuse miss ousby]
  find_sugden: [accuse sugden, accuse the alderman, accuse the corporation]
  sign: [sign the form, sign the verdict, sign it, sign the inquisition]
  listen: [listen carefully]
  swim: [dive, wade, row the boat, get in the boat, row to the church]
