# Written by `askttell teach`. You may edit the examples, and add comments.
examples:
  job:
    - "Who taught you the trade?"
    - "wat u makin"
    - line: "u like it?"
      after: bob.Work
    - "What's the best thing you've ever made?"
    - "Then tell me how you came to be a blacksmith."
    - "hinges"
    - "ploughs"
    - "Fair enough. What sort of hammer do you use?"
    - line: "his work"
      after: bob.Shrug
    - "how do i get to be a blacksmith"
    - "fine hows work"
    - "Thanks, I'll remember. Do you ever get a day off?"
    - line: "teach meee"
      after: bob.Work
  marta:
    - line: "are you in love with her?"
      after: bob.Marta
    - "okay, have you ever asked marta out?"
    - "ooo u like her"
    - "does marta know about the spoons?"
    - "Come now, you can tell an old man. Are you in love with Marta?"
    - "Would Marta not like to hear from you? She may be lonely too."
    - line: "Anyone else after her?"
      after: bob.Daunted
    - "I think she'd be lucky to have you."
    - "is the bakery open now"
  town:
    - "have you lived here all your life?"
    - "does anything exciting ever happen here?"
    - "bob from boberton?? is it named after you"
  how_are_you:
    - "sup bob"
  goose:
    - line: "why"
      after: bob.Goose
    - "Does the Mayor ever come by the forge?"
    - line: "And does His Honour govern wisely?"
      after: bob.Goose
    - line: "can i meet him"
      after: bob.Shrug
  no_topic:
    - line: "how u kno that"
      after: bob.Money
    - line: "Who told you that?"
      after: bob.Weather
    - "Would you hold it for me until I have been to the bank?"
    - "Nails, you say? How many have I in my boots, then?"
    - "What do you do when you're not working?"
    - "thats a lot of bobs. have you ever been in a fight"
    - "do you get dragons round here"
    - "can i have a go with the hammer"
  spoons:
    - line: "omg theyre all for her?"
      after: bob.Spoons
    - line: "Why isn't any of them good enough?"
      after: bob.Confession
    - "Why don't you simply take Marta one of the spoons?"
    - "How much would you charge for a spoon?"
    - "They all look perfectly good to me. What is wrong with them?"
    - "One spoon, and you forged a barrelful? Why, man, you're in love with her!"
    - line: "The spoons are for her, aren't they?"
      after: bob.Marta
    - line: "Show me one."
      after: bob.Daunted
  thanks:
    - "Thanks for the sword, and for the chat."
    - "I have kept you from your work long enough. Thank you for the company."
    - "My thanks, good smith. You are a prince among men."
  bell:
    - "Why never mend it, if it only takes a day?"
    - "Thub! I should dearly like to hear that."
    - line: "Knew what?"
      after: bob.Bell
  no:
    - line: "No. Keep quiet about it."
      after: bob.Confession
    - line: "maybe wait a bit. what are you afraid of?"
      after: bob.Confession
    - line: "not yet. maybe bring her some flowers first"
      after: bob.Confession
    - line: "maybe wait until the rain stops"
      after: bob.Confession
    - line: "hmm nah maybe wait a bit"
      after: bob.Confession
  weapons:
    - "As you wish. Do you ever make swords?"
    - "armour"
    - "do you have any swords for sale?"
    - "Weapons, then! Have you a blade fit for a wandering hero?"
    - "who were all the swords for?"
    - "do you have any swords"
    - "do you sell sheilds"
    - "why did everyone stop buying swords"
    - "Weapons it is! I've never owned a sword, but yours look beautiful."
  yes:
    - line: "We have a deal. Here are your fifteen crowns."
      after: bob.Offer
    - line: "Yes, we do, thank you!"
      after: bob.TooPoor
  buying:
    - "We have a deal. I'll take the sword."
    - "You can hit nails with a hammer, surely! Anyway, I'll pay you the twelve crowns."
    - "I'd like to buy that sword, if you can bear to part with it."
    - "So is the sword mine now?"
  courage:
    - "Before I go, shall I carry one of those spoons to Marta for you?"
    - "Would you like me to talk to her for you?"
    - "Mostly Marta, eh? You ought to tell her how you feel."
    - "u should just ask marta out"
    - "why dont you write her a note if your shy"
    - "go on then go tell marta you like her"
    - line: "wats the worst that could happen"
      after: bob.Confession
  sword:
    - line: "Has she a name?"
      after: bob.Shrug
    - "how to look after the sword"
    - "what's a sword like that made of?"
  horseshoe:
    - "Behold! Old iron, off a king's own charger."
  identity:
    - "master smith! Might a sodden traveller know your name?"
  sorry:
    - "sorry, didn't mean to pry"
  weather:
    - "Sorry to barge in, it's absolutely pouring out. Do you mind if I wait here?"
