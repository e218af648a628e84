import { armor, perk, shield, weapon } from "./game.ts";

/** A small calling, and all that it refers to. Each reference is its item's id. */

const entry = (uuid, level, role = "choice") => ({ uuid, level, role });
const abilities = [
  entry("stand", 1, "signature"),
  entry("rally", 1, "hope"),
  entry("shove", 1),
  entry("brace", 1, "suggested"),
  entry("glare", 1, "suggested"),
  entry("taunt", 2),
  entry("hold", 2, "suggested"),
  entry("wall", 3),
  entry("tower", 5, "signature"),
  entry("deleted", 2, "suggested"),
];

export const WARDEN = {
  ...perk("warden", null),
  kind: "calling",
  summary: "",
  answer: "",
  traits: { agility: 0, strength: 2, finesse: 0, instinct: 1, presence: 1, knowledge: -1 },
  advances: ["strength", "hp"],
  gear: [1, 2].flatMap((tier) => [`sword${tier}`, "board", `mail${tier}`].map((uuid) => ({ uuid, tier }))),
  abilities,
};

const stowed = { equipped: false };
export const CATALOG = Object.fromEntries(
  [
    WARDEN,
    { ...perk("crag", null), kind: "origin", summary: "", modifiers: [{ stat: "severe", amount: 1 }] },
    ...abilities.slice(0, -1).map(({ uuid }) => perk(uuid, null)),
    ...[1, 2].flatMap((tier) => [weapon(`sword${tier}`, {}, stowed), armor(`mail${tier}`, stowed)]),
    weapon("maul", {}, { ...stowed, hands: 2 }),
    shield("board", stowed),
  ].map((item) => [item.id, item]),
);
