"""Writes Bob's rules one to a line, so that a case is short enough to read at a glance."""

from support import story

from askttell.authoring.check import check_story


def tale(*rules, top="", own=""):
    """Each rule is `Id: key: value; key: value`."""
    rows = ["characters:", "  bob:", *(f"    {row}" for row in own.splitlines()), "    rules:"]
    for rule in rules:
        id, _, keys = rule.partition(": ")
        rows += [f"      {id}:", *(f"        {key}" for key in keys.split("; "))]
        rows += [] if "say: " in keys else ["        say: Hm."]
    return "\n".join([*rows, top])


def warnings(*rules, **rest):
    return check_story(story(tale(*rules, **rest)))


def codes(*rules, **rest):
    return [problem.code for problem in warnings(*rules, **rest)]


def only_warning(*rules, **rest):
    (problem,) = warnings(*rules, **rest)
    return problem
