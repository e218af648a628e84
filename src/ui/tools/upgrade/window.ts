import type { UpgradeReport } from "../../../foundry/sync/upgrade/report.ts";
import { SvelteWindow } from "../../host/index.ts";

type Props = { report: UpgradeReport | null; close: () => void };

/** With no report, the whole world is from a newer version. */
export class UpgradeWindow extends SvelteWindow<Props> {
  static override DEFAULT_OPTIONS = {
    id: "wedgelight-upgrade",
    classes: ["wl-gm"],
    window: { title: "WEDGELIGHT.upgrade.title" },
    // Clear of the prompt that a fight may have left open.
    position: { width: 480, left: 160, top: 60 },
  };

  protected readonly component = { fetch: () => import("./Report.svelte") };
  readonly #report: UpgradeReport | null;

  /** Opened from the settings, it has nothing to report, and only offers to refresh content. */
  constructor(report: UpgradeReport | null = { saved: 0, left: [], cutOff: false }) {
    super({});
    this.#report = report;
  }

  protected props(): Props {
    return { report: this.#report, close: () => void this.close() };
  }
}
