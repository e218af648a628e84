import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { ROOT } from "../../tools/build/files.ts";
import { scratch } from "../tools/scratch.ts";

const block = (name: string, more = {}) => ({
  name,
  tier: 1,
  type: "Standard",
  difficulty: 12,
  thresholds: "6/10",
  hp: 4,
  stress: 2,
  atk: "+2",
  attack: "Club",
  range: "Melee",
  damage: "1d8+2 phy",
  ...more,
});
const CALL = { name: "Call - Action", text: "Spend a Fear to summon two Scuttlers, which appear at Close range." };

beforeAll(() => {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, "bin/wedgelight.js"), "--version"]);
  expect(status, String(stderr)).toBe(0);
}, 120_000);

/** Runs it as npm installs it, with no sources beside it. */
function run(...args: string[]) {
  const cwd = scratch({
    "two.json": JSON.stringify([block("Thug"), block("Caller", { feats: [CALL] })]),
    "one.json": JSON.stringify([block("Lout")]),
    "notes.txt": "Buy milk.",
  });
  for (const path of ["package.json", "bin/wedgelight.js", "build/cli"])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  return spawnSync(process.execPath, ["bin/wedgelight.js", "forecast", ...args], { cwd, encoding: "utf8" });
}

it("sets ready-made heroes against one of each stat block, with one result for one seed", () => {
  const args = ["--party", "7", "--fights", "20", "--order", "Action tracker", "--gm", "Fair", "two.json", "one.json"];
  const { stdout, stderr, status } = run("--seed", "5", ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ fights: 20, winRate: 1, stuck: 0, order: "tracker" });
  expect(result.adversaries).toEqual(["Thug", "Caller", "Lout"]);
  expect(result.party.at(-1)).toBe("Maren Holdfast 2");
  expect(result.medianRounds).toBeGreaterThanOrEqual(1);
  expect(result.leftOut.filter(({ creature }) => creature === "Caller")).toEqual([]);
  expect(run("--seed", "5", ...args).stdout).toBe(stdout);
  expect(JSON.parse(run("--seed", "6", ...args).stdout).hpLost).not.toEqual(result.hpLost);
}, 60_000);

it("gives one result on one core and on two, and tells of its progress apart from the JSON", () => {
  const args = ["--party", "1", "--heroes", "novice", "--gm", "ruthless", "--fights", "110", "--adversary", "Wrecker"];
  const [one, two] = ["1", "2"].map((cores) => run("--cores", cores, ...args));
  expect(two.stdout).toBe(one.stdout);
  expect(two.stderr).toMatch(/^100 of 110 fights: heroes win \d+%, a hero Falls in \d+%\. Verdict/m);
  expect(JSON.parse(two.stdout).blows[0]).toEqual({ who: "Wrecker", name: "Boarding Axe", hp: expect.any(Number) });
}, 60_000);

it.each([
  [["--party", "0", "one.json"], "whole number from 1 to 24"],
  [["--fights", "1.5", "one.json"], "whole number from 1 to"],
  [["--order", "alphabetical", "one.json"], "one of: wedgeTracker, wedge, tracker, open"],
  [["one.json", "lost.md"], /lost\.md:1: .*no such file/],
  [["--adversary", "Drowned", "Marine"], '--adversary "Its Name", with the quotes'],
  [["--adversary", "Wreckers"], "Did you mean: Wrecker, Wrecker Slinger."],
  [["notes.txt"], "notes.txt:"],
])("refuses %j", { timeout: 30_000 }, (args, message) => {
  const { status, stdout, stderr } = run(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(message);
});
