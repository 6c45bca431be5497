id: bakeoff
title: Salt in the Sponge
intro: >-
  The Nether Pudding village show, twenty minutes before the prizes. Somebody has ruined your Victoria
  sponge with salt. In the tent are Mrs Thrupp, the reigning champion; Reverend Moss, the judge; and
  Dilly, who does the teas. Find out who did it, and get them to own up.

facts:
  jam_kind: jam

start: tent
places:
  tent:
    name: The baking tent
    description: Hot canvas, trestle tables and a muttering tea urn.

things:
  sponge: {name: your sponge, aliases: [my cake, cake], description: Golden and glittering with salt., at: player}
  shaker: {name: a sugar shaker, aliases: [sifter], description: It is full of salt. There is a violet smear on the lid., at: tent}
  glove: {name: a lilac glove, description: A lady's glove. It smells of parma violets., at: tent}
  receipt: {name: a crumpled receipt, aliases: [paper], description: "Harbottle's Bakery. One gateau, plain box.", at: tent}

topics:
  sabotage: [who ruined my cake, somebody put salt in my sponge, did you see anything]
  salt: [the salt, where did the salt come from]
  alibi: [where were you at noon, did you leave the tent]
  parade: [the dog parade, what happened at noon]
  trophy: [the Golden Whisk, who is going to win, the prize]
  gateau: [Mrs Thrupp's gateau, what did you bake]
  recipe: [my grandmother's recipe, what is your secret ingredient]
  contest_rules: [what are the rules, rule nine]
  rebake: [can I bake another one, give me a second chance, I need more time]
  last_year: [what happened last year, the custard incident]
  major: [Major Finch, who came second]
  urn: [the urn, can I have a cup of tea]
  violets: [parma violets, who eats violet sweets]
  roof: [the church roof, who gave the donation]
  bribe: [I'll make it worth your while, I can give you ten pounds]
  hands: [what is wrong with your hands, arthritis]
  my_jam: ["I used {jam_kind} jam", "it is {jam_kind} jam"]
  accuse: [you did it, you salted my cake, was it you, I accuse you]
  blame_thrupp: [Mrs Thrupp did it, I think it was Mrs Thrupp]
  van:
    phrases: [the white van, Harbottle's bakery]
    suggest: Knows(van, player)
  bought:
    phrases: [you bought your cake, the gateau came from a shop]
    suggest: Said(dilly.Van)

characters:
  thrupp:
    name: Mrs Thrupp
    aliases: [Enid, Thrupp, champion]
    pronouns: she/her
    at: tent
    description: Lilac from hat to shoes. She keeps her hands behind her handbag.
    rules:
      Hello: {on: hello, once: true, say: I heard about your little sponge. Such a shame.}
      Sabotage:
        about: [sabotage, salt, sponge]
        show: sponge
        say: [Beginners do muddle their jars. Or try Major Finch. After last year I'd put nothing past him., "I was nowhere near it at noon, dear."]
      Alibi:
        about: [alibi, parade]
        say: ["At the dog parade, start to finish. The spaniel won, I believe.", A spaniel or something like one. Ask the vicar.]
      Trophy:
        about: trophy
        say: [Eleven years the Golden Whisk has been on my mantelpiece. My gateau will make it twelve., Since Harold died it is the only thing I polish.]
      Gateau:
        about: [gateau, recipe]
        say: ["Five layers, all piped with my own hands. I hear your grandmother's recipe was rather good too.", I never discuss my methods.]
      Hands:
        about: hands
        say: [A little stiff in the damp. It is why I wear gloves., I can hold a whisk perfectly well.]
      Major:
        about: [major, last_year]
        say: [He came second and said things about my custard. The vicar had to add rule nine., A bitter man with a soggy base.]
      Roof: {about: roof, say: One gives what one can. It has nothing to do with the judging.}
      Glove:
        about: [glove, violets, shaker]
        show: [glove, shaker]
        say: [Half the county wears lilac and likes a parma violet., I may have dropped something earlier. Much earlier.]
      Van:
        about: [van, receipt, bought]
        show: receipt
        say: [I have never set foot in Harbottle's. Has that girl been talking?, Do lower your voice.]
      Offended:
        about: [accuse, blame_thrupp, insult, bribe]
        say: [How dare you! I am President of the Institute. Come back with a witness., I shall be writing to your mother.]
      Confession:
        about: [accuse, blame_thrupp, bought]
        when: Said(dilly.Van), Said(dilly.Witness), Has(receipt, player)
        say: My hands have gone, so I bought mine. Then I saw yours, and it was better even than Harbottle's, and I salted it. Will you tell the vicar?
      Exposed:
        answer: yes
        after: Confession
        narrate: She tells him herself, chin up. You win the Golden Whisk, and it is heavier than you expected.
        do: end justice
      Spared:
        answer: no
        after: Confession
        narrate: She quietly withdraws her gateau. Next year you enter together, with her recipes and your hands.
        do: end partners
      Fallback: {about: any, show: any, give: any, say: I really couldn't say. Have you admired my gateau?}

  moss:
    name: Reverend Moss
    aliases: [vicar, judge, reverend, Moss]
    pronouns: he/him
    at: tent
    description: A long, worried man on his third glass of water.
    rules:
      Sabotage:
        about: [sabotage, salt, shaker]
        show: shaker
        say: [It was sound at eleven. I stole a crumb. It must have happened during the dog parade., Dilly stayed with the urn. Do ask her gently.]
      Sponge:
        about: [sponge, recipe]
        show: sponge
        give: sponge
        say: Under the salt, the best I've met since your grandmother's. What jam did you use?
      Jam: {answer: my_jam, after: Sponge, say: "Ah, {jam_kind}! It would have had the Golden Whisk, you know."}
      JamOther: {answer: any, after: Sponge, say: "Well, it deserved better. It might have had the Golden Whisk."}
      Alibi:
        about: [alibi, parade]
        say: [I was blessing the dogs. A ferret won. I didn't see Mrs Thrupp and her hat is hard to miss., A ferret. There was nothing against it in the rules.]
      Rules:
        about: contest_rules
        say: ["All entries home-made, and no second bakes. Rule nine forbids throwing, after last year.", A cheat is disqualified. But I should need a confession.]
      Rebake:
        about: rebake
        ask_for: rebake
        say: [The rules forbid it. If sabotage were proved I could judge on the crumb., I am sorry. Even Lazarus needed special permission.]
      LastYear:
        about: [last_year, major]
        say: [Major Finch threw a custard tart. But he has been in Portugal since May., It is still on my surplice.]
      Trophy:
        about: [trophy, gateau, thrupp]
        say: [Her gateau is almost professional. And she has been so good about the church roof., Remarkable piping. Especially with those poor hands.]
      Roof:
        about: roof
        say: [Five hundred pounds from Mrs Thrupp. It doesn't sway me. It merely keeps me dry., I do wish she had given it after the show.]
      Offended: {about: [accuse, bribe, insult], say: I am a clergyman! And I was the one who had to eat it.}
      Blame:
        about: [blame_thrupp, bought, receipt, glove, van]
        show: [receipt, glove]
        say: ["Oh dear. Find a witness, hang on to any paperwork, and put it to her face.", I must hear it from her.]
      Fallback: {about: any, show: any, give: any, say: "That is a mystery, and not my sort. I can tell you the rules."}

  dilly:
    name: Dilly
    aliases: [girl, tea girl]
    pronouns: she/her
    at: tent
    description: Fifteen, in a borrowed apron, drying the same cup over and over.
    rules:
      Sabotage:
        about: [sabotage, alibi, parade, blame_thrupp]
        say: I was here at noon, behind the urn. If I tell you something, will you keep my name out of it?
      Witness:
        answer: yes
        after: Sabotage
        once: true
        say: Mrs Thrupp came in and took a glove off and did your cake with the shaker. She's been funny ever since the white van came.
        reveals: van
      Clam: {answer: no, after: Sabotage, say: Then I saw nothing. My mum cleans for certain people.}
      Told:
        about: [sabotage, alibi, parade, blame_thrupp]
        when: Said(Witness)
        say: I've told you what I saw. Ask me about the van, if you want to know why.
      VanEarly: {about: [van, bought, receipt], show: receipt, say: I'm not supposed to talk about that. Or about noon.}
      Van:
        about: [van, bought, receipt, gateau]
        show: receipt
        when: Said(Witness)
        say: [Harbottle's brought her a big plain box at seven. She dropped the receipt. Pick it up before you accuse her!, It was exactly the size of a gateau.]
      Salt:
        about: [salt, shaker]
        show: shaker
        say: [That's my salt for the egg sandwiches. Someone put it in the sugar shaker., The lid smells of violets.]
      Violets:
        about: [violets, glove, thrupp]
        show: glove
        say: [Mrs Thrupp's always got parma violets. I have to undo the packet because of her hands., She frightens me more than the urn does.]
      Urn:
        about: urn
        ask_for: urn
        say: [Fifty pence. I haven't left this urn all day. Not even for the dog parade., It's stewed now.]
      Accused: {about: [accuse, bribe], say: I never! And I don't want money. I just want to stop thinking about noon.}
      Fallback: {about: any, show: any, give: any, say: Dunno. I only do the tea.}
