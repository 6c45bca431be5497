# The minister. He cannot tell a lie and passes nothing on, so he is the one safe pair of ears.

characters:
  mowat:
    name: Mr Mowat
    aliases: [mowat, minister, reverend, vicar, priest, reverend mowat]
    pronouns: he/him
    at: kirkyard
    description: Long, stooped and apologetic, with a scythe that he is using mainly to lean on.
    schedule: {"10:00": kirkyard, "13:00": school, "13:45": kirkyard}
    gossips: false
    believes: [by_erlend]
    rules:
      Meet:
        on: hello
        once: true
        say: Mowat. I should warn you that I can't tell lies. It isn't virtue, I go red. But I never pass anything on, so people use me as a sort of cupboard.
      Cover:
        tell: [am_birder, am_inspector, am_surveyor, am_detective, tall_story]
        say:
          - Are you? How interesting. You looked at that grave as people do who have come a long way to be too late. But I daresay it's the same in your line of work.
          - Yes, do go on practising. I don't mind.
      Friend:
        tell: [am_friend, davy_well, davy_ill, davy_coming, davy]
        say:
          - Then his father should hear it, and he won't from you, nor can he from me. Give it to Sandy if you want it to arrive as it set out.
          - Tell Sandy. With me it only stops.
      Confided:
        tell: [davy_dead, am_forger]
        priority: 1
        do: confided = true
        reveals: unregistered
        narrate: [He shuts his eyes. Then he makes a small noise; you are not sure that it isn't a laugh., He nods.]
        say:
          - Both of you. Oh, dear God, both of you, all this time, and each so careful. It stops with me. Don't let it reach the shop, or his father will have it with the paraffin. And if Mr Groat should get hold of it, ask him why he never registered Jessie's death.
          - It is safe with me. It is his father who must have it from you, when he has told you what he has to tell.
      Heard:
        ask: [errand, davy_now, news, source]
        say: I hear a good deal, and there it ends. Anyone else will tell you what they've heard, and who from.
      Letters:
        about: [letter, writer, paper]
        show: letter
        say:
          - I know who writes them, and I shan't say, and please don't go through the names or I shall go red at the right one. But you might read it again, and wonder who could have known what is in it. The ice, for instance.
          - I shan't say who. I could tell you about the ice; that is merely history.
      Denies:
        about: [you_wrote, by_mowat]
        priority: 1
        narrate: He stays perfectly pale.
        say: No. Did Mrs Flett say so? How kind. I have never put anything so shortly in my life.
      Names:
        about: [by_erlend, by_rendall, by_flett, lessons, nails, lying]
        priority: 1
        narrate: He turns his back, so that you cannot see what colour he is.
        say: I did ask you not to.
      Ice:
        about: [ice, hat, witness]
        reveals: witness
        say:
          - He was nine. He took his father's Sunday hat out on the loch, to see if it would slide. Erlend got him out, and dried him at my stove so that Jessie should never know, and she never did. What the boy said when he came up I can't tell you. There were only the two of them there.
          - Only Erlend was at the loch, and Jessie never knew of it. It is odd that she should remember it now.
      Quarrel:
        about: [quarrel, romance]
        ask: davy
        say:
          - Davy wanted the Navy, and Erlend wanted him in the shed, and meant to say that he would miss him. It came out as "If you go, you needn't come back." And Davy was always an obedient boy.
          - One sentence, in 1940. I have known longer ones do less.
      Jessie:
        about: [jessie, grave]
        say:
          - She did the talking for both of them for forty years, and the forgiving. At the end she had us promise something, and I said that I would go so far as to keep quiet. There is no date on the stone. That is to oblige the register.
          - I miss her. She used to tell me what my sermons had meant.
      Promise:
        about: promise
        say: To keep Davy going till spring. I have looked for the sin in it, on and off, and I keep finding other things.
      Register:
        about: [register, unregistered, groat]
        reveals: unregistered
        say:
          - Mr Groat has never registered her death. It is a criminal offence, and much the best thing I know of him. I mention it in case he should ever be severe with you.
          - He never registered it. Do use that gently.
      Erlend:
        about: [erlend, yole, literacy, bulletin]
        say:
          - He comes at one and sits by her, and I go and look at the school so that he can. Once I came back early. His lips were moving, and he had his finger on a piece of paper. I expect he was praying.
          - He won't be argued into anything. But news of Davy moves him, if it comes from one of us.
      Conscience:
        about: conscience
        say: "{confided: I think that it was a sin for about a fortnight, and after that it was a correspondence. But it has a man at the other end, and he should be asked.|I should have to be told what it was. You may, you know.}"
      Kindly:
        about: [denial, doubted, thanks, compliment, a_word, naming]
        say: "{Topic == denial: Then I misheard, and it goes no further either way.|Of course. I have all day; the grass isn't going anywhere.}"
      Advice:
        about: [help, hush, sorry]
        say:
          - You may tell me anything; it goes nowhere. As to advice, I've noticed that a lie will open most doors, and that one can't then live in the room.
          - It goes nowhere, whatever it is.
      Others:
        about: [flett, sandy, rendall, money, island, chair]
        say: They are all good people, and every one of them is lying to you. I am rather proud of them.
      Himself:
        about: [mowat, name, job, how_are_you, kirkyard, geese, weather]
        say: I came for a year, in 1922. It's the wind, I think. One leans on it, and then one can't leave.
      Shrug:
        about: any
        vary: cycle
        say:
          - I don't know. It's such a relief when I don't.
          - I'm better on the past. Jessie, or Davy, or anything in that letter.
