import type { Plugin } from "vite";
import { BuildError } from "./files.ts";

/** Variables of Svelte's runtime that never change here, by file: nothing is rendered on a server, or to anything but the DOM. */
const SWITCHES = {
  "dom/hydration.js": ["hydrating", "hydrating_data"],
  "custom-renderer/state.js": ["current_renderer"],
};

function fixed(code: string, name: string): string {
  const declaration = `export let ${name} = `;
  if (!code.includes(declaration)) throw new BuildError(`Svelte's runtime no longer declares ${name}`);
  return code.replace(declaration, `export const ${name} = `).replace(new RegExp(`^\\t+${name} = \\w+;$`, "gm"), "");
}

/** Makes them constants, so that the bundler can drop the code behind them. */
export function svelteSwitches(): Plugin {
  return {
    name: "wedgelight-svelte-switches",
    transform: {
      filter: { id: /\/svelte\/src\/internal\/client\// },
      handler(code, id) {
        const names = Object.entries(SWITCHES).find(([file]) => id.endsWith(file))?.[1];
        return names && { code: names.reduce(fixed, code), map: null };
      },
    },
  };
}
