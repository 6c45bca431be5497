# A state machine at work: the guard himself is in dunnock.yaml.
id: guard
title: The Duke's Pear Tree
intro: >-
  Your kite is in the Duke's pear tree. The pear tree is in the Duke's garden.
  In the gateway of the Duke's garden, and very nearly filling it, is Corporal Dunnock.

facts:
  lumps: 0

start: gate
places:
  gate:
    name: The gate
    aliases: [gateway]
    description: Wrought iron, wide open, and hung with a notice.
    exits:
      north: lawn
      south: lane
  lane:
    name: The lane
    aliases: [road]
    description: The way home, past the remains of somebody's picnic.
    exits:
      north: gate
  lawn:
    name: The lawn
    aliases: [garden, grass]
    description: An acre of grass that has never been stood on by anyone like you.
    exits:
      south: gate
      east: orchard
      west: shed
  orchard:
    name: The orchard
    description: One pear tree. The Duke calls it an orchard, and nobody likes to say.
    exits:
      west: lawn
  shed:
    name: The potting shed
    description: Dark, quiet and entirely free of wasps.
    exits:
      east: lawn

things:
  notice:
    aliases: [sign, rules]
    description: NO ADMITTANCE, except to Inspectors of Fruit, Relatives of the Duke, and Persons Genuinely Lost.
    at: gate
    fixed: true
  tree:
    name: the pear tree
    aliases: [pears, pear]
    description: Smooth, tall and no good for climbing. You would need a long pole with a hook on it.
    at: orchard
    fixed: true
  kite:
    name: the red kite
    aliases: [my kite]
    description: Red, with a tail of your father's ties.
    at: orchard
  halberd:
    aliases: [pole, spear, weapon, pike]
    description: A long pole with a hook on it. He keeps a cork on the point.
    at: dunnock
  jar:
    name: a jam jar
    aliases: [wasp, wasps, jam]
    description: A little jam, and a great deal of wasp.
    at: lane

topics:
  entry:
    - can I come in
    - let me in
    - may I pass
    - let me through
    - can I go into the garden
    - how do I get in
    - why can't I come in
    - who is allowed in
  kite:
    - can I have my kite back
    - my kite is stuck in the tree
    - I just want my kite
    - I lost my kite
    - can you help me get it down
    - it was a present
    - the truth
  inspector:
    - I am an inspector of fruit
    - I am the fruit inspector
    - I am here to inspect the pears
    - I am an inspector
  relative:
    - I am a relative of the Duke
    - I am the Duke's nephew
    - I am the Duke's niece
    - I am the Duke's cousin
    - the Duke is my uncle
    - I am related to the Duke
  lost:
    - I am lost
    - I am genuinely lost
    - I took a wrong turn
    - I have lost my way
    - I took the wrong road
  duke: [who is the Duke, where is the Duke, his grace]
  fear: [what are you afraid of, are you scared of anything, are you brave, what frightens you]
  job: [what are you doing, what are you guarding, patrol, duty]
  armour: [is your armour heavy, helmet, are you tired, armor]
  mercy:
    phrases: [please stop, stop hitting me, stop chasing me, don't hit me, I surrender, I give up, ouch, ow, leave me alone]
    suggest: Cross
  bribe: [would you take a bribe, I can pay you, money]
  boo:
    phrases: [there is a wasp on you, look behind you, there is a wasp behind you]
    suggest: Said(dunnock.Fear)
  insult: &unsuggested
    suggest: false
  thanks: *unsuggested
  sorry: *unsuggested
  compliment: *unsuggested
  violence:
    phrases: [hit the guard, attack the guard, kick him, punch him, push past him, fight]
    suggest: false
  climbing:
    phrases: [climb the tree, climb the pear tree, shake the tree]
    suggest: false
  hooking:
    phrases: [hook the kite, use the halberd, use the halberd on the kite, get the kite with the halberd, get the kite down]
    suggest: Has(halberd), At(orchard, player)
  fleeing:
    phrases: [run, run away, flee, hide, dodge]
    suggest: false

rules:
  OutOfReach:
    take: kite
    command: [climbing, hooking]
    when: At(orchard), not Has(kite)
    narrate: It is six feet too high. A long pole with a hook on it would do.
  Hooked:
    take: kite
    command: hooking
    when: At(orchard), not Has(kite), Has(halberd)
    do: give kite to player
    narrate: You hook it down, with eleven pears. Now to get it home to the lane.
  WrongTree:
    command: [climbing, hooking]
    when: not At(orchard)
    narrate: The pear tree is in the orchard, east of the lawn.
  Unarmed:
    command: violence
    narrate: You are nine, and he is made of tin. Words would work better, or wasps.
  WhichWay:
    command: fleeing
    narrate: A sound plan, but it needs a direction, such as `north`. He tires before you do.
  Home:
    arrive: lane
    when: Has(kite)
    do: end kite
    narrate: >-
      The wind gets up, and so does the kite. It climbs over the lane, hangs there shining,
      and begins to drift toward the Bishop's plum tree.
