import type { Id } from "../../../rules/index.ts";
import { showWindow } from "../shared/window.ts";
import Fate from "./Fate.svelte";

export const showFate = (hero: Id): Promise<void> => showWindow({ name: "fate", width: 440 }, Fate, { hero });
