import compat from "eslint-plugin-compat";

export default [
  {
    ...compat.configs["flat/recommended"],
    languageOptions: { ecmaVersion: 2019, sourceType: "script" },
    // static/js/old-browsers.js supplies the polyfill.
    settings: { browsers: ["chrome 68"], lintAllEsApis: true, polyfills: ["Object.fromEntries"] },
  },
];
