// Turns taps into messages, shows each at once, and keeps focus where it was across a swap.
(function () {
  "use strict";

  const SETTLE_MS = 400;
  const ARRIVE_MS = 900;
  const LONGEST_PRESS_MS = 600;
  const root = document.documentElement;
  const notice = document.getElementById("notice");
  let settling, pressing, showing, fading, focused, stage, tappedAt;
  root.classList.remove("settling"); // Until now, nothing was listening for a tap.

  function messageOf(button) {
    if (button.dataset.touch) {
      const [what, ...which] = button.dataset.touch.split(" ");
      return { do: "touch", what, which: which.join(" ") };
    }
    if (button.dataset.move) {
      const [move, turn] = JSON.parse(button.dataset.move);
      // crypto.randomUUID is missing on plain http. The button keeps its id for a second tap.
      button.tap = button.tap || crypto.getRandomValues(new Uint32Array(3)).join("").slice(0, 24);
      return { do: "move", move, turn, tap: button.tap };
    }
    return JSON.parse(button.dataset.send);
  }

  // For a moment nothing can be tapped, so a double tap cannot land on whatever comes next.
  function settle() {
    root.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => {
      root.classList.remove("settling");
      document.querySelectorAll(".pressed").forEach((button) => button.classList.remove("pressed"));
    }, SETTLE_MS);
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-send], [data-move], [data-touch]");
    if (!button) return;
    const isCard = button.classList.contains("card");
    if (isCard ? event.detail === 2 && button.dataset.touch === root.lastCard : root.classList.contains("settling")) return;
    notice.textContent = "";
    if (!table.send(messageOf(button))) return;
    tappedAt = Date.now();
    button.classList.add("pressed");
    root.lastCard = isCard && button.dataset.touch;
    if (!isCard) settle();
    else setTimeout(() => button.classList.remove("pressed"), SETTLE_MS);
  });

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-peek]");
    if (button) button.setAttribute("aria-pressed", button.closest(".play").classList.toggle("peeking"));
  });

  function releaseIn(milliseconds) {
    clearTimeout(pressing);
    pressing = setTimeout(table.release, milliseconds);
  }

  document.addEventListener("pointerdown", () => {
    table.hold();
    cancelAnimationFrame(showing);
    releaseIn(LONGEST_PRESS_MS);
  });
  // The answer can come before the next frame, and drawing it would keep the tap from showing.
  document.addEventListener("click", () => {
    showing = requestAnimationFrame(() => releaseIn(0));
  });
  document.addEventListener("pointercancel", () => table.release());

  document.addEventListener("keydown", (event) => {
    const close = event.key === "Escape" && document.querySelector("[data-escape]");
    if (close) table.send(messageOf(close));
  });

  function sameAs(old) {
    const twins = Array.from(document.querySelectorAll("button:enabled"));
    const byTouch = old.dataset.touch && twins.find((one) => one.dataset.touch === old.dataset.touch);
    const byName = (one) => one.textContent === old.textContent && one.getAttribute("aria-label") === old.getAttribute("aria-label");
    return byTouch || twins.find((one) => !one.closest("[inert]") && byName(one));
  }

  function keepFocus() {
    const menu = document.querySelector(".menu");
    document.querySelectorAll("#screen > :not(#menu)").forEach((part) => (part.inert = Boolean(menu)));
    const isLost = focused && focused !== document.body && document.activeElement === document.body;
    if (menu && !menu.contains(document.activeElement)) {
      const twin = isLost && sameAs(focused);
      (twin || menu.querySelector(".tabs [aria-pressed=true]") || menu.querySelector("button")).focus({ preventScroll: true });
    } else if (isLost) {
      const next = sameAs(focused) || document.querySelector("#answers button, .hand button, .foot .primary:enabled");
      if (next) next.focus({ preventScroll: true });
    }
  }

  // The foot of a screen that a tap has just brought up holds its weightiest buttons, such as Deal.
  function guardFoot() {
    const now = document.querySelector(".menu") ? "menu" : document.querySelector("#screen > *").className;
    if (now !== stage && now.includes("sheet") && Date.now() - tappedAt < ARRIVE_MS) {
      root.classList.add("arriving");
      setTimeout(() => root.classList.remove("arriving"), ARRIVE_MS);
    }
    stage = now;
  }

  function keepInView() {
    document.querySelectorAll("[data-in-view]").forEach((part) => {
      part.removeAttribute("data-in-view");
      part.scrollIntoView({ block: "nearest" });
    });
  }

  document.addEventListener("drawing", () => (focused = document.activeElement));
  document.addEventListener("drawn", () => {
    keepFocus();
    guardFoot();
    keepInView();
    // A new layout brings its live regions with it, and screen readers do not read those out.
    const [headline, announcer] = [document.querySelector("[data-announce]"), document.getElementById("announcer")];
    const words = headline ? headline.textContent : "";
    if (announcer.textContent !== words) announcer.textContent = words;
    const sentence = notice.firstElementChild;
    if (sentence && !sentence.isTimed) {
      sentence.isTimed = true;
      clearTimeout(fading);
      fading = setTimeout(() => sentence.remove(), 6000);
    }
  });
})();
