# Written by `askttell teach`. You may edit the examples, and add comments.
examples:
  rescue:
    - "Do you suppose the doctor knew that the water was coming?"
    - "why was ousby in a blanket"
    - "wat happend when the doc came for u"
    - "why were you in a blanket?"
    - "madam, will you tell me how the doctor came to fetch you?"
    - "You went back for the linnet. Nobody rescues a bird from bronchitis. You had read that note."
    - "What did the doctor want with you when he knocked at ten?"
    - "Dorcas says you would not call it Providence. What would you call it?"
  note:
    - "I know about the note. Nobody is angry with you."
    - "did u tell the doc"
    - "Whatever it is, it wasn't your fault. What did Mr Lusk ask you to do?"
    - "Who else knew you had shut the valves?"
    - "bs u read it"
    - line: "did he read it"
      after: tib.Thanks
    - "Did Enoch ever get your note?"
    - "One thing more. Did Dr Frayne know you had shut the valves?"
    - "Did the doctor open the note and read it while you were there?"
    - "liar. u read the note didnt u"
  culprit:
    - line: "do you think he actually did it?"
      after: dorcas.Saul
    - "so u think saul did it?"
    - line: "u think he did it?"
      after: dorcas.Insulted
    - "Do you think he killed his father?"
    - "Sorry, I put that badly. Tell me about Saul. Do you think he could have done it?"
    - line: "do u think he did it"
      after: dorcas.Saul
    - "why would the doctor want enoch dead"
    - "did anyone have beef with enoch"
  hands:
    - line: "wat about them"
      after: dorcas.Death
    - "Did the doctor see his hands?"
    - "his hands were all cut up from trying to get out the door. im really sorry"
  culvert:
    - "wat tree"
  celia:
    - line: "wats wrong w her"
      after: lusk.Frayne
    - "so you needed the money to pay for her care"
  alibi:
    - "where he was on monday night"
    - "Don't be shy. I hear you got soaked on Monday, where had you been?"
  removals:
    - "out of how many"
    - "How many graves should there have been?"
    - "wat did enoch mean count the dead"
    - "Do you mean the dead are still down there? I thought they had been moved."
  intake:
    - "saul says nobody went up that road"
    - "The doctor tells me he was delivering Mrs Metcalfe's boy on Monday night. Is that so?"
  shore:
    - "wat were u doin at the shore"
  thanks:
    - "k thx tib ur a legend"
    - "k thx saul hang in there"
    - "Thank you. Not a word to him."
  fraud:
    - "Was your mother one of the sixty-one?"
    - "you asked me about Jem. I'm sorry, I don't think he was ever moved."
    - "What did Enoch say when you offered him half?"
    - "jem prob isnt up there sorry"
    - "shush like sand?? were there no bodys in them"
  remorse:
    - "do u even feel bad"
  comfort:
    - "I promise nobody will blame you if you tell me the truth."
    - "As His Majesty's coroner I find that Tabitha Pickersgill did the right thing."
    - "You're not in any trouble, I promise."
    - "sorry bout ur dad"
    - "You're not in any trouble, what were you supposed to do?"
    - "Your dad would have been proud of you for speaking up."
    - line: "he knew you loved him i bet"
      after: saul.Lantern
    - "its not your fault tib, it was the doctor!"
    - "I promise that nobody will be cross if you tell me the truth."
  vow:
    - "Yes, I promise I won't tell your Gran."
    - "Whatever it is, I promise I won't be angry with you."
    - "i promise its not your fault. you can tell me"
  yes:
    - line: "I certainly shall. There will always be another train."
      after: ousby.AsksPurpose
    - line: "I am afraid it must. But I shall say that you tried to warn him."
      after: lusk.AsksToBeNamed
    - line: "ya sorry dude"
      after: lusk.AsksToBeNamed
    - line: "ya id miss it idc"
      after: ousby.AsksPurpose
    - line: "yes i dont care about the train"
      after: ousby.AsksPurpose
  warned:
    - "Thank you for your honesty. How did the doctor come to know of it?"
    - "When did he tell the doctor that?"
  valves:
    - "Could someone have shut it on purpose?"
    - "That's wonderfully precise, thank you. So somebody must have shut it by hand. Who has the key?"
    - "By even steps? Do you mean that somebody shut it deliberately?"
  pipe:
    - line: "Here, it's yours."
      after: saul.Pipe
  boat:
    - "Could I take the boat out to the church?"
    - "you must be Tib. What are you doing down here?"
  saul:
    - "Were you going to let Saul hang for it?"
    - "Who is this Saul, and what was the quarrel really about?"
    - "That does sound bad. Who is Saul, and where might I find him?"
    - "And who is this Saul, that he should threaten an old man so?"
  corporation:
    - "Should I blame Lusk too, or the alderman?"
  bolt:
    - "it was the doctor. He locked Enoch in."
    - "you burned that hand on the vault door, not the car"
    - "Very well, I do say so. I believe you shut Enoch Garth in that vault and left him to drown."
  confessed:
    - "Did you never suspect him?"
    - "It was Frayne who bolted the door. He's admitted it."
    - "its guilt. he killed enoch"
    - "The doctor knew the water was coming and left him there."
  jem:
    - line: "How old was he?"
      after: dorcas.JemAfterTruth
  future:
    - "Will you lose your job over this?"
    - "Are you looking forward to leaving on Friday?"
  no_topic:
    - "Who was Mrs Dinsdale?"
  linnet:
    - "all that luggage"
  quarrel:
    - "I hear you threatened to shut him in the vault and let him drown."
    - "six witnesses heard you threaten to shut your father in that vault. Did you?"
    - "Did you really threaten to shut your father in the vault?"
    - "You must be Saul. I gather you had words with Enoch on Monday."
    - "did u rly say u would drown him"
    - "Garth? Then Enoch was family. I'm sure you didn't mean what you said at dinner."
    - "i heard u threatened to drown enoch"
    - "did he get on with his old man?"
    - "you threatened to drown your dad and now hes drowned. looks bad"
  compliment:
    - "good man"
  motor:
    - "That clears Saul, then. Whose headlamps were they?"
    - "ousby heard ur car at the church"
    - "Tell me more about those headlamps"
    - "why was ur car at the church for 3 hrs"
    - line: "wat time was early on"
      after: saul.Noticed
    - "That is curious, because Miss Ousby heard your car stop by the church at seven and stay there for three hours."
    - "Miss Ousby heard your car stop by the church at seven. What were you doing there?"
  form:
    - "Do you think it was murder or manslaughter?"
  martha:
    - "Why wouldn't he stand by his mother's stone?"
    - "and ur mum? did u move her"
    - "Is your mother buried up there?"
    - "what did he mean about you not having the face to stand by her stone"
  knocking:
    - "Did you hear anything from the church, like shouting or knocking?"
    - line: "omg that was enoch"
      after: ousby.Knocking
  finances:
    - "why did the doc need money"
  enoch:
    - "What was Enoch like as a boy?"
  frayne:
    - line: "u were right bout him"
      after: ousby.DoctorKnown
    - "Not even the doctor?"
    - "Has the doctor said anything to you since?"
    - "the doctor's manners"
    - "Did you teach him at school?"
    - "Dr Frayne has. Can you think of any reason he would lie to me?"
    - "Who did you mean by people with better manners?"
  vault:
    - "Could Enoch have got out of the vault if he'd had your note?"
    - "So he was locked in. Who had the key?"
    - "Was the vault door open or shut when you got there?"
  death:
    - "Doctor. What did Mr Garth die of, in your opinion?"
    - "wat happend to enoch"
  graves:
    - "moving the graves last summer"
  body:
    - "other marks on the body"
    - "You seem very anxious that I should not look at him. Why is that?"
  undelivered:
    - "your note never reached Enoch. The doctor took it."
  finder:
    - "Yes, so you said. Who found the poor man's body?"
    - "Mr Garth, I am very sorry about your father. I am told it was you who found him."
  tib:
    - "Don't be hard on Tib, will you?"
  flood:
    - line: "What time was that?"
      after: lusk.Flood
  hayloft:
    - line: "why was she wet"
      after: dorcas.Corporation
    - "why was the kid soaked? where had he been"
  lychgate:
    - "Tib gave you a note for Enoch on Monday. Why did you not deliver it?"
  gloves:
    - "So whoever shut the door would have a mark on their hand too?"
  ousby:
    - "what is your connection with this affair?"
  draining:
    - "Then I order you to open them."
  lusk:
    - "Who is Mr Lusk and where can I find him?"
    - "No. Where was Mr Lusk on Monday night?"
  slip:
    - line: "could i have that slip?"
      after: lusk.Named
    - line: "May I have that slip?"
      after: lusk.Named
  cart:
    - "whats in the cart"
  register:
    - "is there a register of the burials? How many people were in the churchyard?"
    - "What was his book for? He wrote asking me to count the dead."
    - 'I will come to you in a moment, Mr Lusk. why did your father write "Still here" beside all these names?'
    - "Something of mine? What can that be?"
  stealing:
    - "I think the sum is about you, isn't it? What did Mr Lusk pay you to do?"
  lantern:
    - "Could anyone have seen you up at the cemetery? Mr Lusk has a telescope, I'm told."
    - "So Saul is his son. Where was he on Monday night?"
  report:
    - "How do you know it was midnight?"
  letter:
    - 'Enoch wrote "come and count them". Count what?'
    - "So you don't believe it was an accident. What did Enoch mean about counting the dead?"
    - "Mr Garth wrote asking me to count the dead. Have you any idea what he meant?"
    - "enoch wrote me saying count the dead. whats that about"
  noticed:
    - "Did you see any lights on the road from up at the cemetery?"
  name:
    - "ok thx. who r u"
  help:
    - "how do i get him to say it tho"
  sixpence:
    - "what did mr lusk pay you to do? you wont get in trouble"
    - "what did mr lusk pay u to do"
  village:
    - "do you like living here"
  accusation:
    - "you threatened to drown Enoch Garth. Did you make good on it?"
  school:
    - line: "were you his teacher"
      after: ousby.Train
  staying:
    - "why was ur dad down in the vault anyway"
    - "In what way had Mr Garth grown strange?"
  crock:
    - "whos the bread for"
  hiding:
    - "ur hiding something. i dont think u killed him, just tell me"
    - "whats in here you dont want me to see"
    - "spit it out"
  own_health:
    - "Were you really ill that evening?"
  silence:
    - "youre lying. a witness heard the water stop at six not nine"
