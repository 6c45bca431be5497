# Graded reasoning at work: the robots' minds are in robots.yaml, and their rules in rulebooks.yaml.
id: bots
title: Night Shift
intro: >-
  Two in the morning at the biscuit factory, and you are the only human on duty.
  An hour ago Bolt, the packing robot, installed an update. He now believes that everything
  should be packed, and he has started telling the others.

facts:
  tape: 0  # How much of it is on you.
  next_loop: 0  # The turn from which another can go on: a crowd packs no faster than one.

renamed:
  updated.CorruptBolt: updated.Corrupt
  updated.CorruptDot: updated.Corrupt
  updated.CorruptGinger: updated.Corrupt
  updated.CorruptMop: updated.Corrupt

start: canteen
places:
  canteen:
    name: The canteen
    description: Forty chairs, one urn, and a smell of warm sugar.
    exits:
      north: bakery
      east: stores
  bakery:
    name: The bakery
    aliases: [ovens]
    description: Custard creams go by in their thousands, suspecting nothing.
    exits:
      south: canteen
      east: packing
  stores:
    name: The stores
    aliases: [storeroom]
    description: Flour to the ceiling, and a very clean floor.
    exits:
      west: canteen
      north: packing
  packing:
    name: The packing hall
    description: The clock, the fire bucket and the stairs have all been neatly wrapped.
    exits:
      west: bakery
      south: stores
      up: office
  office:
    name: The office
    description: A desk, and a drawer marked IN CASE OF ROBOTS, hanging open.
    exits:
      down: packing

things:
  disk:
    name: the backup disk
    aliases: [disc, floppy]
    description: The label says LAST TUESDAY, WHEN EVERYTHING WAS FINE. Show it to a robot.
    at: office
  biscuit:
    name: a custard cream
    aliases: [biscuits]
    description: Slightly soft. You have been saving it.
    at: player

topics:
  plan: [what are you doing, what do you want, what is your plan, where are you going, what are you up to]
  reasons: [why, explain yourself, why are you doing this, why are you chasing me, what are you thinking, show your working]
  update: [virus, what is the update, what is wrong with bolt, what happened, what is going on]
  cure: [how do I stop him, how do I fix the robots, how can I stop the update, is there a cure, how do I fix bolt, should I call for help, should I call the police]
  disk: [where is the disk, where can I find the backup]
  rebooting:
    phrases: [use the disk, insert the disk, use the disk on him, use the disk on her, reboot, restore from backup]
    suggest: false
  sides: [are you good, are you evil, are you bad, whose side are you on, can I trust you, are you infected]
  census: [how many robots are bad, who is infected, who has the update, how many of you are there, is anyone else here, robots, the others]
  sticky_tape: [cut me free, tape, what happens if he catches me, get this tape off me, untie me]
  halt: [stop, stop it, leave me alone, let me go, shut down, go away, don't pack me, leave her alone]
  following:
    phrases: [follow me, come with me]
    suggest: false
  paradox: [this sentence is false, this statement is a lie, divide by zero, can you pack yourself]
  insult: &unsuggested
    suggest: false
  thanks: *unsuggested
  compliment: *unsuggested
  tea: [can I have some tea, cup of tea, make me some tea]

reasoning:
  Census:
    assert: share_bad
    grade: Updated / 4
  Outnumbered:
    assert: few_bad
    grade: max(0, 1 - 3 * share_bad)

rules:
  # So that nobody leaves a room just as the player comes in.
  Entrance:
    arrive: any
    also: true
  # `on: turn` only fires beside the player, but an event reaches every room.
  Clock:
    on: turn
    do: raise tick
    then:
      - when: share_bad == 0
        do: end saved
        narrate: >-
          The factory hums. Dot brings round the tea, and everybody helps to unwrap the stairs.
          In the log you write "Quiet night."
      - when: tape >= 5
        do: end posted
        narrate: >-
          The lid comes down, and someone stamps it FRAGILE, which is thoughtful.
          You arrive in Aberdeen on Thursday, in excellent condition.
