# Characters, things and places are topics already; an entry here adds words for them.
# A topic with `suggest` stays out of TOPICS and completion until the player has heard of it.
# A secret is given up only to a pointed line, so some matters have two topics, the plain one first:
# noticed and heard, hiding and lying, vault and bolt, graves and removals, own_health and chest.

topics:
  # The dead and the absent

  enoch:
    - Enoch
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
    - Enoch Garth
    - his father
    - old garth
    - what can you tell me about him
    - did you know him long
  jem:
    suggest: Knows(jem, player)
    phrases: [Jem, your son, your boy, her son, little boy, diphtheria, how did jem die, what happened to jem, what happened to your son, jem's stone, jem's grave]
  martha:
    suggest: Knows(martha, player)
    phrases: [Martha, martha garth, mrs garth, enoch's wife, saul's mother, sexton's wife, martha's stone, martha's grave]
  celia:
    suggest: Knows(celia, player)
    phrases: [Mrs Frayne, your wife, doctor's wife, nursing home, harrogate, wife, his wife, what will happen to your wife now]
  corporation:
    - the Corporation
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
    - who told you to shut the valves
    - who told you to close it
    - who told you to shut them

  # What one asks a witness

  death:
    - Enoch's death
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
    - what happened to him
    - what happened that night
    - how did he drown
    - what killed him
    - did he suffer
    - did he kill himself
    - was he killed
    - do you think he was murdered
    - did somebody kill him
    - how long had he been dead
  alibi:
    - Monday night
    - monday
    - monday evening
    - ten o'clock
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
    - where were you on monday
    - where were you at seven
    - where were you at ten o'clock
    - where were you that evening
    - where he was
    - where she was
    - what happened on monday
    - can anybody confirm that
    - where were you when the flood came
    - who else was around on monday
  last_sight:
    - when did you last see Enoch
    - last seen
    - last words
    - when did you last see him
    - when did you last speak to him
    - who saw him last
    - did you see enoch on monday
    - did you see enoch that evening
    - did you see him that night
    - did you speak to enoch that day
  noticed:
    - did you notice anything odd
    - anything unusual
    - anything strange
    - what did you see
    - did you see anything
    - did you see anyone
    - what do you know
    - what did you see on monday night
    - what did you see from the tower
    - the tower
    - telescope
    - what he saw
    - what she saw
    - what he saw on monday
  heard:
    - what did you hear
    - did you hear anything
    - what did you hear on monday
    - what did you hear that night
    - what she heard on monday
    - what she heard
    - what he heard
  culprit:
    - who do you think did it
    - killer
    - murderer
    - suspects
    - enemies
    - motive
    - who did it
    - who killed him
    - who killed enoch
    - who do you suspect
    - who is to blame
    - did he have any enemies
    - who would want him dead
    - why would anyone kill him
    - who benefits from his death
    - did saul kill him
    - did the doctor kill him
    - do you think saul did it
  accusation:
    suggest: false
    phrases:
      - did you kill him
      - guilt
      - confess
      - did you kill enoch
      - did you do it
      - you killed him
      - you killed enoch
      - you did it
      - it was you
      - i accuse you
      - you are the murderer
      - why did you kill him
      - i know you killed him
      - how could you
  lying:
    suggest: false
    phrases:
      - you're lying
      - liar
      - lie
      - you lied to me
      - that's not true
      - i don't believe you
      - tell me the truth
      - admit it
      - own up
      - that's nonsense
  hiding:
    suggest: false
    phrases:
      - what are you hiding
      - you're hiding something
      - what are you afraid of
      - secret
      - what aren't you telling me
      - are you scared of something
      - why didn't you tell anyone
      - why didn't you say so
      - truth
      - who are you protecting
  private_matter:
    suggest: false
    phrases:
      - what was the private matter
      - what did you and enoch talk about
      - why did you go to see him
  comfort:
    suggest: false
    phrases:
      - it's not your fault
      - condolences
      - sympathy
      - it wasn't your fault
      - don't blame yourself
      - don't be afraid
      - don't worry
      - you can trust me
      - i believe you
      - i'm sorry for your loss
      - you're not in trouble
      - i'm sorry about your father
      - don't cry
      - i'm sorry about your dad
      - you did nothing wrong
      - nobody is going to hang you
      - it wasn't her fault
      - it wasn't his fault
      - it's not her fault
      - not your fault
      - it wasn't your fault that he died
      - you are not to blame
      - it's all right
      - you were only a child
      - i'm so sorry
      - none of this is your fault
      - you can keep the sixpence
      - you did the right thing
      - she did the right thing
      - it was the right thing
  vow:
    suggest: false
    phrases:
      - i promise
      - i swear
      - cross my heart
      - i won't tell
      - i won't tell her
      - you have my word
      - yes i promise
  no_vow:
    suggest: false
    phrases: [i can't promise, i can't promise that, i won't promise, no promises]
  confessed:
    suggest: retreat >= 2
    phrases:
      - the doctor's confession
      - the confession
      - the doctor has confessed
      - frayne confessed
      - the doctor did it
      - it was the doctor
      - the doctor killed him
      - dr frayne killed enoch
      - it was the doctor who bolted the door
      - the doctor has admitted it
      - he has admitted it
      - did you ever suspect the doctor
  stealing:
    suggest: false
    phrases: [stealing, theft, is that stealing, it isn't stealing, your sum]
  finder:
    - finding the body
    - discovery
    - tuesday
    - tuesday morning
    - who found him
    - who found the body
    - how did you find him
    - where was he found
    - his cap
    - tell me how you found your father
    - how you found him

  # The water

  flood:
    - the flood
    - water
    - flooding
    - lake
    - beck
    - river
    - why did the water come early
    - what caused the flood
    - why did the village flood
    - how fast did the water rise
    - your statement
    - what went wrong with the dam
  dam:
    suggest: false
    phrases: [the dam, reservoir, embankment, the works]
  valves:
    - the valves
    - sluice
    - sluice gates
    - valve tower
    - were the valves open
    - did you shut the valves
    - you shut the valves
    - who shut the valves
    - lusk shut the valves early
    - i think you shut them
  culvert:
    suggest: Knows(culvert, player)
    phrases:
      - the culvert
      - tree
      - timber
      - blockage
      - tunnel
      - act of god
      - was the culvert blocked
      - there was no tree
  silence:
    suggest: KnowSilence
    phrases:
      - the silence
      - roar
      - six o'clock
      - the roar stopped
      - the noise stopped at six
      - the culvert went quiet at six
      - miss ousby heard the culvert stop
  note:
    suggest: KnowNote
    phrases:
      - the note
      - warning
      - message
      - envelope
      - errand
      - lusk's note
      - did you warn him
      - did you deliver the note
      - what did you do with the note
      - who did you give the note to
      - did you read the note
      - where is the note
      - what did the note say
      - what was in the note
      - who else knew about the valves
      - who did you tell
      - did he open it
      - did you open it
      - did the doctor know about the valves
      - did enoch get your warning
      - where is the note now
      - did you tell anyone else about the water

  # The church

  church:
    suggest: false
    phrases: [the church, st oswald's, chancel, bell, steeple, church tower, vicar]
  vault:
    - the vault
    - door
    - vault door
    - vault steps
    - why was he in the vault
    - was the door open
    - why didn't he get out
    - why was enoch in the church so late
    - was the door stuck
    - key
    - who has the key to the vault
    - what was he doing in the vault
  hands:
    suggest: KnowHands
    phrases:
      - Enoch's hands
      - his hands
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
      - signs of a struggle
      - was there any sign of a struggle
      - head wound
      - did you notice any injuries
      - he was awake when he drowned
      - bump on his head
      - there wasn't a bump on his head
      - blow to the head
      - no mark on his skull
      - his knuckles
      - what is painted green
      - where did the green paint come from
  bolt:
    suggest: KnowBolt
    phrases:
      - the bolt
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
      - was the vault bolted
      - did you lock him in
      - did you shut him in
      - it was you who bolted the door
      - the doctor bolted the door
      - frayne shut him in
      - the door was bolted from outside
      - did the doctor bolt the door
  lychgate:
    suggest: KnowGate
    phrases:
      - the lych-gate
      - gate
      - seven o'clock
      - tib's story
      - tib saw you at the church
      - tib gave you the note
      - tib gave the note to the doctor
      - you were at the church
      - you were at the lych-gate at seven
      - the doctor was at the church
      - what did the doctor do then
      - tib handed you an envelope
      - tib saw you go down the vault steps
      - you were seen going down the vault steps
      - you were seen at the church at seven
      - what did the doctor do with the note
  graves:
    - the graves
    - churchyard
    - graveyard
    - burials
    - coffins
    - exhumations
    - headstones
    - gravestones
    - the dead of this parish
    - who moved the graves
    - certificates
    - shovels
    - spades
    - canvas
    - stones
    - the dead
  removals:
    suggest: false
    phrases:
      - were the graves moved
      - how many graves did you move
      - what is wrong with the dead
      - what did enoch mean about the dead
      - the boxes on the cart
      - were all the bodies really moved
  fraud:
    suggest: KnowFraud
    phrases:
      - the gravel
      - swindle
      - boxes
      - sixty-one
      - empty coffins
      - empty graves
      - the graves are empty
      - the graves were never moved
      - the coffins are full of gravel
      - you only moved sixty-one
      - the coffins are empty
      - you were stealing the grave money
      - whose idea was the gravel
      - jem isn't up there
      - jem is still down in the churchyard
      - they are still under the water
      - who told you to leave the bodies behind

  # Monday

  quarrel:
    suggest: KnowQuarrel
    phrases:
      - the quarrel
      - argument
      - row
      - fight
      - threat
      - what did you quarrel about
      - did you argue with your father
      - why did you threaten him
      - monday dinner time
      - what did saul say to him
      - did saul mean it
      - why did you say you'd shut him in
  intake:
    suggest: KnowIntake
    phrases:
      - High Intake
      - farm
      - metcalfe
      - mrs metcalfe
      - confinement
      - doctor's alibi
      - where was the doctor
      - where was the doctor on monday night
      - the doctor said he was there on monday
      - frayne's alibi
      - dr frayne's alibi
  baby:
    suggest: KnowBaby
    phrases: [the baby, birth, sunday, the baby was born on sunday, when was the baby born, you were not at the farm]
  rescue:
    suggest: KnowRescue
    phrases:
      - the rescue
      - fetching miss ousby
      - why did you fetch miss ousby
      - why did you move miss ousby
      - why did the doctor fetch you
      - why did he come for you
      - you knew the water was coming
      - how did you know about the flood
      - why did you take miss ousby to the inn
      - why did you move miss ousby that night
      - why did the doctor carry you off
      - you rescued miss ousby
      - how did you know the schoolhouse would flood
      - you got miss ousby out in time
      - abduction
  chest:
    suggest: KnowRescue
    phrases:
      - Miss Ousby's chest
      - her chest
      - bronchitis
      - pneumonia
      - there is nothing wrong with her chest
      - miss ousby was not ill
      - stethoscope
      - her health
  own_health:
    suggest: false
    phrases:
      - are you ill
      - your chest
      - is there anything wrong with your chest
      - were you sick on monday
      - your health
      - cough
      - lungs
  knocking:
    suggest: KnowKnocking
    phrases: [the knocking, banging, humming, hymn, you heard him knocking, why were you humming, loose gate]
  lantern:
    suggest: Knows(lantern, player)
    phrases:
      - the lantern
      - light
      - lamp
      - light on the hill
      - saul's alibi
      - where was saul
      - where was saul on monday night
      - lusk saw him
      - lusk saw you
      - saul is innocent
      - you are innocent
      - you are in the clear
  motor:
    - the doctor's motor
    - car
    - motor car
    - doctor's car
    - alvis
    - headlamps
    - tyres
    - ashtray
    - cigarettes
    - tarpaulin
    - where was his car parked
  money:
    - money
    - pay
    - wages
    - compensation
    - debts
    - guineas
    - bribe
    - contract
    - were you paid
    - did the doctor threaten you
    - did the doctor pay you
    - ten pounds

  # The valley

  village: [the village, skelder, valley, dale, parish, villagers, neighbours, low village]
  inn:
    suggest: false
    phrases: [fleece, pub, public house, this place]
  saturday:
    suggest: false
    phrases: [the opening, ceremony, band, lord mayor]
  future:
    suggest: false
    phrases: [plans, leaving, where will you go, what will you do now, what happens to you now, where will you live now, where will you live, where she will live now, where he will go, what she will do now, what will you do if they sack you]
  school:
    suggest: false
    phrases: [schoolhouse, lessons, pupils, teaching]
  war:
    suggest: false
    phrases: [army, france, somme, trenches]

  # Things that are mentioned in passing

  gloves:
    suggest: false
    phrases:
      - the gloves
      - your hand
      - driving gloves
      - doctor's hand
      - bruise
      - starting handle
      - why are you wearing gloves
      - what happened to your hand
      - take off your gloves
      - has anyone hurt their hand
      - who else has a mark on their hand
  blister:
    suggest: false
    phrases: [thumb, your thumb, saul's thumb, how did you get that blister]
  hayloft:
    suggest: false
    phrases: [the hayloft, loft, hay, were you really in the hayloft, why were you wet, did you see anything from the hayloft, why were you so wet when you came home]
  daisies:
    suggest: false
    phrases: [flowers, marigolds, jam jar, manger]
  navvies:
    suggest: false
    phrases: [workmen, fitters, workers, witnesses, morecambe]
  train:
    suggest: false
    phrases: [four-ten, station, railway, junction]
  blindness:
    suggest: false
    phrases: [your eyes, eyesight, hearing, your ears, are you blind]
  novels:
    suggest: false
    phrases: [middlemarch, trollope, reading aloud, fridays]
  parents:
    suggest: false
    phrases:
      - Tib's parents
      - tib's mother
      - tib's father
      - what happened to tib's parents
      - where is your mother
      - your mum
  draining:
    suggest: false
    phrases:
      - draining the valley
      - open the valves again
      - could you drain it
      - can the water be let out
      - can the rest of the graves still be moved
      - can the graves still be moved
      - draining the reservoir
      - drain the reservoir
      - what should be done about the people still in the churchyard
      - please open the valves
      - open the valves
  deserving:
    suggest: false
    phrases:
      - deserving a sweet
      - why don't you deserve one
      - you do deserve one
      - why won't you take one
  undelivered:
    suggest: false
    phrases:
      - enoch never got the note
      - he never got the note
      - the note never reached him
      - your warning never arrived
  slip:
    suggest: false
    phrases:
      - the telephone slip
      - the slip
      - what does the slip say
  sixpence:
    suggest: false
    phrases:
      - Tib's sixpence
      - the sixpence
      - who gave you the sixpence
  shilling:
    suggest: false
    phrases:
      - the shilling
      - hush money
      - why did you give tib a shilling
  finances:
    suggest: false
    phrases:
      - the doctor's money
      - is the doctor short of money
      - doctor's debts
      - his finances
      - why would the doctor need money so badly
  warned:
    suggest: false
    phrases:
      - how the doctor knew
      - how did the doctor know
      - how did the doctor know he was going to tell
      - who told the doctor
  remorse:
    suggest: false
    phrases:
      - remorse
      - are you sorry
      - do you regret it
      - do you feel guilty
  staying:
    suggest: false
    phrases:
      - why didn't he leave
      - why did he stay
      - why wouldn't he leave the village
      - did he want to die
      - was he drunk
      - was he mad
      - was he senile
      - why was he down in the vault at all
      - why did he sit in the vault
      - did enoch drink much
      - did he drink
  coaching:
    suggest: false
    phrases:
      - what did the doctor say to you
      - who told you to say that
      - those are the doctor's words
      - has the doctor been at you
  bag:
    suggest: false
    phrases:
      - the doctor's bag
      - wallet
      - breast pocket
      - where are you going
  funeral:
    suggest: false
    phrases:
      - the funeral
      - where will he be buried
      - when is the funeral
  inheritance:
    suggest: false
    phrases:
      - did he leave a will
      - who inherits
      - did enoch have any money
  police:
    suggest: false
    phrases:
      - the police
      - constable
      - trial
      - you will hang
      - you are under arrest
  liars:
    suggest: false
    phrases:
      - who is lying
      - which four
      - who are the four
  mouse:
    suggest: false
    phrases:
      - the mouse
  more:
    suggest: false
    phrases: [anything else, what else, is that all]

  # More words for people and things, and whether to suggest them

  frayne: [do you trust the doctor]
  report:
    - your report
    - your report is wrong
    - why did you lie in your report
    - why does your report mention a head injury
  player: [coroner, i am the coroner]
  register:
    suggest: Knows(register, player)
    phrases:
      - where is his book
      - did he leave anything with you
      - ticks
      - what do the ticks mean
      - what did enoch give you
      - still here
      - what does still here mean
  letter:
    - count them
    - what does the letter mean
    - why did he write to me
    - enoch wrote to me
  form:
    suggest: false
    phrases: [inquest, what should my verdict be]
  pipe:
    suggest: Has(pipe)
    phrases: [your father's pipe]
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
    phrases: [what's wrong, what's the matter, why are you upset, you look upset]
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

  yes:
    suggest: false
    phrases: [i'm afraid it will, i'm afraid it will have to, it will have to, it must, if i have to]
  no:
    suggest: false
    phrases: [it needn't, i'll leave it out, i'll keep your name out of it]
  dont_know:
    suggest: false

  # Scenery, and what the narrator takes as instructions

  window:
    suggest: false
    phrases: [view, wallpaper, walls]
  furniture:
    suggest: false
    phrases: [table, chair, settle, counter, trestle, armchair]
  hint:
    - hint
    - hints
    - clue
    - give me a hint
    - i'm stuck
    - i need a hint
    - what should i do
    - what now
    - what next
  notes: [notes, notebook, casebook, read notes, read notebook, clues, evidence, my notes]
  everyone:
    - where is everyone
    - where is everybody
    - people
  whereabouts:
    suggest: false
    phrases:
      - "where is {who:character}"
      - "where is {who:character} now"
      - "where can I find {who:character}"
      - "where might I find {who:character}"
      - "where has {who:character} gone"
      - "where has {who:character} got to"
      - "do you know where {who:character} is"
      - "I am looking for {who:character}"
      - "find {who:character}"
  verdict:
    - verdict
    - verdicts
    - give verdict
    - give my verdict
    - accuse
    - solve
    - decide
    - fill in the form
  verdict_accident:
    suggest: false
    phrases: [find misadventure, misadventure, verdict misadventure, write misadventure]
  verdict_open:
    suggest: false
    phrases: [open verdict, write open verdict]
  verdict_person:
    suggest: false
    phrases:
      - "accuse {who:character}"
      - "accuse {who:character} of murder"
      - "I accuse {who:character}"
      - "I accuse {who:character} of murder"
      - "arrest {who:character}"
      - "name {who:character}"
  verdict_sugden:
    suggest: false
    phrases: [accuse sugden, accuse the alderman, accuse the corporation]
  sign:
    suggest: finding != "blank"
    phrases: [sign the form, sign the verdict, sign it, sign the inquisition]
  search:
    suggest: false
    phrases: [search the body, search his pockets, look under the sheet, lift the sheet, search pockets, check his pockets, check the pockets, go through his pockets, pockets]
  counting:
    suggest: false
    phrases: [count the graves, count the stones, count the dead, count]
  digging:
    suggest: false
    phrases: [dig, dig up a grave, open a grave, exhume]
  drinking:
    suggest: false
    phrases: [drink the whisky, have a drink]
  listen:
    suggest: false
    phrases: [listen carefully]
  swim:
    suggest: false
    phrases: [swimming, dive, wade, row the boat, get in the boat, row to the church, row me out to the church, can you row me out to the church, take me out in the boat]
