"""One small story with every feature, written in German and in Spanish. Its ids are English, so
that any which reaches the screen is noticed."""

_VILLAGE = """\
id: village
language: {code}
title: {title}
author: Ada
clock:
  start: "23:00"
  minutes: 10
facts:
  gold: 1.5
  rich: false
claims:
  night: [was_home, was_away]
topics:
  war: [{war}]
  thieves: [{thieves}]
  father: [{father}]
  price: [{price}]
  leaving: [{leaving}]
  night: [{night}]
  was_home:
    phrases: [{was_home}]
    spreads: true
  was_away: [{was_away}]
  flood:
    phrases: [{flood}]
    spreads: true
  buying: ["{buying}"]
places:
  market:
    {market}
    exits:
      {north}: forge
  forge:
    {forge}
    exits:
      {south}: market
things:
  hammer:
    {hammer}
    at: market
  key:
    {key}
    at: market
  other_key:
    {other_key}
    at: market
  boots:
    {boots}
    at: market
  water:
    {water}
    at: smith
characters:
  smith:
    {smith}
    knows: [flood]
    rules:
      Chat:
        ask: [war, thieves, father, hammer, boots, key, other_key, forge, farmer]
        say: {well}
      Price:
        ask: price
        say: "{{gold}}, {{rich}}."
      Noted:
        tell: [night, war, thieves, hammer]
        say: {well}
      Gift:
        give: hammer
        say: {well}
      Shown:
        show: boots
        say: {well}
      Wanted:
        ask_for: water
        say: {well}
      Sold:
        about: buying
        say: "{sold}"
      Leaving:
        ask: leaving
        say: {sure}
        replies:
          Gone:
            choice: {surely}
            do: end
  twins:
    {twins}
  farmer:
    {farmer}
    at: forge
    schedule:
      "23:50": market
      "0:30": forge
  ines:
    name: Inés
    pronouns: she/her
    at: forge
"""


def _names(**names):
    rows = {id: name.split(" ", 1) for id, name in names.items()}
    return {
        id: f"name: {name.rstrip('+')}\n    article: {article}"
        + "\n    plural: true" * name.endswith("+")
        for id, (article, name) in rows.items()
    }


GERMAN = _VILLAGE.format(
    code="de",
    title="Das Dorf",
    war="der Krieg",
    thieves="die Räuber",
    father="dein Vater",
    price="was kostet das",
    leaving="die Abreise",
    night="die letzte Nacht",
    was_home="ich war zu Hause",
    was_away="ich war im Wald",
    flood="der große Regen",
    buying="ich will {item:thing} kaufen",
    north="Norden",
    south="Süden",
    well="Tja.",
    sold="Von {the(item, dative)} halte ich nichts.",
    sure="Sicher?",
    surely="Ganz sicher",
    **_names(
        market="der Markt",
        forge="die Alte Schmiede",
        hammer="der Hammer",
        key="der rostiger Schlüssel",
        other_key="der goldener Schlüssel",
        boots="die Stiefel+",
        water="das Wasser",
        smith="der Schmied",
        twins="die Brüder+",
        farmer="der Bauer",
    ),
)

SPANISH = _VILLAGE.format(
    code="es",
    title="La aldea",
    war="la guerra",
    thieves="los ladrones",
    father="tu padre",
    price="cuánto cuesta",
    leaving="el viaje",
    night="la noche pasada",
    was_home="estuve en casa",
    was_away="estuve en el bosque",
    flood="el diluvio",
    buying="quiero comprar {item:thing}",
    north="norte",
    south="sur",
    well="Vaya.",
    sold="No me fío de {the(item)}.",
    sure="¿Seguro?",
    surely="Segurísimo",
    **_names(
        market="el mercado",
        forge="la herrería",
        hammer="el martillo",
        key="la llave oxidada",
        other_key="la llave dorada",
        boots="las botas",
        water="el agua",
        smith="el herrero",
        twins="las gemelas",
        farmer="el granjero",
    ),
)
