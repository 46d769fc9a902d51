// For all of the project's JavaScript. `dev.py lint` runs it from the top folder.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["emulator/**"], languageOptions: { globals: globals.browser } },
];
