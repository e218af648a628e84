import {
  type Hero,
  partyOf,
  projectsOf,
  type RestLength,
  type RestMove,
  type Table,
  tierOf,
  TUNING,
} from "../../../rules/index.ts";
import type { Option } from "../../controls/field.ts";
import { t } from "../../host/index.ts";

/** Every move that this hero could choose, and what each would do (B6). */
export function moveOptions(table: Table, hero: Hero, length: RestLength): Option<RestMove>[] {
  const amount = length === "long" ? t("party.option.all") : `1d${TUNING.restDie}+${tierOf(hero)}`;
  const option = (value: RestMove, key: string, words = {}): Option<RestMove> => ({
    value,
    label: t(`party.option.${key}`, { amount, ...words }),
  });
  return [
    option({ kind: "mend", track: "hp" }, "hp"),
    option({ kind: "mend", track: "stress" }, "stress"),
    option({ kind: "repair" }, "repair"),
    option({ kind: "prepare" }, "prepare"),
    ...partyOf(table)
      .filter(({ id }) => id !== hero.id)
      .map(({ id, name }) => option({ kind: "tend", friend: id }, "tend", { name })),
    ...projectsOf(table).map(({ id, name }) => option({ kind: "work", project: id }, "work", { name })),
  ];
}
