import * as v from "valibot";
import { ADVANCES, type Hero, HERO_SHAPE, type Id } from "../../../../rules/index.ts";
import { preference } from "../../../host/index.ts";

const references = v.array(v.string());

/** What has been chosen so far. Whatever is left out is as the calling suggests. */
const DraftSchema = v.partial(
  v.object({
    step: v.string(),
    calling: v.string(),
    origin: v.string(),
    traits: HERO_SHAPE.traits.wrapped,
    experiences: v.array(v.string()),
    gear: references,
    picks: references,
    name: v.string(),
    img: v.string(),
    advance: v.picklist(ADVANCES),
    experience: v.string(),
  }),
);
export type Draft = v.InferOutput<typeof DraftSchema>;

export type GuideName = "making" | "level";

const storeOf = (id: Id, guide: GuideName) =>
  preference<{ level: number; draft: unknown } | null>(`${guide}.${game.world.id}.${id}`, null);

/** The browser keeps a draft across a reload. It lapses once the hero has another level. */
export function draftOf({ id, level }: Hero, guide: GuideName): Draft | null {
  const kept = storeOf(id, guide).value;
  return kept?.level === level ? v.parse(v.fallback(DraftSchema, {}), kept.draft) : null;
}

export function keepDraft(hero: Hero, guide: GuideName, changes: Draft): void {
  storeOf(hero.id, guide).value = { level: hero.level, draft: { ...draftOf(hero, guide), ...changes } };
}

export function discardDraft({ id }: Hero, guide: GuideName): void {
  storeOf(id, guide).value = null;
}

/** Another calling has other suggestions, so what was chosen from the old one goes. */
export const withCalling = (calling: string): Draft => ({
  calling,
  traits: undefined,
  gear: undefined,
  picks: undefined,
});
