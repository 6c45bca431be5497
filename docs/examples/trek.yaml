# The dialogue for trek.py. The game owns the map, the weather and the wounds.
id: trek
title: Over the Pass
intro: Wren shoulders her pack and waits for you.

facts:
  health: 10
host_sets: [health]
host_raises: [saw_tree, bitten, reached_river]
host:
  IsRaining: false

topics:
  way: [which way, where are we going, how far is it]
  ferry: [can we cross, the crossing]
  healing: [heal me, can you patch me up, I am hurt]

characters:
  wren:
    pronouns: she/her
    rules:
      Tree:
        on: saw_tree
        say:
          - Look, a tree!
          - Another tree. I'll stop mentioning them.
      Bitten:
        on: bitten
        say: It's only a nip.
      BadlyBitten:
        on: bitten
        when: health < 5
        tags: [worried]
        say: That's a lot of blood. Ask, and I'll patch you up.
      Heal:
        about: healing
        when: health < 10
        do: call heal(10 - health), call play_sound("bandage")
        say: Hold still.
      Unhurt:
        about: healing
        say: There's nothing wrong with you.
      Way:
        ask: way
        say: Over the pass, and down to the ferry.
      WetWay:
        ask: way
        when: IsRaining
        say: Downhill, like the rest of this water.
  ferryman:
    at: nowhere
    rules:
      Arrive:
        on: reached_river
        do: move self to player
        narrate: A ferryman poles out of the reeds.
      Fare:
        ask: ferry
        say: Ten crowns.
      FamilyRate:
        ask: ferry
        from: wren
        do: end across
        say: For my own niece? Hop in, both of you.
