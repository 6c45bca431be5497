"""What a writer may have meant by a name that an expression cannot find."""

from typing import TYPE_CHECKING

from askttell.expressions import ids
from askttell.expressions.syntax import Syntax
from askttell.story.names import did_you_mean, fold
from askttell.story.trees import Expression
from askttell.story.values import CLAIM, TEXT, TRUTH, VERSION

if TYPE_CHECKING:
    from askttell.expressions.checker import TypeChecker

_OTHER_WORDS = {
    "he": "they",
    "she": "they",
    "him": "them",
    "her": "them",
    "his": "their",
    "an": "a",
}
HOLDS = "A fact keeps an id only if it is declared with `holds: character`, or another kind."


def unknown(checker: "TypeChecker", tree: Syntax, wanted: str | None) -> Expression:
    name = tree.word
    first, _, rest = name.partition(" ")
    known = checker.declared.value_names(checker.owner)
    known += [each.name for each in checker.library.conditions.values()]
    if name.lower().startswith("not"):
        known += [f"Not{each}" for each in known]
    hint = did_you_mean(name, known, "Declare it under `facts` or `conditions`.")
    if original := checker.names.original:
        hint = f"Leave what is in braces untranslated. The story has: {original}"
    what = f"There is no fact or condition `{name}`."
    if other := checker.declared.own_facts.get(fold(name)):
        what = f"`{name}` is not a fact of {checker.owner}'s."
        hint = f"Write `{other.key}`, or put `{name}` under `traits` so that everyone has it."
    elif owned := next((k for k in checker.declared.facts if k.endswith(f".{fold(name)}")), None):
        hint = f"Say whose, as in `{checker.declared.facts[owned].key}`."
    elif tree.args and fold(name) in _OTHER_WORDS:
        hint = f"Write `{_OTHER_WORDS[fold(name)]}(...)`, which gives the right word for each."
    elif first.lower() == "if" and rest:
        hint = f"Leave the `if` out. In a text, write `{{{rest}: this|that}}`."
    elif fold(name).endswith(".name"):
        hint = f"An id is shown by its name, so write `{{{name[:-5]}}}`."
    elif rest and (builtin := checker.library.conditions.get(fold(first))):
        hint = f"Write `{builtin.name}({rest})`."
    elif wanted == TEXT:
        hint = HOLDS if fold(name) in checker.declared.topics else hint
        hint = f'For the text itself, write `"{name}"`. {hint}'
    elif wanted == TRUTH and name.lower() in ("yes", "no"):
        hint = "Write `true` or `false`."
    return checker.fail("unknown-name", tree.start, what, hint)


def claim_hint(checker: "TypeChecker", kind: str, name: str) -> str | None:
    declared = checker.declared
    if kind == VERSION and fold(name) in declared.claims:
        return f"That is the claim. Name one of its versions: {ids.few(declared.members(name))}."
    if kind == CLAIM and fold(name) in declared.versions:
        claim = declared.topics_by_id[declared.versions[fold(name)]].claim
        return f"That is a version. Name its claim, `{claim}`."
    return None if declared.claims else "List the rival versions under `claims`."
