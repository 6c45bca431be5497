language: de
start: kai
clock: {start: "7:00", minutes: 1}
facts:
  spielername: Fremder
  menge: 0
groups:
  waren: [netz, laterne, stiefel]
claims:
  meine_nacht: [war_kneipe, war_boot]
topics:
  sturm: [der Sturm, das Unwetter]
  schmuggler: [die Schmuggler]
  leuchtturm: [der alte Leuchtturm]
  alibi: [wo warst du gestern Nacht, hast du ein Alibi, was hast du gestern Abend gemacht]
  mutter: [deine Mutter, wie ist deine Mutter gestorben]
  gretas_vater: [Gretas Vater]
  hans_vater: [der Vater von Hans]
  täter: [wer hat die Kasse gestohlen]
  geständnis: [ich habe die Kasse gestohlen, ich war es]
  vorwurf: [du hast die Kasse gestohlen, du lügst]
  war_kneipe: [ich war in der Kneipe]
  war_boot: [ich war auf meinem Boot]
  tor_öffnen: [öffne das Tor, mach das Tor auf]
  läuten: [läute die Glocke]
  fahrt: [die Überfahrt, kannst du mich übersetzen]
  urteil: [das Urteil]
  uhrzeit: [wie spät ist es]
  vorstellung: ["ich heiße {spielername}", "mein Name ist {spielername}"]
  bestellung: ["ich brauche {menge} Fässer"]
  aufenthalt: ["wo ist {wer:character}", "hast du {wer:character} gesehen"]
  preis: ["was kostet {ware:waren}", "wie viel kostet {ware:waren}", was kostet das]
  angebot: ["ich biete {gebot:number} Taler für {ware:waren}"]
  graben: ["grabe in {wo:place}"]
places:
  kai:
    article: der
    exits: {norden: markt, oben: speicher, osten: kneipe}
  markt:
    article: der
    exits: {süden: kai}
  speicher:
    article: der
    exits: {unten: kai}
  kneipe:
    article: die
    exits: {raus: kai, westen: kai}
things:
  seil: {name: Seil, article: das, at: kai}
  anker: {name: Anker, article: der, at: kai}
  flasche: {name: grüne Flasche, article: die, at: kai}
  messingschlüssel: {article: der, at: player}
  münze: {article: die, at: player}
  brief: {article: der, at: player}
  netz: {article: das, at: greta}
  laterne: {article: die, at: greta}
  stiefel: {article: die, plural: true, at: greta}
rules:
  Glocke: {command: läuten, narrate: Die Glocke schlägt.}
  Graben: {command: graben, narrate: Nur Sand.}
characters:
  greta:
    pronouns: sie/ihr
    aliases: [die Händlerin]
    rules:
      Sturm: {ask: sturm, say: Der hat drei Boote geholt.}
      Grund: {ask: why, after: Sturm, say: Der Wind stand schlecht.}
      Gefragt:
        ask: [schmuggler, leuchtturm, alibi, mutter, gretas_vater, hans_vater, täter, name, age,
              job, home, how_are_you, thanks, sorry, help, insult, compliment,
              family, news, netz, laterne]
        say: Gute Frage.
      Gehört: {tell: [geständnis, vorwurf, meine_nacht, angebot], say: Soso.}
      Name: {tell: vorstellung, say: "Willkommen, {spielername}."}
      Fässer: {tell: bestellung, say: "{menge} also."}
      Wo: {ask: aufenthalt, say: Unterwegs.}
      Preis: {ask: preis, say: Zehn Taler.}
      Uhr: {ask: uhrzeit, say: "{Time}"}
      Tor: {order: tor_öffnen, say: Sofort.}
      Fahrt:
        ask: fahrt
        say: Fünf Taler. Einverstanden?
        replies:
          Ja: {answer: yes, say: Steig ein.}
          Nein: {answer: no, say: Dann schwimm.}
      Urteil:
        ask: urteil
        say: Was soll geschehen?
        replies:
          Haft: {choice: Hans verhaften, say: Verhaftet.}
          Frei: {choice: Den Gefangenen freilassen, say: Frei.}
          Zeit: {choice: Ich brauche mehr Zeit, say: Bis Mittag.}
  hans:
    pronouns: er/ihn
  fischer:
    name: Alter Fischer
    pronouns: he/him
  voss:
    name: Doktor Voss
    aliases: [der Arzt]
    pronouns: er/ihn
    at: markt
