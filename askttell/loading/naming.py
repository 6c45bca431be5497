"""Reads articles and names that change, and works out how those names start."""

from dataclasses import replace

from askttell.dialogue.context import TurnContext
from askttell.dialogue.host import Host
from askttell.loading.actions import ActionBuilder
from askttell.loading.outline import Entity
from askttell.loading.values import Entries
from askttell.state.state import State
from askttell.story.model import Story
from askttell.story.names import NARRATOR
from askttell.story.trees import Text
from askttell.world.activities import pause
from askttell.world.library import program_of


def read_article(builder: ActionBuilder, entries: Entries) -> str:
    if "article" not in entries:
        return ""
    return builder.values.choice(entries, "article", builder.outline.grammar.articles, "")


def changing_name(builder: ActionBuilder, entity: Entity) -> Text | None:
    has_values = "{" in builder.values.words(entity.entries, "name")
    return builder.text(entity.entries, "name", entity.id) if has_values else None


def with_starting_names(story: Story) -> Story:
    """The story with each changing name's first value wherever a plain name would stand."""
    context = TurnContext(State(story, 0), program_of(story), Host(story, None), pause)
    first = {id: context.name_of(id) for id in story.names}
    owners = {
        id: replace(o, name=first[id]) if id in first else o for id, o in story.owners.items()
    }
    topics = dict(story.topics)
    for id, name in first.items():
        topics[id] = topics[id]._replace(phrases=(name, *topics[id].phrases[1:]))
    return replace(
        story,
        topics=topics,
        owners=owners,
        characters={id: owner for id, owner in owners.items() if id != NARRATOR},
        things={id: t._replace(name=first.get(id, t.name)) for id, t in story.things.items()},
        places={id: p._replace(name=first.get(id, p.name)) for id, p in story.places.items()},
    )
