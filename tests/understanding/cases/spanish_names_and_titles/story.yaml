language: es
topics:
  lluvia: []
  dónde_curro: [dónde está Curro]
rulebooks:
  charla:
    rules:
      Lluvia: {ask: lluvia, say: A mediodía.}
      Dónde: {ask: dónde_curro, say: En la cárcel.}
characters:
  marido: {name: Sr. Gallo, use: charla}
  mujer: {name: Sra. Gallo, use: charla}
  okafor: {name: Dra. Okafor, use: charla}
  curro: {aliases: [el alguacil], at: nowhere}
