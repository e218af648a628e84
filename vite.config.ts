import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { glyphImports } from "./tools/build/glyphs.ts";

/** Script and styles only. `npm run build` runs this and adds the rest of the system's folder. */
export default defineConfig({
  root: import.meta.dirname,
  // Foundry may be served below a route prefix, so every address is relative.
  base: "./",
  publicDir: false,
  cacheDir: "build/cache/vite",
  plugins: [glyphImports(), svelte()],
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "chunks/[name]-[hash].js" } } },
  build: {
    outDir: "build/cache/script",
    target: ["chrome123", "firefox127", "safari17.5"],
    sourcemap: true,
    license: { fileName: "licenses/libraries.md" },
    modulePreload: false,
    // `npm run bench -- size` holds the limit.
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    // A window that Foundry detaches gets the manifest's stylesheets, but none added later.
    cssCodeSplit: false,
    rolldownOptions: {
      input: { wedgelight: "tools/build/entry.js", "load-check": "src/load-check.ts" },
      preserveEntrySignatures: "strict",
      checks: { pluginTimings: false },
      // So that a rule which only a window uses is fetched with that window, although `index.ts` exports it.
      treeshake: { moduleSideEffects: [{ test: /src.rules\b/, sideEffects: false }] },
      output: {
        // Foundry stores the names of classes, for instance of sheets.
        minify: {
          compress: { keepNames: { class: true, function: false } },
          mangle: { keepNames: { class: true, function: false } },
        },
        codeSplitting: {
          groups: [
            // Apart from the entry, which would run twice if a chunk imported it and a host added a query to its address.
            { name: "start", tags: ["$initial"], test: (id) => !id.endsWith("load-check.ts") },
            // These two are needed without any window, so they come before `shared`, and import nothing from it.
            { name: "runner", test: /src.foundry.sync.runner\.ts/ },
            {
              name: "popups",
              test: /src.ui.+\b(follow\.ts|(CountdownForm|SceneMenu|ItemApproval|GmMove|Adversaries|hud.Choices)\.svelte)/,
            },
            // What several windows use is one file, and not one for each combination of them.
            { name: "shared", minShareCount: 2 },
            // What is used together is fetched together. The importer and the forecast are large, and stay apart.
            { name: "fight", test: /src.ui.(fight|map)\b/ },
            { name: "sheets", test: /src.ui.sheets\b/ },
            { name: "dialogs", test: /src.ui.(chat|scene|tools.(welcome|self-check|upgrade))\b/ },
          ],
        },
        entryFileNames: "[name].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "wedgelight.css" : "assets/[name][extname]"),
      },
    },
  },
});
