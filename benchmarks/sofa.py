"""What a tap feels like in Chromium with its processor slowed: `python -m benchmarks.sofa`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.rig.load import percentile
from tests.browser import chromium
from tests.browser.sofa import Device, Sofa
from tests.server import Server

SLOWED, TAPS = 4, 40
#: Chromium reports a tap's time to the screen in steps of 8 ms, and only from this one up.
QUICKEST = 16
#: Notes those times, the moment of each press, and the end of the frame that follows each swap.
STOPWATCH = """() => {
  window.times = { shown: [], pressed: [], drawn: [] };
  new PerformanceObserver((found) => times.shown.push(...found.getEntriesByName("click").map((tap) => tap.duration)))
    .observe({ type: "event", durationThreshold: 0 });
  addEventListener("pointerup", (event) => times.pressed.push(performance.timeOrigin + event.timeStamp));
  const note = () => times.drawn.push(performance.timeOrigin + performance.now());
  document.addEventListener("drawn", () => requestAnimationFrame(() => setTimeout(note)));
}"""  # noqa: E501


def first_load(sofa: Sofa) -> tuple[Device, int]:
    """A phone that has just joined, and the bytes that it was sent on the way."""
    phone, sizes = sofa.device(), []
    tools = phone.context.new_cdp_session(phone.page)
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tools.send("Network.enable")
    phone.page.goto(f"/join/{sofa.code}")
    phone.page.get_by_label("Your name").fill("Ann")
    phone.tap("Join", "Add a bot", "Add a bot", "Add a bot", "Deal")
    phone.hand.first.wait_for()
    phone.page.wait_for_load_state("networkidle")
    return phone, sum(sizes)


def play(phone: Device) -> dict[str, list[int]]:
    """Tap on through the game. Gives the numbers of the taps that selected, and that discarded."""
    taps: dict[str, list[int]] = {"select": [], "discard": []}
    asked = phone.button(re.compile("^(Pass|Pass & Draw|Ready|Count now|Throw it)$"))
    playing = phone.page.get_by_text("then discard")

    def tap(target: Any) -> int:
        target.click()
        phone.page.wait_for_timeout(450)
        return int(phone.page.evaluate("times.pressed.length")) - 1

    while sum(map(len, taps.values())) < TAPS:
        asked.or_(playing).first.wait_for()
        if asked.count():
            tap(asked.first)
            continue
        taps["select"].append(tap(phone.hand.first))
        number = tap(phone.button("Discard"))
        taps["discard"].append(tap(asked.first) if phone.button("Throw it").count() else number)
    return taps


def until_next(presses: list[float], frames: list[float]) -> list[float]:
    return [min(frame for frame in frames if frame > press) - press for press in presses]


def report(what: str, waits: list[float]) -> None:
    waits.sort()
    print(f"{what}: median {percentile(waits, 0.5):.0f} ms, p95 {percentile(waits, 0.95):.0f} ms")


def measure(sofa: Sofa, slows_tv: bool) -> None:
    """Chromium slows a page by keeping a core busy, so slowing two leaves a small machine none."""
    print("Phone and TV slowed" if slows_tv else "Phone slowed")
    tv = sofa.open_tv((1920, 1080))
    phone, size = first_load(sofa)
    print(f"A phone's first load, from the QR code to its cards: {size / 1000:.0f} kB")
    for device, rate in ((tv, SLOWED if slows_tv else 1), (phone, SLOWED)):
        device.page.emulate_media(reduced_motion="no-preference")
        device.page.evaluate(STOPWATCH)
        tools = device.context.new_cdp_session(device.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    taps = play(phone)
    mine, theirs = phone.page.evaluate("times"), tv.page.evaluate("times")
    selections, discards = ([mine["pressed"][n] for n in numbers] for numbers in taps.values())
    report("A tap shows", mine["shown"] + [QUICKEST] * (len(mine["pressed"]) - len(mine["shown"])))
    report("The server's answer to a selection shows", until_next(selections, mine["drawn"]))
    report("A discard shows on the TV", until_next(discards, theirs["drawn"]))
    sofa.close()


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "data"), KALOOKIE_PACE="0.2") as server,
        chromium.launched(["chromium"]) as browser,  # The whole browser, as people have it.
    ):
        for both in (False, True):
            measure(Sofa(browser, server), slows_tv=both)
