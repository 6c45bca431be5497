id: pawnshop
title: Three Brass Balls
intro: >-
  Your grandmother's locket was stolen on Sunday, and today it is in the window of Madame Orlova's pawnshop.
  Your sister is to be married in it tomorrow. You have thirty pounds, a watch, a photograph and ten minutes until closing.
facts: {cash: 30, price: 90, player_name: dear}
things:
  watch: {name: your wristwatch, aliases: [my watch], description: Steel. It loses five minutes a day., at: player}
  photo: {name: an old photograph, aliases: [picture, photograph], description: "Gran at twenty, wearing the locket, arm in arm with another chorus girl.", at: player}
  locket: {aliases: [necklace, heirloom, pendant], description: Gold with a swallow on the lid., at: orlova}
  ledger: {aliases: [book, records], description: Green cloth. Her elbow is on it., at: orlova}
topics:
  cost: [how much is the locket, what do you want for it, the price]
  haggle: [that's too much, can you go lower, I'll give you fifty, meet me halfway]
  buy: [I'll take it, it's a deal, I want to buy the locket]
  double: [I'll pay double]
  credit: [can I pay later, I only have thirty pounds]
  sell: [I want to sell my watch, what will you give me for the watch]
  stolen: [that locket was stolen, it belongs to my family, it's mine]
  proof: [I can prove it, what proof do you need]
  seller: [who brought it in, who pawned the locket, what did he look like]
  ticket: [the pawn ticket, how does pawning work]
  police: [I'll call the police, Sergeant Bull]
  fence: [you're a fence, you deal in stolen goods, you are a thief]
  wedding: [my sister is getting married, the wedding]
  gran: [my grandmother, did you know Gran, Rose]
  inscription: [the inscription, what's inside the locket]
  shop: [the shop, how is business]
  parrot: [the stuffed parrot, what's that bird]
  husband: [your husband, who was Leopold]
  trombone: [the trombone]
  dogs: [the dog track, does he gamble]
  alhambra: [the Alhambra, were you a dancer]
  my_name: ["my name is {player_name}", "call me {player_name}"]
  teddy: {phrases: [Teddy, was it my brother], suggest: "Knows(teddy, player)"}
  feud: {phrases: [why did you fall out, the quarrel], suggest: Said(orlova.Photo)}
  vera: {phrases: [you are V, you gave her the locket, are you the girl in the photo], suggest: false}
  invite: {phrases: [come to the wedding, would you like to see her again], suggest: false}
characters:
  orlova:
    name: Madame Orlova
    aliases: [Orlova, madame, pawnbroker]
    pronouns: she/her
    description: Eighty years old and straight as a hatpin, between a stuffed parrot and a trombone.
    facts: {offended: false}
    rules:
      Hello: {on: hello, once: true, say: "You have been breathing on my window. Have you a name?"}
      Named: {tell: my_name, say: "{player_name}. I shall not put it in the ledger yet. It is the locket, I suppose?"}
      Name: {about: name, say: "Madame Orlova. It looked well on the bills at the Alhambra."}
      Locket:
        about: locket
        ask_for: locket
        say: ["Eighteen carat, with an inscription. A young man brought it on Monday. Ask me the price, I enjoy that.", "I put it in the window to see who would come."]
      Cost:
        about: cost
        say: ["{price} pounds. This is where you tell me it is too much.", "{price}, and you have {cash}. I can hear a wallet through any coat."]
      Haggle:
        about: haggle
        order: haggle
        when: price > 60
        do: price -= 10
        say: ["{price}, and the parrot goes hungry.", "{price}. My husband is turning in his urn.", "{price}. There is the floor, you are standing on it."]
      Floor: {about: haggle, order: haggle, say: "{price} it stays. Have you nothing to sell? What is that on your wrist?"}
      Double: {about: double, say: "Double! You do not understand haggling. I shall pretend I was coughing."}
      Credit:
        about: credit
        say: ["I gave credit once. That is how I came to own a trombone.", "Cash or goods. That watch, for instance."]
      Watch:
        about: [sell, watch]
        show: watch
        give: watch
        when: Has(watch)
        say: Thirty pounds for the watch, and I am robbing myself. Yes?
      Sold: {answer: yes, after: Watch, do: "give watch to self, cash += 30", say: "Now you have {cash}, and no idea how late it is."}
      Kept: {answer: no, after: Watch, say: "Sentiment. It is what keeps me in stock."}
      WatchGone: {about: [sell, watch], say: "It is my watch now. Forty-five, if you are interested."}
      Short: {about: buy, say: "With {cash} pounds? The price is {price}."}
      Buy: {about: buy, when: cash >= price, say: "{price} pounds, and no more questions on either side. You are sure?"}
      Bought: {answer: yes, after: Buy, do: end bought, narrate: "She wraps it slowly. You have the locket, and a feeling that you missed something."}
      Unsure: {answer: no, after: Buy, say: "Good. I was not finished looking at it."}
      Stolen:
        about: stolen
        say: ["Everything here was somebody's grandmother's. Have you proof?", "He had a ticket from me, and it is in the ledger. All legal."]
      Proof:
        about: [proof, photo]
        say: ["Show me a receipt. A picture, even.", "Put it on the counter where I can see it."]
      Seller:
        about: seller
        say: ["A nervous boy with a card from the dog track in his hat. He had your ears.", "Names are in the ledger, and the ledger is for friends."]
      Ledger: {about: ledger, ask_for: ledger, say: ["Fifty years of other people's bad weeks. Even Sergeant Bull does not see it.", "Not without proof."]}
      LedgerOpen:
        about: [ledger, seller]
        ask_for: ledger
        when: Said(Photo)
        once: true
        reveals: teddy
        say: Look, then. He signed his own name, the goose. Your brother Teddy.
      Teddy:
        about: teddy
        when: Said(LedgerOpen)
        say: ["He lost the wedding cake money at the dogs. He cried on my parrot.", "He has been back twice, with four pounds. Be a little kind."]
      Dogs:
        about: dogs
        say: ["They race on Saturday, and on Monday I get the wedding rings.", "His was called Certain Thing. It sat down."]
      Ticket:
        about: ticket
        say: ["You leave a thing, I give you money and a ticket. He took three days' terms, and they ran out at noon.", "It is on the back, in very small print."]
      Police:
        about: police
        say: ["Sergeant Bull will lock it up as evidence for six months. When is this wedding?", "And he will arrest the boy who pawned it. You might not like that."]
      Wedding:
        about: wedding
        say: ["Tomorrow! And will your grandmother be there?", "Nobody asks a pawnbroker to weddings. We look at the presents."]
      Gran: {about: gran, say: ["I meet many grandmothers. Have you a picture?", "So she is still living. Not that I ask."]}
      GranKnown:
        about: gran
        when: Said(Photo)
        say: ["Rose had the best legs at the Alhambra and the worst temper. Then came our quarrel.", "Sixty years, and she kept it. Have you never read the inscription?"]
      Photo: {show: photo, give: photo, once: true, narrate: She looks for a long time., say: "That is Rose, at the Alhambra. The other girl is nobody."}
      Inscription:
        about: inscription
        say: ["'For Rose, from V. Swallows come back.' I did not need to open it.", "V could be anyone. Victor. Vera."]
      Shop:
        about: [shop, job]
        say: ["Bad times are good times. My husband left me the shop, the parrot and the debts.", "I would rather be dancing."]
      Parrot:
        about: parrot
        say: ["The Admiral. He could say 'no refunds' in Leopold's own voice.", "Not for sale. He is staff."]
      Husband:
        about: [husband, family]
        say: ["Leopold. I took him from my best friend, and it served me right.", "He waited at the Alhambra's stage door with roses. They were not for me."]
      Trombone: {about: trombone, say: ["Left by a bandsman from the Alhambra. Back on Friday, he said.", "Five pounds. Please."]}
      Alhambra:
        about: alhambra
        say: ["Second from the left, twice nightly. We were two Swallows, until the quarrel.", "It is a carpet warehouse now."]
      Feud:
        about: feud
        say: ["Over Leopold. Imagine! Sixty years of silence, for a man who ate pickles in bed.", "Neither would write first."]
      NotVera: {about: vera, say: "You are guessing. I do not pay out on guesses."}
      Confession:
        about: vera
        when: Said(Photo), Said(Inscription)
        say: ["Vera Higgs, from Bolton. I bought that locket with my first wages, and I knew it was stolen the moment I saw it. I hoped she would come herself.", "I have said so. I would go to her, but one has to be asked."]
      TooSoon: {about: invite, order: invite, say: "As what? You do not even know who I am."}
      Invited:
        about: invite
        order: invite
        when: Said(Confession)
        do: end swallows
        say: Put your money away. I shall deliver it by hand.
        narrate: Next day two old women shout at each other in the church porch, and then dance until midnight.
      Offence: {about: [fence, insult], do: "offended = true, price += 10", say: "Fifty years I have kept an honest shop! It is {price} now, and you will apologise."}
      Cold: {about: any, show: any, give: any, when: offended, priority: 1, say: "I am deaf until I hear 'sorry'."}
      Forgive: {about: sorry, priority: 2, do: offended = false, say: "Accepted. It is the only thing I take for nothing."}
      Shrug:
        about: any
        show: any
        give: any
        vary: cycle
        say: ["That I do not stock. You came about the locket.", "Talk is free, {player_name}, but I close at six.", "Ask the parrot."]
