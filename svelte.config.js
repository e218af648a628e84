import { vitePreprocess } from "@sveltejs/vite-plugin-svelte";

export default {
  preprocess: vitePreprocess(),
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // The class is repeated on most elements and rules, so a short one keeps the start small.
    cssHash: ({ hash, css, filename }) => `w${hash(filename ?? css).slice(-5)}`,
  },
};
