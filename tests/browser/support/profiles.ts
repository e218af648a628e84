import type { BrowserContext, Page } from "playwright";
import { startTable, type Table, type TableOptions } from "../../../tools/practice-table/server/index.ts";
import { sharedBrowser } from "./browser.ts";

/**
 * A new tab costs twice as much as a reload, since it starts a process and compiles every script. So a table that closes
 * leaves its tabs, emptied, to the next one, which takes the same port for the browser's caches to apply.
 */

export interface Profile {
  context: BrowserContext;
  /** Its first tab, on the table's list of seats. */
  tab: Page;
}

const HEARD = ["console", "weberror", "request"];

/** The system that each port has served. */
const builds = new Map<number, string>();
const freePorts = new Set<number>();
const parked = new Map<string, Profile[]>();

const portOf = ({ url }: Table) => Number(new URL(url).port);

export async function startTableAgain(given: TableOptions): Promise<Table> {
  const options = { ...given, unchanging: true };
  const port = [...freePorts].find((free) => builds.get(free) === options.systemDir) ?? 0;
  freePorts.delete(port);
  // Another program may have taken the port meanwhile.
  const server = await startTable({ ...options, port }).catch(() => startTable(options));
  if (portOf(server) !== port) parked.delete(server.url);
  builds.set(portOf(server), options.systemDir);
  return server;
}

async function newProfile({ url }: Table): Promise<Profile> {
  const context = await (await sharedBrowser()).newContext();
  const tab = await context.newPage();
  await tab.goto(`${url}/`);
  return { context, tab };
}

/** A browser profile whose storage holds these entries and nothing else. */
export async function takeProfile(server: Table, stored: Record<string, string>): Promise<Profile> {
  const profile = parked.get(server.url)?.pop() ?? (await newProfile(server));
  await profile.tab.evaluate((entries) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, stored);
  return profile;
}

async function park({ url }: Table, { context, tab }: Profile): Promise<void> {
  await Promise.all(context.pages().map((page) => page === tab || page.close()));
  for (const emitter of [context, tab]) for (const event of HEARD) emitter.removeAllListeners(event);
  await tab.goto(`${url}/`);
  await Promise.all([tab.unrouteAll(), context.clearPermissions()]);
  parked.set(url, [...(parked.get(url) ?? []), { context, tab }]);
}

/** Closes the table. A failed test may have left a key or a button held, so its profiles are not `reusable`. */
export async function closeTable(server: Table, profiles: Profile[], reusable: boolean): Promise<void> {
  await Promise.all(
    profiles.map((profile) => {
      const close = () => profile.context.close();
      return reusable ? park(server, profile).catch(close) : close();
    }),
  );
  await server.close();
  freePorts.add(portOf(server));
}
