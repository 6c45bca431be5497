"""Draws docs/page.png: the published `inquest` on a desktop and on a phone."""

import base64
import sys
import tempfile
from pathlib import Path

from environment import ROOT
from playwright.sync_api import sync_playwright

from askttell.cli import main

sys.path.insert(0, str(ROOT / "tests"))
from web.driver import PHONE, Player, launch  # noqa: E402

LINES = ("talk to dorcas", "ask dorcas about enoch", "so waht about the watr?")
DEVICES = (
    {"viewport": {"width": 1000, "height": 724}},
    {**PHONE, "viewport": {"width": 340, "height": 724}, "color_scheme": "dark"},
)
FRAME = """<body style="margin: 0; display: flex; gap: 24px; width: max-content">
<style>img { height: 724px; border: 1px solid #8886; border-radius: 14px }</style>"""

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    page, browser, pictures = Path(folder, "page.html"), launch(playwright), ""
    if main(["publish", "inquest", "-o", str(page)]):
        sys.exit(1)
    for device in DEVICES:
        player = Player(browser.new_page(device_scale_factor=1.5, **device))
        player.tab.goto(f"{page.as_uri()}?seed=0")
        for line in LINES:
            player.say(line)
            player.warm()
        player.tab.wait_for_timeout(500)
        picture = base64.b64encode(player.tab.screenshot()).decode()
        pictures += f'<img src="data:image/png;base64,{picture}">'
    tab = browser.new_page(device_scale_factor=1.5, viewport={"width": 1400, "height": 740})
    tab.set_content(FRAME + pictures)
    tab.locator("body").screenshot(path=ROOT / "docs" / "page.png", omit_background=True)
