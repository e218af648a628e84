import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = fileURLToPath(new URL(".", import.meta.url));

/** Bundles the practice table's page as main.js and main.css, and returns the folder that holds them. */
export async function buildTableClient(outDir: string = resolve(here, "../../build/table")): Promise<string> {
  const folder = resolve(outDir);
  await build({
    configFile: false,
    root: here,
    base: "./",
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir: folder,
      emptyOutDir: true,
      target: "es2023",
      // Unminified, so that a stack trace in a failed test can be read.
      minify: false,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: resolve(here, "client/main.ts"),
        output: {
          keepNames: true,
          entryFileNames: "main.js",
          chunkFileNames: "[name].js",
          assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "main.css" : "[name][extname]"),
        },
      },
    },
  });
  return folder;
}
