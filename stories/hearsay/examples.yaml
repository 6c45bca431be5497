# Model-written examples: further lines that mean each topic. Players are never shown them.
examples:
  errand:
    - so what's the story on me
    - what has Sandy told you about me
    - what's being said about the stranger
    - has word of me got round
    - who did they say I was
    - did anybody mention me
    - what do the islanders think I'm doing here
    - what are they saying behind my back
    - have you been told who I am
    - what did you hear about me
    - what are people saying about me
    - has anyone been talking about me
    - heard anything about me
    - what's the word on me
    - what have they told you about me
    - do you know who I am
    - what did Mrs Flett say about me
    - what do you think I'm here for
    - what does your book say about me
    - any gossip about the stranger
  am_birder:
    - seabirds, mainly
    - I watch birds
    - oh, just the birds
    - I'm hoping to see some gannets
    - a birding trip
    - I photograph birds for a living
    - came for the seabirds
    - here to look at the geese
    - just birdwatching, nothing more
    - I'm only here to watch puffins
    - bit of a holiday
    - here for the walking and the birds
    - I've come to see the birds
    - just here for a spot of birdwatching
    - birdwatching
    - I'm studying the geese
    - I came to count the puffins
    - I'm a naturalist
    - only a day trip, to look at the seabirds
    - im here for the wildlife
    - I'm writing a book about seabirds
    - sightseeing, that's all
    - purely pleasure, I like birds
    - I'm a keen birder
  am_inspector:
    - I should say that I'm from the Pensions Office, so where does the money go
    - as it happens I am an official
    - I'm here for work, pensions business
    - I'm on government business and I need some answers
    - I told you, I'm an official
    - I'm from pensions, open the tin
    - to be honest I'm really a pensions inspector
    - I'm with the Pensions Office
    - the Pensions Office sent me
    - I've come about a pension
    - I'm a government inspector
    - official business
    - I am here to audit the postal orders
    - I'm investigating an irregularity in a naval pension
    - I'm an official, so you had better answer
    - actually I'm from the pensions
    - I represent the Ministry
    - I'm a civil servant
    - I have been sent to check the records
  am_friend:
    - we were patients together
    - I was very close to Davy
    - I'm a pal of his from the ward
    - he talked about you all, I was his friend
    - I'm a mate of Davy's
    - Davy was my best friend
    - I'm no official, I'm only Davy's friend
    - I knew your son in the sanatorium
    - you can trust me, I'm his friend
    - I shared a ward with him
    - I'm Davy's friend
    - Davy and I were on the same ward
    - I had the bed next to Davy's
    - I'm an old pal of her son's
    - I've come on Davy's behalf
    - Davy asked me to look in on his mother
    - I was a friend of your son
    - we were in hospital together
    - I'm here to visit Mrs Isbister
    - I came to see Jessie
    - honestly, I'm just a friend of Davy
    - I served with Davy in the Navy
    - line: I am
      after: rendall.Stonewalls
    - line: yes I am
      after: rendall.Stonewalls
  am_forger:
    - every letter from Davy since 1950 was mine
    - I've been answering in Davy's name
    - I took over his letters when he died
    - I pretended to be him
    - I'm the one who has been writing as Davy
    - it's me you've been writing to
    - I typed them all
    - I've been claiming his pension and sending it here
    - it was me who wrote Davy's letters
    - I've been writing to Jessie as Davy
    - the letters from Davy were mine
    - I have been signing his name for three years
    - I'm the one who typed them
    - I confess, I forged his signature
    - I've been drawing his pension
    - Davy never wrote those letters, I did
    - the semicolons are mine
    - I kept writing in his name
  am_surveyor:
    - yes, I'm here about the rockets
    - I'm surveying the island for the military
    - what rocket range
    - who said anything about rockets
  am_detective:
    - I'm a police officer
    - I'm a detective from London
    - yes, I'm from the Yard
    - what's this about Scotland Yard
  davy_now:
    - is Davy getting better
    - is he any better
    - what news of your boy
    - have you had word from him
    - how was he when you last heard
    - is Davy coming home
    - do people think Davy is well
    - what did Sandy say about Davy
    - how's Davy doing
    - any word of Davy
    - have you heard how Davy is
    - what's the latest on your son
    - is there news from the sanatorium
    - what are they saying about Davy
    - when did you last hear from Davy
    - did Sandy bring you news of Davy
    - have you heard the news about Davy
    - do you know how he is
  davy_well:
    - he's grand
    - much improved, thank you
    - he's up and walking about
    - he's putting on weight
    - never better
    - he's doing nicely
    - he's nearly cured
    - Davy's in good health
    - he's doing much better
    - Davy's on the mend
    - he is in good spirits
    - the doctors are pleased with him
    - he's recovering nicely
    - Davy is fine and sends his love
    - he's alive and well
    - no, he isn't dead
    - your son is doing well
    - he gets stronger every day
    - Davy's all right
    - he's well enough
  davy_ill:
    - he's sinking fast
    - he's in a bad way
    - they don't think he'll see Christmas
    - he has had a relapse
    - he's very weak
    - Davy is on his deathbed
    - he hasn't long left
    - poorly, I'm sorry to say
    - he's very poorly
    - Davy has taken a turn for the worse
    - I'm afraid he's failing
    - the doctors give him a few weeks
    - he's not doing well
    - Davy is gravely ill
    - he may not last the winter
    - your son is dying
    - it's bad, his lungs are going
    - he's worse
    - Davy isn't getting better
    - not good, I'm afraid
  davy_coming:
    - he's booked his passage
    - he'll be here on Saturday
    - Davy is being sent home
    - he means to come back for good
    - he's travelling up next week
    - tell everyone Davy's coming home
    - he's well enough to come home
    - he's following me on the next steamer
    - Davy's coming back to Hearsay
    - he'll be home next week
    - they're discharging him and he's coming home
    - your son is on his way
    - Davy is planning a visit
    - he's coming to see his mother
    - expect him on the next boat
    - he will be home by Christmas
    - Davy is returning to the island
    - big news, Davy's coming back
  davy_dead:
    - I'm afraid he's gone
    - we lost him in 1950
    - he died of TB
    - Davy's been gone three years
    - he never left the sanatorium alive
    - I watched him die
    - it was very peaceful at the end
    - he didn't suffer
    - he went quietly in his sleep
    - look, Davy died
    - he's dead
    - I'm sorry, Davy died
    - he passed away in the sanatorium
    - Davy has been dead for three years
    - he died in the bed next to mine
    - the truth is that Davy is gone
    - he didn't make it
    - I was with him when he died
    - your boy died in 1950
    - Davy is no longer alive
  writer:
    - so who writes them
    - I'm asking you, who is it
    - who should I ask about the letters
    - who would know about the letters
    - you know who it is, don't you
    - who else could it be
    - who has been sending these letters
    - someone is writing as Jessie, who is it
    - do you know who wrote this
    - if Jessie's dead, who is writing to Davy
    - who's behind the letters
    - who signs her name
    - who posted this on Tuesday
    - I want to know who answers Davy's letters
    - then who really writes them
    - who is pretending to be Jessie
    - any idea who the author is
    - how did she post a letter on Tuesday
    - who brings the letters in
    - line: who then
      after: [mowat.Denies, flett.Accused, groat.Accused, rendall.Stonewalls]
    - line: then who does
      after: [mowat.Denies, flett.Accused, groat.Accused, rendall.Stonewalls]
    - line: if not you, who
      after: [mowat.Denies, flett.Accused, groat.Accused, rendall.Stonewalls]
  by_jessie:
    - what do you mean, alive
    - how can she be officially alive
    - alive for official purposes
    - how can she be alive if she's buried
    - so Jessie wrote this herself
    - you're saying a dead woman writes them
    - Mr Groat says she writes them herself
  by_mowat:
    - is it the minister who writes them
    - I hear Mr Mowat is the author
    - Mrs Flett told me it was the minister
    - the minister says it isn't him
    - Mr Mowat denies writing them
    - I think the reverend wrote it
  by_rendall:
    - Miss Rendall says she wrote the letters
    - does the teacher write them
    - Thora has admitted it
    - Miss Rendall will be charged with forgery
    - the schoolteacher is taking the blame
    - I think it's Miss Rendall
    - she told me she writes them
    - Miss Rendall could go to prison for this
  by_flett:
    - does Mrs Flett write them
    - I think the postmistress is behind it
    - Ina wrote the letters
  by_erlend:
    - Erlend's been writing them, hasn't he
    - might it be Mr Isbister
    - it's the boatbuilder
    - his dad writes them
    - I reckon it's Erlend
    - you're protecting Erlend, aren't you
    - so it has to be Erlend
    - then it's his father
    - it can only be Erlend, surely
    - does Erlend write the letters
    - I think it's Davy's father
    - is it her husband
    - is it Erlend
    - Erlend is the one writing as Jessie
    - it's Mr Isbister, isn't it
    - you're covering for Erlend
    - could Erlend have written this
    - the old man wrote them
  you_wrote:
    - these are your letters
    - you're Jessie, aren't you
    - admit that you wrote it
    - you've been answering his letters
    - was it you all along
    - I think you're the writer
    - it was you who wrote them, wasn't it
    - so you are the one who writes Jessie's letters
    - I was told that you write them, is it true
    - you're the letter writer, aren't you
    - are you the one writing the letters
    - I know it's you
    - you've been writing to Davy
    - you wrote this, didn't you
    - is this your handwriting
    - you have been signing Jessie's name
    - I think you write Jessie's letters
    - own up, they're yours
    - do you write them
    - you're the one who answers Davy
    - I know you wrote them
    - you've been pretending to be your wife
    - line: asking for whom
      after: erlend.Shaken
    - line: what's that under your jersey
      after: erlend.Shaken
    - line: and who was it
      after: erlend.Collar
    - line: who has he been telling things to
      after: erlend.Collar
  jessie:
    - what can you tell me about Jessie
    - is Mrs Isbister at home
    - how long ago did she die
    - is it true that she's dead
    - what did she die of
    - was she a good woman
    - tell me about your wife
    - who was Jessie
    - tell me about Mrs Isbister
    - when did Jessie die
    - what was she like
    - where can I find Jessie Isbister
    - I heard that Jessie passed away
    - did you know Jessie well
    - what happened to Davy's mother
    - the mate says she's been dead two years
    - I'm sorry about your wife
    - do you miss her
    - where is Jessie buried
    - I'm looking for Jessie
    - line: why not
      after: groat.Friend
    - line: why isn't she receiving
      after: groat.Friend
    - line: why is it awkward
      after: flett.Friend
  davy:
    - what was he like growing up
    - tell me about Davy
    - who's Davy
    - did you teach Davy
    - was he popular here
    - do you think about him
    - is Davy your son
    - do you get on with your son
    - what do you remember of him
    - do you remember Davy
    - tell me about your son
    - what sort of boy was he
    - were you close to Davy
    - do you miss Davy
    - how well did you know Davy
    - I have news of Davy
    - I've a message from Davy
  quarrel:
    - what did you argue about
    - why did you two fall out
    - what was the row
    - why did he go away
    - why did Davy leave the island
    - did they fall out
    - what were the words with his father
    - what did Erlend say to him
    - why don't Davy and his father speak
    - what did you say to him
    - did you quarrel with your son
    - what was the argument about
    - do you regret what you said
    - line: what words
      after: flett.Davy
    - line: what about
      after: flett.Davy
    - line: what thing
      after: erlend.Quarrel
    - line: what did you say
      after: erlend.Quarrel
  promise:
    - why not just tell him
    - who decided to keep it secret
    - how long were you going to keep this up
    - what did she ask of you
    - doesn't Davy deserve to know
    - why keep the letters going
    - so the whole island knows
    - is everybody in on this
    - you've all been lying to Davy
    - you all agreed to it
    - what did she make you promise
    - why hasn't anyone told Davy she's dead
    - does Davy know that she died
    - what were her last words
    - why keep it from him
    - why the pretence
    - what was her dying wish
    - why is everyone pretending she's alive
    - line: promise what
      after: [flett.Jessie, mowat.Jessie]
    - line: what promise
      after: [flett.Jessie, mowat.Jessie]
  money:
    - where do the postal orders end up
    - who spends it
    - what becomes of his pension
    - is the money still being collected
    - who signs for the postal orders
    - tell me where the money goes
    - what's been done with Davy's money
    - who has had the cash
    - open the tin
    - about those postal orders
    - what happens to the postal orders
    - who gets the money Davy sends
    - has anybody been cashing them
    - show me the accounts
    - what's in the cocoa tin
    - what was the money spent on
    - who collects Jessie's post and the money
    - account for the pension money
    - who paid for the boat
    - I need to see the receipts
    - line: what do you mean, astray
      after: flett.Pensions
    - line: where has it gone then
      after: flett.Pensions
  ice:
    - did Davy ever fall through the ice
    - who was with him at the loch
    - who else knows that story
    - what's the story about the ice
    - did Jessie know about the ice
    - who got him out of the water
    - here's a test, what did he say after the ice
    - how would the writer know about the ice
    - tell me about Davy falling through the ice
    - what happened on the ice
    - who was there when he fell in
    - who knew about the ice
    - what did he say when they pulled him out
    - who rescued Davy
    - the letter mentions ice
    - do you remember the day he went through the ice
    - what did he say when he came up
    - who saw him go through
    - line: all right, what did he say
      after: [rendall.Confesses, rendall.StandsBy]
    - line: then what did Davy say
      after: [rendall.Confesses, rendall.StandsBy]
    - line: tell me the history
      after: mowat.Letters
    - line: what about it
      after: mowat.Letters
  hat:
    - he said is the hat all right
    - no, he asked if the hat was all right
    - wrong, it was about the hat
    - whose hat was it
    - what about the hat
    - was the hat all right
    - he didn't say mother
  paper:
    - what are the copybooks for
    - why so many copybooks
    - whose handwriting is this
    - do you recognise this writing
    - why is it in capitals
    - where does this ruled paper come from
    - this looks like a page from a copybook
    - who uses pencil
    - who buys paper like this
    - what's the pencil for
    - who prints in capitals
  chair:
    - who else comes to the school
    - who's your other pupil
    - who is it you teach at night
    - that chair's too big for Sandy
    - what goes on here in the evenings
    - who is the big chair for
    - why is there a kitchen chair
    - do you teach any adults
    - who comes here at night
    - why is the lamp lit so late
    - do you have another pupil
    - do you give evening classes
    - what about the wood shavings
    - line: what lamp
      after: [sandy.News, flett.Rendall]
    - line: tell me about the lamp
      after: [sandy.News, flett.Rendall]
  literacy:
    - I thought he couldn't sign his name
    - they say he only makes a cross
    - but he can't write, can he
    - could he have learnt to write
    - he signs with a cross, doesn't he
    - is Erlend able to write
    - did he ever learn to read
    - is he illiterate
    - can you really not write
    - who on the island can't write
    - does Erlend know his letters
    - who reads the letters to him
  register:
    - why haven't you registered her
    - as an official I must see the register
    - I'd like to inspect your records
    - is the register up to date
    - what does the register say about her
    - may I see the register
    - show me the register of deaths
    - is her death in the register
    - what's the gap in the register
    - why wasn't the death recorded
    - open the register, please
    - what's wrong with the register
    - is there a death certificate
    - why no date on the stone
    - line: I would like to see it
      after: groat.Pensions
    - line: yes I will, actually
      after: groat.Pensions
    - line: what gap
      after: sandy.News
  geese:
    - what birds do you get here
    - are the geese back
    - where's the best place to see birds
    - tell me about the geese
    - any puffins about
  island:
    - tell me about Hearsay
    - how many people live here
    - who should I talk to
    - who's who on the island
    - what's it like living here
    - who else is about
  steamer:
    - I'll be back in time for the steamer
    - I mustn't miss the boat
    - what time is the boat back
    - when is the last ferry
    - how long do I have
    - when do we sail
  semicolons:
    - you seem suspicious about the semicolons
    - perhaps he improved his punctuation
    - maybe somebody helped him with his letters
    - what's odd about semicolons
    - what about the semicolons
    - did his letters change
    - what do you mean about his spelling
    - do you suspect something
    - what did you notice in his letters
  witness:
    - you were the only one at the loch
    - only you could know what he said on the ice
    - Jessie never knew about the ice
    - the minister says you pulled him out
    - nobody else knew about the ice but you
    - you were there when he came up
  nails:
    - the postal orders bought your copper nails
    - Mrs Flett showed me the receipts
    - Davy's money paid for this boat
    - who needs copper nails
    - who ordered the larch
    - I know where the money went
    - line: who is that
      after: flett.Accounts
    - line: who has a use for them
      after: flett.Accounts
    - line: who directs it
      after: flett.Accounts
  lessons:
    - have you been teaching him
    - are you giving Erlend lessons
    - I know about the lessons
    - Miss Rendall told me she taught you
    - you've been going to the school at night
    - you sit in the kitchen chair
    - you can write, she taught you
    - did you teach Erlend to write
    - you learnt your capitals after the funeral
  unregistered:
    - you didn't register her death
    - I know about the gap in your register
    - Jessie's death was never recorded, and that's a crime
    - if you arrest me I'll report the register
    - we've both broken the law
    - you left her out of the register
  lying:
    - I know that isn't true
    - you're hiding something
    - pull the other one
    - be honest with me
    - you're fibbing
    - you know more than you're saying
    - that can't be right
    - you're shielding somebody
    - that's a lie
    - you're not telling the truth
    - I think you're covering for someone
    - you didn't write them
    - come on, the truth
    - you lied to me
    - stop pretending
    - who are you protecting
    - that's the wrong answer
    - you made that up
    - line: no you don't
      after: rendall.Confesses
    - line: I don't think you do
      after: rendall.Confesses
  denial:
    - no I'm not
    - that's nonsense
    - don't believe everything you hear
    - whoever told you that was wrong
    - I'm nothing of the kind
    - you've been misinformed
    - I'm not a policeman
    - no, I'm nothing to do with the police
    - I never told anybody that
    - that's not what I said
    - rockets? nonsense
    - I said no such thing
    - that's just gossip
    - she's got it wrong
    - there's been a misunderstanding
    - I'm not from Scotland Yard
    - there is no rocket range
    - I'm not from the Pensions Office
    - it isn't true
    - Mrs Flett made that up
    - I'm not a birdwatcher
  decline:
    - that's my own affair
    - I'd prefer not to answer
    - personal business
    - it's private
    - never you mind
  hush:
    - please don't tell his father
    - don't let Erlend hear that he's ill
    - I'd rather tell him myself
    - don't pass that on
    - please don't repeat that
    - this stays between us
    - promise you won't tell
    - don't broadcast that
    - not a word to Erlend
    - keep that quiet
    - don't tell Mr Groat
    - in confidence
  bulletin:
    - yes please, take it now
    - off you go and tell him
    - I need Erlend to hear this
    - make it a special
    - would you run over to the shed with that
    - go on, tell his dad
    - could you let Mr Isbister know that I'm Davy's friend
    - will you vouch for me to Erlend
    - would you speak to him for me
    - run and tell him for me
    - tell Mr Isbister that Davy is ill
    - can you pass that on to his father
    - how do I get Erlend to believe me
    - take it to Mr Isbister now
    - run and tell Erlend
    - please take him a special
    - can you carry a message to Erlend
    - go and give Davy's father the news
    - yes, take it to him now
    - broadcast it
    - let Erlend know
    - deliver the news to the boat shed
    - take a special to Mr Isbister
  grace:
    - let me have until six
    - just a few more hours
    - please let me finish what I came for
    - can it wait till the boat
  surrender:
    - it's a fair cop
    - take me in
    - I give myself up
    - I'm guilty
  his_words:
    - Davy told me so himself
    - yes, he said that
    - it came from him
    - that one was really his
    - he said it
    - that was Davy
    - he really did say that
    - him
    - they were his own words
    - he meant it
  my_words:
    - I'm sorry, it was me
    - I put that in myself
    - he didn't say it, I did
    - no, that was my doing
    - that was me
    - I wrote that
    - me
    - he never said it
    - I invented it
    - that was mine, I'm sorry
  yole:
    - who ordered her
    - it's meant for Davy, isn't it
    - who is the man with the bad chest
    - when will she be finished
    - who is the boat for
    - what are you building
    - that's a fine boat
    - is the boat for Davy
    - why does the seat have a back
  erlend:
    - where does Erlend fit in
    - how is Mr Isbister coping
    - what sort of man is her husband
    - does Erlend talk about Davy
    - what does he do all day
    - why is he so quiet
    - what do you make of Erlend
    - is Davy's father still alive
    - tell me about Davy's father
    - what's Erlend like
    - how has her husband taken it
    - who is Erlend
    - does Erlend know about the letters
  news:
    - what's the news
    - read me the headlines
    - any gossip
    - what's been happening
  source:
    - and who told them
    - who said so
    - where did that come from
    - who started that
    - how did you find out
    - who's your source
    - who told you
    - where did you hear that
    - says who
    - who did you get that from
    - who's been saying that
    - how do you know that
  romance:
    - were Davy and Thora courting
    - was she his girl
    - were you and Davy sweethearts
    - are you still in love with him
    - were you engaged
    - did he love her
  shed:
    - why is there a bed in here
    - do you sleep here
    - why not live in the house
  grave:
    - who looks after the grave
    - do you tend her grave
    - who sits by the grave
  tall_story:
    - I sell encyclopaedias
    - I'm a reporter from the mainland
    - I'm an artist, here to paint
    - I'm a commercial traveller
    - I'm her nephew
    - I'm a solicitor
    - I'm here to buy sheep
    - I'm a geologist
  doubted:
    - you think I'm lying
    - don't you trust me
    - you don't sound convinced
    - you have to believe me
    - why don't you believe me
  conscience:
    - do you think I did wrong
    - ought I to tell his father
    - was it wicked to go on so long
    - how do I break it to him
    - should he be told
    - should I tell Erlend
    - can I be forgiven
  a_word:
    - got a moment
    - could I speak to you alone
    - might I ask you something
    - can I ask a few questions
    - is there somewhere quiet we can talk
    - sorry to bother you
  name:
    - are you Mrs Flett
    - are you the postmistress
    - you must be the minister
    - are you Miss Rendall
    - are you Mr Isbister
    - you must be Sandy
    - are you the teacher
  rendall:
    - who is Miss Rendall
    - tell me about the schoolteacher
    - what's Thora like
    - what does the teacher get up to
  mowat:
    - tell me about the minister
    - what's Mr Mowat like
    - can the minister be trusted
  flett:
    - who is Mrs Flett
    - tell me about the postmistress
    - is Mrs Flett reliable
    - does she always exaggerate
  sandy:
    - who's the boy
    - who is that lad
    - tell me about Sandy
    - what's the boy with the tea strainer doing
  groat:
    - who's the man on the pier
    - tell me about the constable
    - what's Mr Groat like
