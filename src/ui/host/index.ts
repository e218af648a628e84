/** Everything that the interface needs of Foundry. Components import from here, and use no Foundry global. */
export { cardOf, visibleEvents } from "../../foundry/sync/cards.ts";
export { conditionName } from "../../foundry/sync/conditions.ts";
export type { LogEntry } from "../../foundry/sync/log.ts";
export { readItem } from "../../foundry/sync/reading/creatures.ts";
export { actorOf, idOfActor, idOfToken, idsIn } from "../../foundry/sync/reading/ids.ts";
export { beginsPrepared } from "../../foundry/sync/settings.ts";
export * from "./text.ts";
export { registerSheet, SvelteActorSheet, SvelteItemSheet, SveltePanel, SvelteWindow } from "./applications.ts";
export { type ActorHandle, actorHandle, type ItemHandle, itemHandle } from "./handles.ts";
export { floorBetween, layout, OVER_THE_MAP } from "./layout.svelte.ts";
export { activate, activeMap, mapAt, mapName, preparedScene, prepareScene } from "./maps.ts";
export { MountPoint } from "./mount.svelte.ts";
export { tokenOf, uncover } from "./people.ts";
export { pointing } from "./pointing.svelte.ts";
export { preference } from "./preferences.svelte.ts";
export { requests } from "./requests.ts";
export { seat } from "./seat.svelte.ts";
