import { registerSetting } from "../../../foundry/versions/settings.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { requests } from "../../host/index.ts";

const open = async (holder?: string): Promise<void> => (await import("./window.ts")).openLibrary(holder);

export function init(): void {
  registerSetting("encounters", { scope: "world", config: false, type: Object, default: {} });
  requests.library.on((holder) => void open(holder));
  addDirectoryButton("library", "library.open", open, { tabs: ["Actor", "Item", "Compendium"], forPlayers: true });
}
