/** The layout of src/. In each list, a folder may import only from those before it. */
const LAYERS = {
  src: ["rules", "scale", "importer", "bots", "forecast", "foundry", "ui"],
  "src/rules": ["model", "queries", "text", "core", "effects", "commands", "engine"],
  "src/foundry": ["versions", "migrations", "models", "sync", "documents"],
  "src/foundry/sync": ["reading", "writing", "upgrade"],
  "src/ui": ["controls", "host", "widgets", "map", "chat", "fight", "sheets", "scene", "tools"],
  "src/ui/chat": ["card", "log"],
  "src/ui/fight": ["frame", "automatic", "roll", "prompts", "tracker", "gm-turn", "action-bar", "turn-bar"],
  "src/ui/sheets": ["editor", "shared", "belongings", "downtime", "hero", "party", "adversary", "item"],
  "src/ui/scene": ["windows", "hud"],
};

const layerRules = Object.entries(LAYERS).flatMap(([parent, folders]) =>
  folders.slice(0, -1).map((folder, index) => ({
    name: `layers-of-${parent.replaceAll("/", "-")}`,
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/(${folders.slice(index + 1).join("|")})/` },
  })),
);

const rules = [
  ...layerRules,
  // A recursive component imports itself.
  { name: "no-file-cycles", from: { path: "^(.+)$" }, to: { circular: true, pathNot: "^$1$" } },
  { name: "no-folder-cycles", scope: "folder", from: {}, to: { circular: true } },
  {
    name: "rules-through-their-index",
    from: { pathNot: "^src/rules/" },
    to: { path: "^src/rules/", pathNot: "^src/rules/index\\.ts$" },
  },
  { name: "rules-never-import-their-index", from: { path: "^src/rules/" }, to: { path: "^src/rules/index\\.ts$" } },
  {
    name: "controls-know-no-rules",
    from: { path: "^src/ui/controls/" },
    to: { path: "^src/", pathNot: "^src/(ui/controls|foundry/versions)/" },
  },
  { name: "load-check-stands-alone", from: { path: "^src/load-check\\.ts$" }, to: {} },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    includeOnly: "^src/",
    // An import of a type is a dependency too.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
  },
};
