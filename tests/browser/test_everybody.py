"""Everybody can play: WCAG 2.2 AA by axe-core, the keyboard alone, and the switches."""

import re

from playwright.sync_api import expect

from games import catalog
from tests.browser.audit import audit
from tests.browser.test_kalookie import FIRST


def reach(device, name):
    """Tab to the control with this name, and press Enter."""
    target = device.button(name).first if not hasattr(name, "evaluate") else name
    expect(target).to_be_enabled()
    expect(device.page.locator("html.settling")).to_have_count(0)
    for _ in range(60):
        if target.evaluate("control => control === document.activeElement"):
            return device.page.keyboard.press("Enter")
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_remote_opens_a_room_with_its_arrows_and_ok(sofa):
    tv = sofa.device((1280, 720))
    tv.page.goto("/")
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        tv.page.keyboard.press(key)
    expect(tv.page.locator("[data-room-code]")).to_have_text(re.compile("^[A-Z]{4}$"))


def test_a_turn_by_keyboard_keeps_its_focus_and_is_announced(sofa):
    sofa.server.stack(FIRST)
    ann, bob, cy = sofa.gather("Ann", "Bob", "Cy")
    reach(ann, "Deal")
    expect(ann.page.locator("[aria-live]", has_text="Your turn")).to_have_count(1)

    reach(ann, ann.card("KD"))
    expect(ann.card("KD")).to_have_attribute("aria-pressed", "true")
    reach(bob, "1")
    reach(cy, "Pass")
    expect(ann.card("KD")).to_be_focused()

    reach(ann, "Pass & Draw")
    expect(cy.page.locator("[aria-live]", has_text="Bob bought the nine")).to_have_count(1)
    reach(cy, "Auto-fill")
    expect(cy.page.get_by_role("alert")).to_contain_text("no way to lay 3 sets")
    for name in ("Auto-fill", "Auto-fill", "Open Up", ann.card("4H"), "Discard"):
        reach(ann, name)
    sofa.tv.sees("Ann threw the four of hearts")

    reach(ann, "Menu")
    expect(ann.button("Scores")).to_be_focused()
    ann.page.keyboard.press("Escape")
    expect(ann.page.get_by_role("dialog")).to_have_count(0)


def test_the_switches_are_remembered_on_the_device(sofa):
    sofa.server.stack(FIRST)
    ann, *_ = sofa.gather("Ann", "Bob", "Cy")
    ann.tap("Deal")
    colour = "card => getComputedStyle(card).color"
    red, small = ann.card("7D").evaluate(colour), ann.card("7D").bounding_box()["width"]
    ann.tap("Menu", "Settings", "Four-colour cards", "Large cards", "Sound", "Buzz")
    ann.page.reload()
    ann.connected()
    assert ann.card("7H").evaluate(colour) == red != ann.card("7D").evaluate(colour)
    assert ann.card("7D").bounding_box()["width"] > 1.3 * small
    ann.tap("Menu", "Settings")
    expect(ann.button("Sound")).to_have_attribute("aria-pressed", "false")
    expect(ann.button("Buzz")).to_have_attribute("aria-pressed", "false")


def test_the_lesson_explains_each_step(sofa):
    sofa.server.stack({**FIRST, "hands": ["7S 7H 7D QS QH QC 2C 2D 2H KD", "", ""]})
    me = sofa.device()
    me.page.goto("/")
    me.tap("Learn to play")
    me.sees("Every turn starts with the top discard")
    me.tap("Take it")
    me.sees("You have all three sets")
    me.tap("Auto-fill", "Open Up")
    me.sees("Now shed the rest")


def test_axe_finds_nothing_on_the_way_in_or_in_the_menus(sofa):
    [ann] = sofa.gather("Ann")
    ann.tap("Add a bot")
    ann.sees("steady bot")
    audit(sofa.tv.page, ann.page)
    for name in ("Change game", "Rules", "People", "Edit Ada", "Settings"):
        ann.page.get_by_role("main").get_by_role("button", name=name, exact=True).last.click()
        expect(ann.page.locator("html:not(.settling) [role=dialog]")).to_be_visible()
        audit(ann.page)


def test_axe_finds_nothing_on_the_public_pages(sofa):
    sofa.open_tv()
    visitor = sofa.device()
    rules = [f"/rules/{key}/" for key in catalog.GAMES]
    doors = ["/accounts/signup/", "/accounts/login/", f"/join/{sofa.code}", "/join/?code=x"]
    for path in ["/", "/nowhere/", "/rules/", *doors, *rules]:
        visitor.page.goto(path)
        audit(visitor.page)
