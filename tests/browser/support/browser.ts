import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright";

// The headless shell opens a page for about half of the work that the whole browser needs.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

// Chrome renders its address bar's pop-ups in a hidden page for every window, which costs more than our page does.
// This switch replaces Playwright's own, so the list repeats what matters of that.
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "Translate",
];
const ARGS = ["--disable-gpu", "--disable-smooth-scrolling", `--disable-features=${UNWANTED_FEATURES.join()}`];

/** The path of Chrome or Chromium: the one named by WEDGELIGHT_BROWSER, one on PATH, or Playwright's own. */
export function findBrowser(env = process.env, fallbacks = [...USUAL_PLACES, chromium.executablePath()]): string {
  const named = env.WEDGELIGHT_BROWSER;
  if (named && !existsSync(named)) throw new Error(`WEDGELIGHT_BROWSER is ${named}, which does not exist.`);
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = named || [...onPath, ...fallbacks].find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    "The browser tests need Chrome or Chromium. Put one on PATH, set WEDGELIGHT_BROWSER to its path, " +
      "or run `npx playwright install chromium`.",
  );
}

let browser: Promise<Browser> | undefined;

/** This process's one browser. It ends with the process. */
export function sharedBrowser(): Promise<Browser> {
  browser ??= chromium.launch({ executablePath: findBrowser(), args: ARGS });
  return browser;
}
