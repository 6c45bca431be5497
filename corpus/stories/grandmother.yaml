id: grandmother
title: Plum Dumplings
intro: >-
  You are thirty, and your mother died in March. Clearing her flat, you found her birth certificate, and the name
  on it was not your grandmother's. Now it is Sunday, Nana Vera is stoning plums at her kitchen table,
  and you want to know who your mother really was.
facts:
  baby_name: nothing yet
topics:
  dumplings: [what are you cooking, the plum dumplings, can I have the recipe]
  tree: [the plum tree, who planted the tree]
  health: [how is your hip, what did the doctor say]
  mother: [tell me about Mum, what was my mother like as a child, Anna]
  funeral: [the funeral, why did you leave the funeral early]
  grandpa: [Grandpa Josef, how did you meet Grandpa]
  wedding: [your wedding, when did you get married]
  village: [where did you grow up, the old country, the village]
  leaving: [why did you leave, how did you get to England, the night train]
  photo: [the photograph, who is the girl in the picture]
  sister: [who is Lida, did you have a sister, Lidmila]
  certificate: [I found the birth certificate, why isn't your name on it, Mum's papers]
  birth: [where was Mum born, the day she was born]
  song: [what are you humming, the lullaby]
  uncle: [Uncle Peter, does Peter know]
  house: [are you selling the house, you should move somewhere smaller]
  tin: [the biscuit tin]
  father: [who was her real father, the schoolteacher]
  prison:
    phrases: [why was she arrested, the leaflets, what happened in prison]
    suggest: Knows(prison, player)
  letters:
    phrases: [the letters, did she ever write to you]
    suggest: Knows(letters, player)
  alive:
    phrases: [is she still alive, where is she now]
    suggest: Said(vera.Letters)
  lend_hand: [let me help with the plums, I'll do the washing up, shall I make tea]
  grief: [I miss her, I can't stop thinking about Mum]
  love: [I love you, you'll always be my grandmother, I'm not angry]
  news: [I'm having a baby, I have some news]
  naming:
    phrases: ["we will call her {baby_name}", "her name will be {baby_name}"]
    suggest: false
  liar: [you're lying, you lied to all of us, you're a selfish old woman]
  accuse:
    phrases: [Lida was her real mother, you took your sister's baby, Mum wasn't your daughter, was Mum adopted]
    suggest: false
  ring_her:
    phrases: [let's phone Lida, you should call her]
    suggest: Said(vera.Alive)
characters:
  vera:
    name: Nana Vera
    aliases: [grandma, grandmother, gran, granny]
    pronouns: she/her
    description: Eighty-four, floury to the elbows, and humming. Behind her are a photograph and a biscuit tin.
    facts:
      warmth: 0
    rules:
      Hello: {on: hello, once: true, say: "Sit, you look like a rake. Have you eaten?"}
      Eaten: {answer: yes, after: Hello, say: "A sandwich is not eating. There will be dumplings."}
      Hungry: {answer: no, after: Hello, do: warmth += 1, say: "I knew it. Just like your mother."}
      Dumplings:
        about: dumplings
        say: ["Potato dough, and plums from my own tree. They'd go quicker if somebody helped.", "In our village there were two of us to make them. One rolled, one pinched."]
      Tree:
        about: tree
        say: ["Your grandpa grew it from a stone I had in my pocket on the night train.", "Same age as your mother. And it goes on fruiting, the stupid thing."]
      Health:
        about: [health, how_are_you]
        say: ["The hip is a hip. Your Uncle Peter thinks it is a reason to sell the house.", "The doctor is twelve years old. He says avoid stairs."]
      Mother:
        about: mother
        say: ["Red hair, and an argument for everything. She would sleep for only one lullaby.", "At the end she looked so like the photograph that I couldn't sit by the bed."]
      Funeral:
        about: funeral
        say: ["The vicar said, her devoted mother. I needed some air.", "Somebody else should have been in that pew. Never mind who."]
      Grandpa:
        about: grandpa
        say: ["Josef came to mend our stove and took eleven visits. Such a quick wedding, after all that.", "He could keep his mouth shut. Only once he said to me, Vera, open that tin."]
      Wedding:
        about: wedding
        say: ["August of sixty-eight, the week before we left. Nineteen inches, my waist was.", "Yes, your mother was born that July. So you can count."]
      Village:
        about: village
        say: ["Forty houses, a church and a schoolteacher with ideas. Lida thought it was a prison, silly girl.", "Geese and mud. I dream of it every night since we left."]
      Leaving:
        about: leaving
        say: ["The tanks came, so we took the night train. One suitcase, one baby, three tickets.", "No, babies didn't need a ticket. The third was for Lida."]
      Photo:
        about: photo
        say: ["Me, at the village fair. The one with her mouth open is Lida.", "You can't tell in black and white, but her hair was red."]
      Sister:
        about: sister
        reveals: prison
        say: ["My little sister. She was arrested the day we were leaving.", "She sang, she smoked, she ran after the schoolteacher. Everyone liked her best, and so did I."]
      Prison:
        about: prison
        say: ["Leaflets, in the pram, under the mattress. Six years they gave her.", "Whose pram? Did I say pram?"]
      Certificate:
        about: certificate
        say: ["Clerks make mistakes. Lidmila, Vera, it's all one to a clerk.", "So Anna had it. All that time, and she came every Sunday and said nothing."]
      Birth:
        about: birth
        say: ["On a kitchen table, in a thunderstorm. I was the first to hold her.", "I boiled the water. I was very busy that night."]
      Song:
        about: song
        say: ["A thing about a goose. Lida made it up.", "There is a second verse, but there wasn't time to learn it."]
      Uncle:
        about: uncle
        say: ["Peter knows about pensions and nothing else. My first labour, and it took two days.", "My first in England, I meant."]
      House:
        about: house
        say: ["I can't move. This is the address people have.", "And who would pick the tree?"]
      Father:
        about: father
        say: ["Josef was the one who got up in the night. The schoolteacher only had red-hot opinions.", "Milan, he was called. He got to Canada and sent not so much as a card."]
      Tin:
        about: tin
        reveals: letters
        say: ["Buttons. And some letters, which are not yours.", "Leave it on the shelf."]
      Helping: {about: lend_hand, order: lend_hand, once: true, do: warmth += 1, say: "Apron first. There, you have your mother's thumbs."}
      HelpingAgain: {about: lend_hand, order: lend_hand, say: "You've done enough damage. Sit and talk."}
      Grief: {about: grief, do: warmth += 1, say: ["I still lay her a fork. I behaved badly at the funeral.", "I know, little one. I know."]}
      Love: {about: love, do: warmth += 1, say: ["Wait until you know me better.", "Now I have flour in my eye."]}
      News: {about: news, once: true, do: warmth += 1, say: "A baby! I knew from how you sat down. It's a girl, and what will you call her?"}
      NewsAgain: {about: news, say: "I'm already knitting, in my head."}
      Named: {tell: naming, say: "{baby_name}. Well, see that they spell it right on the certificate."}
      AnyName: {answer: any, after: News, say: "Hm. I'll get used to it. I got used to Peter."}
      Offended:
        about: [liar, insult]
        do: warmth -= 2
        say: ["In my own kitchen! I wiped your bottom, and you'll say sorry.", "There is the door. It opens outward."]
      Sorry: {about: sorry, when: warmth < 0, do: warmth = 0, say: "Hm. Pass me the sugar, then."}
      NotYet: {about: [accuse, letters, alive, ring_her], say: "You come in like a policeman. Help with the plums, tell me how you are, and then we'll see."}
      Confession:
        about: [accuse, certificate]
        when: warmth >= 2, Said(Sister)
        once: true
        reveals: letters
        say: Anna was Lida's. She saw the police on the platform and passed her to me through the window. Until I write, she said, and then the letters came.
      Confessed: {about: [accuse, certificate], when: Said(Confession), say: "I've said it once. The rest is in the letters."}
      Letters:
        about: [letters, tin]
        when: Said(Confession)
        say: She wrote to ask for her child back, and I never answered. One comes every July, still. Can you forgive that?
      Forgiven: {answer: yes, after: Letters, say: "You're quicker than God. But it's not you I must ask, while she's alive."}
      Unforgiven: {answer: no, after: Letters, say: "No. Nor can I, and she's alive to hate me too."}
      Alive: {about: alive, when: Said(Letters), say: "In Brno, over a chemist's. She doesn't know about March. She always puts her telephone number."}
      Ring:
        about: ring_her
        order: ring_her
        when: Said(Alive)
        do: end telephone
        narrate: She wipes her hands and dials without looking the number up. It rings twice. "Lidunko," she says, and the dumplings boil over.
      Shrug:
        about: any
        vary: cycle
        say: ["What do I know about that? I know dumplings.", "Speak up. And stop staring at that photograph.", "Your mother also asked odd questions."]
