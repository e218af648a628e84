import { find } from "../dom.ts";
import { core } from "../host.ts";

type Themes = Record<"interface" | "applications", string>;

export function themes(): Themes {
  const { colorScheme }: { colorScheme?: Partial<Themes> } = Object(core.game.settings.get("core", "uiConfig"));
  return { interface: colorScheme?.interface || "dark", applications: colorScheme?.applications || "dark" };
}

export async function setTheme(part: keyof Themes, theme: string): Promise<void> {
  await core.game.settings.set("core", "uiConfig", { colorScheme: { ...themes(), [part]: theme } });
}

/** Windows take their theme from the body, and the interface has its own, so the two can differ. */
export function applyThemes(): void {
  const chosen = themes();
  for (const theme of ["light", "dark"]) {
    document.body.classList.toggle(`theme-${theme}`, chosen.applications === theme);
    find("#interface").classList.toggle(`theme-${theme}`, chosen.interface === theme);
  }
}
