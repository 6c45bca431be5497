"""An OpenAI-compatible chat server on loopback, which does as a test tells it."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = "sk-a-very-secret-key"


class Received(NamedTuple):
    path: str
    headers: dict
    body: dict

    @property
    def data(self):
        return json.loads(self.body["messages"][-1]["content"])


def says(content):
    """A completion. Whatever is not text is given as JSON."""
    text = content if isinstance(content, str) else json.dumps(content)
    return 200, json.dumps({"choices": [{"message": {"role": "assistant", "content": text}}]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        received = Received(self.path, dict(self.headers), body)
        self.server.received.append(received)
        answer = self.server.answer
        with contextlib.suppress(OSError):
            if answer == "hang":
                self.server.closing.wait()
            elif answer == "trickle":
                self.send_response(200)
                self.end_headers()
                while not self.server.closing.wait(0.05):
                    self.wfile.write(b" ")
            elif answer != "hang up":
                self.reply(*(answer(received) if callable(answer) else answer))

    def do_GET(self):
        self.server.received.append(Received(self.path, dict(self.headers), {}))
        self.reply(404, "")

    def reply(self, status, text):
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class MockServer(ThreadingHTTPServer):
    """`answer` is (status, body), a function that gives one, `hang`, `trickle` or `hang up`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.answer, self.received, self.closing = says({"topic": "dog"}), [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()
