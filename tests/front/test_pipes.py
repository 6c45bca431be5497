import json

from front.driving import FORGE, WHO, askttell, one_line_story, replies, start, write


def test_a_pipe_gets_the_opening_then_a_prompt_and_the_output_for_each_input():
    result = askttell("play", "story.yaml", typed=[WHO, WHO])
    assert result == (0, "Sparks fly.\n>\nBob: I'm Bob\n>\nBob: Still Bob.\n>\n", "")


def test_the_prompt_arrives_before_the_next_input_is_sent():
    with start("play", "story.yaml") as game:
        assert game.stdout.read(13) == b"Sparks fly.\n>"
        game.stdin.write(WHO.encode() + b"\n")
        game.stdin.flush()
        assert game.stdout.read(15) == b"\nBob: I'm Bob\n>"


def test_long_lines_are_not_wrapped():
    assert len(replies("ask bob about weather")[0].split("\n")) == 2


def test_a_story_line_cannot_pass_for_the_prompt():
    write("story.yaml", one_line_story("> one\n> two"))
    assert replies("ask bob about news") == [" > one\n > two"]


def test_input_may_have_a_bom_crlf_stray_bytes_and_no_last_newline():
    typed = b"\xef\xbb\xbf%s\r\n\xff\xfe\r\n%s" % (WHO.encode(), WHO.encode())
    out, err = start("play", "story.yaml").communicate(typed)
    answers = out.decode().split("\n>\n")
    assert (answers[1], answers[3], err) == ("Bob: I'm Bob", "Bob: Still Bob.", b"")


def test_an_enormous_line_is_one_refused_input():
    out, _ = start("play", "story.yaml").communicate(b"a" * 3_000_000 + b"\n" + WHO.encode())
    assert out.decode().split("\n>\n")[2] == "Bob: I'm Bob"


def test_pipes_carry_utf8_whatever_the_locale():
    write("story.yaml", one_line_story("Café ☕"))
    out, _ = start("play", "story.yaml", PYTHONIOENCODING="ascii").communicate(b"ask bob news")
    assert "Café ☕" in out.decode()


def test_a_closed_pipe_ends_play_quietly():
    game = start("play", "story.yaml")
    game.stdout.close()
    _, err = game.communicate(b"look\n" * 100)
    assert (game.returncode, err) == (0, b"")


def test_quit_reads_no_further():
    assert "Bob" not in askttell("play", "story.yaml", typed=["quit", WHO]).out


def test_undo_works_after_the_end():
    assert replies("ask bob about leaving", "undo", WHO)[2] == "Bob: I'm Bob"


def test_a_pipe_is_repeatable_and_follows_the_seed():
    luck = ["ask bob about luck"] * 8
    assert replies(*luck) == replies(*luck, options=["--seed", 0])
    assert replies(*luck) != replies(*luck, options=["--seed", 1])


def test_a_turn_that_fails_reports_its_line_on_standard_error():
    result = askttell("play", "story.yaml", typed=["ask bob about sums", WHO])
    line = FORGE.split("\n").index('        say: "{1 / gold}"') + 1
    assert result.err.startswith(f"story.yaml:{line}:")
    assert "Bob: I'm Bob" in result.out


def test_json_gives_one_line_for_the_opening_and_each_input():
    result = askttell("play", "--json", "story.yaml", typed=[WHO, "", "save one", "quit", WHO])
    opening, who, empty, save, quit = map(json.loads, result.out.splitlines())
    assert opening["text"] == "Sparks fly."
    assert (who["verb"], who["topic"], who["rules"]) == ("ask", "identity", ["bob.Name"])
    assert who["lines"][0]["speaker"] == "bob"
    assert empty["rules"] == []
    assert (save["request"], save["slot"], quit["request"]) == ("save", "one", "quit")


def test_without_the_semantic_model_play_carries_on_and_test_fails(monkeypatch):
    for user in ("askttell.cli.play", "askttell.authoring.transcripts.replay"):
        monkeypatch.setattr(f"{user}.ensure_semantics", lambda story: "Install the extra.")
    write("story.yaml", f"understanding: semantic\n{FORGE}")
    played = askttell("play", "--record", "a.transcript", "story.yaml", typed=[WHO])
    assert (played.status, played.err) == (0, "askttell: Install the extra.\n")
    assert "Bob: I'm Bob" in played.out
    tested = askttell("test", "a.transcript")
    assert tested.status == 1
    assert "Install the extra." in tested.out
