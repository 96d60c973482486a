import js from "@eslint/js";
import globals from "globals";

const environment = (file, names) => ({
  files: [`web/${file}`],
  languageOptions: { sourceType: "script", globals: { ...names, Go: "readonly" } },
});

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", strict: ["error", "global"] } },
  environment("{boot,delta,early}.js", globals.browser),
  environment("worker.js", globals.worker),
  environment("sw.js", globals.serviceworker),
  { files: ["web/editor.js"], languageOptions: { sourceType: "module", globals: globals.browser } },
  { files: ["web/runtimes/*.js"], languageOptions: { sourceType: "module", globals: globals.worker } },
];
