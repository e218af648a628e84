import { spawnSync } from "node:child_process";
import { findBrowser } from "./browser.ts";

/** Makes sure that there is a browser before any test needs one. */
export default function setup(): void {
  try {
    findBrowser();
  } catch (error) {
    if (process.env.WEDGELIGHT_BROWSER) throw error;
    spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit", timeout: 180_000 });
    findBrowser();
  }
}
