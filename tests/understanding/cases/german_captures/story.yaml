language: de
facts: {spieler: Fremder, hitze: 0, licht: false, rätsel: nichts}
topics:
  vorstellung: ["ich heiße {spieler}"]
  ofen: ["stell den Ofen auf {hitze}"]
  lampe: ["stell die Lampe auf {licht}"]
  irgendwas: ["{rätsel}"]
characters:
  ida:
    rules:
      Wette: {on: hello, say: Gib mir ein Rätsel auf.}
      Gehört: {after: Wette, answer: irgendwas, say: "{rätsel}? Ich passe."}
      Name: {tell: vorstellung, say: "Willkommen, {spieler}."}
      Ofen: {about: ofen, say: "{hitze} also."}
      Licht: {about: lampe, when: licht, say: Sie brennt.}
