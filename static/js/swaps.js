// Has htmx swap in a push, which lobby/screens/pushes.py writes. Fires "drawing" before and "drawn" after.
window.draw = (function () {
  "use strict";

  // Elements that stay are not touched, so they are neither painted nor read out again.
  function swap([name, ...lines]) {
    const part = document.getElementById(name);
    const staying = lines.map((line) => line[0] === "=" && part.children[line.slice(1)]);
    Array.from(part.childNodes).forEach((node) => staying.includes(node) || node.remove());
    lines.forEach((line, index) => {
      const next = part.children[index];
      if (!staying[index]) htmx.swap(next || part, line.slice(1), { swapStyle: next ? "beforebegin" : "beforeend" });
      else if (staying[index] !== next) part.insertBefore(staying[index], next);
    });
  }

  return function (push) {
    document.dispatchEvent(new Event("drawing"));
    push.slice(1, -1).split("\n#").forEach((part) => swap(part.split("\n")));
    document.querySelectorAll("[data-keep]").forEach((draft) => {
      window.keepCookie(`draft=${draft.dataset.keep}`, location.pathname, 30);
      draft.remove();
    });
    document.documentElement.setAttribute("data-connected", "");
    document.dispatchEvent(new Event("drawn"));
  };
})();
