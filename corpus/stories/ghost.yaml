id: ghost
title: The Late Miss Ashgrove
intro: >-
  You are valuing Wren House for auction, and it is pulled down on Monday. In the music room sits a young
  woman through whom you can see the wallpaper. She doesn't recall how she died. You mean to find out, and tell her.
facts:
  player_name: my dear
  sulking: false
start: parlour
places:
  parlour:
    name: The music room
    description: Dust sheets and a hard chill. A glass door leads east to the conservatory.
    exits: {east: conservatory}
  conservatory:
    description: Dead ferns around a dry fountain. The music room is west.
    exits: {west: parlour}
things:
  piano: {description: "A walnut grand, with one key stuck down.", at: parlour, fixed: true}
  photograph: {aliases: [photo, picture], description: "Two sisters and a spaniel, 1923.", at: parlour}
  letter: {aliases: [note], description: "'Lottie, I slept in my chair and the stove went out. Forgive me. Edith.'", at: conservatory}
  shawl: {description: "Green silk, snagged on the outside of the garden door.", at: conservatory}
topics:
  identity: [who are you, what is your name]
  death: [how did you die, what happened to you, were you murdered]
  last_night: [what is the last thing you remember, the party, New Year's Eve]
  haunting: [what is it like being a ghost, why are you still here]
  edith: [your sister, who is Edith]
  father: [your father, Colonel Ashgrove]
  cecil: [who is Cecil, were you engaged, your fiance]
  tom: [who is Tom, the piano tuner]
  doctor: [Dr Pell, what did the doctor say]
  tonic: [the tonic, were you poisoned]
  dog: [Biscuit, the spaniel]
  cold: [why is it so cold, the snow]
  waltz: [what are you humming, play something for me]
  quarrel: [what did you argue about, the quarrel]
  door: [the garden door, who locked the door]
  train: [the midnight train]
  house: [they are pulling the house down, I am here for the auction]
  my_name: ["my name is {player_name}", "call me {player_name}"]
  promise: [I want to help you, you can trust me]
  banish: [you are not real, I will call an exorcist, get out of this house]
  apology: [I am sorry, forgive me, I didn't mean it]
  blame_cecil: [Cecil killed you, I think it was Cecil]
  elopement: {phrases: [were you running away with Tom, you were going to elope], suggest: false}
  frozen: {phrases: [you froze to death, you died of cold, you were locked out in the snow, Edith fell asleep and left you outside], suggest: false}
characters:
  lottie:
    name: Lottie
    aliases: [ghost, Miss Ashgrove, Charlotte, woman]
    pronouns: she/her
    description: Twenty-three, in a dancing frock. Her slippers are wet through.
    at: parlour
    rules:
      Hello:
        on: hello
        say: ["Oh! You can see me? Do forgive the cold. What shall I call you?", "There you are. I was just humming."]
      Named:
        tell: my_name
        say: "{player_name}. Nobody has been introduced to me since the party."
      Identity:
        about: [identity, lottie]
        say: ["Charlotte Ashgrove, the Colonel's younger daughter. Edith was the sensible one.", "Lottie. It's the one thing I'm sure of."]
      Death:
        about: death
        say: ["Isn't it silly? I don't know. There was the party, and then Dr Pell was taking his hat off.", "It didn't hurt. I was cold, and then dreadfully sleepy, as I was after my tonic."]
      Party:
        about: last_night
        say: ["New Year's Eve, 1923. Cecil made a speech, Father and I quarrelled, and it began to snow.", "I kept watching the clock. Something about a train."]
      Haunting:
        about: haunting
        say: ["Like waiting on a doorstep for somebody to answer. I can't leave until I know how I died.", "One hums a good deal."]
      Edith:
        about: edith
        say: ["My sister. She lived here sixty years more and never locked the garden door again.", "She used to write letters in the conservatory, and never post them."]
      Father:
        about: father
        say: ["He bolted every door at eleven. He owed Cecil's people a fortune.", "He told everyone I died in bed. Then why are my slippers wet?"]
      Cecil:
        about: cecil
        say: My fiance. He owned a glue works, and was nothing like Tom. Do you think one should marry for money?
      ForMoney:
        answer: yes
        after: Cecil
        say: You'd have got on with Father. That was just what we quarrelled about.
      ForLove:
        answer: no
        after: Cecil
        say: Nor do I! I'd even looked up the trains.
      Tom:
        about: [tom, piano]
        say: ["Tom Reddy came to tune the piano. Eleven times, that autumn. He wrote me a waltz.", "He talked of Liverpool, and of two tickets. Can't you guess?"]
      Doctor:
        about: doctor
        say: ["Dr Pell wrote 'weak heart', because Father asked him to. So much for his tonic.", "He said my fingers were quite blue."]
      Tonic:
        about: tonic
        say: ["It wasn't poison, only nasty. I poured it in the conservatory ferns.", "Biscuit lapped some up once and lived to be fifteen."]
      Dog:
        about: [dog, photograph]
        show: photograph
        say: ["Dear Biscuit, there on Edith's lap. He scratched at the garden door all that night.", "Father shouted at him to be quiet. I heard it through the glass."]
      Cold:
        about: [cold, weather]
        say: ["The worst snow in forty years, and I can't find my shawl.", "I seem to have brought it in with me."]
      Waltz:
        about: waltz
        order: waltz
        say: ["Tom's waltz. My fingers go through the keys, so I hum.", "He never finished it. He said he'd do the ending on the train."]
      Quarrel:
        about: quarrel
        say: ["I said I wouldn't have Cecil. Father said if I left the house I needn't come back.", "Edith squeezed my hand and said she'd sit up."]
      Door:
        about: [door, conservatory]
        say: ["Father bolted it, and only Edith knew I might need it opened. I don't go in there now.", "Three knocks. That was our signal."]
      Train:
        about: train
        say: ["The midnight to Liverpool. The line was blocked, and Tom never got through. Now how do I know that?", "It's two miles to the station, in slippers."]
      House:
        about: house
        say: ["Monday? Then I shall be haunting a field. Do say you'll help.", "Don't let the piano go cheaply."]
      Promise:
        about: [promise, help]
        say: Then look in the conservatory for me, and bring me what you find. I daren't.
      Elope:
        about: elopement
        once: true
        say: Yes! Oh, I remember! I went to the station, and no train came, and I walked all the way home again.
      ElopeAgain:
        about: elopement
        say: I got as far as the garden door. And then what?
      Shawl:
        show: shawl
        give: shawl
        say: On the outside of the door? I was knocking. I knocked and knocked.
      Letter:
        show: letter
        give: letter
        say: Edith fell asleep. She was to let me in, if it went wrong. Tell me plainly how I died, please.
      Hearsay:
        about: [shawl, letter]
        say: I last saw it near the conservatory. Show it to me, if you find it.
      Offended:
        about: [banish, insult]
        order: banish
        do: sulking = true
        say: How perfectly beastly. I shan't say another word until you apologise.
      Sulk:
        about: any
        when: sulking
        priority: 1
        narrate: She looks through you, for a change. She is waiting for an apology.
      Forgiven:
        about: [apology, sorry]
        priority: 2
        do: sulking = false
        say: Never mind. Life's too short, I found.
      NotCecil:
        about: blame_cecil
        say: Cecil? He was under the piano by ten, full of punch.
      Guess:
        about: frozen
        say: In my own home? I can't believe it unless you show me something. What would I have been doing outside?
      Truth:
        about: frozen
        when: Said(Shawl), Said(Letter)
        say: On the step, in the snow. And poor Edith carried it for sixty years. Ought I to forgive her, {player_name}?
        insist: Yes or no, please. Ought I to forgive her?
      Rest:
        answer: yes
        after: Truth
        do: end rest
        narrate: Three soft knocks. Somewhere a bolt slides back, and the room is warm and empty.
      Stay:
        answer: no
        after: Truth
        do: end frost
        narrate: Her face hardens. They build flats on the site, and nobody can ever heat the ground floor.
      Fallback:
        about: any
        vary: cycle
        say: ["That's gone, I'm afraid. I do remember the party.", "Edith would have known.", "Is that something modern? Ask me about Tom instead."]
