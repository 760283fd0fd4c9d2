"""A hand of Talluum, by taps and by keys, through to its scorecard."""

from playwright.sync_api import expect

from tests.browser.audit import audit

DEAL = {"dealer": 1, "hands": ["5S KS 5H 9C", "AH 2H KD 6H"], "up": "3C", "stock": "TC JD 4D"}


def test_a_look_a_trade_and_a_call_end_in_a_reveal_with_the_pair_cancelled(sofa):
    """Bob has only a keyboard and a screen reader."""
    sofa.server.stack(DEAL)
    ann, bob = sofa.gather("Ann", "Bob", game="Talluum")
    tv, bob.has_only_keys = sofa.tv, True
    bob.listen()
    bob.page.set_viewport_size({"width": 740, "height": 360})
    ann.page.get_by_role("group", name="Hands").get_by_role("button", name="1", exact=True).click()
    bob.tap("Menu", "Close")
    bob.is_on("Menu")
    ann.tap("Two cards", "Deal")
    bob.hears("Your card 1 is the ace of hearts.")
    expect(bob.hand.last).to_be_in_viewport(ratio=1)
    bob.tap("Got it")
    ann.tap("Got it", "Draw", "Use power", "your card 2", "Look")
    tv.sees("Ann looked at their own card 2.")
    ann.page.reload()
    ann.sees("Your card 2 is the king of spades.")
    ann.connected()
    audit(tv.page, ann.page)
    ann.tap("Got it")
    expect(ann.button("Got it")).to_have_count(0)
    assert "king of spades" not in ann.page.content() + ann.page.reload().text()
    ann.connected()

    bob.hears("Ann looked at their own card 2.")
    bob.tap("your card 1")
    bob.hears("Your cards stay face down.")
    bob.tap("Draw")
    bob.hears("Trade one of your cards")
    bob.is_on("Keep it")
    bob.tap("Use power", "your card 3")
    bob.hears("Tap one of their cards")
    bob.is_on("your card 3")
    bob.tap("Ann’s card 2")
    audit(bob.page)
    bob.tap("Trade")
    tv.sees("Bob traded their card 3 for Ann's card 2.")
    expect(tv.page.get_by_text("traded", exact=True)).to_have_count(2)
    bob.hears("Your card 3 is the king of spades.")
    bob.is_on("Got it")
    bob.tap("Got it")

    ann.listen()
    ann.tap("Call Talluum")
    ann.hears("Calling uses up your turn.")
    ann.is_on("Not yet")
    ann.tap("Yes, call")
    bob.hears("Your last turn")
    bob.tap("Draw", "your card 3", "Replace")
    tv.sees("Ann called, and won with 9.")
    expect(tv.page.get_by_text("pair", exact=True)).to_have_count(2)
    audit(tv.page, ann.page)

    bob.hears("called, and won with 9.")
    bob.is_on("Ready")
    bob.tap("Ready")
    bob.press(bob.page.get_by_role("link", name="Scorecard"))
    expect(bob.page.get_by_role("heading", level=1)).to_contain_text("Talluum")
    expect(bob.page.get_by_role("table").first).to_contain_text("13")
