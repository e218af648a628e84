import type { Id } from "../../../rules/index.ts";
import { showWindow } from "../shared/window.ts";
import Fate from "./Fate.svelte";
import Rest from "./Rest.svelte";

export const showRest = (hero: Id | null): Promise<void> => showWindow({ name: "rest", width: 480 }, Rest, { hero });

export const showFate = (hero: Id): Promise<void> => showWindow({ name: "fate", width: 440 }, Fate, { hero });
