id: dragon
title: The Price of a Miller's Son
intro: >-
  Nine days ago the dragon Orsolath carried off your brother Wick. You have climbed to her cave with
  forty crowns, the deeds to the family mill, and no sword. They say she loves to talk.
  Strike a bargain, and bring him home.

facts:
  player_name: morsel

topics:
  my_name: ["my name is {player_name}", "call me {player_name}"]
  brother: [where is my brother, Wick, is he alive]
  release: [let him go, I want my brother back, what is your price, can we make a deal]
  crime: [why did you take him, what did he do]
  crowns: [I have forty crowns, I can pay you, money]
  mill: [the mill, you can have the deeds]
  swap: [take me instead, I'll stay in his place]
  hoard: [your treasure, how much gold do you have]
  cup: [the silver cup, what did he steal]
  knight: [Sir Baldry, what happened to the knight]
  eating: [are you going to eat me, do you eat people, what do you eat]
  sheep: [the sheep, I can bring you mutton]
  mayor: [Mayor Crake, who sent him]
  treaty: [the treaty, what did the village promise]
  age: [how old are you]
  sister: [your sister, Vessarine, are there other dragons]
  letters: [the letters, what does Wick read to you]
  ledger: [the ledger, who counts the hoard]
  wing: [what happened to your wing, can you still fly]
  riddle: [ask me a riddle, let's play a game]
  echo: [an echo, is it an echo]
  threat: [I will kill you, I'll come back with an army, fight me]
  lizard: [you are just a big lizard, worm]
  eyes:
    phrases: [your eyes, you are going blind, can you see me]
    suggest: Knows(eyes, player)
  lonely:
    phrases: [are you lonely, you just want company]
    suggest: Said(orsolath.Blind)
  reading:
    phrases: [I will read to you, I could visit every week, we'll come back and read the letters]
    suggest: Said(orsolath.Lonely)

characters:
  orsolath:
    name: Orsolath
    aliases: [dragon, your magnificence, madam]
    pronouns: she/her
    description: Ninety feet of tarnished bronze, with one torn wing. She is looking slightly to your left.
    facts:
      temper: 0
    rules:
      Hello:
        on: hello
        once: true
        say: A visitor, and no clanking! So much nicer than the knight. What shall I call you, morsel?
      Introduced:
        tell: my_name
        say: "{player_name}. It has a pleasant crunch. You'll have come about the boy."
      Name:
        about: [name, orsolath]
        say: [Orsolath the Unabridged. My sister got the looks and I got the conversation., Still Orsolath. At my age one doesn't change.]
      Brother:
        about: brother
        say: ["In the back, with a blanket and my letters. Ask me what he did, before you look so wounded.", He is perfectly well. He complains about the mutton.]
      Release:
        about: release
        ask_for: [release, brother]
        order: release
        say: ["Make me an offer. I have a whole hoard already, so do try to be interesting.", Find out what I lack and offer me that. It is how bargaining works.]
      Crime:
        about: crime
        say: ["I caught him with my silver cup down his shirt. Tell me, did you know he was coming here?", Theft. Though I doubt it was his own idea. He smelled of the mayor's snuff.]
      Knew:
        answer: yes
        after: Crime
        say: An honest accomplice! Then you might ask who paid him.
      DidNotKnow:
        answer: no
        after: Crime
        say: No, one never does know with family. I could tell you things about my sister.
      Crowns:
        about: crowns
        say: [Forty crowns! I have more than that between my toes. Have you no property?, It would only be another line in the ledger.]
      Mill:
        about: mill
        say: ["A wooden building full of flour dust, and I sneeze fire. Sir Baldry at least offered himself.", Keep it. You will need it when the mayor puts the rents up.]
      Swap:
        about: swap
        say: How operatic. Would you truly stay here for the rest of your life?
      SwapYes:
        answer: yes
        after: Swap
        say: And then he'd climb up and offer himself for you, and I should never get any sleep. No. But can you read, I wonder?
      SwapNo:
        answer: no
        after: Swap
        say: Sensible. People should listen to their own offers more often.
      Hoard:
        about: hoard
        say: ["Two million crowns and one silver cup, when I last did the ledger.", It is lumpy and cold and it never says a word.]
      Cup:
        about: cup
        say: [Your village gave it to me to seal the treaty. Now Mayor Crake wants it back., "No cup, no treaty. That was the idea, you see."]
      Knight:
        about: knight
        say: [Sir Baldry put a lance through my wing. He came from the front at noon and I never noticed him. Odd., I didn't eat him. He keeps bees now.]
      Eating:
        about: eating
        say: ["Not since the treaty. I take sheep, which don't plead.", People taste of worry. You are quite safe while you are polite.]
      Sheep:
        about: sheep
        say: [I am owed twelve a year and the mayor has sent none. On Tuesday I pounced on a haystack., Sheep are already my due. You can't pay me with my own dinner.]
      Mayor:
        about: mayor
        say: [Crake gave your brother five shillings to rob me. He wants the treaty broken and my hill dug for tin., I knew his grandmother. She watered the milk.]
      Treaty:
        about: treaty
        say: ["Twelve sheep a year, and I burn nothing. Somebody used to come up on Sundays with the news, too.", Three hundred years I've kept it. It is the Sundays I miss.]
      Age:
        about: age
        say: [Eleven hundred. Things wear out. I no longer keep up the ledger., Five minutes older than when you last asked.]
      Sister:
        about: sister
        say: ["Vessarine, the last of us but me. She lives over the sea and sends letters in a tiny, spiteful hand.", I haven't answered her in thirty years. She thinks I am sulking.]
      Letters:
        about: letters
        say: [Thirty years of them. Wick reads them aloud because I choose to rest my eyes., He does the voices. We have only got as far as the second winter.]
        reveals: eyes
      Ledger:
        about: ledger
        say: [They make the figures so small these days. Anyone's eyes would object., Wick has offered to add it up. He thinks seven eights are fifty.]
        reveals: eyes
      Wing:
        about: wing
        say: ["It flies well enough. It is the landing, with all these trees that leap out of nowhere.", It aches before rain. Blame Sir Baldry.]
      Riddle:
        about: riddle
        order: riddle
        say: For pleasure only, then. I live in your cave, I always answer, and I never speak first. What am I?
      RiddleRight:
        answer: echo
        after: Riddle
        say: An echo, yes. Until your brother came it was all the company I had.
      RiddleWrong:
        answer: any
        after: Riddle
        say: No, no. Shout into the cave and think again, then ask me for the riddle.
      Echo:
        about: echo
        say: A dull companion. It agrees with everything.
      EyesDenied:
        about: eyes
        say: I can spot a mouse at a mile. Ask about my letters, if you must pry.
      Blind:
        about: eyes
        when: Knows(eyes, player), not Said(Blind)
        once: true
        narrate: She lowers her head. Both eyes are white as milk.
        say: Very well, I am nearly blind. I kept the boy because he can read, and because it is so quiet here.
      EyesAfter:
        about: eyes
        when: Said(Blind)
        say: You are a smudge with a nice voice. The mayor must never know.
      Lonely:
        about: lonely
        say: [Dragons are solitary. It is like lonely but with better posture., "If he goes, who will finish the letters?"]
      ReadingEarly:
        about: reading
        say: And why should I need reading to? Are you implying something?
      Reading:
        about: reading
        when: Said(Blind)
        say: Now that is an offer. Every Sunday, snow or shine, and not a word about my eyes. Do you swear it?
      Sworn:
        answer: yes
        after: Reading
        then:
          - say: Done, {player_name}. Wick! Mark our place, you're going home.
          - narrate: Your brother comes out blinking, and rather fatter than he went in.
            do: end bargain
      Unsworn:
        answer: no
        after: Reading
        say: Then he stays. There are twenty-eight years of letters to go.
      Offended:
        about: [threat, lizard, insult]
        do: temper += 1
        say: [I beg your pardon? An apology would be wise., That is twice. You will notice the cave getting warmer.]
      Furious:
        about: [threat, lizard, insult]
        when: temper >= 3
        narrate: She misses you by yards, but you are halfway down the mountain before your hat goes out.
        do: end scorched
      Sorry:
        about: sorry
        do: temper = 0
        say: Granted. Now, we were haggling.
      Flattered:
        about: [compliment, thanks]
        say: ["Oh, go on. Mention the wing.", It won't lower the price but I do enjoy it.]
      Fallback:
        about: any
        order: any
        ask_for: any
        vary: cycle
        say:
          - That reminds me of nothing at all. Shall we discuss your brother?
          - I don't get out much. Ask about the treaty, or my hoard.
          - You are wandering, {player_name}. Make me an offer, or ask for a riddle.
