# Written by `askttell teach`. You may edit the examples, and add comments.
examples:
  bulletin:
    - "Could you run and tell Mr Isbister that a friend of his son's has come to see him?"
    - "How can I get Erlend to trust me, when he won't believe a stranger?"
    - "Would you be kind enough to put in a good word for me with him?"
    - "Do you ever run errands for Mr Isbister?"
  davy_dead:
    - "I'm so very sorry. He isn't coming home. He passed away three years ago, and the letters you had were from me."
  job:
    - "Are you the harbourmaster here?"
    - "Are you the harbour master here?"
  writer:
    - "so whos been writing her letters then"
    - "He still gets letters from his mother, you know. Who has been posting them?"
    - "All right, I am asking you. Who writes them?"
  steamer:
    - "Never mind. Thank you, I'll be back in time for the boat."
  register:
    - "But you're the Registrar. Why on earth did you never register her death?"
  by_erlend:
    - "Then it must be Erlend. But I was told the man can't even sign his own name."
  shed:
    - "why do you sleep out here in the shed instead of in the house?"
  davy:
    - "are you davys dad?"
  am_birder:
    - "came to see the puffins"
  semicolons:
    - "You sound as though you have your suspicions about those semicolons."
    - "you think someone else writes his letters?"
  you_wrote:
    - "Mrs Flett tells me that you are the one who writes Jessie's letters. Is that true?"
    - "I know that you've been writing to Davy in Jessie's name, Erlend. Nobody else knew about the ice."
    - "the minister already told me its you"
  am_friend:
    - "The truth is, I'm not from the Pensions at all. Davy was the best friend I ever had."
    - "cant a guy be both? davy's mate who likes birds"
    - "fine. im his friend, forget the birds"
    - "You may strike out the birds. I really am his friend"
    - "But I am his friend. You heard Sandy announce it yourself."
  hush:
    - "Please don't tell his father that he's ill. I would rather do it myself."
    - "Please do not tell Mr Groat what I said about the Pensions Office."
  promise:
    - line: "we?? so youre all in on it"
      after: flett.Promise
  my_words:
    - "Those were my words, Erlend. But I believe he would have said them if he'd had the time."
  yole:
    - line: "its for davy isnt it"
      after: erlend.Boat
    - "an order from who"
  romance:
    - "ooh were he and thora a thing?"
    - "Are you still waiting for him?"
  am_inspector:
    - "birds are just my hobby, im here for work"
  tall_story:
    - "im davy's cousin"
    - "im a russian spy"
  denial:
    - "the kid heard wrong"
  literacy:
    - "flett said erlend can't write tho"
  lessons:
    - "have you been teaching any grown men to write?"
    - "why cover for him?"
  davy_well:
    - "He was quite comfortable when I last saw him."
