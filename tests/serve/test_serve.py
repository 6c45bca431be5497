import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from support import ROOT, STORIES, story

import askttell
from askttell.serve.server import StoryServer

INN = """
    intro: An inn.
    facts:
      gold: 1
      name: nobody
    host_raises: [thunder]
    topics:
      purse: [my purse]
    characters:
      ann:
        rules:
          Count:
            ask: purse
            say: You have {gold}.
          Jump:
            on: thunder
            say: What was that?
      bob:
        rules:
          Hello:
            ask: purse
            say: Not mine.
"""
SERVE = [sys.executable, "-m", "askttell", "serve"]


class Client:
    def __init__(self, tale):
        self.server = StoryServer(tale)

    def send(self, message):
        reply = self.server.answer(message if isinstance(message, str) else json.dumps(message))
        return reply and json.loads(reply)

    def reply(self, method, params):
        return self.send({"jsonrpc": "2.0", "id": 7, "method": method, "params": params})

    def __call__(self, method, **params):
        return self.reply(method, params)["result"]


@pytest.fixture
def call():
    client = Client(story(INN))
    assert client("start")["text"].startswith("An inn.")
    return client


def as_sent(turn):
    return json.loads(json.dumps(turn.as_json()))


def test_every_method_answers_as_a_session_does():
    tale = askttell.load(STORIES / "boberton")
    call, session = Client(tale), askttell.Session(tale, seed=5)
    assert call("start", seed=5, language="en") == as_sent(session.opening)
    for line in ("who are you?", "whats yuor name", "save mine"):
        assert call("say", line=line) == as_sent(session.say(line))
    assert call("why") == session.why()
    assert call("wait") == as_sent(session.wait())
    assert call("undo") is session.undo() is True
    assert call("suggestions") == session.suggestions()
    assert call("facts") == dict(session.facts)
    assert call("save") == session.save()


def test_an_event_a_fact_and_a_speaker(call):
    assert call("event", name="thunder", to="ann")["text"] == "Ann: What was that?"
    assert call("facts", set={"gold": 9}) == {"gold": 9, "name": "nobody"}
    assert call("say", line="ask ann about my purse")["text"] == "Ann: You have 9."
    assert call("say", line="ask bob about my purse", speaker="ann")["listener"] == "bob"


def test_a_save_opens_in_a_server_that_has_not_started(call):
    call("facts", set={"gold": 4})
    other = Client(story(INN))
    assert "`start`" in other.reply("wait", {})["error"]["message"]
    assert other("restore", text=call("save"))["ended"] is False
    assert other("facts")["gold"] == 4


def test_restoring_reports_what_no_longer_applies(call):
    edited = Client(story(INN.replace("      name: nobody\n", "")))
    problems = edited("restore", text=call("save"))["problems"]
    assert [problem["code"] for problem in problems] == ["no-longer-applies"]


@pytest.mark.parametrize(
    ("method", "params", "code", "cause"),
    [
        ("sya", {}, -32601, "Did you mean `say`?"),
        ("answer", {}, -32601, "no method `answer`"),
        ("say", {}, -32602, "`say` needs `line`"),
        ("say", {"line": 5}, -32602, "`line` must be text"),
        ("say", {"text": "hi"}, -32602, "was given `text`"),
        ("say", ["hi", "ann", 3], -32602, "was given 3"),
        ("say", {"line": "hi", "speaker": "zed"}, -32602, "no character `zed`"),
        ("event", {"name": "hello"}, -32602, "cannot be raised"),
        ("event", {"name": "thunder", "to": "zed"}, -32602, "no character `zed`"),
        ("start", {"seed": True}, -32602, "whole number"),
        ("start", {"seed": 1.5}, -32602, "whole number"),
        ("start", {"language": "de"}, -32602, "only in `en`"),
        ("facts", {"set": [1]}, -32602, "`set` must be an object"),
        ("facts", {"set": {"gold": 5, "glod": 1}}, -32602, "no fact `glod`"),
        ("facts", {"set": {"name": "Al", "gold": "lots"}}, -32602, "`gold` must be"),
        ("facts", {"set": {"gold": None}}, -32602, "`gold` must be"),
        ("restore", {"text": "{}"}, -32001, "damaged"),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(call, method, params, code, cause):
    call("say", line="ask ann about my purse")
    before = call("save")
    reply = call.reply(method, params)
    assert (reply["id"], reply["error"]["code"]) == (7, code)
    assert cause in reply["error"]["message"]
    assert call("save") == before
    assert call("undo") is True


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("{", -32700),
        ("[" * 100_000, -32700),
        ('{"jsonrpc": "2.0", "id": NaN, "method": "wait"}', -32700),
        ('{"jsonrpc": "2.0", "id": 1e999, "method": "wait"}', -32700),
        ("[]", -32600),
        ("3", -32600),
        ('{"method": "wait"}', -32600),
        ('{"jsonrpc": "2.0", "method": 1}', -32600),
        ('{"jsonrpc": "2.0", "id": [], "method": "wait"}', -32600),
        ('{"jsonrpc": "2.0", "method": "say", "params": "hi"}', -32600),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_message(call, message, code):
    reply = call.send(message)
    assert (reply["id"], reply["error"]["code"]) == (None, code)


def test_batches_notifications_and_parameters_in_order(call):
    setting = {"jsonrpc": "2.0", "method": "facts", "params": [{"gold": 3}]}
    asking = {"jsonrpc": "2.0", "id": 0, "method": "say", "params": ["ann, my purse"]}
    assert call.send(setting) is call.send([setting]) is None
    assert call.send({"jsonrpc": "2.0", "method": "nonsense"}) is None
    said, refused = call.send([setting, asking, 1])
    assert (said["id"], said["result"]["text"]) == (0, "Ann: You have 3.")
    assert refused["error"]["code"] == -32600


def test_a_seed_may_come_as_a_float(call):
    call("start", seed=7.0)
    assert json.loads(call("save"))["seed"] == 7


def test_the_command_answers_each_line_at_once_and_outlives_bad_ones():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SERVE, "boberton"], **pipes) as process:

        def exchange(line):
            process.stdin.write(line + b"\r\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        assert "result" in exchange(b'\xef\xbb\xbf{"jsonrpc":"2.0","id":1,"method":"start"}')
        assert exchange(b"\n\xff\xfe")["error"]["code"] == -32700
        asked = b'{"jsonrpc":"2.0","id":"\xc3\xa9","method":"say","params":["who are you"]}'
        assert exchange(asked)["id"] == "é"
        assert process.communicate() == (b"", b"")
    assert process.returncode == 0


def test_a_broken_story_is_reported_beside_the_protocol(tmp_path):
    (tmp_path / "story.yaml").write_text("charcters: 1\n")
    done = subprocess.run([*SERVE, str(tmp_path)], input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "charcters" in done.stderr


def test_the_manuals_exchange():
    page = (ROOT / "docs" / "serving.md").read_text(encoding="utf-8")
    call = Client(askttell.load(STORIES / "boberton"))
    exchanges = re.findall(r"(?m)^→ (.*)\n← (.*)$", page)
    assert len(exchanges) >= 3
    for sent, shown in exchanges:
        pattern = ".*".join(map(re.escape, shown.split("…")))
        assert re.fullmatch(pattern, call.server.answer(sent))


@pytest.mark.skipif(not shutil.which("node") and not os.environ.get("CI"), reason="needs Node")
def test_the_node_client():
    command = ["node", str(ROOT / "docs" / "examples" / "client.mjs"), *SERVE[:-1]]
    rows = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    session = askttell.Session(askttell.load(STORIES / "boberton"), seed=1)
    first, second = (session.say("who are you?").text.splitlines() for _ in range(2))
    assert rows[:-1] == [*first, *second, *first]
    assert rows[-1].startswith("The story has no fact `luck`.")


def test_a_client_names_a_language_and_the_command_sets_the_default(tmp_path):
    (tmp_path / "story.yaml").write_text(INN)
    (tmp_path / "languages").mkdir()
    for code, words in {"de": "Ein Gasthof.", "es": "Una posada.", "fr": "{broken"}.items():
        entry = f'msgctxt "intro"\nmsgid "An inn."\nmsgstr "{words}"\n'
        (tmp_path / "languages" / f"{code}.po").write_text(entry)
    save = askttell.Session(askttell.load(tmp_path)).save()
    calls = [
        *(("start", {}), ("start", {"language": "de-AT"}), ("restore", {"text": save})),
        *(("start", {"language": "it"}), ("start", {"language": "fr"})),
        *(("say", {"line": "hilfe"}), ("restore", {"text": save, "language": "en"})),
        ("say", {"line": "help"}),
    ]
    requests = ({"jsonrpc": "2.0", "id": 1, "method": name, "params": each} for name, each in calls)
    served = subprocess.run(
        [*SERVE, tmp_path, "--language", "es"],
        input="\n".join(map(json.dumps, requests)),
        capture_output=True,
        text=True,
        check=True,
    )
    replies = [json.loads(row) for row in served.stdout.splitlines()]
    default, german, _, unknown, broken, hilfe, _, help = (
        each.get("result") or each["error"] for each in replies
    )
    assert default["text"].startswith("Una posada.") and german["text"].startswith("Ein Gasthof.")
    assert "only in `en`, `de`, `es` and `fr`, and not in `it`" in unknown["message"]
    assert (unknown["code"], broken["code"]) == (-32602, -32002) and "fr.po" in broken["message"]
    assert hilfe["verb"] == help["verb"] == "help"
    assert hilfe["text"] != help["text"]
