import { isWorldNewer } from "../../../foundry/sync/settings.ts";
import { type UpgradeReport, worldUpgraded } from "../../../foundry/sync/upgrade/report.ts";
import { registerMenu } from "../../../foundry/versions/settings.ts";
import { notify, t } from "../../host/index.ts";
import { UpgradeWindow } from "./window.ts";

async function show(report: UpgradeReport | null): Promise<void> {
  await new UpgradeWindow(report).render({ force: true });
}

export function init(): void {
  worldUpgraded.on((report) => void show(report));
  registerMenu("refreshContent", {
    name: "WEDGELIGHT.upgrade.content.title",
    label: "WEDGELIGHT.upgrade.content.open",
    hint: "WEDGELIGHT.upgrade.content.hint",
    icon: "fa-solid fa-rotate",
    type: UpgradeWindow,
    restricted: true,
  });
}

export async function ready(): Promise<void> {
  if (!isWorldNewer()) return;
  if (game.user.isGM) await show(null);
  else notify("warn", t("refusal.table.newerWorld"));
}
