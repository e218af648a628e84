import { registerRecord } from "../../../foundry/sync/settings.ts";
import { registerMenu } from "../../../foundry/versions/settings.ts";
import { SvelteWindow } from "../../host/index.ts";
import { leftovers, SCRATCH_SETTING, sweep } from "./sweep.ts";

class SelfCheckWindow extends SvelteWindow<Record<string, never>> {
  static override DEFAULT_OPTIONS = {
    id: "wedgelight-self-check",
    classes: ["wl-gm"],
    window: { title: "WEDGELIGHT.selfCheck.title" },
    position: { width: 560, top: 40 },
  };

  protected readonly component = { fetch: () => import("./SelfCheck.svelte") };

  protected props(): Record<string, never> {
    return {};
  }
}

export function init(): void {
  registerRecord(SCRATCH_SETTING);
  registerMenu("selfCheck", {
    name: "WEDGELIGHT.selfCheck.title",
    label: "WEDGELIGHT.selfCheck.open",
    hint: "WEDGELIGHT.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}

/** A check that was cut short by a reload has left its documents behind. */
export async function ready(): Promise<void> {
  if (game.user.isActiveGM && leftovers().length > 0) await sweep();
}
