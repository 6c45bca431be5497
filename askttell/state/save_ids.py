"""Finds what a saved id is called in the story as it stands now."""

from collections.abc import Iterable, Mapping

from askttell.story.model import Story
from askttell.story.names import NARRATOR, PLAYER, SHARED_PLACE, fold


class Gone(Exception):
    """The story no longer has something that the save names."""

    def __init__(self, kind: str, id: str) -> None:
        super().__init__(f"the {kind} `{id}`")


def _by_fold(ids: Iterable[str]) -> dict[str, str]:
    return {fold(id): id for id in ids}


def _known(story: Story) -> Mapping[str, Mapping[str, str]]:
    characters = story.characters.values()
    return {
        "character": _by_fold([*story.characters, PLAYER, NARRATOR]),
        "topic": _by_fold(story.topics),
        "rule": _by_fold(story.rules),
        "fact": _by_fold(key for key, fact in story.facts.items() if fact.kind != "grade"),
        "character or thing": _by_fold(story.positions),
        "place": _by_fold([*(story.places or [SHARED_PLACE]), *story.characters, PLAYER]),
        "state": _by_fold(f"{each.id}.{state}" for each in characters for state in each.states),
        "activity": _by_fold(offer for each in characters for offer in each.offers),
    }


def _varied_actions(story: Story) -> Mapping[str, str]:
    return _by_fold(
        action.key
        for owner in story.owners.values()
        for action in owner.actions()
        if any(passage.texts[1:] for passage in action.passages)
    )


class SavedIds:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._known = story.derived(_known)

    def find(self, kind: str, saved: str) -> str:
        known = self._story.derived(_varied_actions) if kind == "action" else self._known[kind]
        for name in self._names(fold(saved)):
            if name in known:
                return known[name]
        raise Gone(kind, saved)

    def is_story(self, saved: str) -> bool:
        """Whether this is the story's `id`, or one that renames lead from."""
        return fold(self._story.id or "") in self._names(fold(saved))

    def _names(self, name: str) -> list[str]:
        """The saved name, then each that renames lead to.

        An id that is still in use keeps its own memory, because a save does not say
        whether it was made before or after the rename.
        """
        names = [name]
        renamed = self._story.renamed
        for name in names:
            if not renamed or len(names) > 4 * len(renamed):
                break
            root, mark, path = name.partition("#")
            owner, dot, bare = root.partition(".")
            options = [renamed.get(root)]
            if dot:
                options.append(renamed.get(owner) and f"{renamed[owner]}.{bare}")
                options.append(renamed.get(bare) and f"{owner}.{renamed[bare]}")
            fresh = (fold(f"{option}{mark}{path}") for option in options if option)
            names += [option for option in fresh if option not in names]
        return names
