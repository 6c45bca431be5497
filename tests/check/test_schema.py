import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML
from support import STORIES, story

from askttell.authoring.schema import story_schema
from askttell.cli import main

VALIDATOR = Draft7Validator(story_schema())


def faults(text, version=(1, 2)):
    yaml = YAML(typ="safe", pure=True)
    yaml.version = version
    return [error.message for error in VALIDATOR.iter_errors(yaml.load(text))]


def test_the_command_prints_a_valid_schema(capsys):
    assert main(["schema"]) == 0
    schema = json.loads(capsys.readouterr().out)
    Draft7Validator.check_schema(schema)
    assert schema["definitions"]["rule"]["properties"]["once"]["description"]


@pytest.mark.parametrize("version", [(1, 1), (1, 2)])
@pytest.mark.parametrize(
    "file", sorted(STORIES.rglob("*.yaml")), ids=lambda file: file.relative_to(STORIES).as_posix()
)
def test_each_bundled_file_is_accepted_by_itself(file, version):
    assert faults(file.read_text(encoding="utf-8"), version) == []


@pytest.mark.parametrize("version", [(1, 1), (1, 2)])
def test_what_other_loaders_take_for_numbers_and_truths_is_accepted(version, tmp_path):
    text = """
    topics: [sword, {shield: [buckler]}]
    messages: {the_end: Fin}
    characters:
      ned:
      bob:
        needs: {thirst: {curve: [[0, 0], [1, 1]]}}
        states: {awake: {enter: [{say: no}]}, asleep: }
        rules:
          Ask: {on: hello, once: yes, say: 007, insist: [Speak, 12]}
          1: {answer: [yes, no], after: Ask, when: true, then: {say: no}}
    """
    assert story(text).characters
    assert faults(text, version) == []
    assert main(["new", str(tmp_path)]) == 0
    assert faults((tmp_path / "story.yaml").read_text(encoding="utf-8"), version) == []


@pytest.mark.parametrize(
    "text",
    [
        "titel: Mill",
        "characters: {bob: {alias: smith}}",
        "characters: {bob: {rules: {A: {aks: name}}}}",
        "characters: {bob: {rules: {A: {then: [{sya: Hi}]}}}}",
        "characters: {bob: {rules: {A: {vary: shufle}}}}",
        "characters: {bob: {rules: {A: {once: sometimes}}}}",
        "characters: {bob: {states: {a: {states: {b: {transitions: [{too: a}]}}}}}}",
        "topics: {sword: {phrase: blade}}",
        "topics: [{sword: {phrase: blade}}]",
        "things: {bowl: {offers: {eat: {satisfies: {hunger: lots}}}}}",
        "messages: {the_edn: Fin}",
        "facts: {gold: [1, 2]}",
    ],
)
def test_a_slip_is_rejected(text):
    assert faults(text)
