# A toy is any thing with an offer that satisfies boredom. Add your own: Pip needs no change.
topics:
  mouse: [do you like it, do you like your present]

things:
  ball:
    description: It used to be a tennis ball. It is now more of a briquette.
    at: lounge
    offers:
      chase:
        when: In(well)
        satisfies:
          boredom: 0.3
        turns: 2
        cooldown: 20
        start:
          narrate: "{Name} pats the ball about, without much hope."
        finish:
          narrate: The ball has no new ideas. {Name} sighs.
        abandon:
          narrate: "{Name} stares at where the ball was."
  mouse:
    name: a clockwork mouse
    aliases: [present, toy]
    description: You brought it as a present. Put it down, or hand it over, and he will work it out.
    at: player
    offers:
      pounce:
        when: not In(sick)
        satisfies:
          boredom: 0.9
        turns: 3
        cooldown: 6
        start:
          narrate: "{Name} sees the clockwork mouse. His pupils go as wide as saucers."
        during:
          narrate: Whirr, goes the mouse. Thud, goes the dragon.
        finish:
          do: energy += 0.2, fondness += 1
          narrate: "{Name} lays the mouse down, slain, and winds it up for next time."

# Pip plays with them without these rules, which only give him opinions.
characters:
  pip:
    rules:
      OldBall:
        about: ball
        say: Pip has done ball.
      Mouse:
        about: mouse
        say: Pip can smell clockwork. Pip is being very patient.
      MouseKept:
        about: mouse
        ask_for: mouse
        when: not Has(mouse)
        say: Best enemy Pip ever had.

# Model-written examples. They stand here so that the toys can be taken out with this one file.
examples:
  ball:
    - is this your ball
    - do you like your ball
    - what happened to the tennis ball
    - why is the ball all burnt
    - want the ball
    - are you tired of your ball
    - where's your ball
    - the old ball
    - this ball looks more like a lump of charcoal than a toy
    - look, a ball
    - "Do you want me to throw the ball for you?"
    - "here pip you can have the ball as a present"
  mouse:
    - I brought you a clockwork mouse
    - do you like the mouse
    - guess what I've got for you
    - I have a present for you
    - shall I wind up the mouse
    - is the mouse fun
    - did you catch the mouse
    - wind-up mouse
    - I picked out this little clockwork toy especially for you
    - can I have the mouse back
