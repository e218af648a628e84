import type { Generation } from "../../shared/protocol.ts";

/** Which Foundry the page presents. Outside a page, as when packs are checked, it is the oldest supported. */
export const generation: Generation = globalThis.document?.documentElement.dataset.generation === "14" ? 14 : 13;
