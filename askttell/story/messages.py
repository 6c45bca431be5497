"""The engine's stock texts. A story replaces them under `messages`; an empty one is silent."""

import re
from collections.abc import Mapping

STOCK: Mapping[str, str] = {
    # Where no rule gave text
    "ask": "{name} has nothing to say about that.",
    "tell": "{name} listens, but has nothing to add.",
    "ask_for": "{name} does not hand anything over.",
    "show": "{name} looks, but has nothing to say about it.",
    "give": "{name} does not take it.",
    "order": "{name} makes no move to do that.",
    "answer": "{name} seems to have hoped for a different answer.",
    "hello": "{name} nods to you.",
    "bye": "You take your leave of {name}.",
    "not_understood": "{name} does not seem to follow. (Type `topics` for ideas.)",
    "no_words": "{name} says nothing.",
    "gossip": "Have you heard about {topic}?",
    "gossip_sentence": 'I have heard this said: "{topic}".',
    "command": "Nothing comes of that.",
    "wait": "Time passes.",
    # Lines that reach nobody
    "empty": "Type something to say, or `help`.",
    "too_long": "That is too much to take in at once. Try a shorter line.",
    "unreadable": "There are no words in that. Type `help` for some to try.",
    "nobody_here": "There is nobody here to talk to.",
    "no_such_person": "There is nobody here by that name.",
    "absent": "{name} is not here.",
    "never_mind": "Never mind, then.",
    "whom": "Who is that meant for: {options}?",
    "which": "Which do you mean: {options}?",
    "slot": "Which one do you mean?",
    "no_choice": "That is no longer one of the choices.",
    "too_long_a_wait": "That is too long to wait in one go.",
    "did_you_mean": "Do you mean {options}?",
    "player_only": "Only the player can do that.",
    # Places and things
    "one_here": "{names} is here.",
    "many_here": "{names} are here.",
    "things_here": "You can see {things}.",
    "exits": "Ways out: {exits}.",
    "nothing_here": "There is nobody and nothing here.",
    "no_way": "You cannot go that way.",
    "on_the_way": "That is one step toward {place}. Type `again` for the next.",
    "already_there": "You are there already.",
    "not_here": "You see no such thing here.",
    "not_held": "You do not have that.",
    "not_picked_up": "You would have to `take` {thing} first.",
    "one_at_a_time": "Name one thing at a time. `look` and `inventory` list them.",
    "already_held": "You have that already.",
    "held_by": "{name} has that. You could ask for it.",
    "fixed": "That stays where it is.",
    "taken": "You take {thing}.",
    "dropped": "You put down {thing}.",
    "nothing_special": "You notice nothing more about {thing}.",
    "yourself": "You look much as you always do.",
    "carrying": "You are carrying {things}.",
    "empty_handed": "You are carrying nothing.",
    "walks_in": "{name} comes in from {place}.",
    "walks_out": "{name} goes off to {place}.",
    # The game itself
    "nothing_to_repeat": "You have not said anything yet.",
    "undone": "You take back your last turn.",
    "nothing_to_undo": "There is nothing to take back.",
    "restarted": "The story starts again.",
    "topics": "You could try:",
    "more_topics": "There is more besides.",
    "no_topics": "Nothing new comes to mind just now.",
    "recap": "{name} has told you:",
    "accounts": "What is said of {claim}:",
    "account_heard": "from {names}",
    "account_told": "you said so to {names}",
    "account_found": "you found this out",
    "no_recap": "Nobody has told you anything yet.",
    "help": "Type what you want to say, in your own words. For example:",
    "help_commands": (
        "`topics` suggests what to raise, and `recap` recalls what you have been told.\n"
        "Also: `look`, `examine`, `inventory`, `wait`, `again`, `undo`, `save`, `restore`, "
        "`restart` and `quit`."
    ),
    "help_places": "To get about: `go` and a way out, or `go to` a place. Also `take` and `drop`.",
    "saved": "Saved as {slot}.",
    "restored": "Restored {slot}.",
    "no_save": "There is no save called {slot}.",
    "bad_save_name": "A save's name needs a letter or a number in it.",
    "save_failed": "The game could not be saved. {reason}",
    "restore_failed": "That save could not be restored. {reason}",
    "the_end": "The End",
    "story_over": "The story is over. You can `undo`, `restore`, `restart` or `quit`.",
    "turn_failed": "Something is wrong with the story here, so that turn did not count.",
    # Single words
    "you": "you",
    "nothing": "nothing",
    "elsewhere": "another place",
    "and": "and",
    "or": "or",
    "the": "the",
}

SPARE_BLANKS = {"absent": ["place"], "gossip": ["listener"], "gossip_sentence": ["listener"]}
"""Blanks that a replacement may use, though the stock text does not."""

BLANK = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


def blanks(text: str) -> list[str]:
    return [found[1] for found in BLANK.finditer(text) if found[1] is not None]


def fill(text: str, values: Mapping[str, str]) -> str:
    """The message with its blanks filled. A name that opens it gains a capital."""
    filled = BLANK.sub(
        lambda found: found[0][0] if found[1] is None else values[found[1].strip().lower()], text
    )
    return filled[:1].upper() + filled[1:] if text.startswith("{") else filled
