import { bundled } from "../../build/bundled.ts";
import type { Measure, Row } from "../measure.ts";

/** `WEDGELIGHT_ONLY=wrecker,hulk-crab` plays only those, and shows each one's figures. */
export const measure: Measure = async () => {
  const { entriesNamed, faultsOf, figureText, trialFor } = await bundled<
    typeof import("../../balance/bestiary/trials.ts")
  >("tools/balance/bestiary/trials.ts");
  const named = (process.env.WEDGELIGHT_ONLY ?? "").split(/[\s,]+/).filter(Boolean);
  const trials = entriesNamed(named).map((entry) => trialFor(entry));
  const rows = trials.flatMap((trial): Row[] => {
    const { entry, sample, figures } = trial;
    const faults = faultsOf(trial);
    if (faults.length === 0 && named.length === 0 && !(entry.kind === "adversary" && entry.boss)) return [];
    const shown = figures.map((figure) => `${figure.what} ${figureText(figure)}`);
    const result = [`${sample.won.length} fights`, ...(faults.length > 0 ? faults : shown)].join("; ");
    return [{ what: `${entry.name}, tier ${entry.tier} ${entry.role}`, result }];
  });
  const listed = trials.filter((trial) => faultsOf(trial).length > 0).length;
  const broken = trials.filter(({ unused, sample }) => unused.length > 0 || sample.stuck > 0).length;
  return [
    ...rows,
    // Among so many noisy figures some are outside by chance, so the list is for a designer to read.
    { what: "Entries listed", result: `${listed} of ${trials.length}` },
    {
      what: "Entries with a feature that is never used, or a fight that never ends",
      result: String(broken),
      target: "0",
      met: broken === 0,
    },
  ];
};
