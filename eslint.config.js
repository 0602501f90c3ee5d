import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "dist/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { ignores: ["static/**"], languageOptions: { globals: globals.node } },
  // These run in Node, and some of their functions in a browser.
  { files: ["tests/**", "bench/**", "npm/**"], languageOptions: { globals: globals.browser } },
];
