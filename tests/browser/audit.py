"""axe-core's verdict on a page, and a check that nothing on it is cut off."""

from axe_playwright_python.sync_playwright import Axe

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OPTIONS = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
#: axe cannot judge contrast against a gradient, so it gets the felt at its lightest.
FLAT_FELT = "document.body.style.background = 'var(--felt-light)'"
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth"


def audit(*pages):
    for page in pages:
        if page.evaluate("!window.axe"):
            page.evaluate(Axe().axe_script)
        page.evaluate(FLAT_FELT)
        found = page.evaluate("asked => axe.run(asked).then(told => told.violations)", OPTIONS)
        faults = [(one["id"], node["html"][:120]) for one in found for node in one["nodes"]]
        assert not faults, f"{page.url}: {faults}"
        assert not page.evaluate(SIDEWAYS), f"{page.url} scrolls sideways"
