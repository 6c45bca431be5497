FORGE = """
    id: forge
    title: The Forge
    author: A. Writer
    intro: Sparks fly.
    topics:
      identity: [who are you, what is your name]
      price: [how much does the sword cost, what is the price]
      history: [who made the sword, where is the sword from]
      secret:
        phrases: [how much does the sword hide]
        suggest: false
      farewell: [leave for good]
    places:
      smithy:
        exits:
          north: lane
      lane:
        description: Mud.
    things:
      brass_key:
        at: player
        description: It shines.
      iron_key:
        at: player
        description: It is rusty.
    characters:
      bob:
        at: smithy
        rules:
          Name:
            ask: identity
            say: I'm Bob.
          Again:
            ask: identity
            when: AskedBefore
            say: I told you already!
          Price:
            ask: price
            say: Ten crowns.
          History:
            ask: history
            say: My father made it.
          Secret:
            ask: secret
            say: Hush.
          Leave:
            ask: farewell
            say: Off you go.
            do: end gone
"""

MARKET = """
    clock: {start: "7:00", minutes: 10}
    facts: {known_as: Stallholder}
    things:
      lamp: {at: seller}
      rope: {at: seller}
    topics:
      price: ["how much is {item:thing}", how much]
    characters:
      seller:
        name: "{known_as}"
        rules:
          Hello:
            on: hello
            say: Yes?
            replies:
              Name: {choice: Ask her name, do: known_as = "Ida", say: Ida.}
              Looking: {choice: Just looking, say: Look away.}
          Price: {ask: price, say: "{The(item)}? A penny."}
"""
