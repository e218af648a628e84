import { clamp } from "../../../rules/index.ts";
import { showWindow } from "../shared/window.ts";
import PartySheet from "./PartySheet.svelte";

export const showParty = (): Promise<void> =>
  showWindow<Record<string, never>>(
    { name: "party", width: 480, height: clamp(innerHeight - 140, 400, 860) },
    PartySheet,
    {},
  );
