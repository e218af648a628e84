import { onItemUse } from "../../../foundry/documents/item.ts";
import { draft } from "../roll/draft.svelte.ts";
import { requests, seat } from "../../host/index.ts";
import { discardAnswered } from "../frame/answer-draft.ts";
import { askedAtLoad } from "./at-load.ts";
import { showPanel } from "./show.ts";

export function init(): void {
  onItemUse((hero, ability) => draft.open({ kind: "ability", hero, ability }));
  requests.prompts.on(showPanel);
}

export function ready(): void {
  const showIfAsked = (): void => {
    if (seat.table.flow.waits.length > 0) showPanel();
  };
  seat.onRefresh(showIfAsked);
  seat.onRefresh(() => discardAnswered(seat.table.flow.waits));
  for (const { id } of seat.table.flow.waits) askedAtLoad.add(id);
  showIfAsked();
}
