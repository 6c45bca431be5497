# Every official on the island. He passes nothing on, but he writes it all down and compares it.

conditions:
  ToldOfDeath: Origin(davy_dead) == player or Claimed(davy_now, player) == davy_dead
  Wanted: not Said(groat.Squared), Knows(am_forger) or ToldOfDeath or Said(groat.Telephones)
  Seeking: NotOwned, (Wanted and not Said(groat.Charge)) or (TwoStories and not Said(groat.Challenge) and not Said(groat.Charge))

characters:
  groat:
    name: Mr Groat
    aliases: [groat, constable, policeman, harbourmaster, piermaster, registrar, man with the book, officer]
    pronouns: he/him
    at: pier
    description: Piermaster, Registrar and Special Constable. He has one cap, and three badges for it in a tobacco tin.
    schedule: {"10:00": pier, "11:30": post_office, "12:00": pier, "15:00": post_office, "15:30": pier}
    schedule_when: NotSeeking
    trusts: {flett: 0.2}
    gossips: false
    use: hearsay
    facts:
      they_say: My information is that
      no_news: Your page is blank. I don't care for it.
      own_word: That is not hearsay. That is an official statement.
      entered: 9  # how many accounts of you were in his book when he cautioned you
    rules:
      # Your business

      Meet:
        on: hello
        once: true
        say: Groat. Piermaster, Registrar and Special Constable, and I am addressing you as the first.
      Hails:
        on: turn
        when: Belief(errand) == nothing, not Said(Business)
        once: true
        narrate: Mr Groat opens his book, and licks a pencil.
        goto: Business
      Business:
        tell: player
        when: Belief(errand) == nothing
        say: Purpose of visit?
        replies:
          SayBirds: {choice: I am here for the birds, tell: am_birder, goto: Birds}
          SayPensions: {choice: I am from the Pensions Office, tell: am_inspector, goto: Pensions}
          SayFriend: {choice: I am a friend of Davy Isbister's, tell: am_friend, goto: Friend}
          SayNothing:
            choice: I would rather not say
            answer: [decline, no, dont_know]
            say: I'll leave a space. It will be filled by dinner time, whether you assist or not.
      Birds:
        tell: [am_birder, am_surveyor]
        say:
          - "\"{Topic == am_birder: Birds|Rockets}.\" In October, without a spyglass. Well, it's in the book, and what's in the book I expect to go on hearing. The post office is north. So is everything."
          - So I have it.
      Pensions:
        tell: [am_inspector, am_detective]
        narrate: [The point of his pencil breaks., He stands a little straighter.]
        say:
          - We had no notice. You'll find everything in order. You'll not be needing to see the register, I shouldn't think. It's a dull read.
          - Every assistance, naturally.
      Friend:
        tell: am_friend
        say:
          - Of Davy's. Then you'll be going back to him, and telling him how you found us. His mother is not receiving today. The post office is north, if you must.
          - So I have it.
      Named:
        tell: naming
        say: "\"{given}.\" Names I take on trust. It's purposes that shift."
      TallStory:
        about: tall_story
        say: I have no heading for that. People come here for the birds, or on official business, or because they know somebody.
      DavyNews:
        tell: [davy_well, davy_ill, davy_coming]
        say: "{Topic == davy_ill: I am sorry to enter that.|I shall enter that with pleasure, and some alarm.} His father won't take it from you, mind. He takes nothing from strangers."
      Admission:
        tell: [davy_dead, am_forger]
        once: true
        priority: 1
        narrate: He writes it down, reads it over, and is a long time finding the full stop.

      # Found out

      Rockets:
        on: turn
        when: Knows(am_surveyor), Source(am_surveyor) != player, NotTwoStories
        once: true
        reveals: am_surveyor
        say: I have it from {Source(am_surveyor)} that you are siting a rocket range. I have taken off Mrs Flett's usual percentage and it comes to birds, so we'll say no more.
      Seeks:
        on: turn
        anywhere: true
        when: Seeking, not Here(player)
        cooldown: 2
        do: walk to player
        narrate: Mr Groat comes in, at the pace of the law, with one finger in his book.
      Challenge:
        on: turn
        when: TwoStories, NotWanted, NotOwned, not Said(Squared)
        once: true
        priority: 2
        narrate: Mr Groat changes the badge on his cap, and opens the book.
        say: As Constable, now. I have you down as more than one person.
        then:
          - then: &accounts
              - {when: Knows(am_birder), reveals: am_birder, say: "Birds. I had that from {Source(am_birder)}."}
              - {when: Knows(am_inspector), reveals: am_inspector, say: "The Pensions Office. I had that from {Source(am_inspector)}."}
              - {when: Knows(am_friend), reveals: am_friend, say: "A friend of Davy's. I had that from {Source(am_friend)}."}
              - {when: Knows(am_surveyor), reveals: am_surveyor, say: "Rockets, from {Source(am_surveyor)}. That is what birds come to when Mrs Flett has had them."}
              - {when: Knows(am_detective), reveals: am_detective, say: "Scotland Yard, from {Source(am_detective)}. That is Mrs Flett for a pensions clerk."}
          - say: Which am I to rule through?
        insist: One purpose, if you please. The column is narrow.
        replies:
          Settle:
            choice: I am Davy's friend, and the rest was nonsense
            tell: [am_friend, am_birder, am_inspector, am_surveyor, am_detective]
            answer: [sorry, decline, tall_story]
            goto: Caution
          Misheard:
            choice: Somebody must have misheard
            answer: [denial, lying]
            say: "{Count(errand, Told(each)) > 1: Somebody did not. I was there both times.|It has been known. It has never been known of Sandy, but I'll put it in pencil.}"
            goto: Caution
          ComeClean:
            choice: The truth is that I wrote Davy's letters
            tell: am_forger
            priority: 2
            goto: Admission
      Caution:
        do: entered = Count(errand, Knows(each))
        say: Consider yourself cautioned. If one more account of you reaches this book, I shall telephone that sanatorium, and it is one and ninepence.
      Telephones:
        on: turn
        anywhere: true
        when: Count(errand, Knows(each)) > entered
        once: true
        priority: 4
        say: That makes one more. I did say.
        narrate: He goes to the telephone. You hear him ask for the sanatorium, and then you hear him take off his cap.
      Charge:
        on: turn
        when: Wanted, NotOwned
        once: true
        priority: 3
        say: I must ask you to stand still.
        then:
          - when: Said(Telephones)
            say: I cautioned you, and they went on coming in.
            then: *accounts
          - {when: Said(Telephones), say: "So I rang the sanatorium. David Isbister died in 1950."}
          - {when: Knows(am_forger), reveals: am_forger, say: "You have been writing as Davy Isbister. I had that from {Source(am_forger)}."}
          - {when: ToldOfDeath, reveals: davy_dead, say: "Davy is dead, on your own word. I had that from {Source(davy_dead)}."}
          - say: And his pension was signed for last month. I taught that boy to ride a bicycle. Have you anything to say?
        insist: That is not an answer to a charge. You may come quietly, or ask for time.
        replies:
          Quietly: {choice: I will come quietly, answer: [surrender, no], do: raise arrest}
          Grace:
            choice: Give me until the steamer goes
            answer: [grace, sorry, denial, yes]
            say: Until six. There is nowhere to run to that isn't the post office. And I'd not have a clean conscience myself if the register were looked into, so I know how an afternoon can feel.
          Counter:
            choice: You never registered Jessie's death
            tell: unregistered
            when: KnowRegister
            goto: Squared
      Squared:
        about: [unregistered, register]
        when: Wanted, KnowRegister
        priority: 2
        narrate: He looks at you for some time. Then he takes out a penknife, and removes your page close to the binding.
        say: The Constable cannot proceed without the Registrar's evidence, and the Registrar is not a man I would believe. Go and see Erlend. Do it decently.

      # What he will tell you

      Jessie:
        about: [jessie, grave]
        reveals: by_jessie
        say:
          - Mrs Isbister is, for official purposes, alive. I am aware that she is in the kirkyard. There is no law about where a person spends her time.
          - Alive, according to the register, and I keep the register.
      Letters:
        about: [letter, writer, paper]
        show: letter
        reveals: by_jessie
        say:
          - A letter signed by Mrs Isbister is from Mrs Isbister. That is what a signature is for. Anything further is a postal matter, and Mrs Flett will tell you more than there is.
          - She writes them herself. It is in the nature of a legal fact.
      Officially:
        about: by_jessie
        priority: 1
        say: A person is alive until the register says otherwise, and it has not said. Why it has not is between me and the register.
      Register:
        about: [register, unregistered, book, lying, promise]
        say:
          - The register is open to officials. The public may admire the cover.
          - Officials only. The minister has views on it, I believe, and is welcome to them.
      RegisterOpened:
        about: [register, unregistered, lying, promise]
        when: Official or Told(am_inspector) or KnowRegister
        reveals: unregistered
        say:
          - If I register a death I must notify the next of kin, and she made us swear that Davy wasn't to know till he was stronger. So I have been about to do it for twenty-three months. It is the only blot in thirty years, and it's not even a blot. It's a gap.
          - I never entered her death. I would be obliged if you'd not keep bringing it up.
      Accused:
        about: you_wrote
        say: I have never written anything that was not in triplicate.
      Davy:
        about: [davy, quarrel, ice, romance]
        say:
          - Departed the ninth of May 1940, one kitbag, for the Navy. Not seen off. I have kept the line open for his return. For the human side you want the minister.
          - Departed 1940, not yet returned. Ask the minister.
      Money:
        about: [money, nails]
        say: Postal orders are Mrs Flett's province. She would account for them to an official, and to nobody less.
      Erlend:
        about: [erlend, literacy, yole]
        say:
          - Erlend Isbister, boatbuilder, west of the post office. Signs with a cross. He'll not believe the time of day from a stranger; it has to reach him through somebody he has known from birth.
          - Signs with a cross, and believes no stranger.
      Others:
        about: [flett, sandy, rendall, mowat, island, news, help]
        say:
          - Population thirty-one, and all at the potatoes but six. What you tell Sandy goes round exactly. What you tell Mrs Flett goes round a size larger. What you tell the minister stays told, and it all ends up in this book.
          - Mrs Flett is north, the minister beyond her, Miss Rendall east and Erlend west. Sandy is general.
      Himself:
        about: [groat, name, job, how_are_you]
        say: Three offices and one salary. We get on, for the most part.
      Steamer:
        about: [steamer, pier, weather, geese]
        say: She sails at six, weather or no. The geese come and go without reference to me.
      Civil:
        about: [thanks, sorry, compliment, insult, hush, denial, doubted, a_word]
        say: "{Topic == doubted: I don't believe things. I enter them.|{Topic == a_word: Proceed.|That has been noted.}}"
      Shrug:
        about: any
        vary: cycle
        say:
          - I have no column for that. I do arrivals, the register and Mrs Isbister.
          - That falls outside all three of my capacities.
