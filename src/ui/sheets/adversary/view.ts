import type { ActorTexts } from "../../../foundry/models/actors.ts";
import { type AdversaryData, type Foe, itemsOfPresentPhase, type StandardAttack } from "../../../rules/index.ts";
import { seat, type ActorHandle } from "../../host/index.ts";

export interface AdversaryView {
  uuid: string;
  /** For a player, its `items` are only the revealed features. */
  foe: Foe;
  texts: ActorTexts;
  /** The GM and owners see `all`; players see its `numbers` once revealed, and until then its `face`. */
  sight: "all" | "numbers" | "face";
  /** Ids of the features whose stored ability cannot be read. */
  unreadable: string[];
  editable: boolean;
  isToken: boolean;
  /** Commands can name it: the user is a GM, and it is not in a compendium. */
  playable: boolean;
}

type Nested = "attack" | "thresholds" | "hp" | "stress";

export type AdversaryFields = Partial<Omit<AdversaryData, Nested | "difficulty"> & ActorTexts> & {
  difficulty?: number | null;
  attack?: Partial<StandardAttack>;
  thresholds?: Partial<AdversaryData["thresholds"]>;
  hp?: { max: number };
  stress?: { max: number };
};

/** Features and texts that the user may not read are left out here. */
export function viewOf({
  id,
  uuid,
  creature: foe,
  owner,
  editable,
  inCompendium,
  isToken,
  items,
  ...texts
}: ActorHandle): AdversaryView | null {
  const face = owner ? foe : seat.face(id);
  if (foe.kind === "hero" || !face) return null;
  const { revealed, summary, motives, tactics, setting, notes } = texts;
  return {
    uuid,
    foe: owner
      ? foe
      : {
          ...foe,
          name: face.name,
          img: face.img,
          items: itemsOfPresentPhase(foe).filter((item) => item.kind === "feature" && item.revealed),
        },
    texts: owner
      ? { revealed, summary, motives, tactics, setting, notes }
      : { revealed, summary: revealed ? summary : "", motives: "", tactics: "", setting: "", notes: "" },
    sight: owner ? "all" : revealed ? "numbers" : "face",
    unreadable: owner ? Object.keys(items).filter((item) => items[item]?.problem) : [],
    editable,
    isToken,
    playable: seat.isGM && !inCompendium,
  };
}
