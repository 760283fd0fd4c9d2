// Counts down from the time that the server said was left. The device's own clock plays no part.
(function () {
  "use strict";

  const URGENT_SECONDS = 3;

  function tick() {
    document.querySelectorAll("[data-left]").forEach((clock, index) => {
      clock.endsAt = clock.endsAt || performance.now() + clock.dataset.left * 1000;
      const left = Math.max(0, clock.endsAt - performance.now()) / 1000;
      const seconds = Math.ceil(left);
      if (clock.shows === seconds) return;
      clock.textContent = clock.shows = seconds;
      clock.style.setProperty("--left", Math.max(0, seconds - 1) / clock.dataset.of); // Where the bar is heading.
      clock.classList.toggle("urgent", seconds <= URGENT_SECONDS);
      if (index === 0 && seconds && seconds <= URGENT_SECONDS) document.dispatchEvent(new Event("last-seconds"));
    });
  }

  document.addEventListener("drawn", tick);
  setInterval(tick, 100);
})();
