import os

import pytest

from askttell.loading.files import parser


@pytest.fixture(autouse=True, params=["C", "pure"])
def each_parser(request, monkeypatch):
    """Every test of files runs under both YAML parsers."""
    if request.param == "pure":
        monkeypatch.setattr(parser, "CParser", None)
    elif parser.CParser is None and not os.environ.get("CI"):
        pytest.skip("the fast extra is not installed")
    assert (parser.CParser is None) == (request.param == "pure")
