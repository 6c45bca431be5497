id: hotel
title: No Room at the Meridian
intro: >-
  Ten past midnight, pouring rain, and your sister's wedding is at nine. You booked Room 12 at the
  Hotel Meridian weeks ago, and you have the letter to prove it. The night clerk is already shaking
  her head. You want a bed.

facts:
  player_name: traveller

start: lobby
places:
  lobby:
    name: The lobby
    aliases: [reception, front desk]
    description: Brown marble and a stopped clock. The luggage room is east, and the stairs go up.
    exits: {east: store, up: landing}
  store:
    name: The luggage room
    description: Trunks to the ceiling, and a small warm stove.
    exits: {west: lobby}
  landing:
    name: The landing
    aliases: [upstairs, corridor]
    description: A long red carpet. The door of Room 12 stands ajar.
    exits: {down: lobby}

things:
  letter: {name: your confirmation letter, aliases: [confirmation], description: "Room 12, one night, the ninth of November. Signed E. Voss.", at: player}
  toffees: {name: a bag of toffees, aliases: [toffee, sweets], description: Meant for the bridesmaids., at: player}
  register: {aliases: [guest book], description: Tonight's page has been torn out., at: lobby, fixed: true}
  page: {name: a torn page, description: Your name is struck out. Over it is written Lazenby in green ink., at: store}
  umbrella: {name: a yellow umbrella, aliases: [brolly], description: "The label says: Mrs C. Lazenby, to be called for.", at: store}

topics:
  my_name: ["my name is {player_name}", "the booking is under {player_name}"]
  booking: [I have a reservation, can you check again, what happened to my booking, I booked a room]
  vacancy: [do you have any other rooms, I need a bed, I'll sleep anywhere]
  twelve: [room 12, who is in my room]
  dentists: [the dentists, why is the hotel so full]
  manager: [I want to speak to the manager, Mr Garland]
  pay: [I'll pay double, how much is a room]
  refund: [I want my money back, the deposit]
  elsewhere: [is there another hotel, can you call me a taxi]
  wedding: [my sister is getting married, the wedding]
  clock: [why has the clock stopped, what time is it]
  food: [I'm hungry, is the kitchen open]
  supper: [the supper for two, who is the second plate for]
  ink: [green ink, whose pen is that]
  ninth: [the ninth of November, what is special about tonight]
  train: [the last train, what happened at the station]
  ghost: [is this place haunted, the footsteps]
  luggage: [can you carry my bags, lost property]
  threat: [I'll have you sacked, this hotel is a dump, I will leave a bad review]
  accuse: [you gave away my room, you tore out the page, you are lying]
  leave: [you are in my room, please give me the room]
  wife:
    phrases: [Mrs Lazenby, who is Clara, your wife]
    suggest: Knows(wife, player)
  attic:
    phrases: [the attic, room 13]
    suggest: Knows(attic, player)

characters:
  voss:
    name: Miss Voss
    aliases: [clerk, night clerk, receptionist, Voss]
    pronouns: she/her
    at: lobby
    description: Grey cardigan, straight back, a green stain on one finger.
    rules:
      Hello: {on: hello, once: true, say: "Good evening. We are full. What name, please?"}
      Named: {tell: my_name, say: "No {player_name} in the register. Are you sure that you had a booking?"}
      Booking:
        about: [booking, letter]
        show: letter
        give: letter
        say: [I have no record of it. Room 12 is occupied and the dentists have all the rest., That does resemble my signature. But I go by the register.]
      Vacancy:
        about: [vacancy, dentists]
        ask_for: vacancy
        say: [Sixty dentists are here for a congress. You might try another hotel., There is one in the linen cupboard. We have nothing on the books.]
      Twelve:
        about: [twelve, lazenby, ninth, wife]
        say: [Mr Lazenby comes every ninth of November. He has had his supper sent up and is not to be disturbed., I don't gossip. We keep a porter for that.]
      Manager:
        about: manager
        ask_for: manager
        say: [Mr Garland is asleep. He is new and wants everything modernised. Even the clock., I would much rather he didn't see the register.]
      Money:
        about: [pay, refund]
        say: [I can't sell what I haven't got. Nor refund a booking that doesn't exist., Money is a matter for Mr Garland.]
      Elsewhere:
        about: elsewhere
        say: [The Station Arms burned down and the taxi goes home after the last train., It is eleven miles to the next. Uphill.]
      Wedding: {about: wedding, say: How nice. We had a honeymoon booked in Room 12 once.}
      Clock: {about: [clock, train], say: "It says eleven forty, when the last train is due. A guest prefers it so."}
      Food: {about: [food, supper], ask_for: food, say: The kitchen is shut. The last supper tray went to Room 12.}
      Register:
        about: [register, page, ink]
        say: [Pages come loose. Alf takes the waste paper to the luggage room., Plenty of people use green ink.]
      Offended: {about: [threat, insult], say: I have been shouted at by bishops. You may wait in the rain if you prefer.}
      Denial: {about: accuse, say: That is a serious thing to say with nothing in your hand.}
      Confession:
        about: [accuse, page]
        show: page
        give: page
        when: Has(page, player)
        priority: 1
        say: Yes, I did it. I forgot his night, for the first time in twenty years, and I couldn't turn him away. Will you report me?
      Report: {answer: yes, after: Confession, say: Mr Garland is down at seven. It won't get you a bed.}
      Mercy: {answer: no, after: Confession, say: Thank you. I believe I may be about to remember an attic., reveals: attic}
      NoAttic: {about: attic, ask_for: attic, say: That is for staff and friends of the house. You are neither.}
      Attic:
        about: attic
        ask_for: attic
        when: Said(Mercy)
        narrate: She slides you her own key. The bed is narrow, the rain is loud, and you sleep like a stone.
        do: end attic
      Fallback: {about: any, show: any, give: any, say: I can't help with that. Was it about a booking?}

  alf:
    name: Alf
    aliases: [porter, night porter]
    pronouns: he/him
    at: store
    description: An old man in a bellboy's cap, sucking hopefully on nothing.
    rules:
      Hello: {on: hello, once: true, say: You'll be the lost booking. Got anything sweet on you?}
      Sweet: {answer: yes, after: Hello, say: "Hand it over, then. I talk better chewing."}
      NoSweet: {answer: no, after: Hello, say: Funny. I can smell toffee.}
      Toffees: {give: toffees, do: give toffees to alf, say: Lovely. Now you ask me about that Mr Lazenby.}
      Booking:
        about: [booking, register, page, ink, voss]
        show: [letter, page]
        say: [Miss Voss never lost a thing in her life. Gave me a page to burn tonight though. All green ink., It's by the stove. You take it and show her.]
      Guest:
        about: [lazenby, twelve, ninth, supper, wife]
        say: [Orders supper for two and eats neither. I'd remember more with a toffee., Go up and see. He leaves the door open.]
      Secret:
        about: [lazenby, twelve, ninth, supper, wife]
        when: Said(Toffees), not Said(Secret)
        once: true
        say: His bride Clara was coming on the last train, twenty years back. All that ever reached us was her umbrella, and nobody's had the heart to take it up.
        reveals: wife
      GuestAfter: {about: [lazenby, wife, supper], when: Said(Secret), say: He knows really. Wants somebody to bring him that umbrella and say so.}
      Train:
        about: [train, clock]
        say: [The bridge went in the flood one ninth of November. I stop the clock for him every year., Nobody got off. Leave it at that.]
      Luggage:
        about: [luggage, umbrella]
        show: umbrella
        say: [No room means no carrying. It all ends up in here like that yellow umbrella., Twenty years I've dusted that brolly.]
      Ghost: {about: [ghost, dentists], say: Them footsteps is Mr Lazenby pacing. The dentists only gargle.}
      Bed:
        about: [vacancy, attic]
        say: [There's the attic. Miss Voss has the key but she'd have to owe you a kindness., Not in here. Mr Garland counts the trunks.]
        reveals: attic
      Fallback: {about: any, show: any, give: any, say: Couldn't tell you. I know luggage and I know guests.}

  lazenby:
    name: Mr Lazenby
    aliases: [Lazenby, guest, gentleman, old man]
    pronouns: he/him
    at: landing
    description: He stands in the doorway in a wedding suit that has grown too big.
    rules:
      Hello: {on: hello, once: true, say: "Oh. I thought you were Clara. Have you come from the station?", reveals: wife}
      Station: {answer: yes, after: Hello, say: Then the last train can't be far behind. I'll keep the supper warm.}
      NotStation: {answer: no, after: Hello, say: A pity. You'd have noticed her. She has a yellow umbrella.}
      Room:
        about: [leave, twelve, booking, vacancy, pay]
        order: leave
        show: letter
        say: [I am so sorry. But my wife only knows to come to Room 12., You may have it the moment her train is in.]
      Wife:
        about: [wife, supper, wedding, ninth]
        say: [We were married this morning. She went back for her umbrella and is following by train., I've ordered the sole. She is a little late.]
      Train: {about: [train, clock], say: Due at eleven forty. And by the lobby clock it is only just that.}
      Umbrella:
        about: umbrella
        show: umbrella
        give: umbrella
        when: Has(umbrella, player), Said(alf.Secret)
        say: That's hers. It has been here a long time, hasn't it? Is she dead?
      UmbrellaEarly: {about: umbrella, show: umbrella, give: umbrella, say: There are many yellow umbrellas. The porter could tell you about them.}
      Truth:
        answer: yes
        after: Umbrella
        narrate: He nods, hands you the key, and walks out into the rain with the umbrella up. Downstairs, the clock begins to tick.
        do: end twelve
      Lie: {answer: no, after: Umbrella, say: You are kind. Everyone here is so dreadfully kind.}
      Fallback: {about: any, show: any, give: any, say: Forgive me. I was listening for the train.}
