import pytest

from askttell.cli import main


@pytest.mark.parametrize("title", ["", "# story: story.yaml\n"])
def test_update_never_rewrites_a_file_that_is_no_transcript(title, tmp_path, capsys):
    (tmp_path / "story.yaml").write_text("intro: Dusk.\ncharacters: {cook: {rules: cook.csv}}")
    sheet = tmp_path / "cook.csv"
    sheet.write_text(f"{title}id,on,say\nHi,hello,Hi.\n")
    assert main(["test", "--update", str(sheet)]) == 1
    assert "not a transcript" in capsys.readouterr().err
    assert sheet.read_text() == f"{title}id,on,say\nHi,hello,Hi.\n"
