import { SvelteWindow } from "../../host/index.ts";
import NewHeroes from "./NewHeroes.svelte";

class NewHeroesWindow extends SvelteWindow<Record<string, never>> {
  static override DEFAULT_OPTIONS = {
    id: "wedgelight-new-heroes",
    window: { title: "WEDGELIGHT.growth.ready.title" },
    position: { width: 700, top: 30 },
  };

  protected readonly component = NewHeroes;
  protected props = () => ({});
}

let newHeroes: NewHeroesWindow | undefined;

export async function openNewHeroes(): Promise<void> {
  newHeroes ??= new NewHeroesWindow();
  await newHeroes.render({ force: true });
  newHeroes.bringToFront();
}
