// htmx needs this, and the Chromium 68 in TVs from 2020 lacks it.
if (!Object.fromEntries) {
  Object.fromEntries = (pairs) =>
    Array.from(pairs).reduce((object, [key, value]) => Object.assign(object, { [key]: value }), {});
}
