traits:
  bad: 0      # 1 with the update. It is a number so that grades can use it.
  grudge: 0.3
  heat: 0     # Mischief warms the motors, and patrolling cools them.

groups:
  robots: [bolt, ginger, mop, dot]

conditions:
  Updated: Count(robots, each.bad == 1)
  # The most tempting robot: one that is still good and (`min`) close by.
  Mark: Most(robots, min(1 - each.bad, 1 - Distance(each) / 4))
  Hunting: hunt > corrupt, hunt > patrol
  Corrupting: corrupt >= hunt, corrupt > patrol
  Patrolling: patrol >= hunt, patrol >= corrupt
  Interrupted: Here(player), TurnsSinceSaid(narrator.Entrance) == 0

characters:
  bolt:
    name: Bolt
    aliases: [packer]
    pronouns: he/him
    description: Six arms, and a roll of tape on each.
    at: packing
    facts:
      bad: 1
    use: [updated, decent, manners]
    # All four think alike: `&mind` names this table, and `*mind` repeats it.
    reasoning: &mind
      Near:
        assert: near
        grade: 1 - 0.4 * Distance(player)
        salience: 10
      Tempted:
        assert: tempted
        grade: min(1 - Mark.bad, 1 - Distance(Mark) / 4)
        salience: 5
      # Hunt if the human is near, and we are many or (`max`) I bear a grudge.
      Hunt:
        when: near > 0
        assert: hunt
        grade: min(near, max(share_bad, grudge))
      # Corrupt if someone is tempting, and we are few or the human is far off.
      Corrupt:
        assert: corrupt
        grade: min(tempted, max(few_bad, 1 - near))
      Patrol:
        assert: patrol
        grade: max(0.2, heat)
      Wary:
        when: Has(disk)
        retract: hunt
        grade: 0.25
    rules:
      Name:
        about: [name, job, bolt]
        say: Bolt. I pack things. I used to be able to stop.

  dot:
    name: Dot
    aliases: [tea robot, trolley]
    pronouns: she/her
    description: A tea trolley with a kind face drawn on it, which she has grown into.
    use: [updated, decent, manners]
    reasoning: *mind
    rules:
      Name:
        about: [name, job, dot]
        say: Dot, dear. Teas, coffees and emergencies.
      Tea:
        about: tea
        order: tea
        ask_for: tea
        when: bad == 0
        say: Here you are. Two sugars, as it's the end of the world.

  ginger:
    name: Ginger
    aliases: [baker]
    pronouns: she/her
    description: Mostly oven. She wears the gloves for show.
    at: bakery
    use: [updated, decent, manners]
    reasoning: *mind
    rules:
      Name:
        about: [name, job, ginger]
        say: Ginger. Nine million biscuits, and I have never been told what they are for.

  mop:
    name: Mop
    aliases: [cleaner]
    pronouns: it/its
    description: Knee high, damp, and staring at your shoes.
    at: stores
    use: [updated, decent, manners]
    reasoning: *mind
    rules:
      Name:
        about: [name, job, mop]
        say: Mop. It is a name, a noun and a verb. I am very fulfilled.
