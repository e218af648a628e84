import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { readJson, ROOT, write } from "../../tools/build/files.ts";
import { contentsOf, scratch } from "./scratch.ts";

const { version, dependencies } = readJson(join(ROOT, "package.json"));

beforeAll(() => {
  const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "bin/wedgelight.js"), "--version"]);
  expect(String(stdout), String(stderr)).toBe(`${version}\n`);
}, 120_000);

/** The command as npm installs it, with only its run-time dependencies, around a tiny system. */
function installed() {
  const home = scratch({ "dist/system.json": '{"id":"wedgelight","title":"Wedgelight"}', "build/table/main.js": "" });
  for (const path of ["package.json", "bin/wedgelight.js", "build/cli"]) {
    cpSync(join(ROOT, path), join(home, path), { recursive: true });
  }
  write(join(home, "node_modules/.keep"), "");
  for (const name of Object.keys(dependencies)) {
    symlinkSync(join(ROOT, "node_modules", name), join(home, "node_modules", name), "junction");
  }
  return join(home, "bin/wedgelight.js");
}

const run = (...args: string[]) =>
  spawnSync(process.execPath, [installed(), ...args], { encoding: "utf8", timeout: 50_000 });

/** Starts the table, fetches the address that it prints, and stops it. */
async function visitTable(...args: string[]) {
  const child = spawn(process.execPath, [installed(), "table", "--port", "0", ...args]);
  onTestFinished(() => void child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 30_000 }).toContain("Ctrl+C");
  const { status } = await fetch(output.match(/http:\/\/127\.0\.0\.1\S+/)[0]);
  child.kill("SIGTERM");
  await once(child, "close");
  return { status, output };
}

it("installs into the folder that --data names", () => {
  const data = scratch({ "Data/worlds/ours/world.json": "world" });
  const { status, stdout } = run("install", "--data", data);
  expect(status).toBe(0);
  expect(stdout).toContain(join(data, "Data/systems/wedgelight"));
  expect(Object.keys(contentsOf(data))).toEqual(["Data/systems/wedgelight/system.json", "Data/worlds/ours/world.json"]);
});

it("refuses a bad --data in one line", () => {
  const { status, stderr } = run("install", "--data", join(scratch({ file: "" }), "file"));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .* is not a folder\..*\n$/);
});

it.each(["eighty", "65536", "1.5"])("refuses the port %s", (port) => {
  const { status, stderr } = run("table", "--port", port, "--world", scratch());
  expect(status).toBe(1);
  expect(stderr).toContain("A port is a whole number from 0 to 65535");
});

it("says that a port is busy, and leaves the world alone", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address();
  const world = scratch({ "world.json": "{}" });
  const { status, stderr } = run("table", "--port", String(port), "--world", world, "--fresh");
  expect(status).toBe(1);
  expect(stderr).toContain(`error: Port ${port} is already in use`);
  expect(readdirSync(world)).toEqual(["world.json"]);
});

it("serves the table at the address that it prints, and saves the world on stopping", async () => {
  const world = scratch();
  expect((await visitTable("--world", world)).status).toBe(200);
  expect(existsSync(join(world, "world.json"))).toBe(true);
  expect((await visitTable("--world", world)).output).toContain("Carrying on");
});

it("keeps the earlier world when it starts over", async () => {
  const world = scratch({ "world.json": "broken" });
  expect(run("table", "--port", "0", "--world", world).stderr).toMatch(/^error: Cannot read .*world\.json/);
  await visitTable("--world", world, "--fresh");
  expect(Object.values(contentsOf(world))).toEqual(["broken", expect.stringContaining("Gamemaster")]);
});
