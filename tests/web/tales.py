import textwrap

import polib

from askttell.cli import main

FORGE = """
    id: forge
    title: The Forge
    author: A. Writer
    intro: Sparks fly.
    topics:
      identity: [who are you, what is your name]
      price: [how much does the sword cost, what is the price]
      history: [who made the sword, where is the sword from]
      secret:
        phrases: [how much does the sword hide]
        suggest: false
      farewell: [leave for good]
    places:
      smithy:
        exits:
          north: lane
      lane:
        description: Mud.
    things:
      brass_key:
        at: player
        description: It shines.
      iron_key:
        at: player
        description: It is rusty.
    characters:
      bob:
        at: smithy
        rules:
          Name:
            ask: identity
            say: I'm Bob.
          Again:
            ask: identity
            when: AskedBefore
            say: I told you already!
          Price:
            ask: price
            say: Ten crowns.
          History:
            ask: history
            say: My father made it.
          Secret:
            ask: secret
            say: Hush.
          Leave:
            ask: farewell
            say: Off you go.
            do: end gone
"""

MARKET = """
    clock: {start: "7:00", minutes: 10}
    facts: {known_as: Stallholder}
    things:
      lamp: {at: seller}
      rope: {at: seller}
    topics:
      price: ["how much is {item:thing}", how much]
    characters:
      seller:
        name: "{known_as}"
        rules:
          Hello:
            on: hello
            say: Yes?
            replies:
              Name: {choice: Ask her name, do: known_as = "Ida", say: Ida.}
              Looking: {choice: Just looking, say: Look away.}
          Price: {ask: price, say: "{The(item)}? A penny."}
"""

GERMAN = {
    "The Forge": "Die Schmiede",
    "Sparks fly.": "Funken sprühen.",
    "who are you": "wer bist du\nwie heißt du",
    "how much does the sword cost": "was kostet das Schwert\nder Preis",
    "who made the sword": "wer hat das Schwert gemacht",
    "how much does the sword hide": "was verbirgt das Schwert",
    "leave for good": "für immer fortgehen",
    "Bob": "Bob",
    "Smithy": "die Werkstatt",
    "Lane": "die Gasse",
    "north": "Norden",
    "Mud.": "Schlamm.",
    "brass key": "der Messingschlüssel",
    "iron key": "der Eisenschlüssel",
    "It shines.": "Er glänzt.",
    "It is rusty.": "Er ist rostig.",
    "I'm Bob.": "Ich bin Bob.",
    "I told you already!": "Das sagte ich schon!",
    "Ten crowns.": "Zehn Kronen.",
    "My father made it.": "Mein Vater.",
    "Hush.": "Pst.",
    "Off you go.": "Dann geh.",
}


def write_story(folder, text, **translations):
    """Each translation maps the first row of each of the story's texts to its own."""
    folder.mkdir(exist_ok=True)
    (folder / "story.yaml").write_text(textwrap.dedent(text), encoding="utf-8")
    for code, words in translations.items():
        assert main(["translate", str(folder), code]) == 0
        po = polib.pofile(str(folder / "languages" / f"{code}.po"))
        firsts = [entry.msgid.partition("\n")[0] for entry in po]
        assert set(words) <= set(firsts)
        for first, entry in zip(firsts, po, strict=True):
            entry.msgstr = words.get(first, "")
        po.save()
    return folder
