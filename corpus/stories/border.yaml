id: border
title: The Last Crossing at Velna
intro: >-
  You are a piano tuner, and your father is dying in Dolna, nine miles beyond this hut. Your visa ran out
  yesterday. The barrier closes at midnight, and you need a stamp from Inspector Kadlec, who has not yet looked up.
  A young private is feeding the stove. You have your passport, a telegram, a tuning fork and some cigarettes.
facts:
  player_name: traveller
  suspicion: 0
things:
  passport: {aliases: [papers, documents], description: "The visa expired on the 13th. Somebody has turned the 3 into an 8.", at: player}
  telegram: {aliases: [wire], description: "FATHER SINKING. COME AT ONCE. BRING THE A. MARTA.", at: player}
  fork: {name: a tuning fork, description: "Your father's. It gives a perfect A.", at: player}
  cigarettes: {aliases: [smokes, tobacco], description: "Foreign, and nearly a full packet.", at: player}
  stamp: {name: the rubber stamp, description: "ADMITTED, backwards.", at: kadlec}
topics:
  crossing: [can I cross, please let me through, will you stamp my passport]
  visa: [what is wrong with my papers, the visa, it only expired yesterday]
  ink: [the date, what about the ink]
  father: [my father is dying, I'm visiting my family, I need to see my father]
  trade: [I am a piano tuner, I'm here on business]
  marta: [Marta is my sister, who sent the telegram]
  code: [it's not a code, the A is a musical note]
  delay: [my train was late, the line was blocked by snow]
  consulate: [can I get a new visa, I want to call the consulate]
  regulations: [what are the rules, is there any exception]
  article:
    phrases: [Article Nineteen, I request compassionate passage, emergency permit]
    suggest: Knows(article, player)
  colonel: [I want to speak to your superior, the Colonel]
  midnight: [when does the border close, what happens at midnight]
  detention: [am I under arrest, what will happen to me, the back room]
  smugglers: [who are you looking for, the smugglers]
  river: [is there another way across, the river]
  war: [the war, why is the border here]
  service: [how long have you worked here, do you like your job]
  family: [do you have a family, what if it were your father]
  mother:
    phrases: [the inspector's mother, what happened last winter]
    suggest: Knows(mother, player)
  piano: [the piano, I could tune it for you]
  stove: [it's cold in here]
  declare: [I have nothing to declare, search my bag]
  bribe: [I can pay, perhaps there is a fee, I'll give you fifty crowns]
  abuse: [you're heartless, you petty bureaucrat, this is ridiculous]
  denial: [I never touched it, it must be a clerical error]
  confess:
    phrases: [I changed the date, I forged it, I lied, I altered the visa myself]
    suggest: false
  my_name: ["my name is {player_name}", "I am called {player_name}"]
characters:
  kadlec:
    name: Inspector Kadlec
    aliases: [inspector, officer, madam]
    pronouns: she/her
    description: Grey tunic, grey eyes, and a black band on one sleeve.
    facts: {honest: false, proof: false}
    rules:
      Hello: {on: hello, once: true, say: "Papers on the desk. Name?"}
      Named: {tell: my_name, say: "{player_name}. And the purpose of your journey?"}
      Purpose: {answer: any, after: Named, say: "I shall write 'personal'. Anything personal needs a document. Passport first."}
      Passport:
        show: passport
        give: passport
        about: [passport, ink]
        say: Valid until the eighteenth, in two colours of ink. Did you alter this date?
        insist: I asked you a question. Did you alter the date, yes or no?
      Admitted:
        answer: [yes, confess]
        after: Passport
        do: honest = true
        say: "That is two years in prison, and the first true thing I have heard today. Tell me what was worth it."
      Denied:
        answer: [no, denial]
        after: Passport
        do: suspicion += 1
        say: "Then the consulate has taken to using a leaky pen. You may wish to correct that statement before midnight."
      Settled: {show: passport, give: passport, about: [passport, ink, confess], when: honest, say: "We have dealt with the ink. What remains is the regulations."}
      Confess: {about: confess, do: honest = true, say: "Yes, and badly. Thank you. Now we can discuss the regulations."}
      Denial: {about: denial, say: "Everyone in the back room said the same."}
      Crossing: {about: [crossing, stamp], order: crossing, ask_for: stamp, say: ["Not on that visa.", "The regulations have not changed since you last asked."]}
      Visa: {about: visa, say: ["A visa is like an egg: good, or not good. And I have a question about the ink.", "Renewals are a matter for the consulate."]}
      Father:
        about: father
        priority: 1
        say: ["I have had four dying fathers this week, and two were smugglers. Have you anything in writing?", "I did hear you. I am not made of wood."]
      Telegram:
        show: telegram
        give: telegram
        about: telegram
        do: proof = true
        say: ["The postmark is genuine. But who is Marta, and 'bring the A' looks very like a code.", "I have read it. It is short, as they always are."]
      Marta: {about: marta, say: ["A sister. The one who stayed behind after the war, and does the nursing.", "She might have wired sooner."]}
      Code:
        about: [code, fork]
        show: fork
        say: ["So he wants to hear it once more. Hm. The piano in the back room has not had an A for years.", "Put it away, please. It carries."]
      Trade: {about: trade, say: ["A tuner. The last one had forty watches in his tool case.", "Then you will have a tuning fork to show me."]}
      Piano: {about: piano, say: ["It was my mother's. It is stored here, and it is not played.", "No. But it was civil of you to notice it."]}
      Delay: {about: delay, say: ["The Ministry does not recognise snow.", "You may complain to the railway, or to the Colonel. Neither replies."]}
      Consulate: {about: consulate, say: ["It opens on Monday, and takes six weeks.", "The telephone goes only to the Colonel."]}
      Rules:
        about: [regulations, miko]
        say: ["There are forty articles, and I am forbidden to suggest one. Private Miko is learning them for his examination.", "An applicant must cite the article by number."]
      Colonel: {about: colonel, say: ["The Colonel is at dinner. When interrupted, he favours detention.", "Believe me, you prefer me."]}
      Midnight: {about: midnight, say: ["The barrier comes down until the thaw. People then think of the river.", "It is nearer than when you last asked."]}
      Detention: {about: detention, say: ["Not yet. The back room has a bench, a bucket and a piano.", "That depends on your answers."]}
      Smugglers: {about: [smugglers, declare], say: ["Watches, coffee and cigarettes, mostly. Are you carrying any tobacco?", "Once more, for the form: any tobacco?"]}
      Declared: {answer: yes, after: Smugglers, say: "One packet is permitted. Keep it away from Private Miko."}
      Undeclared: {answer: no, after: Smugglers, do: suspicion += 1, say: "Your left pocket is remarkably square."}
      River: {about: river, say: ["The ice holds as far as the middle. I fill in those forms too.", "Do not."]}
      War:
        about: [war, service]
        say: ["Twenty-two years, ever since the war drew a line through the parish. My own family was on the other side.", "Somebody worse would do it otherwise."]
      Family: {about: [family, mother], say: ["I had a mother until last winter. I ask the questions here.", "Four miles, it was. I was on duty."]}
      Bribe: {about: bribe, give: cigarettes, do: suspicion += 1, say: ["I shall assume that was a cough.", "That one I am writing down."]}
      Offended: {about: [abuse, insult], do: suspicion += 1, say: ["You will stand behind the line and address me as Inspector.", "Go on. I have a whole page left."]}
      NotYet: {about: article, say: "Article Nineteen requires written proof and a truthful applicant. Show me both."}
      Granted:
        about: article
        when: honest, proof
        say: Seventy-two hours, on my signature. If you are late, I lose my post. Will you come back?
      Promise:
        answer: yes
        after: Granted
        do: end admitted
        narrate: "She upsets the inkwell over the forged date, and stamps the page beside it. 'Run,' she says. 'There is a milk lorry.'"
      NoPromise: {answer: no, after: Granted, say: "There is such a thing as too truthful. Cite the article again when you have thought."}
      Arrest: {on: turn, when: suspicion >= 6, do: end detained, say: "Enough. Private, the back room."}
      Shrug: {about: any, vary: cycle, say: ["There is no box for that. There is a box for the purpose of your journey.", "Let us keep to your visa."]}
  miko:
    name: Private Miko
    aliases: [private, soldier, guard, boy]
    pronouns: he/him
    description: Nineteen, in a greatcoat meant for someone of thirty.
    facts: {friendly: false}
    rules:
      Stove: {about: stove, say: ["We're burning last year's applications. I'd be warmer with a cigarette.", "We're up to the letter K."]}
      Smoke: {give: cigarettes, do: "give cigarettes to miko, friendly = true", say: "Real ones! Go on, test me on the regulations. Or ask about her, but quietly."}
      Wants: {about: cigarettes, show: cigarettes, say: "We're not allowed to ask. We're allowed to be given."}
      Rules: {about: [regulations, crossing, visa, father], say: "There's something for cases like yours, but I can't think without a smoke."}
      Tip:
        about: [regulations, crossing, visa, father, article]
        when: friendly
        reveals: article
        say: ["Article Nineteen, compassionate passage. You have to ask her for it by name.", "Nineteen. And own up about the ink first."]
      Boss: {about: [kadlec, mother, piano], say: "She's fair. She's not been the same since last winter, that's all I'll say."}
      Secret:
        about: [kadlec, mother]
        when: friendly
        once: true
        reveals: mother
        say: "Her mother died just over the river, and the Colonel wouldn't sign a pass. She stamped other people's all night."
      River: {about: [river, smugglers], say: ["Don't. I'm meant to shoot, and I might hit you by accident.", "We found one in April."]}
      Home: {about: [family, service, war], say: ["Five months. I'm a beekeeper really.", "Mum sends socks. The Colonel keeps them."]}
      Shrug: {about: any, say: "Better ask the Inspector. I only do the stove."}
