"""Recordings in the page."""

import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.driver import PATIENCE_MS, PHONE, Player
from web.tales import FORGE, write_story

import askttell
from askttell.story.script import script

FERRY = """
    id: ferry
    intro: Fog.
    facts: {fare: 2}
    topics: {river: [the river], tale: [your life], fare: [the fare], boat: [the boat]}
    characters:
      ida:
        rules:
          River:
            ask: river
            say: Deep.
            then: [{narrate: She spits.}, {say: Damaged.}, {say: Unrecorded.}, {say: Cold.}]
          Tale: {ask: tale, say: A long story., then: [{say: And a dull one.}]}
          Fare: {ask: fare, say: "{fare} coins."}
          Boat: {ask: boat, say: Leaky.}
"""
# A recording is told by its length, in tenths of a second.
FOG, DEEP, TONE, COLD, LEAKY, TIEF, LONG = 1, 2, 3, 4, 5, 7, 600

LISTEN = """window.heard = [];
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
        if (!window.sound) {
            const note = what => heard.push(what * Math.round(10 * this.duration));
            this.addEventListener("playing", () => note(1));
            this.addEventListener("ended", () => note(-1), true);
        }
        window.sound = this;
        return play.call(this);
    };"""
# Playwright's own calls count as gestures, so the browser's rule is played out here.
WANT_A_GESTURE = """{
    const play = HTMLMediaElement.prototype.play;
    for (const name of ["click", "keydown"]) addEventListener(name, () => window.touched = true, true);
    HTMLMediaElement.prototype.play = function () {
        if (window.touched) return play.call(this);
        window.refused = true;
        return Promise.reject(new DOMException("", "NotAllowedError"));
    };
}"""


def silence(tenths):
    """An MP3 of frames that last 24 ms each."""
    return (b"\xff\xfb\x14\xc0" + bytes(92)) * round(tenths * 100 / 24)


def record(folder, code, sounds):
    ids = {line.text.words: line.id for line in script(askttell.load(folder))}
    (folder / "voice" / code).mkdir(parents=True, exist_ok=True)
    for text, sound in sounds.items():
        suffix = ".ogg" if sound.startswith(b"OggS") else ".mp3"
        (folder / "voice" / code / (ids[text] + suffix)).write_bytes(sound)


@pytest.fixture(scope="module")
def ferry(publish, tmp_path_factory):
    """In German one recording is good, one is outdated, and the other lines are untranslated."""
    german = {"Deep.": "Tief.", "Cold.": "Kalt.", "the river": "der Fluss"}
    folder = write_story(tmp_path_factory.mktemp("ferry"), FERRY, de=german)
    lengths = {"Fog.": FOG, "Deep.": DEEP, "Cold.": COLD, "Leaky.": LEAKY, "A long story.": LONG}
    lengths |= {"And a dull one.": 8, "{fare} coins.": 9}
    record(folder, "en", {text: silence(tenths) for text, tenths in lengths.items()})
    tone = Path(__file__).with_name("tone.ogg").read_bytes()
    record(folder, "en", {"She spits.": tone, "Damaged.": b"OggS and no more"})
    record(folder, "de", {"Deep.": silence(TIEF), "Cold.": silence(11)})
    assert publish(folder, "-o", folder / "a.html") == 0
    write_story(folder, FERRY, de=german | {"Cold.": "Eiskalt."})
    assert publish(folder, "-o", folder / "a.html") == 0
    return folder / "a.html"


def hear(player, until):
    """What has begun since last time, and what has ended as a negative, up to `until`."""
    player.frame.wait_for_function(f"heard.includes({until})", timeout=PATIENCE_MS)
    return player.frame.evaluate("heard.splice(0)")


def is_silent(player):
    return player.frame.evaluate("(window.sound?.paused ?? true) && !heard.length")


def test_a_turns_recordings_play_in_order_and_one_at_a_time(ferry, visit):
    player = visit(ferry, before=LISTEN)
    player.box.click()
    assert hear(player, -FOG) == [FOG, -FOG]
    assert "Ida: Damaged.\nIda: Unrecorded." in player.say("the river")
    assert hear(player, -COLD) == [DEEP, -DEEP, TONE, -TONE, COLD, -COLD]
    assert player.say("the fare") == "Ida: 2 coins."
    player.tab.wait_for_timeout(500)
    assert is_silent(player)


def test_any_input_stops_them_and_an_old_log_is_silent(ferry, visit):
    player = visit(ferry, before=LISTEN)
    player.say("save one")
    for stop in (lambda: player.press("Undo"), lambda: player.type("restore one")):
        player.say("your life")
        hear(player, LONG)
        stop()
        assert is_silent(player)
    player.tab.evaluate(
        """for (const words of ["the river", "the boat"]) {
            line.value = words;
            line.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
        }"""
    )
    assert hear(player, -LEAKY) == [LEAKY, -LEAKY]
    other = visit(ferry, before=LISTEN)
    other.box.click()
    player.say("the boat")
    hear(player, -LEAKY)
    expect(other.log.get_by_text("Leaky.")).to_have_count(2)
    assert is_silent(other)


def test_the_opening_waits_for_a_gesture(ferry, visit):
    player = visit(ferry, before=LISTEN + WANT_A_GESTURE)
    player.tab.wait_for_function("window.refused")
    assert is_silent(player)
    player.tab.keyboard.press("t")
    assert hear(player, -FOG) == [FOG, -FOG]


def test_mute_is_remembered_and_works_on_a_phone(ferry, visit, axe):
    player = visit(ferry, before=LISTEN, **PHONE)
    mute = player.tab.get_by_role("button", name="Mute")
    player.say("your life")
    hear(player, LONG)
    mute.tap()
    assert is_silent(player)
    expect(mute).to_be_in_viewport(ratio=1)
    expect(player.tab.get_by_role("button", name="Menu")).to_be_in_viewport(ratio=1)
    player.tab.reload()
    expect(mute).to_have_attribute("aria-pressed", "true")
    player.say("the river")
    player.tab.evaluate(axe)
    assert player.faults_in_access() == []
    mute.tap()
    player.say("the boat")
    assert hear(player, -LEAKY) == [LEAKY, -LEAKY]


def test_a_page_with_no_recordings_has_no_mute_button(page_of, visit):
    player = visit(page_of(FORGE))
    expect(player.tab.locator("#bar").get_by_role("button")).to_have_text(["Menu"])


def test_a_translation_plays_only_what_it_shows(ferry, visit):
    player = visit(ferry, "?language=de", before=LISTEN)
    player.box.click()
    hear(player, -FOG)
    assert player.say("der Fluss").endswith("Ida: Eiskalt.")
    assert hear(player, -TONE) == [TIEF, -TIEF, TONE, -TONE]
    player.tab.wait_for_timeout(500)
    assert is_silent(player)


def test_they_play_in_a_sandboxed_frame(ferry, visit):
    outer = ferry.with_name("outer.html")
    outer.write_text('<iframe sandbox="allow-scripts" src="a.html" height="600"></iframe>')
    tab = visit(outer, before=LISTEN).tab
    player = Player(tab, tab.frames[1])
    player.say("the boat")
    assert hear(player, -LEAKY)[-2:] == [LEAKY, -LEAKY]


def test_the_game_starts_while_recordings_are_still_on_their_way(ferry, browser):
    content, may_finish = ferry.read_bytes(), threading.Event()
    cut = content.index(b'.mp3">') + 20

    class Stalling(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + content[:cut])
            may_finish.wait(PATIENCE_MS / 1000)
            self.wfile.write(content[cut:])

    with ThreadingHTTPServer(("127.0.0.1", 0), Stalling) as server, browser.new_page() as tab:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            tab.add_init_script(LISTEN)
            tab.goto(f"http://127.0.0.1:{server.server_port}/", wait_until="commit")
            player = Player(tab)
            assert player.say("the boat") == "Ida: Leaky."
            assert tab.evaluate("document.readyState") == "loading"
        finally:
            may_finish.set()
            server.shutdown()
        assert hear(player, -LEAKY) == [LEAKY, -LEAKY]


def test_the_note_on_size_counts_them(publish, tmp_path, capsys):
    folder = write_story(tmp_path, FERRY)
    record(folder, "en", {"Fog.": b"OggS" + os.urandom(2_000_000)})
    (folder / "voice" / "en" / "gone-00000000.ogg").write_bytes(os.urandom(1_000_000))
    assert publish(folder, "-o", folder / "a.html") == 0
    notes = capsys.readouterr().err
    assert "Recordings are 2.5 MB" in notes and "gone-00000000.ogg" in notes
