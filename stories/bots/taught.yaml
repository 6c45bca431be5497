# Written by `askttell teach`. You may edit the examples, and add comments.
examples:
  following:
    - "stay by my side"
  cure:
    - "is there any way to undo it"
  sides:
    - "can i rely on you"
  update:
    - "why is he acting like that"
    - "whose fault is all this"
  tea:
    - "i need a hot drink"
  no_topic:
    - "do you like music"
  halt:
    - "pls dont tape me"
