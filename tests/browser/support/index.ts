export { SEATS } from "../../../tools/practice-table/server/index.ts";
export * from "./interface.ts";
export * from "./map.ts";
export * from "./table.ts";
export * from "./reuse.ts";
