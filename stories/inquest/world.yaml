# No way leads north, so that `n` can only ever mean no: people here ask questions as you leave.

places:
  taproom:
    name: The taproom
    aliases: [tap room, bar]
    description: The Fleece stands just high enough to be drowned last. Pale squares on the walls show where the pictures hung. There is still a fire, and a settle beside it. The parlour is west and the kitchen east, and the door leads out to the yard.
    facts:
      spot: in the taproom
    exits:
      west: parlour
      east: kitchen
      out: yard
  parlour:
    name: The parlour
    aliases: [parlor]
    description: Kept for funerals and the visits of officials, and so in steady use this year. One table, one armchair, and a window full of water. The taproom is east.
    facts:
      spot: in the parlour
    exits:
      east: taproom
  kitchen:
    name: The kitchen
    description: Forty years of housekeeping, half of it in straw. A kettle mutters on the range. The taproom is west.
    facts:
      spot: in the kitchen
    exits:
      west: taproom
  yard:
    name: The yard
    aliases: [courtyard]
    description: Wet cobbles, and the doctor's motor under a tarpaulin. You can go in to the taproom, or east to the stable. A raw new track climbs west to the cemetery; the old road goes down, as far as the shore.
    facts:
      spot: out in the yard
    exits:
      in: taproom
      east: stable
      west: cemetery
      down: shore
  stable:
    name: The stable
    aliases: [mortuary]
    description: Swept, cold and very quiet. Somebody has stood a jam jar of Michaelmas daisies in the manger. The yard is west.
    facts:
      spot: in the stable
    exits:
      west: yard
  cemetery:
    name: The new cemetery
    aliases: [hill, hillside]
    description: Three hundred and forty old headstones stand in new straight lines, like country people in a photograph. The first two rows have sunk a little, as graves do. The rest are as flat as a bowling green. The yard is down to the east.
    facts:
      spot: up at the new cemetery
    exits:
      east: yard
  shore:
    name: The shore
    aliases: [water's edge, road, waterside]
    description: The road goes down between its walls and into the water without hesitating. Farther out are some chimneys, and the church up to its eaves; beyond them, the long grey ruler of the dam. The yard is back up the road.
    facts:
      spot: down at the shore
    exits:
      up: yard

things:
  letter:
    name: Enoch's letter
    aliases: [sexton's letter, his letter]
    at: player
    description: 'Pencil, pressed hard, postmarked Monday noon. "There is something wrong with the dead of this parish. Come and count them."'
  form:
    name: the inquisition form
    aliases: [inquisition, paperwork]
    at: player
    description: One sheet, with a space three inches long for how a man came by his death. VERDICT will fill it in.
  humbugs:
    name: a bag of humbugs
    aliases: [humbug, sweets, mints, candy]
    at: player
    description: Bought at the junction, in place of lunch.
  pipe:
    name: Enoch's pipe
    aliases: [briar, tobacco]
    at: stable
    description: A short black briar. The stem has been broken and very neatly whipped with fishing line, and on the band a child has scratched FROM SAUL.
  register:
    name: the sexton's book
    aliases: [book, burial register, ledger, enoch's book, tally]
    at: nowhere
    description: Every grave in Skelder, by row.
  report:
    name: the doctor's report
    aliases: [medical report, post-mortem, autopsy]
    at: parlour
    fixed: true
    description: '"Deceased, aged 74, fell on the vault steps, struck his head, and was drowned while insensible, at about midnight. No other marks of note. H. Frayne, Medical Officer." The handwriting is a pleasure to read.'
    offers:
      preside:
        when: not In(calling, frayne)
        satisfies:
          dignity: 1
        turns: 4
        start:
          narrate:
            - Dr Frayne takes the armchair and reads over his own report, as one might a favourite poet.
            - Dr Frayne squares his report with the edge of the table.
  body:
    name: Enoch's body
    aliases: [corpse, remains, sheet]
    at: stable
    fixed: true
    description: A small old man under a clean sheet.
    offers:
      vigil:
        satisfies:
          grief: 1
        turns: 5
        start:
          narrate: Saul takes off his cap and stands by the trestle, looking at the wall.
        interrupt:
          narrate: Saul wipes his face with the cap before he turns round.
        finish:
          narrate: Saul straightens a sheet that was straight.
  linnet:
    name: a linnet in a cage
    aliases: [bird, cage, birdcage, gladstone]
    at: taproom
    fixed: true
    description: A brown bird in a wicker cage. Beside it stand a full winter's bag of seed, a family Bible and a clock. It is a good deal of luggage for one night.
  fire:
    name: the fire
    aliases: [hearth, fireplace]
    at: taproom
    fixed: true
    description: They are burning the skittle alley.
    offers:
      thaw:
        satisfies:
          cold: 1
        turns: 6
        start:
          narrate:
            - Mr Lusk stands as near the fire as he thinks he is entitled to, and steams.
            - Mr Lusk holds out his hands to the fire. They are not steady.
      mend_fire:
        when: not In(abroad, dorcas)
        satisfies:
          company: 1
        turns: 6
        start:
          vary: cycle
          narrate:
            - Dorcas puts another skittle on the fire.
            - Dorcas pokes the fire, which did not need it, and looks round to see what she has missed.
  whisky:
    name: the last of the whisky
    aliases: [whiskey, bottle, drink, beer]
    at: taproom
    fixed: true
    description: Dorcas marks the level in pencil. There are four lines since Monday, well apart.
    offers:
      tot:
        when: not In(calling, frayne), retreat < 3
        satisfies:
          nerves: 1
        turns: 3
        start:
          narrate:
            - Dr Frayne prescribes himself a small whisky.
            - Dr Frayne pours again. The neck of the bottle chatters on the glass.
        finish:
          narrate: Dr Frayne rinses his glass and leaves a shilling under it.
  crock:
    name: the bread crock
    aliases: [bread, food, dripping, tea, kettle]
    at: kitchen
    fixed: true
    description: Brown, chipped, and labelled PACK LAST.
    offers:
      raid:
        when: not In(waiting, tib)
        satisfies:
          hunger: 1
        turns: 4
        start:
          narrate:
            - Tib lifts the lid of the bread crock without a sound. It has taken practice.
            - Tib cuts herself a slice of bread, thin at one end and a doorstep at the other.
        interrupt:
          narrate: Tib puts the bread behind her back.
        resume:
          narrate: Tib brings the bread out again.
        finish:
          narrate: Tib leaves the crust. She never used to.
  crates:
    name: some tea chests
    aliases: [packing, straw, china, plates]
    at: kitchen
    fixed: true
    description: They are chalked KEEP, SELL and ASK. Nearly everything is in ASK.
    offers:
      pack:
        when: not In(abroad, dorcas)
        satisfies:
          fret: 1
        turns: 5
        start:
          vary: cycle
          narrate:
            - Dorcas wraps a jug in newspaper, and stops to read the newspaper.
            - Dorcas moves a cruet from SELL to KEEP.
        resume:
          narrate: Dorcas goes back to her packing.
  cart:
    name: a cart
    aliases: [wagon, load]
    at: yard
    fixed: true
    description: BRAYFORD CORPN. on the tailboard, and the inn's bedsteads on top. Grey river gravel is lodged in every seam of the boards.
    offers:
      load:
        satisfies:
          work: 1
        turns: 6
        start:
          vary: cycle
          narrate:
            - Saul gets his back under a dresser meant for two men.
            - Saul unties a sound knot and ties it again.
  boat:
    name: a boat
    aliases: [punt, rowing boat, oars]
    at: shore
    fixed: true
    description: The Corporation's punt, tied to a signpost. The signpost says SKELDER 1/4.
    offers:
      watch:
        satisfies:
          brooding: 1
        turns: 6
        start:
          vary: cycle
          narrate:
            - Tib sits in the tied boat with her chin on her knees, facing the church.
            - Tib picks out a good flat stone, and then does not throw it.
  gauge:
    name: the gauge
    aliases: [post, gauge board, water level, readings]
    at: shore
    fixed: true
    description: A white post marked in feet. Mr Lusk has chalked the hourly levels down one side. They begin on Monday at six in the evening, which was prompt of him, since nothing is supposed to have gone wrong until nine.
    offers:
      take_reading:
        satisfies:
          duty: 1
        turns: 5
        start:
          vary: cycle
          narrate:
            - Mr Lusk crouches at the gauge and writes down a number.
            - Mr Lusk reads the gauge, wipes his spectacles, and gets the same answer.
        interrupt:
          narrate: Mr Lusk keeps his place with a finger.
