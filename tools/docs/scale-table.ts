import { readFileSync } from "node:fs";
import { format } from "prettier";
import { SCALE_ROLES, type ScaleRole, scaleRowOf, TIERS } from "../../src/scale/index.ts";

export const BALANCE_PAGE = "docs/reference/balance.md";

function cellOf(tier: number, role: ScaleRole): string {
  const { difficulty, thresholds, modifier, damage } = scaleRowOf(tier, role);
  const reached = thresholds.major === null ? "none" : `${thresholds.major}/${thresholds.severe}`;
  return `${difficulty}, ${reached}, ${modifier < 0 ? "" : "+"}${modifier}, ${damage}`;
}

function lineOf(role: ScaleRole): string[] {
  const rows = TIERS.map((tier) => scaleRowOf(tier, role));
  const { hp, hpPerHero } = scaleRowOf(1, role);
  const byTier = (field: "stress" | "lunge"): string => rows.map((row) => row[field]).join("/");
  const name = role.replace(/^./, (first) => first.toUpperCase());
  return [
    name,
    hpPerHero ? `${hpPerHero} a hero` : String(hp),
    byTier("stress"),
    byTier("lunge"),
    ...TIERS.map((tier) => cellOf(tier, role)),
  ];
}

/** The balance page, with the table of src/scale written into it. */
export function balancePage(): Promise<string> {
  const head = ["Role", "HP", "Stress", "Lunge", ...TIERS.map((tier) => `Tier ${tier}`)];
  const table = [head, head.map(() => "-"), ...SCALE_ROLES.map(lineOf)].map((cells) => `| ${cells.join(" | ")} |`);
  const spot = /(<!-- scale -->)[^]*?(<!-- \/scale -->)/;
  return format(readFileSync(BALANCE_PAGE, "utf8").replace(spot, `$1\n\n${table.join("\n")}\n\n$2`), {
    parser: "markdown",
  });
}
