id: startup
title: Stealth Mode
intro: >-
  You run operations at Parsnip, maker of a talking fridge. Last night the secret demo turned up on TechGobble,
  and the board meets at noon. Priya the CEO, Marcus from sales and Jo the engineer are in the office.
  Find out who leaked it, and get them to admit it.
facts:
  player_name: Ops
  offended: false
topics:
  leak: [who leaked the demo, what happened, the leak]
  demo: [the demo, what was in the video]
  product: [the fridge, what does Parsnip make]
  alibi: [where were you last night, when did you leave]
  access: [who had access, who knew the password]
  logs: [the server logs, who downloaded the file]
  article: [TechGobble, have you read the article]
  reporter: [who is Dana Voss, the journalist]
  board: [the board meeting, the investors]
  runway: [how much money is left, are we going broke]
  layoffs: [is anyone getting fired, layoffs]
  rival: [Coolio Labs, our competitors]
  interview: [are you looking for another job, your job interview]
  equity: [stock options]
  intern: [the intern, where is Kevin]
  tablet: [the iPad, who borrowed the tablet]
  karaoke: [karaoke night, who went to the bar]
  plant: [the plant in the video, whose fern is that]
  preorders: [the waiting list, how many preorders are there]
  coffee: [want a coffee, the espresso machine]
  my_name: ["my name is {player_name}", "call me {player_name}"]
  amnesty: [I won't tell anyone, I can protect you, this is off the record]
  threat: [I will have you fired, I am calling the lawyers]
  my_fault: [I leaked it, it was me]
  accuse: [you leaked the demo, it was you, did you do it, admit it]
  faked: {phrases: [is the demo fake, who does the voice], suggest: false}
  stunt: {phrases: [it was a publicity stunt, you wanted the publicity], suggest: false}
characters:
  priya:
    name: Priya
    aliases: [CEO, boss, Ms Raman, founder]
    pronouns: she/her
    rules:
      Hello:
        on: hello
        once: true
        say: Walk with me. Not literally. Remind me of your name?
      Named:
        tell: my_name
        say: "{player_name}. I knew that. Bring me something for the board."
      Leak:
        about: [leak, demo, access]
        say: ["Ninety seconds of our future, on TechGobble. Only Jo, Marcus and the intern had the password.", "And me, technically. Don't waste time on the logs."]
      Product:
        about: [product, faked]
        say: ["It's a food relationship platform. Look at the preorders.", "The voice is aspirationally real."]
      Alibi:
        about: [alibi, karaoke]
        say: ["I skipped karaoke and did the board deck at home. Just me and my houseplants.", "At home. Staring at our runway."]
      Press:
        about: [article, reporter]
        say: ["Dana Voss. I barely know her. She did spell my name right.", "Front page, though. You can't buy that."]
      Money:
        about: [board, runway, layoffs, equity]
        say: ["Five weeks of cash. The investors wanted buzz by today, or layoffs.", "Coolio Labs raised forty million. For a drawer."]
      Preorders:
        about: [preorders, rival]
        say: ["Twelve thousand sign-ups overnight! Coolio must be sick. Tragic, obviously.", "Thirteen thousand now. Not that I'm checking."]
      Cagey:
        about: [tablet, logs, plant]
        say: ["Everybody borrows the iPad, and everybody has a fern. Have you talked to Marcus?", "I feel we're in the weeds."]
      Intern:
        about: intern
        say: ["Kevin would be a very tidy answer for the board.", "He's young. He'd bounce back."]
      Martyr:
        tell: my_fault
        say: That's sweet, but no, you didn't. I mean, I assume.
      Deny:
        about: [accuse, stunt]
        say: Leak my own demo? Come back with data. Jo loves data, and Marcus never stops talking.
      Confess:
        about: [accuse, stunt]
        when: Said(jo.Trace), Said(marcus.Saw)
        say: Fine. I sent it to Dana. It was that or sack you all on Friday. Are you going to tell the board?
        insist: They're in the lift, {player_name}. Will you tell them, yes or no?
      Told:
        answer: yes
        after: Confess
        do: end honest
        narrate: The board hears you out, thanks you gravely, and doubles her funding. At least Kevin keeps his job.
      Hushed:
        answer: no
        after: Confess
        do: end promoted
        narrate: The leak is blamed on sophisticated hackers. By two o'clock you are Vice President of Trust.
      Fallback:
        about: any
        vary: cycle
        say: ["Let's park that. The leak, please.", "Love it. Will it help with the board?"]
  marcus:
    name: Marcus
    aliases: [sales guy, Mr Bell]
    pronouns: he/him
    rules:
      Leak:
        about: [leak, demo, access, article]
        say: ["Brutal, chief. And great for preorders. The password's on a sticky note on the iPad, so take your pick.", "Ask Jo why that fridge sounds so familiar."]
      Alibi:
        about: [alibi, karaoke]
        say: ["Karaoke with Kevin until one. I stepped out at nine for, uh, a call.", "Okay, the call was with Coolio Labs. It's not what you think."]
      Rival:
        about: [rival, interview]
        say: ["It was a job interview. They have dental. Don't tell Priya.", "They asked about the demo and I said nothing. First time in my life."]
      Reporter:
        about: reporter
        say: ["Dana never returns my calls. She was Priya's college roommate, you know.", "They do brunch."]
      Money:
        about: [runway, layoffs, equity, board, preorders, product]
        say: ["I've sold nine hundred fridges that don't exist, and I'm paid in options. A man starts taking interviews.", "Funny how the buzz came just in time for the board."]
      Intern:
        about: intern
        say: ["Home with no voice. The kid did four hours of ABBA.", "He never touched the iPad. I saw who did."]
      Tablet:
        about: tablet
        say: I might have seen it leave. But I've got a mortgage, chief. Is this off the record?
      Saw:
        answer: [yes, amnesty]
        after: Tablet
        say: Priya put it in her gym bag at seven. She doesn't go to the gym. Get Jo to check the logs.
      OnRecord:
        answer: no
        after: Tablet
        say: Then I've never heard of an iPad.
      Amnesty:
        about: amnesty
        say: Appreciate it. Ask me about the iPad, then.
      Deny:
        about: [accuse, threat]
        say: ["Whoa. Forty people watched me sing Purple Rain.", "Go ahead, I've got an interview lined up."]
      Fallback:
        about: any
        vary: cycle
        say: ["Not my vertical, chief. Ask me about karaoke.", "Great question. Jo would know."]
  jo:
    name: Jo
    aliases: [engineer, Dr Okafor, developer]
    pronouns: they/them
    rules:
      Leak:
        about: [leak, access]
        say: ["Four people had access. I don't guess, I read logs.", "Logs. Still there. Still unread."]
      Demo:
        about: [demo, product, article]
        say: ["Someone filmed it playing on a screen. There's a plant in the corner of the shot.", "Nice voice, that fridge. Very lifelike. Don't ask."]
      Alibi:
        about: [alibi, karaoke]
        say: ["Here till three, fixing the voice. Only the espresso machine can confirm.", "I don't sing. I'm hoarse enough from the demo."]
      Logs:
        about: [logs, tablet]
        say: ["One download, 11:52, to the office iPad. I could trace where it was, if I'd had any coffee.", "Coffee, then trace."]
      Coffee:
        about: coffee
        say: ["Oat flat white. You're my favourite non-engineer. Ask me about the logs now.", "Any more and I'll see through time."]
      Trace:
        about: [logs, tablet]
        when: Said(Coffee)
        say: ["The iPad was on a network called RamanHome. That's Priya's surname. Ask yourself who needed publicity.", "RamanHome, 11:52. Marcus may have seen it leave."]
      Plant:
        about: plant
        say: ["A real fern. All ours are plastic, so it was filmed at someone's home.", "I've seen it before, behind somebody on a video call."]
      Faked:
        about: faked
        once: true
        say: It's me. I'm behind the fridge with a microphone. Why would I want the world looking at that?
      FakedAgain:
        about: faked
        say: It'll work by March. Keep your voice down.
      Offended:
        about: [accuse, threat, insult]
        do: offended = true
        say: Three years of weekends, and I get that? Apologise, or read your own logs.
      Sulk:
        about: any
        when: offended
        priority: 1
        narrate: Jo's headphones stay on. A sticky note on them says SAY SORRY.
      Sorry:
        about: sorry
        priority: 2
        do: offended = false
        say: Ticket closed. What do you need?
      Fallback:
        about: any
        vary: cycle
        say: ["Out of scope. I can do the demo or the logs.", "Sounds like a Marcus question."]
