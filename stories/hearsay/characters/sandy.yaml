# The school's only pupil, who means to read the news on the wireless. He passes on everything,
# exactly, and goes everywhere.

characters:
  sandy:
    name: Sandy
    aliases: [sandy flett, boy, lad, child, kid, grandson]
    pronouns: he/him
    at: kirkyard
    description: Ten years old, in a bow tie. He holds a tea strainer a few inches from his mouth, and sometimes from yours.
    schedule:
      "10:00": kirkyard
      "10:45": pier
      "11:15": school
      "12:00": shed
      "12:30": pier
      "13:15": school
      "14:00": pier
      "14:45": shed
      "15:15": kirkyard
      "16:00": pier
      "16:45": shed
      "17:15": pier
    schedule_when: not special
    gossips: not embargo or (Topic != davy_dead and Topic != am_forger)
    trusts: {player: 0.7}
    use: hearsay
    facts:
      they_say: It is reported that
      no_news: We have no reports at this time.
      own_word: That was from our own correspondent.
      special: false  # off his round, with a bulletin for Erlend
      embargo: false
    rules:
      Meet:
        on: hello
        once: true
        say: This is the Hearsay Home Service, and this is Sandy Flett reading it. Anything you say goes out to the whole island, word for word, with your name on.
      Curious:
        on: turn
        when: Said(Meet), Count(errand, Told(each)) == 0, not Said(Interview), Count(davy_now, Told(each)) == 0, NotConfided
        once: true
        goto: Interview
      Interview:
        tell: player
        say: Would you tell listeners who you are?
        replies:
          SayBirds: {choice: I am here for the birds, tell: am_birder, goto: Statement}
          SayPensions: {choice: I am from the Pensions Office, tell: am_inspector, goto: Statement}
          SayFriend: {choice: I am a friend of Davy's, tell: am_friend, goto: Statement}
          SayNothing:
            choice: No comment
            answer: [decline, no, dont_know]
            say: The stranger declined to comment. That's my first one of those!
      LetsItGo:
        on: turn
        after: [Interview, AnyNews]
        when: not Talking
      TallStory:
        about: [tall_story, doubted]
        say: That won't make the bulletin. We only carry birds, officials and anything to do with Davy.
      Statement:
        tell: [am_birder, am_inspector, am_friend, am_surveyor, am_detective]
        say: Thank you. That will be in all bulletins.
        goto: AnyNews
      AnyNews:
        tell: davy
        when: not Told(davy_well), not Told(davy_ill), not Told(davy_coming)
        say: Have you any news of Davy Isbister? It always leads.
        replies:
          SayWell: {choice: He is getting better, tell: davy_well, goto: DavyNews}
          SayIll: {choice: He is very ill, tell: davy_ill, goto: DavyNews}
          SayComing: {choice: He is coming home, tell: davy_coming, goto: DavyNews}
          SayNone: {choice: Not today, answer: [no, decline, dont_know], say: Then it's the geese again.}
      DavyNews:
        tell: [davy_well, davy_ill, davy_coming]
        say:
          - "{Topic == davy_ill: Oh. I'll do that in the low voice.|That's a headline!} Mr Isbister gets his news at twelve, quarter to three and quarter to five. Or I can take it to him now, as a special, if you ask."
          - I have that. Say if you want it taken to Mr Isbister.
      Correction:
        tell: [errand, davy_now]
        when: Contradicts, Topic != davy_dead, Topic != am_forger
        also: true
        say: That corrects an earlier report from {Source(Earlier)}. Mr Groat likes corrections. He keeps them.
      Special:
        about: bulletin
        order: bulletin
        answer: yes
        after: DavyNews
        goto: Runs
      Runs:
        about: bulletin
        order: [bulletin, errand, davy_now]
        say: We interrupt this programme!
        narrate: "{At(shed): He turns to face Erlend, and straightens his tie.|He goes off toward the boat shed like a thrown stone.}"
        then:
          - do: special = true for 5 turns, move self to shed
      Truth:
        tell: [davy_dead, am_forger]
        priority: 1
        do: confided = true
        narrate: He lowers the tea strainer.
        say: Is that for broadcast? Only they have to tell the family first. I'd have to go and tell Mr Isbister.
        replies:
          Hold: {choice: No. Tell nobody, answer: [no, hush], goto: Embargo}
          Release: {choice: Yes. Let it go out, answer: yes, do: embargo = false, say: I don't think I've got a voice for that one.}
      Thinks:
        on: turn
        when: Believes(davy_dead), Source(davy_dead) != player
        once: true
        reveals: davy_dead
        say: I've had it from {Source(davy_dead)} that Davy's dead, and it began with {Origin(davy_dead)}. If that's wrong, tell me how he really is, quick, and I'll put out a correction.
      Embargo:
        about: hush
        order: hush
        do: embargo = true
        say: Deaths and crimes I can hold back. Everything else, the public has a right.

      News:
        about: [news, help, island]
        say:
          - Here are the headlines. A stranger has landed. Lamp seen in the school again after dark. Mr Isbister's boat is finished for the third time. Mr Groat's register still has a gap in it. And the geese are back.
          - The school lamp, the boat, the register and the geese. It's been the same since August.
      Letters:
        about: [letter, writer, you_wrote, paper]
        show: letter
        say:
          - Nobody will tell me, because I'd say. But that's out of a school copybook, and it's not mine, because I do joined-up. And whoever it is posts it in the dark.
          - It's school paper. Miss Rendall gives it out.
      Lamp:
        about: [rendall, school, chair, lessons]
        say:
          - Miss Rendall says that the lamp is for marking. But there's only me to mark, and I get them all right. And there are wood shavings under the big chair on Mondays.
          - She says it's marking. Our correspondent doubts it.
      Register:
        about: [register, unregistered, groat, book]
        reveals: unregistered
        say:
          - Mr Groat never wrote down that Mrs Isbister died. It's against the law. I asked him for a statement and he gave me a toffee, and I've reported that too.
          - He never registered Mrs Isbister. He could go to prison, and he'd have to take himself.
      Jessie:
        about: [jessie, grave, promise]
        say: She died when I was eight. It's the only story I've ever sat on, and that's just from Davy.
      Davy:
        ask: [davy, quarrel, ice, hat, romance]
        say: That's before my time. For history you want Mr Mowat.
      Erlend:
        about: [erlend, yole, literacy]
        say:
          - He doesn't believe strangers, but he believes me. He says "Is that all?" and if there's nothing about Davy he goes back to the boat. He never asks for it. He just waits till I've not said it.
          - He believes me. I can take him a special, if you ask.
      Others:
        about: [flett, mowat, money]
        say: "{Topic == mowat: Mr Mowat is never available for comment.|You'd have to check with Gran, and then check it. If you tell her a cold, it's pneumonia.}"
      Himself:
        about: [sandy, name, job, age, how_are_you, family]
        say: Sandy Flett, ten. I'm going to the BBC when my voice breaks, if it breaks the right way.
      Weather:
        about: [weather, geese, steamer]
        say: Hearsay, north-west five, geese, moderate becoming poor. Steamer at six.
      Denied:
        about: [denial, lying]
        say: The Home Service only says what it's told. If you give me a new statement, I'll put that out as well.
      Civil:
        about: [thanks, sorry, compliment, a_word, naming]
        say: Thank you, caller. You're on the air.
      Shrug:
        about: any
        vary: cycle
        say:
          - We have nothing on that. You could ask me for the news.
          - Listeners will draw their own conclusions.
