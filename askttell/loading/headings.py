"""Names as they stand alone, over a place or before a speech, in a language with genders."""

from dataclasses import replace
from typing import Any

from askttell.story.model import Character, Place, Story, Thing
from askttell.story.names import NARRATOR
from askttell.understanding.generate.grammar import grammar_of, noun_of
from askttell.understanding.language import language_of
from askttell.understanding.packs import DEFAULT, base_of


def with_headings(story: Story) -> Story:
    """`der alte Mann` speaks as `Alter Mann`, and `la herrería` is headed `Herrería`."""
    if base_of(story.language) == DEFAULT:
        return story
    owners = {
        id: each if id == NARRATOR else replace(each, **_heading(story, each))
        for id, each in story.owners.items()
    }
    return replace(
        story,
        owners=owners,
        characters={id: owner for id, owner in owners.items() if id != NARRATOR},
        things={id: each._replace(**_heading(story, each)) for id, each in story.things.items()},
        places={id: each._replace(**_heading(story, each)) for id, each in story.places.items()},
    )


def _heading(story: Story, being: Character | Place | Thing) -> dict[str, Any]:
    grammar, noun = grammar_of(language_of(story)), noun_of(story, being.id, being.name)
    key = grammar.article_of(noun)
    if not (key and grammar.has_genders) or being.id in story.names:
        return {}
    noun = grammar.as_a_noun(noun)
    if isinstance(being, Thing):
        return {"name": noun.name}
    if noun.is_from_id:
        return {}
    name = grammar.alone(noun)
    return {
        "name": name[:1].upper() + name[1:],
        "article": key,
        "capital_added": name[:1].islower(),
    }
