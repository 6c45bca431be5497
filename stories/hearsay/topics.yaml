# A claim is a question with rival answers. Each answer is a topic, and `gossip` is how it sounds
# when one islander passes it to another.

claims:
  errand: [am_birder, am_inspector, am_friend, am_forger, am_surveyor, am_detective]
  davy_now: [davy_well, davy_ill, davy_coming, davy_dead]
  writer: [by_jessie, by_mowat, by_rendall, by_flett, by_erlend]

groups:
  islanders: [groat, flett, sandy, rendall, mowat, erlend]

topics:
  # Who you are

  errand:
    - my business here
    - what people say about me
    - what have you heard about me
    - who do you think I am
    - do you know why I am here
  am_birder:
    phrases: [I am here for the birds, I am a birdwatcher, I am an ornithologist, I am on holiday, I am just visiting, I am a tourist]
    spreads: true
    gossip: The stranger is here for the birds.
  am_inspector:
    phrases: [I am from the Pensions Office, I am an inspector, I am here on official business, I work for the government, I am from the Ministry of Pensions]
    spreads: true
    gossip: The stranger is from the Pensions Office.
  am_friend:
    phrases: [I am a friend of Davy's, I know Davy, I knew Davy, Davy sent me, I was in the sanatorium with Davy, I am a friend of the family]
    spreads: true
    gossip: The stranger is a friend of Davy Isbister's, from the sanatorium.
  am_forger:
    phrases: [I wrote Davy's letters, I forged the letters, I have been pretending to be Davy, I signed for his pension, I wrote the letters]
    spreads: true
    gossip: It's the stranger who has been writing Davy's letters, and signing his name.
  am_surveyor:
    phrases: [I am surveying for a rocket range, the rocket range, rockets, I am from the War Office]
    suggest: Knows(am_surveyor, player)
    spreads: true
    gossip: The stranger is measuring us for a rocket range. The birds are a blind.
  am_detective:
    phrases: [I am from Scotland Yard, Scotland Yard, I am a detective, I am with the police]
    suggest: Knows(am_detective, player)
    spreads: true
    gossip: The stranger is from Scotland Yard, about the letters.

  # How Davy is

  davy_now: [news of Davy, how is Davy, what have you heard about Davy, where is Davy now]
  davy_well:
    phrases: [Davy is getting better, Davy is well, Davy is alive, he is fine, he is on the mend, Davy is not dead]
    spreads: true
    gossip: Davy Isbister is on the mend.
  davy_ill:
    phrases: [Davy is very ill, Davy is dying, he is getting worse, he has not got long, Davy is sick]
    spreads: true
    gossip: Davy Isbister has taken a turn for the worse.
  davy_coming:
    phrases: [Davy is coming home, he is on his way home, he will be on the next steamer, Davy wants to come home]
    spreads: true
    gossip: Davy Isbister is coming home on the next steamer.
  davy_dead:
    phrases: [Davy is dead, Davy died three years ago, your son is dead, Davy has passed away]
    spreads: true
    gossip: Davy Isbister is dead.

  # Who writes as Jessie

  writer:
    - who writes Jessie's letters
    - who wrote this letter
    - who has been writing to Davy
    - who posts the letters
    - how can a dead woman write letters
  by_jessie:
    phrases: [Jessie writes the letters herself, Jessie is alive]
    suggest: false
  by_mowat:
    phrases: [Mr Mowat writes the letters, the minister wrote them, Mrs Flett says you write the letters]
    suggest: Knows(by_mowat, player)
  by_rendall:
    phrases: [Miss Rendall writes the letters, the teacher wrote them, Miss Rendall has confessed, I will have to arrest Miss Rendall]
    suggest: Knows(by_rendall, player)
  by_flett:
    phrases: [Mrs Flett writes the letters, the postmistress wrote them]
    suggest: false
  by_erlend:
    phrases: [Erlend writes the letters, his father wrote them, it was Erlend]
    suggest: Evidence
  you_wrote: [you write the letters, did you write this letter, it was you, have you been writing as Jessie, admit it]

  # What there is to ask

  jessie: [Jessie, Jessie Isbister, Mrs Isbister, Davy's mother, your wife, how did Jessie die, is Jessie dead, Jessie is dead]
  davy: [Davy, Davy Isbister, your son, Jessie's son, did you know Davy, what was Davy like]
  quarrel: [Davy's leaving, why Davy left, the quarrel, what happened between Davy and his father, why did he never come home]
  romance: [Davy and Miss Rendall, were they sweethearts, did you love him]
  promise: [Jessie's last wish, what did Jessie ask, the promise, why was Davy not told, till spring]
  money: [the postal orders, the money, Davy's pension, who cashes the postal orders, where does the money go]
  ice:
    phrases: [the ice, the day Davy went through the ice, what did Davy say when he came up, who pulled him out, the loch]
    suggest: Examined(letter)
  hat:
    phrases: [the hat, he asked about the hat, is the hat all right]
    suggest: Examined(letter)
  paper:
    phrases: [the paper, the handwriting, the capitals, copybooks, this is school paper, the pencil]
    suggest: Examined(letter)
  chair:
    phrases: [the kitchen chair, your pupils, who sits in the chair, who else do you teach]
    suggest: Visits > 0, At(school)
  literacy: [who can read and write, can Erlend write, can you write, can you read]
  register: [the register, the death certificate, was her death registered, why is there no date on the grave]
  geese: [the geese, birds, puffins, wildlife]
  island: [the island, Hearsay, who lives here, this place]
  steamer: [the steamer, when does the steamer leave]
  semicolons:
    phrases: [semicolons, Davy's letters, how did you know, who reads Davy's letters]
    suggest: Said(rendall.Davy)

  # Evidence

  witness:
    phrases: [only Erlend was at the loch, you pulled him out of the ice, only you were there]
    suggest: KnowWitness
  nails:
    phrases: [the copper nails, the money went on your boat, larch and nails]
    suggest: KnowNails
  lessons:
    phrases: [the writing lessons, Miss Rendall taught you to write, you learned to write, Erlend's lessons]
    suggest: KnowLessons
  unregistered:
    phrases: [you never registered Jessie's death, you falsified the register, you have broken the law too]
    suggest: KnowRegister

  # Things to say back

  lying: [you are lying, I don't believe you, tell me the truth, that is not what he said, what are you hiding]
  denial:
    phrases: [that is not true, I never said that, somebody misheard, she is exaggerating, it is only a rumour]
    suggest: false
  decline:
    phrases: [I would rather not say, none of your business, it is a private matter, no comment]
    suggest: false
  tall_story:
    phrases: [I am a travelling salesman, I am a journalist, I am a painter, I am a relative, I am a doctor]
    suggest: false
  doubted:
    phrases: [do you believe me, you don't believe me, why won't you trust me]
    suggest: false
  conscience:
    phrases: [should I tell Erlend the truth, was it wrong of me, what would you do in my place]
    suggest: Told(davy_dead) or Told(am_forger)
  a_word:
    phrases: [may I have a word, have you got a minute, can we talk in private, I have some questions]
    suggest: false
  hush: [keep it to yourself, don't tell anyone, can you keep a secret, this is off the record]
  bulletin: [take the news to Erlend, go and tell Erlend, spread the word, a special bulletin]
  grace:
    phrases: [give me until the steamer, I need more time]
    suggest: false
  surrender:
    phrases: [I will come quietly, arrest me]
    suggest: false
  his_words:
    phrases: [it was him, Davy said it, those were his words]
    suggest: false
  my_words:
    phrases: [it was me, I made it up, those were my words]
    suggest: false
  naming:
    phrases: ["my name is {given:text}", "call me {given:text}"]
    suggest: false

  # Commands

  hint: [hint, hints, I am stuck, what now]
  notes: [notes, notebook, what do I know]
  lies: [lies, what lies can I tell, cover stories]
  hour: [time, what time is it, look at my watch]
  everyone: [where is everyone, who is where, map]
  whereabouts: ["where is {who:islanders}", "where can I find {who:islanders}", "have you seen {who:islanders}"]
  boarding: [board the steamer, leave the island, go aboard, sail home, get on the steamer]
