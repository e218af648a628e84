import { spawnSync } from "node:child_process";
import { findBrowser, launchBrowserServer } from "./browser.ts";

function findOrInstallBrowser(): string {
  try {
    return findBrowser();
  } catch (error) {
    if (process.env.WEDGELIGHT_BROWSER) throw error;
    spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit", timeout: 180_000 });
    return findBrowser();
  }
}

/** Starts one browser for the whole run. */
export default async function setup() {
  const server = await launchBrowserServer(findOrInstallBrowser());
  process.env.WEDGELIGHT_BROWSER_ENDPOINT = server.wsEndpoint();
  return () => server.close();
}
