// Paths are relative to the repository's root, where .ci/run starts ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/third_party/", "tempano-data/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
