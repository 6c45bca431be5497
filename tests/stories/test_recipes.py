"""`test_docs` replays the recipes. They are there to be copied, so `check` must pass them too."""

import re

import pytest
from support import ROOT

from askttell.cli import main

PAGE = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"(?ms)^## (.+?)\n.*?^```yaml\n(.*?)^```$", PAGE))


def test_every_heading_has_its_story():
    assert list(RECIPES) == re.findall(r"(?m)^## (.+)", PAGE)


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_has_no_warnings(name, tmp_path, capsys):
    (tmp_path / "story.yaml").write_text(RECIPES[name], encoding="utf-8")
    assert main(["check", "--strict", str(tmp_path)]) == 0, "".join(capsys.readouterr())
