import { hasText, t } from "../../host/index.ts";
import { settingName } from "../../sheets/adversary/settings.ts";
import { wordName } from "../../widgets/words.ts";
import { type Entry, suitsAnyTier } from "./entries.ts";
import type { Facet } from "./search.ts";

const roleName = (role: string): string =>
  role === "boss" ? wordName("term", "boss") : hasText(`word.role.${role}.name`) ? wordName("role", role) : role;

export const LABELS: Record<Facet, (value: string) => string> = {
  kind: (kind) => (hasText(`library.kind.${kind}`) ? t(`library.kind.${kind}`) : wordName("itemKind", kind)),
  tier: (tier) => t("adversary.tier", { tier }),
  role: roleName,
  setting: settingName,
  calling: (calling) => calling,
  automation: (automation) => t(`item.automation.${automation}.name`),
};

export const tierTextOf = (entry: Entry): string =>
  suitsAnyTier(entry) ? t("library.anyTier") : LABELS.tier(entry.tier);

/** The line under an entry's name. A role says that it is an adversary. */
export function factsOf(entry: Entry): string {
  const facets = (["kind", "tier", "role", "setting", "calling"] as const).filter(
    (facet) =>
      entry[facet] &&
      !(facet === "kind" && entry.kind === "adversary") &&
      !(facet === "calling" && entry.kind === "calling"),
  );
  const place = entry.pack || entry.kind === "encounter" ? [] : [t("library.world")];
  return [
    ...facets.map((facet) => (facet === "tier" ? tierTextOf(entry) : LABELS[facet](entry[facet]))),
    ...(entry.kind === "adversary" && entry.isAlly ? [t("library.ally")] : []),
    ...place,
  ].join(" · ");
}
