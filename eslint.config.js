import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import svelteConfig from "./svelte.config.js";

// No rule here needs type information: loading the Foundry typings is the slowest thing in CI.

const PURE = ["rules", "scale", "importer", "bots", "forecast"];
const FOUNDRY_SIDE = ["foundry", "ui"];

const FOUNDRY_GLOBALS = `game foundry ui canvas CONFIG CONST Hooks PIXI Handlebars fromUuid fromUuidSync Roll
  Actor Item Combat Combatant Scene TokenDocument ChatMessage ActiveEffect Folder JournalEntry Macro User`.split(/\s+/);
// These two are the same in a page, a worker and Node, and depend on nothing outside their arguments.
const PORTABLE = ["structuredClone", "TextDecoder"];
const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter((name) => !PORTABLE.includes(name));

const noGlobals = (names, message) => ["error", ...names.map((name) => ({ name, message }))];

/** Forbids importing tools/, tests/ and the named neighbours in src/, statically or by `import()`. */
function noImports(neighbours, message, ...morePatterns) {
  const regex = `^(\\.\\.\\x2f)+(${["tools", "tests", ...neighbours].join("|")})(\\x2f|\\.ts$)`;
  return {
    "no-restricted-imports": ["error", { patterns: [{ regex, message }, ...morePatterns] }],
    "no-restricted-syntax": ["error", { selector: `ImportExpression[source.value=/${regex}/]`, message }, ...NO_CASTS],
  };
}

const NO_CASTS = [
  { selector: "TSAsExpression > TSAsExpression > TSUnknownKeyword", message: "Do not cast through unknown." },
  { selector: "TSAsExpression > TSNeverKeyword", message: "Do not cast to never." },
];
const NO_TOOLS = "The system never knows of its tools or tests.";
const INWARD = "Imports point inward, to src/rules.";
const NO_HOST_MODULES = { regex: "^(node:|svelte|~glyph)", message: "This folder is pure." };

export default defineConfig(
  globalIgnores(["dist", "build", "release", ".table", "screenshots"]),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-new-func": "error",
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    rules: { "no-undef": "off" },
  },
  {
    files: ["src/**/*.{ts,svelte}", "tools/**/*.ts"],
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "no-restricted-syntax": ["error", ...NO_CASTS],
    },
  },
  { files: ["src/**/*.{ts,svelte}"], rules: noImports([], NO_TOOLS) },
  {
    files: ["src/foundry/versions/**/*.ts"],
    rules: { "@typescript-eslint/ban-ts-comment": "off", "no-restricted-syntax": "off" },
  },
  {
    files: ["src/**/*.svelte"],
    rules: { "no-restricted-globals": noGlobals(FOUNDRY_GLOBALS, "A component gets Foundry's state as plain props.") },
  },
  {
    // dependency-cruiser sees a component once it is compiled, when its imports of types are gone.
    files: ["src/**/*.svelte"],
    rules: noImports([], NO_TOOLS, { regex: "/rules/(?!index\\.ts$)", message: "Import the rules from their index." }),
  },
  {
    files: PURE.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      ...noImports([...FOUNDRY_SIDE, "main"], INWARD, NO_HOST_MODULES),
      "no-restricted-globals": noGlobals(
        [...new Set([...FOUNDRY_GLOBALS, ...HOST_GLOBALS, "Date", "globalThis"])],
        "This folder is pure: take what it needs as an argument.",
      ),
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take dice as an argument." },
      ],
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: noImports([...FOUNDRY_SIDE, "main", "scale", "importer", "bots", "forecast"], INWARD, NO_HOST_MODULES),
  },
);
