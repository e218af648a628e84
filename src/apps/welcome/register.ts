import { getSetting, registerSetting, setSetting, SYSTEM } from "../../compat/untyped.ts";
import { registerTours } from "./tours.ts";

const WELCOMED = "welcomed";

async function openWelcome(): Promise<void> {
  const { welcomeWindow } = await import("./window.ts");
  await welcomeWindow.render({ force: true });
}

/** A settings button must name an application. This one only fetches the real one. */
class WelcomeButton extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openWelcome();
    return this;
  }
}

export function init(): void {
  registerSetting(WELCOMED, { scope: "client", config: false, type: Array, default: [] });
  game.settings.registerMenu(SYSTEM, "welcome", {
    name: "WEDGELIGHT.welcome.menu.name",
    label: "WEDGELIGHT.welcome.menu.label",
    hint: "WEDGELIGHT.welcome.menu.hint",
    icon: "fa-solid fa-lightbulb",
    type: WelcomeButton,
    restricted: false,
  });
}

/** Each person is welcomed once to each world, in each browser that they use. */
export async function ready(): Promise<void> {
  await registerTours();
  const seen = getSetting<string[]>(WELCOMED);
  const here = `${game.world.id}.${game.user.id}`;
  if (seen.includes(here)) return;
  await setSetting(WELCOMED, [...seen, here]);
  await openWelcome();
}
