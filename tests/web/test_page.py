"""Reading and playing."""

import json

import pytest
from playwright.sync_api import expect
from web.driver import PHONE, Player
from web.tales import FORGE, MARKET

MARKUP = '</script><!--<script></style><img src=x onerror="window.ran=1">\'&amp; {{x}} $& `'
GUESSED = "how much does that sword of yours go for"


@pytest.fixture
def forge(page_of):
    return page_of(FORGE)


def test_the_opening_shows_and_lines_wait_while_python_starts(forge, visit):
    holding = """const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            if (message.assets) window.release = () => post.call(this, message);
            else post.call(this, message);
        };"""
    player = visit(forge, before=holding)
    assert player.opening().startswith("Sparks fly.")
    expect(player.tab.get_by_role("heading", level=1)).to_have_text("The Forge")
    expect(player.box).to_be_focused()
    player.type("who are you")
    player.type("who are you")
    player.tab.wait_for_function("'release' in window")
    player.tab.evaluate("release()")
    assert player.reply() == "Bob: I told you already!"


def test_a_browser_that_cannot_run_it_says_so(forge, visit):
    player = visit(forge, before="Worker = class { constructor() { throw Error('No workers') } }")
    expect(player.warning).to_contain_text("cannot run in this browser")
    expect(player.warning).to_contain_text("No workers")


def test_the_scene_and_its_buttons(forge, visit):
    player = visit(forge)
    scene = player.tab.get_by_role("complementary")
    player.press("Bob, who are you", player.offers)
    assert player.reply() == "Bob: I'm Bob."
    expect(scene).to_contain_text("Bob talking with you")
    scene.locator("summary").click()
    expect(scene.get_by_text("I'm Bob.")).to_be_visible()
    player.press("brass key", scene)
    assert player.reply() == "It shines."
    player.press("north Lane", scene)
    assert "Mud." in player.reply()
    expect(scene).to_contain_text("Nobody")
    player.press("Undo")
    expect(scene.locator(".place")).to_have_text("Smithy")
    expect(player.offers.get_by_role("button").first).to_be_visible()
    player.press("Ideas")
    expect(player.offers.get_by_role("button")).to_have_count(0)
    player.say("topics")
    player.log.get_by_role("button", name="cost").click()
    assert player.reply() == "Bob: Ten crowns."


def test_which_do_you_mean_is_answered_with_a_button(forge, visit):
    player = visit(forge)
    assert player.say("examine key").startswith("Which do you mean")
    player.press("iron key", player.offers)
    assert player.reply() == "It is rusty."


def test_choices_and_a_slots_options_are_buttons_and_the_scene_keeps_up(page_of, visit):
    player = visit(page_of(MARKET))
    assert player.say("hello").split("\n")[1:] == ["1. Ask her name", "2. Just looking"]
    player.press("1. Ask her name", player.log)
    assert player.reply() == "Ida: Ida."
    expect(player.log.get_by_role("button", name="2. Just looking")).to_be_disabled()
    expect(player.tab.locator("#scene")).to_contain_text("Ida")
    expect(player.tab.locator("#scene")).to_contain_text("7:20")
    player.say("how much")
    player.press("rope", player.tab)
    assert player.reply() == "Ida: The rope? A penny."


def test_a_guess_is_corrected_with_a_tap_and_spoils_nothing(forge, visit):
    player = visit(forge, **PHONE)
    assert player.say(GUESSED) == "Bob: Ten crowns."
    player.log.get_by_role("button", name="Not what you meant?").tap()
    expect(player.sheet).to_contain_text("who made the sword")
    expect(player.sheet).not_to_contain_text("hide")
    player.press("who made the sword", player.sheet)
    assert player.reply() == "Bob: My father made it."
    assert "Ten crowns" not in player.say("recap")
    expect(player.log.locator(".guess button").first).to_be_disabled()


def test_the_ending(forge, visit):
    player = visit(forge)
    player.say("leave for good")
    expect(player.log.locator(".the-end")).to_have_text("The End")
    player.press("Take it back", player.offers)
    assert player.say("who are you") == "Bob: I'm Bob."
    player.say("leave for good")
    player.press("Start again", player.offers)
    assert player.reply().startswith("Sparks fly.")


def test_by_keyboard_alone(forge, visit):
    player = visit(forge)
    keys = player.tab.keyboard
    keys.type("exam")
    expect(player.offers.locator(".completion")).to_have_text(["examine"])
    keys.press("Tab")
    keys.type("ir")
    expect(player.offers.locator(".completion")).to_have_text(["iron key"])
    keys.press("Tab")
    keys.press("Enter")
    assert player.reply() == "It is rusty."
    keys.type("a draft")
    keys.press("ArrowUp")
    expect(player.box).to_have_value("examine iron key")
    keys.press("ArrowDown")
    expect(player.box).to_have_value("a draft")
    keys.press("Tab")
    expect(player.box).not_to_be_focused()
    menu = player.tab.get_by_role("button", name="Menu")
    for _ in range(20):
        if not menu.evaluate("button => button === document.activeElement"):
            keys.press("Shift+Tab")
    keys.press("Enter")
    expect(player.sheet).to_contain_text("Saved games")
    keys.press("Escape")
    expect(menu).to_be_focused()
    player.box.evaluate("box => box.value = ''")
    keys.type("look")
    expect(player.box).to_have_value("look")


def test_a_speaker_keeps_a_colour_of_their_own(page_of, visit):
    player = visit(page_of("inquest"))
    for line in ("talk to dorcas", "talk to miss ousby", "ask dorcas about enoch"):
        player.say(line)
    pairs = player.tab.evaluate(
        """[...document.querySelectorAll(".name")].map(name =>
            [name.closest("[data-speaker]").dataset.speaker, getComputedStyle(name).color])"""
    )
    speakers, colours = ({pair[side] for pair in pairs} for side in (0, 1))
    assert len({*map(tuple, pairs)}) == len(speakers) == len(colours) > 1


def test_a_small_phone_with_its_keyboard_up(forge, visit):
    player = visit(forge, **PHONE)
    for line in ("help", "w" * 200, "who are you"):
        player.say(line)
    player.tab.set_viewport_size({"width": 320, "height": 250})
    expect(player.box).to_be_in_viewport(ratio=1)
    expect(player.log.get_by_text("I'm Bob.")).to_be_in_viewport(ratio=1)
    assert player.tab.evaluate("pages.scrollWidth <= 320 && document.body.scrollWidth <= 320")
    player.tab.set_viewport_size(PHONE["viewport"])
    player.press("Scene")
    player.press("north Lane", player.sheet)
    assert "Mud." in player.reply()


@pytest.mark.parametrize(
    "device", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["wide", "phone"]
)
def test_axe_finds_nothing(forge, visit, axe, device):
    player = visit(forge, **device)
    player.tab.evaluate(axe)
    findings = player.faults_in_access
    assert findings() == []
    for line in ("help", "save one", GUESSED):
        player.say(line)
    assert findings() == []
    for name in ("Not what you meant?", "Menu", *["Scene"] * ("viewport" in device)):
        player.tab.get_by_role("button", name=name).click()
        expect(player.sheet).to_be_visible()
        assert findings() == []
        player.press("Close")
    player.say("leave for good")
    assert findings() == []
    # Every hue that a speaker could have.
    player.log.evaluate(
        """log => { for (let hue = 0; hue < 360; hue += 10) {
            const speech = log.querySelector(".speech").cloneNode(true);
            speech.style.setProperty("--hue", hue);
            log.append(speech);
        } }"""
    )
    assert findings() == []


def test_text_stays_text(page_of, visit, tmp_path):
    text = json.dumps(MARKUP.replace("{{x}}", "").replace("`", "").strip())
    page = page_of(f"""
        id: {text}
        title: {json.dumps(MARKUP)}
        author: {json.dumps(MARKUP)}
        intro: {text}
        topics:
          it: [the thing]
        characters:
          bob:
            name: <b>Bob</b>
            rules:
              It:
                ask: it
                say: {text}
    """)
    player, shown = visit(page), json.loads(text)
    assert player.say("the thing") == f"<b>Bob</b>: {shown}"
    player.say(MARKUP)
    player.say(f"save {MARKUP}")
    (tmp_path / "<img src=x>.json").write_text(player.download("Export this game"))
    player.tab.reload()
    player.press("Menu")
    player.tab.locator("[type=file]").set_input_files(tmp_path / "<img src=x>.json")
    expect(player.log).to_contain_text("Restored <img-src=x>")
    player.press("Menu")
    assert player.tab.title() == player.tab.locator("h1").text_content() == MARKUP
    assert player.tab.locator(".byline").text_content() == f"by {MARKUP}"
    assert player.opening().startswith(shown)
    assert MARKUP in player.log.locator(".typed bdi").all_text_contents()
    assert player.tab.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_a_cover_and_a_style_sheet(publish, visit, tmp_path, capsys):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>'
    (tmp_path / "story.yaml").write_text(FORGE)
    (tmp_path / "cover.svg").write_text(picture)
    (tmp_path / "paper (1).svg").write_text(picture)
    (tmp_path / "style.css").write_text(
        """@import url("https://fonts.invalid/css?wght@1;2");
        /* url(nothing.png) </style><script>window.ran = 1</script> */
        :root { --ink: rgb(1, 2, 3) }
        h1 { background: url("paper (1).svg") }
        #log { background: url(https://pictures.invalid/a.png) }"""
    )
    assert publish(tmp_path, "-o", tmp_path / "a.html") == 0
    notes = capsys.readouterr().err
    assert "@import" in notes and "pictures.invalid" in notes
    tab = visit(tmp_path / "a.html").tab
    assert tab.locator(".cover").evaluate("image => image.naturalWidth") == 30
    expect(tab.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    assert "data:image/svg" in tab.locator("h1").evaluate("e => getComputedStyle(e).background")
    assert tab.evaluate("window.ran") is None


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_in_a_sandboxed_frame(forge, visit, sandbox):
    outer = forge.with_name("outer.html")
    outer.write_text(f'<iframe sandbox="{sandbox}" src="a.html" width="600" height="600"></iframe>')
    tab = visit(outer).tab
    player = Player(tab, tab.frames[1])
    assert player.say("save one") == "Saved as one."
    assert player.say("who are you") == "Bob: I'm Bob."
    player.say("restore one")
    assert player.say("who are you") == "Bob: I'm Bob."
    assert ("does not let the page keep" in player.warning.inner_text()) == (" " not in sandbox)
    player.press("Menu")
    player.press("Download my playthrough")
    player.press("Nothing downloaded? Show it as text")
    expect(player.sheet).to_contain_text("> who are you")


def test_the_page_shows_its_licences(forge, visit):
    player = visit(forge)
    player.press("Menu")
    player.press("Credits and licences")
    for words in (
        *("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "Emscripten"),
        *("SCOWL", "Apache License", "Max Bachmann", "Martin Porter", "musl", "libffi"),
    ):
        expect(player.sheet).to_contain_text(words)
