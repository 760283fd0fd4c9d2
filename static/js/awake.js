// Keeps the screen on, where the browser allows it: that is, over https or on localhost.
(function () {
  "use strict";

  function stayAwake() {
    if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
  }

  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
})();
