"""The one description of a story's keys, for the loader, the JSON Schema and the reference.

A shape is one of
  text, texts      words for the player; `texts` may be a list of variants
  words            one or more phrasings or aliases, also for the player
  name, names      ids
  number, whole, truth, value (any of number, truth or text), expression, condition, effects
  a|b              one of these words
  a section's name, `list of SHAPE` or `map of SHAPE`
  curve
Wherever a list is expected, one item may stand alone.
"""

from typing import NamedTuple


class Key(NamedTuple):
    shape: str
    meaning: str
    otherwise: str = ""
    """A second shape that is also accepted."""


_DEED = {
    "say": Key("texts", "What is said. `{expression}` inserts a value; `{{` is a brace."),
    "narrate": Key("texts", "What is seen to happen."),
    "vary": Key("sequence|cycle|shuffle|random", "How a list of texts is worked through."),
    "do": Key("effects", "Effects, which run before the text is filled in."),
    "reveals": Key("names", "Topics that everyone present then knows."),
    "then": Key("list of action", "Further actions, in order: the beats of a scene."),
}
_WHEN = Key("condition", "Conditions that must all hold.")
_NAMED = {
    "name": Key("text", "What the player sees it called."),
    "aliases": Key("words", "Other words that the player may use for it."),
    "description": Key("text", "What the player sees on looking at it."),
}
_RULES = Key("map of rule", "Rules by id, or the name of a spreadsheet that holds them.", "name")
_REASONING = Key("map of inference", "Entries that work out graded facts.")
_OFFERS = Key("map of offer", "Activities, by name.")

SECTIONS: dict[str, dict[str, Key]] = {
    "story": {
        "format": Key("whole", "The version of the story format; 1 if left out."),
        "id": Key("name", "A name that ties saves to this story."),
        "title": Key("text", "The story's title."),
        "author": Key("text", "Who wrote it."),
        "intro": Key("text", "The opening text."),
        "topics": Key("map of topic", "What can be talked about, with phrasings.", "names"),
        "examples": Key("map of list of example", "Further lines that mean each topic."),
        "characters": Key("map of character", "Who can be talked to."),
        "facts": Key("map of value", "Facts and their first values, which fix their types."),
        "traits": Key("map of value", "Facts of which every character has a copy."),
        "conditions": Key("map of condition", "Named conditions, read as whoever uses them."),
        "rulebooks": Key("map of rulebook", "Rules that characters share through `use`."),
        "things": Key("map of thing", "What can be shown, given, taken or used."),
        "places": Key("map of place", "Where the story happens."),
        "start": Key("name", "The place where the player starts; the first if left out."),
        "rules": _RULES._replace(meaning="The narrator's rules."),
        "reasoning": _REASONING,
        "host": Key("map of value", "Functions that a host may supply, with stand-in values."),
        "host_sets": Key("names", "Facts that a host sets or reads, so `check` leaves them be."),
        "host_raises": Key("names", "Events that a host raises, so `check` counts on them."),
        "synonyms": Key("map of words", "Other words for a word, in every phrasing."),
        "understanding": Key("lexical|semantic", "Which matcher reads the player's lines."),
        "messages": Key("map of text", "Replacements for the engine's stock texts."),
        "renamed": Key("map of name", "Old ids and their new ones, so that saves follow."),
        "ignore": Key("names", "Warning codes that `check` keeps quiet about."),
    },
    "topic": {
        "phrases": Key("words", "Ways to raise it. `{fact}` captures what the player types."),
        "suggest": Key("condition", "`false`, or what must hold before it is suggested."),
    },
    "example": {
        "line": Key("text", "What a player might type. It may stand alone, without `line:`."),
        "after": Key("names", "Rules whose reply it follows. It counts only then."),
    },
    "character": {
        **_NAMED,
        "pronouns": Key("text", "Such as `she/her`."),
        "at": Key("name", "The place where it starts, or `nowhere`; `start` if left out."),
        "facts": Key("map of value", "Its own facts, and its own first values for traits."),
        "knows": Key("names", "Topics that it knows from the start."),
        "use": Key("names", "Rulebooks that it shares."),
        "rules": _RULES,
        "states": Key("map of state", "Its state machine; it starts in the first."),
        "reasoning": _REASONING,
        "needs": Key("map of need", "What it comes to want."),
        "offers": _OFFERS,
        "threshold": Key("number", "The score below which it stays idle; 0.1 if left out."),
        "attention": Key("whole", "Turns that it waits for another line; 3 if left out."),
    },
    "rulebook": {"when": _WHEN, "rules": _RULES},
    "rule": {
        "ask": Key("names", "Fires on being asked about these topics, or `any`."),
        "tell": Key("names", "Fires on being told about them."),
        "about": Key("names", "Fires on being asked or told."),
        "ask_for": Key("names", "Fires on being asked for them."),
        "show": Key("names", "Fires on being shown them."),
        "give": Key("names", "Fires on being offered them."),
        "order": Key("names", "Fires on being told to do them."),
        "answer": Key("names", "Fires on this reply to the question named in `after`."),
        "on": Key("names", "Fires on `hello`, `bye`, `line`, `turn` or an event."),
        "examine": Key("names", "Narrator only: stands in for examining these."),
        "take": Key("names", "Narrator only: stands in for taking these."),
        "arrive": Key("names", "Narrator only: fires when the player comes to these places."),
        "command": Key("names", "Narrator only: fires on these topics typed as instructions."),
        "when": _WHEN,
        "from": Key("names", "Whose lines it hears: `player` if left out, characters or `any`."),
        "once": Key("truth", "Fires only once."),
        "cooldown": Key("whole", "Turns that must pass before it fires again."),
        "priority": Key("whole", "The highest wins; 0 if left out."),
        "also": Key("truth", "Does not compete, but fires after the winner."),
        "after": Key("names", "The rules whose question this one answers."),
        "insist": Key("action", "What meets any line that does not answer its question.", "texts"),
        "linger": Key("truth", "Its question stays open, with no insisting, until it is answered."),
        "ignore": Key("names", "Warning codes that `check` keeps quiet about for this rule."),
        **_DEED,
    },
    "action": {
        **_DEED,
        "when": Key("condition", "Read when its moment comes; the action is skipped if it fails."),
        "by": Key("name", "Another speaker; the action is skipped if they are absent."),
    },
    "thing": {
        **_NAMED,
        "at": Key("name", "A character, `player`, a place or `nowhere`."),
        "fixed": Key("truth", "It cannot be taken."),
        "offers": _OFFERS,
    },
    "place": {**_NAMED, "exits": Key("map of name", "Directions and where they lead.")},
    "state": {
        "states": Key("map of state", "The states inside it; it starts in the first."),
        "transitions": Key("list of transition", "Ways out, tried in order."),
        "enter": Key("action", "Runs on coming in.", "list of action"),
        "exit": Key("action", "Runs on leaving.", "list of action"),
        "during": Key("action", "Runs on each turn without a move.", "list of action"),
        "history": Key("truth", "Coming back, go to the child that it left."),
        "deaf": Key("truth", "Overhears nothing while in it."),
    },
    "transition": {"to": Key("name", "The state to move to."), "when": _WHEN, **_DEED},
    "inference": {
        "when": _WHEN,
        "assert": Key("name", "The graded fact to add to."),
        "retract": Key("name", "The graded fact to subtract from."),
        "grade": Key("expression", "How much; 1 if left out."),
        "salience": Key("number", "The highest is tried first; 0 if left out."),
    },
    "need": {
        "initial": Key("number", "Where it starts, from 0 to 1; 0 if left out."),
        "rate": Key("expression", "How much it rises each turn; 0 if left out."),
        "curve": Key("curve", "`linear`, `quadratic`, `logistic` or a list of points."),
    },
    "offer": {
        "when": _WHEN,
        "satisfies": Key("map of number", "How far each need drops."),
        "turns": Key("whole", "How many steps it takes; 1 if left out."),
        "until": Key("condition", "In place of `turns`: it goes on until this holds."),
        "cooldown": Key("whole", "Turns after it ends before it is taken up again."),
        "start": Key("action", "Runs on the first step.", "list of action"),
        "during": Key("action", "Runs on the steps between first and last.", "list of action"),
        "finish": Key("action", "Runs on the last step.", "list of action"),
        "interrupt": Key("action", "Runs when it is paused.", "list of action"),
        "resume": Key("action", "Runs when it is taken up again.", "list of action"),
        "abandon": Key("action", "Runs when it is given up.", "list of action"),
    },
}
"""A `topic` may also be just its `phrases`."""

TRIGGERS = tuple(SECTIONS["rule"])[: list(SECTIONS["rule"]).index("when")]

HEADINGS = {
    key.shape.removeprefix("map of "): name
    for keys in SECTIONS.values()
    for name, key in keys.items()
    if key.shape.startswith("map of ") and key.shape.removeprefix("map of ") in SECTIONS
}
"""Each section whose ids the writer chooses, to the key that holds them."""


def sections_with(keys: set[str]) -> list[str]:
    """Those of `HEADINGS` that have all these keys. None, if they could as well be an action's."""
    if keys <= SECTIONS["action"].keys():
        return []
    return [section for section in HEADINGS if keys <= SECTIONS[section].keys()]
