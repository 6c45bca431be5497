"""A story with a text of every kind, and a translator's hands."""

from pathlib import Path

import polib
from front.driving import askttell as run

import askttell

MILL = """\
id: mill
title: The Mill
intro: The wheel turns.
facts:
  sacks: 1
  nickname: stranger
  mood: calm
synonyms:
  flour: [meal]
topics:
  flour: [the flour, what do you grind]
  rat: []
  naming: ["call me {nickname}"]
  finding: ["where is {who:character}"]
  buying: ["I want {count:number} sacks"]
examples:
  flour:
    - is the wheat any good this year
places:
  yard:
    description: Mud.
    exits: {north: loft, east: yard}
  loft:
    exits: {south: yard}
things:
  rope:
    aliases: [cord]
    description: Frayed.
    at: yard
rulebooks:
  manners:
    rules:
      Thanked:
        about: thanks
        say: I am glad.
characters:
  anna:
    pronouns: she/her
    use: manners
    rules:
      Flour:
        ask: flour
        note: Proudly.
        say:
          - The finest in the valley.
          - Still the finest.
      Rat:
        ask: rat
        say: Shall I call the cat?
        replies:
          Called:
            choice: Call her
            do: mood = "cross"
            then:
              - narrate: No cat comes.
              - say: Now I am {mood}, {nickname}.
      Cross:
        ask: flour
        when: mood == "cross"
        say: Not now.
      Naming:
        tell: naming
        say: "{nickname} it is."
      Finding:
        ask: finding
        say: Ask {who}.
      Buying:
        about: buying
        do: sacks = count
        say: "{sacks} {sacks: sack|sacks}."
  otto:
    at: loft
    use: manners
messages:
  wait: The wheel creaks.
"""

GERMAN = {
    "The Mill": "Die Mühle",
    "The wheel turns.": "Das Rad dreht sich.",
    "the flour\nwhat do you grind": "das Mehl\nwas mahlst du",
    "rat": "die Ratte",
    "call me {nickname}": "nenn mich {nickname}",
    "where is {who:character}": "wo ist {who:character}",
    "I want {count:number} sacks": "ich will {count:number} Säcke",
    "flour\nmeal": "Mehl\nSchrot",
    "Yard": "der Hof",
    "Loft": "der Speicher",
    "Mud.": "Matsch.",
    "north": "Norden",
    "south": "Süden",
    "east": "Osten",
    "rope": "das Seil",
    "cord": "Strick\nTau",
    "Frayed.": "Ausgefranst.",
    "Anna": "Anna",
    "Otto": "Otto",
    "I am glad.": "Das freut mich.",
    "The finest in the valley.": "Das feinste im Tal.",
    "Still the finest.": "Immer noch das feinste.",
    "Shall I call the cat?": "Soll ich die Katze rufen?",
    "Call her": "Ruf sie",
    "No cat comes.": "Keine Katze kommt.",
    "Now I am {mood}, {nickname}.": "Jetzt bin ich {mood}, {nickname}.",
    "Not now.": "Jetzt nicht.",
    "{nickname} it is.": "Also {nickname}.",
    "Ask {who}.": "Frag {who}.",
    "{sacks} {sacks: sack|sacks}.": "{sacks} {sacks: Sack|Säcke}.",
    "stranger": "Fremdling",
    "calm": "ruhig",
    "cross": "böse",
    "The wheel creaks.": "Das Rad knarrt.",
}
PO = Path("mill/languages/de.po")


def update(code="de"):
    result = run("translate", "mill", code)
    assert result.status == 0, result.err
    return result.out


def translate(words=GERMAN, code="de"):
    update(code)
    po = polib.pofile(str(PO.with_stem(code)))
    for entry in po:
        if not entry.obsolete and not entry.msgctxt.endswith("aliases") or entry.msgid == "cord":
            entry.msgstr = words.get(entry.msgid, entry.msgstr)
    po.save()


def entries():
    return {entry.msgid: entry for entry in reversed(polib.pofile(str(PO)))}


def edit(old, new, file=Path("mill/story.yaml")):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def session(code="de"):
    return askttell.Session(askttell.load("mill", language=code))
