# Needs at work: Pip is in pip.yaml, and knows nothing of the things that advertise to him here.
id: pet
title: Minding Pip
intro: |-
  Aunt Vi has gone to the dentist, and left you her flat, her dragon and a note:
  "Pip sees to himself. Fill his bowl, and keep him off the fern. Medicine in bathroom. If he likes you he will sit on you. Back at six."

facts:
  bowl_full: false

start: lounge
places:
  lounge:
    name: The lounge
    aliases: [living room, sitting room]
    description: Everything in it is slightly singed, up to about knee height.
    exits:
      east: kitchen
      north: bathroom
  kitchen:
    name: The kitchen
    description: A small kitchen with a large coal scuttle.
    exits:
      west: lounge
  bathroom:
    name: The bathroom
    description: There is a ring round the sink, of soot.
    exits:
      south: lounge

things:
  bowl:
    aliases: [dish, coal]
    description: Cast iron, and marked PIP. You could fill it from the scuttle.
    at: kitchen
    fixed: true
    offers:
      eat:
        when: bowl_full, not In(sick)
        satisfies:
          hunger: 0.9
        turns: 3
        start:
          narrate: "{Name} puts his whole head in the bowl."
        during:
          narrate: Crunch, goes the coal. Crunch.
        interrupt:
          when: Begun
          narrate: "{Name} looks up, with his cheeks full."
        resume:
          when: Begun
          narrate: "{Name} goes back to his dinner."
        finish:
          do: bowl_full = false, hygiene += 0.2, fondness += 1
          narrate: "{Name} licks the bowl and burps a smoke ring."
  fern:
    aliases: [plant]
    description: Several fronds end in a neat semicircle.
    at: lounge
    offers:
      nibble:
        when: In(well), hunger > 0.7
        satisfies:
          hunger: 0.4
        turns: 3
        start:
          narrate: "{Name} sits down by the fern and looks hard at something else."
        during:
          narrate: There is less fern than there was.
        finish:
          do: become sick
        abandon:
          narrate: "{Name} was only smelling it."
  basket:
    aliases: [bed]
    description: Lined with oven gloves.
    at: lounge
    fixed: true
    offers:
      sleep:
        when: not In(tantrum)
        satisfies:
          energy: 0.25
        until: energy <= 0
        start:
          narrate: "{Name} turns round three times in the basket and goes out like a pilot light."
        interrupt:
          narrate: One eye opens.
        resume:
          narrate: The eye closes.
        finish:
          narrate: "{Name} wakes, and stretches one wing at a time."
  sink:
    aliases: [basin, tap]
    description: The hot tap has tooth marks in it.
    at: bathroom
    fixed: true
    offers:
      wash:
        when: In(well)
        satisfies:
          hygiene: 1
        turns: 2
        start:
          narrate: "{Name} climbs into the sink, and the bathroom fills with steam."
        finish:
          narrate: "{Name} emerges. It turns out that he is green."
  curtains:
    aliases: [curtain]
    description: The fourth pair this year.
    at: lounge
    fixed: true
    offers:
      scorch:
        when: In(tantrum)
        satisfies:
          boredom: 0.5
        turns: 4
        start:
          narrate: "{Name} runs up the curtains, screaming like a kettle."
        during:
          vary: cycle
          narrate:
            - The curtains begin to smoke. A song might help, or a toy.
            - A curtain ring pings off the ceiling.
        finish:
          do: hygiene += 0.3, become well
          narrate: The curtains come down, with {Name} inside. He seems to feel better for it.
  medicine:
    aliases: [bottle, syrup]
    description: FOR FERN. One spoonful. Stand well back.
    at: bathroom

topics:
  wants: [what do you want, what do you need, what is wrong, what is the matter, are you happy]
  food: [are you hungry, do you want some food, dinner, what do you eat, eat, eat your dinner]
  bedtime: [are you tired, are you sleepy, go to sleep, go to bed, sleep, nap]
  bath: [are you dirty, have a bath, you need a wash, wash, wash pip, do you want a bath]
  games: [are you bored, do you want to play, play, play with pip, let's play, toys, fetch]
  illness: [are you sick, are you ill, does your tummy hurt]
  doing: [what are you doing, where are you going, what are you up to]
  aunt: [aunt vi, vi, do you miss her, when is she back]
  fire: [can you breathe fire, can you fly, can you do any tricks, show me your wings]
  praise: [who is a good boy, good boy, good dragon, what a clever dragon, I love you, you are so cute, you are adorable]
  scolding:
    suggest: Doing(nibble)
    phrases: [bad dragon, bad boy, naughty, stop that, stop, get down, leave the fern alone, don't eat the fern, don't eat the plant]
  song: [shall I sing, sing, sing a song, sing to pip, lullaby, calm down, hush]
  stroking: [can I stroke you, stroke pip, pet pip, pat pip, cuddle pip, hug pip, tickle pip, scratch his ears, stroke him, pet him, pet the dragon]
  lap: [do you like me, sit on me, come here, sit, sit on my lap, call pip]
  insult: &unsuggested
    suggest: false
  thanks: *unsuggested
  sorry: *unsuggested
  compliment: *unsuggested
  filling: [fill the bowl, fill his bowl, feed pip, feed him, feed the dragon, put coal in the bowl, give pip some food]

rules:
  Fill:
    command: filling
    when: At(kitchen), not bowl_full
    do: bowl_full = true
    narrate: You shovel in the best anthracite. The rattle carries all through the flat.
  Full:
    command: filling
    when: bowl_full
    narrate: The bowl is full. He will come when he is ready.
  FarFromBowl:
    command: filling
    narrate: His bowl is in the kitchen, east of the lounge. You can fill it there.
  Slippery:
    take: pip
    narrate: It is like picking up a hot teapot that does not want you to. He comes to people in his own time.
  HalfPastFive:
    on: turn
    when: Turn == 60
    narrate: The clock strikes half past five. Aunt Vi will not be long.
  AuntHome:
    on: turn
    when: Turn >= 80
    do: end six_o_clock
    narrate: >-
      A key turns. Aunt Vi looks at Pip, at the fern and at the curtains, and says something
      that the dentist has made it impossible to follow. You decide that it was thanks.
