import os

import pytest

from askttell.loading.files import parser, yaml_file


@pytest.fixture(autouse=True, params=["everyday", "C", "pure"])
def each_parser(request, monkeypatch):
    """Every test of files runs as a story is loaded, and under each library parser alone."""
    if request.param == "everyday":
        return
    monkeypatch.setattr(yaml_file, "everyday_tree", lambda *_: None)
    if request.param == "pure":
        monkeypatch.setattr(parser, "CParser", None)
    elif parser.CParser is None and not os.environ.get("CI"):
        pytest.skip("the fast extra is not installed")
    assert (parser.CParser is None) == (request.param == "pure")
