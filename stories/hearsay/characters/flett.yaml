# The postmistress. Whatever she hears, she passes on a size larger.

characters:
  flett:
    name: Mrs Flett
    aliases: [flett, ina, ina flett, postmistress, shopkeeper, sandy's gran, your gran]
    pronouns: she/her
    at: post_office
    description: Small, bright and forward-leaning, like a bird on a lawn. Her kettle is always on, and not always for tea.
    schedule: {"10:00": post_office, "14:00": shed, "14:30": post_office, "17:30": pier}
    # She keeps back the plain versions, which she has yet to improve, and waits till your back is turned.
    gossips: not Here(player), Topic != am_birder, Topic != am_inspector, Topic != davy_well, Topic != davy_ill
    schedule_when: NotTactful
    trusts: {player: 0.9}
    use: hearsay
    facts:
      tactful: false  # has left you alone with Erlend
      they_say: Well, the way I have it,
      no_news: Not a thing, and it's making me ill.
      own_word: Nobody told me, dear. I just put two and two together and carried the one.
    rules:
      # The improvements

      Improves:
        on: turn
        anywhere: true
        also: true
        then:
          - when: Claimed(errand, player) == am_birder, not Believes(am_surveyor)
            do: believe am_surveyor
          - when: Claimed(errand, player) == am_inspector or Claimed(errand, player) == am_detective, not Believes(am_detective)
            do: believe am_detective
          - when: Claimed(davy_now, player) == davy_well or Claimed(davy_now, player) == davy_coming, not Believes(davy_coming)
            do: believe davy_coming
          - when: Claimed(davy_now, player) == davy_ill, not Believes(davy_dead)
            do: believe davy_dead
          # She never drops a version of her own unless she is made to.
          - when: Claimed(errand, player) == am_friend, not Believes(am_friend)
            do: believe am_friend
          - when: Claimed(errand, player) == am_forger, not Believes(am_forger)
            do: believe am_forger
          - when: Claimed(davy_now, player) == davy_dead, not Believes(davy_dead)
            do: believe davy_dead
      ThinksAgain:
        tell: [errand, davy_now]
        when: Contradicts, Topic != davy_dead, Topic != am_forger
        also: true
        narrate: She had it otherwise from {Source(Earlier)}. You can see her deciding that there is room for both.

      # Your business

      Meet:
        on: hello
        once: true
        say: There you are! I watched you up the road. Ina Flett, and I never repeat a thing; I always find it's changed a bit.
      Curious:
        on: turn
        when: Said(Meet), Count(errand, Told(each)) == 0, not Said(Business), not Said(HowIsHe), NotConfided
        once: true
        goto: Business
      Greet:
        on: hello
        when: Typed, Said(Meet)
        say: Back again! And what's the news?
      Business:
        tell: player
        say: Now, what brings you to Hearsay?
        replies:
          SayBirds: {choice: I am here for the birds, tell: am_birder, goto: Birds}
          SayPensions: {choice: I am from the Pensions Office, tell: am_inspector, goto: Pensions}
          SayFriend: {choice: I am a friend of Davy's, tell: am_friend, goto: Friend}
          SayNothing:
            choice: I would rather not say
            answer: [decline, no, dont_know]
            say: Quite right. I'll think of something.
      LetsItGo:
        on: turn
        after: [Business, HowIsHe]
        when: not Talking
      Birds:
        tell: [am_birder, am_surveyor]
        say:
          - Is that so! Up on the cliffs, I suppose, looking at things. Writing down distances. And the government so interested in empty places just now. No, don't tell me any more, I've enough to be going on with.
          - So you said, dear. Mum's the word.
      Pensions:
        tell: [am_inspector, am_detective]
        narrate: [She moves a cocoa tin from the counter to the shelf and stands in front of it., She glances at the cocoa tin.]
        say:
          - An official! If it's about the postal orders, there's not a penny gone astray. Not what you'd call astray.
          - Ask what you like about the postal orders. I've been expecting it for two years.
      Friend:
        tell: am_friend
        say: ["Of our Davy's! Oh, my dear. And you'll have been wanting to see his mother. Oh, that's awkward.", "So you said, and I'm that glad."]
        goto: HowIsHe
      HowIsHe:
        tell: davy
        say: And how is he, really?
        replies:
          SayWell: {choice: He is getting better, tell: davy_well, goto: Well}
          SayIll: {choice: He is very ill, tell: davy_ill, goto: Ill}
          SaySame:
            choice: Much the same
            answer: [decline, dont_know]
            say: The same! I can't do anything with that.
      Well:
        tell: [davy_well, davy_coming]
        say:
          - Then he'll be up and about! He'll be looking at timetables! He's as good as packed. I'm taking Erlend his paraffin at two, and I shan't say a word.
          - As good as on the steamer, the lamb.
      Ill:
        tell: davy_ill
        say:
          - Oh, no. Oh, the poor boy. And that was when you left, and you've been two days travelling, so by now... I'll look out my black. I'll have to be so careful what I say to Erlend at two.
          - Don't, dear. I'm already thinking of him in the past tense.
      Truth:
        tell: [davy_dead, am_forger]
        priority: 1
        do: confided = true
        narrate: [She sits down on a sack. For once there is nothing that she can add., She nods.]
        say:
          - I'll try to keep it in. I will try. But I see Erlend at two, and Mr Groat's in and out, and it shows on me like measles. If you've anything to say to that man, say it before I do.
          - I'm holding it in, dear, but I can't answer for how long.
      TallStory:
        about: [tall_story, doubted]
        say: Oh, I believe everything, dear, it saves time. But I can't get much out of that. Now if you were from the Pensions, or knew our Davy...
      Hush:
        about: hush
        order: hush
        say: Not a soul, dear. I tell everyone that.
      Denied:
        about: denial
        say: Well, it's what you meant.

      # The letters

      Letters:
        about: [letter, writer]
        show: letter
        reveals: by_mowat
        say:
          - They're in the box on a Tuesday when I come down, and I only stamp them. But between ourselves it's the minister. All that education, and nothing to do with it on weekdays.
          - The minister, dear. Ask him, and watch his ears.
      Caught:
        about: [lying, by_mowat]
        when: Said(mowat.Denies)
        priority: 1
        say:
          - Well, it ought to be the minister. I had to give you somebody, and he's the only one it couldn't hurt. You'll get no more from me without a warrant. I've the postal orders to think of.
          - I've told you one name, dear. It's not my fault that it was the wrong one.
      Accused:
        about: [you_wrote, by_flett, lying]
        priority: 1
        say: Me! One side of one sheet? I couldn't say good morning in that.
      Money:
        about: [money, nails]
        say:
          - Two pounds ten a month he sends, regular as the tide. Where it goes is Post Office business, and I couldn't tell anyone but an official. Somebody from the Pensions, say. I'd have to tell them.
          - Only to an official, dear. I took an oath.
      Accounts:
        about: [money, nails]
        when: Official or Told(am_inspector) or KnowNails
        reveals: nails
        narrate: [She takes down the cocoa tin. It is full of receipts., She pats the tin.]
        say:
          - Every order cashed and every penny spent as directed. Larch, from Inverness. Copper nails, eleven pounds of. One cushion. I'm not saying who directs it. I'm only saying that there's one person on this island with a use for copper nails.
          - Well, they're for boats, dear, and there's only Erlend builds them. But I never said so.

      # The rest

      Jessie:
        about: [jessie, grave]
        say:
          - Two years in November, her heart, in the middle of a baking. She had just time to get us all round the bed and make us promise. She was a great one for getting value out of an occasion.
          - Two years in November. And we've kept our promise.
      Promise:
        about: [promise, register]
        say:
          - "\"Don't tell Davy, it'll set him back. Keep him going till spring.\" Well, we meant to stop. But he wrote such lovely answers, and it's a very late spring here."
          - All thirty-one of us, dear. Till spring, she said, and she never said which.
      Davy:
        ask: [davy, quarrel]
        say:
          - Went off to the war after words with his father, and then it was his lungs. Thora Rendall would have had him. There's been no one like him for falling into things. The minister could tell you about the words.
          - A lovely boy, and always wet.
      Ice:
        about: [ice, hat, witness]
        say: Through the ice? Davy? I never heard that. How did I never hear that? Ask the minister, he sits on things.
      Erlend:
        about: [erlend, literacy, yole, by_erlend, lessons]
        priority: 1
        say:
          - Erlend! He's not said Davy's name in thirteen years, and he never learnt his letters. Forty words a week, and I have to make up the rest. He comes through at one, to sit with her.
          - Can't write and won't talk, poor soul.
      Rendall:
        about: [rendall, chair, by_rendall, paper]
        priority: 1
        say:
          - One pupil, and she burns lamp oil till ten at night. And gets through copybooks! I say nothing.
          - Somebody's filling those copybooks, and it isn't Sandy. You'd have to ask her, and she'd only tell a friend of Davy's.
      Romance:
        about: romance
        say: He carried her books for six years and dropped them in most things. She's never looked at anyone since, not that there's anyone to look at.
      Others:
        about: [groat, mowat, sandy]
        say: "{Topic == sandy: My grandson. He repeats things exactly as he heard them. We don't know where he gets it.}{Topic == groat: In for his tea at half past eleven and three, and I send him away full.}{Topic == mowat: He can't tell a lie and he won't pass on a truth. It's no life.}"
      Herself:
        about: [flett, name, job, how_are_you, post_office, family]
        say: Thirty years behind this counter, and nothing's ever happened. You'd not think so, would you? That's me.
      Island:
        about: [island, geese, weather, steamer, news, help, a_word]
        say: Geese, wind and the steamer at six. You're the news, dear. Tell me something and I'll see that it gets about.
      Civil:
        about: [thanks, sorry, compliment, insult, naming]
        say: "{Topic == insult: Oh, that's good. That'll be a blow with an umbrella by teatime.|Bless you, dear. I'll tell everyone.}"
      Shrug:
        about: any
        vary: cycle
        say:
          - I've nothing on that, dear, but give me till Monday. Was it Jessie you were wanting to ask about?
          - Is it? Well, well. Now, the letters I could tell you about.
