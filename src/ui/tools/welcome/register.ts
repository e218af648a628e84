import { playsAlone } from "../../../foundry/sync/viewer.ts";
import { SYSTEM } from "../../../foundry/versions/system-id.ts";
import { requests, seat } from "../../host/index.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { isWelcomed, registerWelcomed } from "./seen.ts";
import { registerTours } from "./tours.ts";

async function openWelcome(): Promise<void> {
  const { welcomeWindow } = await import("./window.ts");
  await welcomeWindow.render({ force: true });
}

const openNewHeroes = async (): Promise<void> => (await import("./new-heroes-window.ts")).openNewHeroes();

/** A settings button must name an application. This one opens the one welcome window. */
class WelcomeButton extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openWelcome();
    return this;
  }
}

export function init(): void {
  registerWelcomed();
  addDirectoryButton("new-heroes", "growth.ready.open", openNewHeroes);
  requests.newHeroes.on(() => void openNewHeroes());
  game.settings.registerMenu(SYSTEM, "welcome", {
    name: "WEDGELIGHT.welcome.menu.name",
    label: "WEDGELIGHT.welcome.menu.label",
    hint: "WEDGELIGHT.welcome.menu.hint",
    icon: "fa-solid fa-lightbulb",
    type: WelcomeButton,
    restricted: false,
  });
}

/** A GM's page whose address ends in this begins to play alone. */
const ALONE_LINK = "#wedgelight-play-alone";

async function followLink(): Promise<boolean> {
  if (location.hash !== ALONE_LINK || !game.user.isGM) return false;
  // A reload must carry on, and not begin again.
  history.replaceState(null, "", location.pathname + location.search);
  return (await import("./alone.svelte.ts")).playAlone(null);
}

function watchForSummary(): void {
  let shown = false;
  const showIfAlone = (): void => {
    if (shown || !playsAlone()) return;
    shown = true;
    void import("./summary.ts").then(({ SummaryPanel }) => new SummaryPanel().render({ force: true }));
  };
  seat.onRefresh(showIfAlone);
  showIfAlone();
}

export async function ready(): Promise<void> {
  watchForSummary();
  await registerTours();
  if (!(await followLink()) && !playsAlone() && !isWelcomed()) await openWelcome();
}
