import { clamp, type Id } from "../../../../rules/index.ts";
import { seat, SvelteWindow } from "../../../host/index.ts";
import { type GuideName, keepDraft, withCalling } from "./draft.ts";
import Guide from "./Guide.svelte";

type Props = { id: Id; guide: GuideName; close: () => void };

class GuideWindow extends SvelteWindow<Props> {
  static override DEFAULT_OPTIONS = { window: { resizable: true } };

  protected readonly component = Guide;
  readonly #given: Omit<Props, "close">;

  constructor(id: string, given: Omit<Props, "close">) {
    const position = { width: Math.min(940, innerWidth - 32), height: clamp(innerHeight - 48, 420, 780) };
    super({ id, window: { title: `WEDGELIGHT.growth.title.${given.guide}` }, position });
    this.#given = given;
  }

  protected props = (): Props => ({ ...this.#given, close: () => void this.close() });
}

export async function openGuide(hero: Id, guide: GuideName): Promise<void> {
  const id = `wedgelight-${guide}-${hero.replaceAll(".", "-")}`;
  const open = foundry.applications.instances.get(id);
  await (open ?? new GuideWindow(id, { id: hero, guide })).render({ force: true });
  open?.bringToFront();
}

/** For a calling that was dropped on a hero who has none. */
export async function offerCalling(id: Id, calling: string): Promise<void> {
  const hero = seat.creature(id);
  if (hero?.kind === "hero") keepDraft(hero, "making", { ...withCalling(calling), step: "calling" });
  await openGuide(id, "making");
}
