// Names what the given style sheets use that Chromium 68 lacks.
// Through PostCSS, since doiuse's own command can lose its place at a comment and skip the rest.
import { readFileSync } from "node:fs";
import doiuse from "doiuse";
import postcss from "postcss";

// Masks and appearance have their -webkit- twins, and only the parts of overflow and sticky that
// Chromium 68 has are used. Without the last three a TV shows focus always, and cards that move.
const ignore = [
  "css-masks", "css-appearance", "css-overflow", "css-sticky",
  "css-focus-visible", "css-not-sel-list", "prefers-reduced-motion",
];
const checker = postcss([doiuse({ browsers: ["chrome 68"], ignore })]);

for (const from of process.argv.slice(2)) {
  const checked = await checker.process(readFileSync(from, "utf8"), { from });
  checked.warnings().forEach((warning) => console.log(String(warning)));
}
