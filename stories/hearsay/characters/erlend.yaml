# Davy's father. He believes nothing from the player, so whatever is to move him has to travel.

conditions:
  Moved: >-
    Believes(davy_ill) or Believes(davy_coming) or Said(erlend.Reprieve)
    or (Believes(am_friend) and KnowLessons)
  Bereaved: Believes(davy_dead) or (Believes(am_forger) and not Said(erlend.Reprieve))

characters:
  erlend:
    name: Erlend
    aliases: [erlend isbister, mr isbister, isbister, davy's father, his father, jessie's husband, boatbuilder, old man]
    pronouns: he/him
    at: shed
    description: Seventy-two, and built like something for tying boats to. There is a flat pencil behind his ear, and a dent in his middle finger where it has been gripped too hard.
    schedule: {"10:00": shed, "13:00": kirkyard, "13:40": shed}
    schedule_when: NotOwned
    trusts: {player: 0, flett: 0.4, sandy: 0.6, rendall: 0.6}
    gossips: false
    believes: [by_erlend]
    use: hearsay
    states:
      at_work: {deaf: true}
    facts:
      they_say: They say
      no_news: Nothing.
      own_word: Me.
    rules:
      Meet:
        on: hello
        when: not (Said(Collar) or Said(Shaken) or Said(Placed) or Said(Stricken))
        once: true
        narrate: He looks at you for as long as it takes to see that you are nobody he knows.
        say: Aye.

      # What reaches him

      Unheard:
        tell: [am_birder, am_inspector, am_friend, am_surveyor, am_detective, davy_well, davy_ill, davy_coming]
        when: not Believes(Topic)
        do: forget Topic  # so that it is still news when a neighbour brings it
        vary: cycle
        say:
          - Folk off the steamer say all sorts. If it's so, I'll hear it from Sandy.
          - That's you saying it. I'll wait till it's somebody I know.
      Heard:
        tell: [am_birder, am_inspector, am_friend, am_surveyor, am_detective, davy_well, davy_ill, davy_coming]
        when: Believes(Topic)
        say: So I had from {Source(Topic)}.
      Listens:
        tell: davy_now
        from: [sandy, flett, rendall]
        narrate: Erlend does not look up. But his hands have stopped.
      Collar:
        on: turn
        when: Believes(davy_coming), NotOwned
        once: true
        reveals: davy_coming
        narrate: Erlend has put on a collar. He has cut himself shaving, in two places.
        say: He's coming home. I had it from {Source(davy_coming)}. He'll be looking for his mother on the pier, and he'll want to know who it was he's been telling things to.
      Shaken:
        on: turn
        when: Believes(davy_ill), NotOwned
        once: true
        reveals: davy_ill
        narrate: Erlend pushes something under his jersey. It sounds like paper.
        say: He's worse. I had it from {Source(davy_ill)}. How long does a letter take, if it went tonight? I'm asking for somebody.
      Placed:
        on: turn
        when: Belief(errand) != nothing, not Said(HeardOfYou), NotBereaved, NotOwned, not Believes(am_forger)
        once: true
        priority: -1
        say: I've heard about you. From {Source(Belief(errand))}.
        goto: HeardOfYou
      Stricken:
        on: turn
        when: Bereaved, NotOwned
        once: true
        priority: 2
        narrate: Erlend is sitting on the ground with his hands open.
        then:
          - when: Believes(davy_dead)
            reveals: davy_dead
            say: My son's dead. I had it from {Source(davy_dead)}, and it began with {Origin(davy_dead)}. It came in with the rest of the news.
          - when: not Believes(davy_dead)
            reveals: am_forger
            say: It's you that writes his letters. I had it from {Source(am_forger)}. There's only the one reason a man can't write his own.
          - say: Is it so? Is he dead?
        insist: Is it so?
        replies:
          Confirm: {choice: "Yes. He is dead", tell: [davy_dead, am_forger], answer: yes, do: raise secondhand}
          Reprieve:
            choice: "No. It got twisted in the telling"
            answer: [no, denial]
            tell: [davy_well, davy_ill, davy_coming]
            do: doubt davy_now
            narrate: He has never believed a stranger in his life. You watch him decide to.
            say: Aye. Things grow, going round. Aye. If there's anything you came to say to me about those letters, I'd maybe hear it now.
      Blurt:
        tell: [davy_dead, am_forger]
        when: NotOwned
        do: forget Topic
        narrate: You get as far as drawing the breath. He is a locked house; if you say this now, you will be shouting it through the door, and you will never learn who lives there.
        replies:
          Shout: {choice: Say it anyway, answer: yes, tell: [davy_dead, am_forger], do: raise blurted}
          Swallow: {choice: Not yet, answer: no, narrate: You turn it into a cough. You have had the practice.}

      # The letters

      Letters:
        about: [letter, writer, paper, literacy]
        show: letter
        say: [I make my mark. Ask anybody., I'm no scholar. Try the school.]
        narrate: ["He does not glance at it, which takes some doing.", He goes on working.]
      Denies:
        about: [you_wrote, by_erlend, lying, lessons, nails, witness]
        priority: 1
        say: "{Moved: You'd need more than a guess, to say that to me.|I can't write. Ask anybody.}"
        narrate: "{Evidence: One thing points to him, and he can shrug off one.|You have nothing to set against that, yet.} {KnowNails: Who else was at the ice? The minister might know.|Where does the money go? Mrs Flett would tell an official.} And whose is the paper?"
      Holds:
        about: [you_wrote, by_erlend, lying, lessons, nails, witness]
        when: Proof
        priority: 1
        narrate:
          - It goes home; you see it go. But he has held this for two years, and nothing that he has heard today gives him a reason to put it down. News of Davy might, if it came from someone he believes.
          - He needs a reason, and he will not take it from you. Sandy could bring him one.
        say: That's as may be. What's it to a stranger?
      Cracks:
        about: [you_wrote, by_erlend, lying, lessons, nails, witness, hat]
        when: Proof, Moved, NotOwned
        priority: 2
        narrate: "You tell him what you know: {KnowLessons: the kitchen chair, and the lessons.|the copper nails, and that there were only two at the loch.}"
        goto: OwnsUp
      Shields:
        about: [by_rendall, rendall]
        when: Official, Said(rendall.Confesses), NotOwned
        priority: 2
        narrate: You mention that Miss Rendall has confessed, and that it will have to go in your report.
        say: She did not. You'll leave that lass alone.
        goto: OwnsUp
      LetsHer:
        about: by_rendall
        priority: 1
        say: Is that so. Well, it's no crime, unless there's somebody official asking. I've not heard that there is.
      OwnsUp:
        then:
          - when: Here(sandy)
            do: sandy.special = true, move sandy to pier
            narrate: Erlend looks at Sandy, and Sandy, for the first time in his career, goes off the air and shuts the door behind him.
          - when: Here(flett), not At(post_office)
            do: flett.tactful = true, move flett to post_office
            narrate: Mrs Flett remembers something on the stove. It is the hardest thing that she has ever done.
          - narrate: Erlend takes the pencil from behind his ear, and looks at it.
            say: It was only to be the one, to say she'd a bad hand and would be printing. Then he answered. I never could talk to him. But I'd think, what would Jessie say, and there it all was. It had been there the whole time. It only needed somebody else's name at the bottom.
        goto: HowIsHe
      HowIsHe:
        about: any
        when: Owned
        priority: 3
        say: You've come from him. Nobody else would have cared who wrote. I'll take it from you, now, whatever it is. How's my boy?
        insist: How is he?
        replies:
          Spare:
            choice: He is getting better
            tell: [davy_well, davy_ill, davy_coming]
            priority: 4
            do: raise spared
          Tell:
            choice: He died three years ago, and I wrote his letters
            tell: [davy_dead, am_forger]
            priority: 4
            narrate: You tell him. It takes less time than you had thought, for something that you have carried so far. He counts on his fingers, and you see him get there.
            say: Before Jessie. Then he never had one of mine.
            then:
              - narrate: After a while he takes a letter out of his cap. It has been folded so often that it is more like cloth.
              - say: Last New Year. "Tell Father I bear no grudge." Was that something he said? Or was that you?
            insist: Him, or you?
            replies:
              His: {choice: It was him, answer: [his_words, yes], priority: 5, do: raise comforted}
              Mine: {choice: It was me, answer: [my_words, no], tell: am_forger, priority: 5, do: raise confessed}

      # The rest

      Davy:
        about: [davy, romance]
        say: [My son. He went away., He'd good hands. I never said., That's all there is.]
      Quarrel:
        about: quarrel
        say: [I said a thing. He heeded it. First time ever., I'll not say it twice.]
      Bed:
        about: shed
        say: The house is too quiet. It was always me that was quiet, and her going on over the top.
      Civil:
        about: [a_word, thanks, sorry, compliment, naming, denial, doubted, tall_story]
        say: "{Topic == a_word: Say it here.|{Topic == doubted: I don't know you.|Aye, well.}}"
      Jessie:
        about: [jessie, grave, promise, family]
        say: ["Forty-one years. I keep it tidy.", She did the talking., I tell her the news. One o'clock.]
      Ice:
        about: [ice, hat]
        narrate: The mallet misses the iron.
        say: [That was a long time ago. Nobody was there., It was a good hat.]
      Boat:
        about: [yole, job, money]
        say: [She's an order., For a man with a bad chest. She'll not need much rowing., He's not said when he wants her.]
      Geese:
        about: [geese, weather]
        say: [They're back. They've not improved., Wind's north-west.]
      Others:
        about: [flett, groat, sandy, rendall, mowat, island]
        say: "{Topic == sandy: Good lad. Gets it right.|Known them all my life. No complaints.}"
      Himself:
        about: [erlend, name, how_are_you]
        say: As usual.
      Shrug:
        about: any
        vary: cycle
        narrate:
          - He considers it, and lets it go by.
          - He runs his thumb along a plank. It may be an answer.
