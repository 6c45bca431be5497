# Every road runs through the post office, so whoever goes anywhere passes Mrs Flett.

places:
  pier:
    name: The pier
    aliases: [harbour, quay, jetty, dock]
    description: Forty yards of wet stone, with the steamer breathing at one end and a sentry box at the other. The island's one road starts here, and gets as far as the post office before it has to ask.
    exits: {north: post_office}
  post_office:
    name: The post office
    aliases: [shop, store, village]
    description: Stamps, paraffin, boots and bacon. It was built across the crossroads, with a door in each wall, and nobody on Hearsay has gone anywhere since without being asked why.
    exits: {south: pier, north: kirkyard, east: school, west: shed}
  kirkyard:
    name: The kirkyard
    aliases: [kirk, church, churchyard, graveyard, cemetery, manse]
    description: A small kirk with its back to the wind, and a wall to keep the sheep off the dead. One grave has been weeded to within an inch of its life.
    exits: {south: post_office}
  school:
    name: The school
    aliases: [schoolroom, schoolhouse, classroom]
    description: Twelve desks, for one pupil. The alphabet runs round the wall in capitals. At the back, somebody has put a kitchen chair where a desk would be too small.
    exits: {west: post_office}
  shed:
    name: The boat shed
    aliases: [shed, boatshed, boathouse, workshop, erlend's house, jessie's house]
    description: Tar, shavings and cold light. A new boat takes up most of it. There is a bed in the corner, though the house is only next door.
    exits: {east: post_office}

things:
  letter:
    name: Jessie's letter
    aliases: [letter, letters, jessie's letters, her letters, the mail]
    at: player
  grave:
    name: Jessie's grave
    aliases: [grave, headstone, gravestone, stone, funeral]
    description: JESSIE, WIFE OF ERLEND ISBISTER. There is no date. The grass beside it is worn in one patch, the size of a man sitting down.
    at: kirkyard
    fixed: true
  yole:
    name: a new boat
    aliases: [boat, yole, erlend's boat, your boat]
    description: Sixteen feet of larch, fastened with bright new copper. She has been finished for some time, and he is going over her again. The seat has a back to it, as if for an invalid.
    at: shed
    fixed: true
  book:
    name: Mr Groat's book
    aliases: [book, your book, ledger]
    description: It has a page for everyone who has landed since 1931. Yours is the one that he keeps his finger in.
    at: groat
