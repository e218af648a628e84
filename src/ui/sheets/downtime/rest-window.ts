import type { Id } from "../../../rules/index.ts";
import { showWindow } from "../shared/window.ts";
import Rest from "./Rest.svelte";

export const showRest = (hero: Id | null): Promise<void> => showWindow({ name: "rest", width: 480 }, Rest, { hero });
