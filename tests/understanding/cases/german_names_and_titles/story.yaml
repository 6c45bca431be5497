language: de
topics:
  regen: []
  wo_kurt: [wo ist Kurt]
rulebooks:
  plaudern:
    rules:
      Regen: {ask: regen, say: Gegen Mittag.}
      Wo: {ask: wo_kurt, say: Im Gefängnis.}
characters:
  mann: {name: Herr Hahn, use: plaudern}
  gattin: {name: Frau Hahn, use: plaudern}
  okafor: {name: Dr. Okafor, use: plaudern}
  bauer: {use: plaudern}
  kurt: {aliases: [der Wachtmeister], at: nowhere}
