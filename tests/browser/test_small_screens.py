"""A small phone with no TV, and fingers that tap twice."""

from playwright.sync_api import expect

from tests.browser.test_everybody import FIRST

HAND = {**FIRST, "hands": ["7S 7H 7D QS QH QC 2C 2D X KD 3S 5H 9C", "", ""], "up": "JD"}


def test_the_learner_sees_that_auto_fill_wants_the_joker(sofa):
    sofa.server.stack(HAND)
    me = sofa.device()
    me.page.goto("/")
    me.tap("Learn to play")
    me.sees("Aim to empty your hand")
    me.tap("Take it", "Auto-fill")
    expect(me.page.get_by_text("That takes a joker")).to_be_in_viewport(ratio=1)


def test_sideways_the_hand_comes_first_and_the_table_is_a_tap_away(sofa):
    sofa.server.stack(HAND)
    me = sofa.device((640, 360))
    me.page.goto("/")
    me.tap("Learn to play")
    expect(me.hand.last).to_be_in_viewport(ratio=1)
    me.tap("Table")
    expect(me.page.locator(".zone").last).to_be_in_viewport()
    expect(me.hand.last).to_be_in_viewport(ratio=1)


def test_deal_cannot_be_tapped_as_the_menu_that_covered_it_closes(sofa):
    [ann] = sofa.gather("Ann")
    ann.tap("Add a bot", "Menu")
    ann.page.evaluate("Date.now = ((now) => () => now)(Date.now())")  # However slow the answer.
    ann.page.evaluate("""document.addEventListener("drawn", () => {
        document.documentElement.classList.remove("settling");
        window.reach = getComputedStyle(document.querySelector("#start .primary")).pointerEvents;
    })""")
    ann.tap("Close")
    expect(ann.page.get_by_role("dialog")).to_be_hidden()
    assert ann.page.evaluate("reach") == "none"


def test_the_host_is_offered_a_bot_for_a_player_who_is_away(sofa):
    sofa.server.stack({**FIRST, "dealer": 0, "hands": ["", ""]})
    ann, bob = sofa.gather("Ann", "Bob", game="Kalooki 51")
    ann.tap("Deal")
    bob.sees("Your turn")
    bob.context.close()
    ann.tap("Let a bot play for now")
    ann.sees("Your turn")
