language: es
start: muelle
clock: {start: "7:00", minutes: 1}
facts:
  apodo: forastero
  cantidad: 0
groups:
  género: [red, farol, botas]
claims:
  mi_noche: [estuve_taberna, estuve_barca]
topics:
  tormenta: [la tormenta, el temporal]
  contrabandistas: [los contrabandistas]
  faro: [el viejo faro]
  coartada: [dónde estabas anoche, tienes coartada, qué hiciste anoche]
  madre: [tu madre, cómo murió tu madre]
  hermano: [tu hermano]
  padre_inés: [el padre de Inés]
  padre_tomás: [el padre de Tomás]
  culpable: [quién robó la caja]
  confesión: [robé la caja, fui yo]
  acusación: [robaste la caja, mientes]
  estuve_taberna: [estuve en la taberna]
  estuve_barca: [estuve en mi barca]
  abrir_verja: [abre la verja]
  tañer: [toca la campana]
  travesía: [la travesía, puedes llevarme a la isla]
  veredicto: [el veredicto]
  hora: [qué hora es]
  presentación: ["me llamo {apodo}", "mi nombre es {apodo}"]
  pedido: ["necesito {cantidad} barriles"]
  paradero: ["dónde está {quien:character}", "has visto a {quien:character}"]
  precio: ["cuánto cuesta {cosa:género}", "cuánto vale {cosa:género}", cuánto cuesta]
  oferta: ["te doy {puja:number} monedas por {cosa:género}"]
  cavar: ["cava en {donde:place}"]
places:
  muelle:
    article: el
    exits: {norte: mercado, arriba: almacén, este: taberna}
  mercado:
    article: el
    exits: {sur: muelle}
  almacén:
    article: el
    exits: {abajo: muelle}
  taberna:
    article: la
    exits: {fuera: muelle, oeste: muelle}
things:
  cuerda: {article: la, at: muelle}
  remo: {article: el, at: muelle}
  botella: {name: botella verde, article: la, at: muelle}
  llave: {name: llave de latón, article: la, at: player}
  anillo: {article: el, at: player}
  carta: {article: la, at: player}
  red: {article: la, at: inés}
  farol: {article: el, at: inés}
  botas: {article: la, plural: true, at: inés}
rules:
  Campana: {command: tañer, narrate: Suena la campana.}
  Cavar: {command: cavar, narrate: Solo arena.}
characters:
  inés:
    pronouns: ella
    aliases: [la tendera]
    rules:
      Tormenta: {ask: tormenta, say: Se llevó tres barcas.}
      Motivo: {ask: why, after: Tormenta, say: Soplaba de poniente.}
      Preguntada:
        ask: [contrabandistas, faro, coartada, madre, hermano, padre_inés, padre_tomás, culpable,
              name, age, job, home, how_are_you, thanks, sorry, help, insult, compliment, family,
              news, red, farol]
        say: Buena pregunta.
      Oído: {tell: [confesión, acusación, mi_noche, oferta], say: Vaya.}
      Nombre: {tell: presentación, say: "Hola, {apodo}."}
      Barriles: {tell: pedido, say: "{cantidad}, pues."}
      Dónde: {ask: paradero, say: Por ahí.}
      Precio: {ask: precio, say: Diez monedas.}
      Hora: {ask: hora, say: "{Time}"}
      Verja: {order: abrir_verja, say: Enseguida.}
      Travesía:
        ask: travesía
        say: Cinco monedas. ¿De acuerdo?
        replies:
          Acepta: {answer: yes, say: Sube.}
          Rechaza: {answer: no, say: Pues nada.}
      Veredicto:
        ask: veredicto
        say: ¿Qué hacemos?
        replies:
          Arresto: {choice: Arrestar a Tomás, say: Arrestado.}
          Libre: {choice: Soltar al prisionero, say: Libre.}
          Tiempo: {choice: Necesito más tiempo, say: Hasta mediodía.}
  tomás:
    pronouns: él
  pescador:
    name: Viejo Pescador
    pronouns: he/him
  vega:
    name: Doctor de la Vega
    aliases: [el médico]
    pronouns: él
    at: mercado
