"""A page that carries several languages."""

import json
import re

import pytest
from playwright.sync_api import expect
from web.driver import PHONE, WATCH_WORKER, Player
from web.tales import FORGE, GERMAN, write_story
from web.test_publish import assets

import askttell
from askttell.cli import main
from askttell.understanding.packs import shipped_section

SPANISH = {"The Forge": "La fragua", "Sparks fly.": "Saltan chispas.", "I'm Bob.": "Soy Bob."}
EVERY_WORD = """() => [document.title, ...[...document.querySelectorAll("body :not(script, pre)")]
    .flatMap(each => [
        ...["aria-label", "title", "placeholder"].map(name => each.getAttribute(name)),
        ...[...each.childNodes].map(node => node.nodeValue),
    ])].filter(Boolean)"""


@pytest.fixture(scope="module")
def forge(publish, tmp_path_factory):
    arabic = {"The Forge": "المسبك"}
    folder = write_story(tmp_path_factory.mktemp("forge"), FORGE, de=GERMAN, es=SPANISH, ar=arabic)
    assert publish(folder, "-o", folder / "a.html") == 0
    return folder / "a.html"


def prefers(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{value: {json.dumps(tags)}}});"


def shown(player):
    return player.tab.evaluate("[document.documentElement.lang, document.dir, document.title]")


def test_the_readers_own_language_shows_before_python_starts(forge, visit):
    for tags, query, expected in (
        (["de-AT", "en"], "", ["de", "ltr", "Die Schmiede"]),
        (["fr", "es-419", "de"], "", ["es", "ltr", "La fragua"]),
        (["ja"], "?language=nonsense", ["en", "ltr", "The Forge"]),
        (["de"], "?language=AR_eg", ["ar", "rtl", "المسبك"]),
    ):
        player = visit(
            forge, query, before=prefers(*tags) + "Worker.prototype.postMessage = () => {}"
        )
        assert shown(player) == expected
        assert (
            player.opening()
            == askttell.Session(askttell.load(forge.parent, expected[0])).opening.text
        )
        player.tab.close()
    player = visit(forge, "", before="Worker.prototype.postMessage = () => {}")
    player.switch_to("Español")
    assert player.opening().startswith("Saltan chispas.")


def test_switching_keeps_the_game_and_each_playthrough_replays(forge, visit):
    player = visit(forge, "?seed=0&language=en")
    assert player.say("who are you") == "Bob: I'm Bob."
    player.say("save one")
    player.type("what is the price")
    player.switch_to("Deutsch")
    scene = player.tab.locator("#scene")
    expect(scene).to_contain_text("Ich bin Bob.")
    expect(player.log.locator("[lang=en]", has_text="Ten crowns.")).to_be_visible()
    assert player.say("wer bist du") == "Bob: Das sagte ich schon!"
    player.tab.reload()
    assert shown(player) == ["de", "ltr", "Die Schmiede"]
    for _ in range(2):
        player.press("Rückgängig")
    assert "Zehn Kronen" not in player.say("rückblick")
    player.press("Messingschlüssel", scene)
    assert player.reply() == "Er glänzt."
    german = player.download("Meinen Spielverlauf herunterladen")
    assert "\n# language: de\n" in german and "Das sagte ich schon!" in german
    player.switch_to("English")
    assert player.say("who are you") == "Bob: I told you already!"
    assert player.say("restore one").startswith("Restored one.")
    english = player.download("Download my playthrough")
    assert "# language" not in english and english.count("> who are you") == 2
    assert player.download("Download my playthrough in Deutsch").endswith(german[-200:])
    for name, text in (("de", german), ("en", english)):
        (forge.parent / f"{name}.transcript").write_text(text, encoding="utf-8")
    assert main(["test", str(forge.parent)]) == 0


def test_a_choice_is_remembered_and_other_tabs_follow(forge, visit):
    first, second = (visit(forge, "", before=prefers("es")) for _ in range(2))
    first.switch_to("Deutsch")
    first.tab.reload()
    assert shown(first)[0] == "de"
    assert first.say("wer bist du") == "Bob: Ich bin Bob."
    expect(second.tab).to_have_title("Die Schmiede")
    assert second.say("wer bist du") == "Bob: Das sagte ich schon!"
    (forge.parent / "new.transcript").write_text(
        first.download("Meinen Spielverlauf herunterladen"), encoding="utf-8"
    )
    assert main(["test", str(forge.parent / "new.transcript")]) == 0


def test_the_game_moves_even_where_nothing_can_be_stored(forge, visit):
    outer = forge.with_name("outer.html")
    outer.write_text('<iframe sandbox="allow-scripts" src="a.html?language=en" height="600">')
    tab = visit(outer).tab
    player = Player(tab, tab.frames[1])
    player.say("who are you")
    player.switch_to("Deutsch")
    assert player.say("wer bist du") == "Bob: Das sagte ich schon!"
    expect(player.warning).to_contain_text("nicht speichern")
    player.switch_to("Español")
    expect(player.log).to_contain_text("Sigues donde lo dejaste.")
    player.switch_to("English")
    expect(player.log).to_contain_text("You carry on")
    player.press("Menu")
    downloads = player.sheet.get_by_role("button", name="Download")
    expect(downloads).to_have_text(
        ["Download my playthrough", "Download my playthrough in Deutsch"]
    )


def test_a_kept_game_outlasts_the_coming_and_going_of_languages(publish, visit, tmp_path):
    """With no `id`, it is kept under the title, which a translation changes."""
    folder, page = tmp_path / "forge", tmp_path / "a.html"
    assert publish(write_story(folder, FORGE.replace("id: forge", "")), "-o", page) == 0
    player = visit(page, "", before=prefers("de"))
    player.say("who are you")
    player.warm()
    player.tab.evaluate(
        """for (const key of Object.keys(localStorage).filter(key => key.endsWith("game"))) {
            const {language, otherTranscripts, ...older} = JSON.parse(localStorage[key]);
            localStorage[key] = JSON.stringify(older);
        }"""
    )
    write_story(folder, FORGE.replace("id: forge", ""), de=GERMAN)
    assert publish(folder, "-o", page) == 0
    player.tab.reload()
    assert player.say("what is the price") == "Bob: Ten crowns."
    assert publish(folder, "-o", page, "--language", "de") == 0
    player.tab.reload()
    assert player.say("wer bist du") == "Bob: Das sagte ich schon!"
    expect(player.tab.locator("#open-languages")).to_be_hidden()
    assert player.say("was kostet dein schönes Schwert") == "Bob: Zehn Kronen."


def test_no_english_is_left_and_axe_finds_nothing(forge, visit, axe, tmp_path):
    player, seen = visit(forge, "?language=de", **PHONE), set()
    player.tab.evaluate(axe)

    def look():
        seen.update(player.tab.evaluate(EVERY_WORD))
        assert player.faults_in_access() == []

    for line in ("hilfe", "speichern", "themen", "xyzzy", "was kostet dein schönes Schwert"):
        player.say(line)
    for name in ("Nicht so gemeint?", "Szene", "Sprache: Deutsch", "Menü"):
        player.tab.get_by_role("button", name=name).click()
        expect(player.sheet).to_be_visible()
        look()
        player.press("Schließen")
    player.press("Menü")
    (tmp_path / "x.json").write_text("{}")
    player.tab.locator("[type=file]").set_input_files(tmp_path / "x.json")
    expect(player.sheet).to_contain_text("nicht importieren")
    look()
    quick = shipped_section("de", "terminal")["slot_quick"]
    (tmp_path / f"{quick}.json").write_text(askttell.Session(askttell.load(forge.parent)).save())
    player.tab.locator("[type=file]").set_input_files(tmp_path / f"{quick}.json")
    expect(player.log).to_contain_text(f"{quick}-2")
    player.press("Menü")
    player.press(f"Laden: {quick}")
    player.box.fill("unters")
    expect(player.offers.locator(".completion").first).to_contain_text("untersuch")
    player.say("für immer fortgehen")
    look()
    assert player.tab.evaluate("bar.scrollWidth <= 320")

    def words_of(*texts):
        return set(re.findall(r"[^\W\d_]{3,}", " ".join(map(str, texts)).lower()))

    def stock(code):
        texts = (shipped_section(code, name).values() for name in ("page", "messages"))
        return words_of(re.sub(r"\{.*?\}", "", " ".join(str(t) for each in texts for t in each)))

    english = stock("en") | words_of(*GERMAN, "quick previous damaged")
    assert (
        words_of(*seen) & english - stock("de") - words_of(*GERMAN.values(), "A. Writer") == set()
    )


def test_a_page_with_no_script_says_so_in_each_language(forge, browser):
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        tab = context.new_page()
        tab.goto(forge.as_uri())
        expect(tab.locator("noscript [lang=de]")).to_have_text(
            "Diese Geschichte braucht JavaScript."
        )


def test_the_worker_takes_a_language_as_the_serve_command_does(forge, visit):
    player = visit(forge, before=WATCH_WORKER)
    player.warm()
    start = {"jsonrpc": "2.0", "id": "x", "method": "start"}
    assert "Saltan chispas." in player.ask_worker(json.dumps(start | {"params": [0, "es"]}))
    assert "`en`, `ar`, `de` and `es`" in player.ask_worker(
        json.dumps(start | {"params": [0, "fr"]})
    )


@pytest.mark.parametrize("options", [["es, de-AT"], ["es", "--language", "de,es"]])
def test_the_writer_picks_the_languages(forge, publish, tmp_path, capsys, options):
    assert publish(forge.parent, "-o", tmp_path / "a.html", "--language", *options) == 0
    held = assets(tmp_path / "a.html")
    assert [name for name in held if name.startswith("story/")] == ["story/es", "story/de"]
    assert '<html lang="es" dir="ltr">' in (tmp_path / "a.html").read_text(encoding="utf-8")
    assert b"languages/en/meanings.bin.gz\n" not in held["python"]
    assert re.search("In `es`: .* stay untranslated", capsys.readouterr().err)


def test_an_english_page_carries_no_other_pack(page_of):
    held = assets(page_of(FORGE))["python"]
    assert set(re.findall(rb"\d askttell/understanding/languages/(\w+)/", held)) == {b"en"}
