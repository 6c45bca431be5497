"""The built-in conditions and effects on testimony and belief."""

from functools import partial

from askttell.dialogue.conditions import OWNER
from askttell.dialogue.context import Scope
from askttell.dialogue.telling import is_testimony
from askttell.expressions.library import Builtin, EffectForm, Param
from askttell.state import memory, testimony
from askttell.story import aspects
from askttell.story.aspects import BELIEF, SETS, TESTIMONY, Access, touches, value_of
from askttell.story.names import ANY, PLAYER
from askttell.story.values import CHARACTER, CLAIM, TOPIC, TRUTH, VERSION

_builtin = partial(Builtin, needs_testimony=True, gives_way=True)
_THE_LINE = [touches(aspects.TOPIC), touches(aspects.SPEAKER)]


def _claim_of(scope: Scope, topic: str | None) -> str:
    """`Topic` may give a version where a claim is wanted. Empty for any other topic."""
    story = scope.state.story
    if topic is None or topic not in story.topics:
        return ""
    return topic if topic in story.claims else story.topics[topic].claim or ""


def _source(part: int, scope: Scope, topic: str, who: str) -> str | None:
    source = testimony.source_of(scope.state, who, topic)
    return source[part] if source else None


def _believes(scope: Scope, version: str | None, who: str) -> bool:
    return (
        version is not None
        and testimony.belief_of(scope.state, who, _claim_of(scope, version)) == version
    )


def _earlier(scope: Scope) -> str | None:
    line, state, hearer = scope.present_line, scope.state, scope.owner
    if line is None:
        return None
    versions = state.story.claims.get(_claim_of(scope, line.topic), ())
    said = {each: testimony.last_said(state, each, line.speaker, hearer) for each in versions}
    if line.topic in said and hearer in line.replaced and _is_speakers_own(scope):
        before = line.replaced[hearer]
        said[line.topic] = before.said if before else None
    return testimony.latest(said)


def _told_version(scope: Scope) -> str | None:
    line, story = scope.present_line, scope.state.story
    if line and line.topic and is_testimony(story, line) and story.topics[line.topic].claim:
        return line.topic
    return None


def _is_speakers_own(scope: Scope) -> bool:
    line = scope.present_line
    return bool(
        line
        and line.topic
        and testimony.origin_for(scope.state, line.speaker, line.topic) == line.speaker
    )


def _contradicts(scope: Scope) -> bool:
    version = _told_version(scope)
    return (
        version is not None and _is_speakers_own(scope) and _earlier(scope) not in (None, version)
    )


def _disputed(scope: Scope) -> bool:
    version = _told_version(scope)
    believed = testimony.belief_of(scope.state, scope.owner, _claim_of(scope, version))
    return version is not None and believed not in (None, version)


def _changed_story(scope: Scope, claim: str, who: str) -> bool:
    versions = scope.state.story.claims.get(_claim_of(scope, claim), ())
    return sum(bool(testimony.last_said(scope.state, v, who, scope.owner)) for v in versions) > 1


def _believe(scope: Scope, version: str | None) -> None:
    if version and (claim := _claim_of(scope, version)) not in ("", version):
        memory.learn(scope.state, scope.owner, version)
        testimony.set_belief(scope.state, scope.owner, claim, version)


def _doubt(scope: Scope, claim: str | None) -> None:
    if claim := _claim_of(scope, claim):
        testimony.set_belief(scope.state, scope.owner, claim, None)


CONDITIONS = (
    _builtin(
        "Source",
        CHARACTER,
        (Param(TOPIC), OWNER),
        "Who first told them; `nothing` if nobody did.",
        partial(_source, 0),
        lambda owner, topic, who: [touches(TESTIMONY, who, topic)],
    ),
    _builtin(
        "Origin",
        CHARACTER,
        (Param(TOPIC), OWNER),
        "With whom that telling began.",
        partial(_source, 1),
        lambda owner, topic, who: [touches(TESTIMONY, who, topic)],
    ),
    _builtin(
        "LastTold",
        TOPIC,
        (),
        "The topic that the owner last revealed or told in the player's hearing.",
        lambda scope: scope.state.last_told.get(scope.owner),
        lambda owner: [value_of(aspects.LAST_TOLD, owner)],
        personal=True,
    ),
    _builtin(
        "Believes",
        TRUTH,
        (Param(VERSION), OWNER),
        "The character believes that version.",
        _believes,
        lambda owner, version, who: [value_of(BELIEF, who, version)],
    ),
    _builtin(
        "Belief",
        TOPIC,
        (Param(CLAIM), OWNER),
        "The version that the character believes, or `nothing`.",
        lambda scope, claim, who: testimony.belief_of(scope.state, who, _claim_of(scope, claim)),
        lambda owner, claim, who: [touches(BELIEF, who, ANY)],
    ),
    _builtin(
        "Claimed",
        TOPIC,
        (Param(CLAIM), Param(CHARACTER), OWNER),
        "The first character's own latest story on the claim, as far as the owner, or the second "
        "character, has heard.",
        lambda scope, claim, who, hearer: testimony.claimed(
            scope.state, _claim_of(scope, claim), who, hearer
        ),
        lambda owner, claim, who, hearer: [touches(TESTIMONY, hearer, ANY)],
    ),
    _builtin(
        "Earlier",
        TOPIC,
        (),
        "The speaker's own story on this claim before this line, as far as the owner has heard.",
        _earlier,
        lambda owner: [touches(TESTIMONY, owner, ANY), *_THE_LINE],
        personal=True,
    ),
    _builtin(
        "Contradicts",
        TRUTH,
        (),
        "The speaker is changing their own story. Repeating someone else's does not count.",
        _contradicts,
        lambda owner: [touches(TESTIMONY, ANY, ANY), *_THE_LINE],
        personal=True,
    ),
    _builtin(
        "Disputed",
        TRUTH,
        (),
        "The owner is being told one version, and believes another.",
        _disputed,
        lambda owner: [touches(BELIEF, owner, ANY), *_THE_LINE],
        personal=True,
    ),
    _builtin(
        "ChangedStory",
        TRUTH,
        (Param(CLAIM), Param(CHARACTER, PLAYER)),
        "The owner has heard two different stories that began with the player, or whoever is "
        "named.",
        _changed_story,
        lambda owner, claim, who: [touches(TESTIMONY, owner, ANY)],
        personal=True,
    ),
    Builtin(
        "Listener",
        CHARACTER,
        (),
        "To whom the present line is said, or the gossip would be.",
        lambda scope: scope.line and scope.line.listener,
        lambda owner: [value_of(aspects.LISTENER)],
        gives_way=True,
    ),
)

EFFECTS = (
    EffectForm(
        "believe <version>",
        "The owner knows and believes it, whatever anyone then says.",
        _believe,
        writes=lambda owner, version: [
            Access(BELIEF, (owner, ANY), SETS, False),
            Access(BELIEF, (owner, version), SETS, True),
            Access(aspects.KNOWS, (owner, version), SETS, True),
        ],
        personal=True,
    ),
    EffectForm(
        "doubt <claim>",
        "The owner believes no version, until it hears one again.",
        _doubt,
        writes=lambda owner, claim: [Access(BELIEF, (owner, ANY), SETS, False)],
        personal=True,
    ),
)
