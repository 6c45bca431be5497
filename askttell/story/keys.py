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

from functools import partial
from typing import NamedTuple


class Key(NamedTuple):
    shape: str
    meaning: str
    otherwise: str = ""
    """A second shape that is also accepted."""
    modelled: bool = False
    """Whether `check` and `explore` allow for all that it does: it becomes a guard or an effect,
    `authoring/index.py` records it, or it has no bearing on which rules can fire. While a story
    uses a key that is not modelled, they prove nothing about that story."""


_modelled = partial(Key, modelled=True)


_ACTION_KEYS = {
    "say": _modelled("texts", "What is said. `{expression}` inserts a value; `{{` is a brace."),
    "narrate": _modelled("texts", "What is seen to happen."),
    "vary": _modelled("sequence|cycle|shuffle|random", "How a list of texts is worked through."),
    "do": _modelled("effects", "Effects, which run before the text is filled in."),
    "reveals": _modelled("names", "Topics that everyone present then knows."),
    "then": _modelled("list of action", "Further actions, in order: the beats of a scene."),
    "goto": _modelled(
        "names", "Rules of the same owner. The first that holds fires when this is done."
    ),
    "tags": _modelled("names", "Labels for a host program, such as a mood, given as `Line.tags`."),
    "note": _modelled("text", "Advice for the actor and the translator. Players never see it."),
}
_WHEN = _modelled("condition", "Conditions that must all hold.")
_NAMED = {
    "name": _modelled("text", "What the player sees it called. With `{values}`, it can change."),
    "aliases": _modelled("words", "Other words that the player may use for it."),
    "description": _modelled("text", "What the player sees on looking at it."),
    "article": _modelled(
        "name",
        "`a`, `an`, `some`, `the` or `none`, where the guess is wrong; or `der` and such.",
    ),
    "plural": _modelled("truth", "Its name is a plural, as `boots` is."),
}
_OWN_FACTS = _modelled("map of fact", "Its own facts, which are read and set as `lamp.price`.")
_RULES = _modelled(
    "map of rule", "Rules by id, or the name of a spreadsheet that holds them.", "name"
)
_REASONING = _modelled("map of inference", "Entries that work out grades.")
_OFFERS = _modelled("map of offer", "Activities, by name.")

SECTIONS: dict[str, dict[str, Key]] = {
    "story": {
        "format": _modelled("whole", "The version of the story format; 1 if left out."),
        "id": _modelled("name", "A name that ties saves to this story."),
        "title": _modelled("text", "The story's title."),
        "author": _modelled("text", "Who wrote it."),
        "language": _modelled("name", "What it is written in, such as `de`; `en` if left out."),
        "intro": _modelled("text", "The opening text."),
        "topics": _modelled("map of topic", "What can be talked about, with phrasings.", "names"),
        "examples": _modelled("map of list of example", "Further lines that mean each topic."),
        "characters": _modelled("map of character", "Who can be talked to."),
        "groups": _modelled("map of names", "Lists of ids, each with a name."),
        "claims": _modelled("map of names", "Matters in dispute, each with its rival versions."),
        "facts": _modelled("map of fact", "Facts and their first values, which fix their types."),
        "traits": _modelled("map of fact", "Facts of which every character has a copy."),
        "conditions": _modelled(
            "map of condition", "Conditions with names, for any character to use."
        ),
        "rulebooks": _modelled("map of rulebook", "Rules that characters share through `use`."),
        "things": _modelled("map of thing", "What can be shown, given, taken or used."),
        "places": _modelled("map of place", "Where the story happens."),
        "start": _modelled("name", "The place where the player starts; the first if left out."),
        "clock": _modelled("clock", "Gives the story a time of day."),
        "travel": _modelled("step|whole", "How far `go to` walks: one `step`, or the `whole` way."),
        "rules": _RULES._replace(meaning="The narrator's rules."),
        "reasoning": _REASONING,
        "host": _modelled(
            "map of value", "Functions that a host may supply, with stand-in values."
        ),
        "host_sets": _modelled(
            "names", "Facts that a host sets or reads, so `check` leaves them be."
        ),
        "host_raises": _modelled("names", "Events that a host raises, so `check` counts on them."),
        "synonyms": _modelled("map of words", "Other words for a word, in every phrasing."),
        "understanding": _modelled("lexical|semantic", "Which matcher reads the player's lines."),
        "messages": _modelled("map of text", "Replacements for stock messages."),
        "renamed": _modelled("map of name", "Old ids and their new ones, so that saves follow."),
        "ignore": _modelled("names", "Warning codes that `check` keeps quiet about."),
    },
    "clock": {
        "start": _modelled(
            "name", "The time of the first turn, such as `7:00`; `0:00` if left out."
        ),
        "minutes": _modelled("whole", "How long a turn takes; 1 if left out."),
    },
    "fact": {
        "holds": _modelled("name", "`character`, `thing`, `place`, `topic` or a group."),
        "initial": _modelled("name", "The id that it starts with; `nothing` if left out."),
    },
    "topic": {
        "phrases": _modelled(
            "words", "Ways to raise it. `{name:kind}` is a slot, and `{fact}` captures into a fact."
        ),
        "suggest": _modelled("condition", "`false`, or what must hold before it is suggested."),
        "spreads": _modelled(
            "truth", "Characters pass it on: `true`, or a chance in each turn.", "number"
        ),
        "gossip": _modelled("texts", "What a character says in passing it on."),
    },
    "example": {
        "line": _modelled("text", "What a player might type. It may stand alone, without `line:`."),
        "after": _modelled("names", "Rules whose reply it follows. It counts only then."),
        "language": _modelled("name", "The translation that it is for, such as `de`."),
    },
    "character": {
        **_NAMED,
        "pronouns": _modelled("text", "Such as `she/her`."),
        "at": _modelled("name", "The place where it starts, or `nowhere`; `start` if left out."),
        "facts": _modelled("map of fact", "Its own facts, and its own first values for traits."),
        "knows": _modelled("names", "Topics that it knows from the start."),
        "believes": _modelled("names", "Versions of claims that it knows first-hand."),
        "trusts": _modelled(
            "map of expression", "How far it trusts each teller, or `any`; 0.5 if left out."
        ),
        "gossips": _modelled(
            "condition", "What must hold for it to pass `Topic` on to `Listener`."
        ),
        "use": _modelled("names", "Rulebooks that it shares."),
        "rules": _RULES,
        "states": _modelled("map of state", "Its state machine; it starts in the first."),
        "reasoning": _REASONING,
        "needs": _modelled("map of need", "What it comes to want."),
        "offers": _OFFERS,
        "threshold": _modelled("number", "It takes up no offer that scores less; 0.1 if left out."),
        "attention": _modelled("whole", "Turns that it waits for another line; 3 if left out."),
        "schedule": _modelled("map of name", "Times of day, and the place that it then makes for."),
        "schedule_when": _modelled("condition", "It keeps to its schedule only while these hold."),
    },
    "rulebook": {"when": _WHEN, "rules": _RULES},
    "rule": {
        "ask": _modelled("names", "Fires on being asked about these topics, or `any`."),
        "tell": _modelled("names", "Fires on being told about them."),
        "about": _modelled("names", "Fires on being asked or told."),
        "ask_for": _modelled("names", "Fires on being asked for them."),
        "show": _modelled("names", "Fires on being shown them."),
        "give": _modelled("names", "Fires on being offered them."),
        "order": _modelled("names", "Fires on being told to do them."),
        "answer": _modelled("names", "Fires on this reply to the question named in `after`."),
        "on": _modelled("names", "Fires on `hello`, `bye`, `line`, `turn` or an event."),
        "examine": _modelled("names", "Narrator only: replaces the description of these."),
        "take": _modelled("names", "Narrator only: replaces taking these."),
        "arrive": _modelled("names", "Narrator only: fires when the player comes to these places."),
        "command": _modelled(
            "names", "Narrator only: fires on these topics typed as instructions."
        ),
        "choice": _modelled(
            "text", "Is offered as a numbered choice under the question in `after`."
        ),
        "when": _WHEN,
        "from": _modelled(
            "names", "Who must be speaking: `player` if left out, characters or `any`."
        ),
        "once": _modelled("truth", "Fires only once."),
        "cooldown": _modelled("whole", "Turns that must pass before it fires again."),
        "priority": _modelled("whole", "The highest wins; 0 if left out."),
        "also": _modelled("truth", "Fires as well as the winning rule, after it."),
        "after": _modelled("names", "The rules whose question this one answers."),
        "replies": _modelled(
            "map of rule", "Rules that answer this one, each with `after` set to it."
        ),
        "anywhere": _modelled("truth", "With `on: turn`, it fires out of the player's sight too."),
        "insist": _modelled(
            "action", "What is said to any line that does not answer its question.", "texts"
        ),
        "linger": _modelled(
            "truth", "Its question stays open while the player talks of other things."
        ),
        "ignore": _modelled("names", "Warning codes that `check` keeps quiet about for this rule."),
        **_ACTION_KEYS,
    },
    "action": {
        **_ACTION_KEYS,
        "when": _modelled(
            "condition", "Read when its moment comes; the action is skipped if it fails."
        ),
        "by": _modelled("name", "Another speaker; the action is skipped if they are absent."),
    },
    "thing": {
        **_NAMED,
        "at": _modelled("name", "A character, `player`, a place or `nowhere`."),
        "fixed": _modelled("truth", "It cannot be taken."),
        "facts": _OWN_FACTS,
        "offers": _OFFERS,
    },
    "place": {
        **_NAMED,
        "exits": _modelled("map of name", "Directions and where they lead."),
        "facts": _OWN_FACTS,
    },
    "state": {
        "states": _modelled("map of state", "The states inside it; it starts in the first."),
        "transitions": _modelled("list of transition", "Ways out, tried in order."),
        "enter": _modelled("action", "Runs on coming in.", "list of action"),
        "exit": _modelled("action", "Runs on leaving.", "list of action"),
        "during": _modelled("action", "Runs on each turn without a move.", "list of action"),
        "history": _modelled(
            "truth", "On coming back, it returns to the inner state that it left."
        ),
        "deaf": _modelled("truth", "Overhears nothing while in it."),
    },
    "transition": {"to": _modelled("name", "The state to move to."), "when": _WHEN, **_ACTION_KEYS},
    "inference": {
        "when": _WHEN,
        "assert": _modelled("name", "The grade to add to."),
        "retract": _modelled("name", "The grade to take from."),
        "grade": _modelled("expression", "How much; 1 if left out."),
        "salience": _modelled("number", "The highest is tried first; 0 if left out."),
    },
    "need": {
        "initial": _modelled("number", "Where it starts, from 0 to 1; 0 if left out."),
        "rate": _modelled("expression", "How much it rises each turn; 0 if left out."),
        "curve": _modelled("curve", "`linear`, `quadratic`, `logistic` or a list of points."),
    },
    "offer": {
        "when": _WHEN,
        "satisfies": _modelled("map of number", "How far each need drops."),
        "turns": _modelled("whole", "How many steps it takes; 1 if left out."),
        "until": _modelled("condition", "In place of `turns`: it goes on until this holds."),
        "cooldown": _modelled("whole", "Turns after it ends before it is taken up again."),
        "start": _modelled("action", "Runs on the first step.", "list of action"),
        "during": _modelled(
            "action", "Runs on the steps between first and last.", "list of action"
        ),
        "finish": _modelled("action", "Runs on the last step.", "list of action"),
        "interrupt": _modelled("action", "Runs when it is paused.", "list of action"),
        "resume": _modelled("action", "Runs when it is taken up again.", "list of action"),
        "abandon": _modelled("action", "Runs when it is given up.", "list of action"),
    },
}
"""A `topic` may also be just its `phrases`, and a `fact` just its first value."""

LABELS = frozenset(("tags", "note", "language"))
"""Keys that mean nothing alone. Older stories have texts that open with these words and a colon."""

TRIGGERS = tuple(SECTIONS["rule"])[: list(SECTIONS["rule"]).index("when")]

HEADINGS = {
    key.shape.removeprefix("map of "): name
    for keys in SECTIONS.values()
    for name, key in keys.items()
    if key.shape.startswith("map of ") and key.shape.removeprefix("map of ") in SECTIONS
} | {"rule": "rules", "fact": "facts"}
"""Each section whose ids the writer chooses, to the key that holds them."""


def sections_with(keys: set[str]) -> list[str]:
    """Those of `HEADINGS` that have all these keys. None, if they could as well be an action's."""
    if keys <= SECTIONS["action"].keys():
        return []
    return [section for section in HEADINGS if keys <= SECTIONS[section].keys()]
