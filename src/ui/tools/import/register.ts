import { menuEntry } from "../../../foundry/versions/generations.ts";
import { onHook } from "../../../foundry/versions/hooks.ts";
import { requests } from "../../host/index.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { copyAsMarkdown, openImporter } from "./open.ts";

interface Listed {
  type?: string;
  uuid: string;
}

/** The Actors directory, or a compendium's window, which has an index. */
interface Directory {
  collection: { get(id: string): Listed | undefined; index?: { get(id: string): Listed | undefined } };
}

function addMenuEntry({ collection }: Directory, entries: object[]): void {
  const listed = (row: HTMLElement) =>
    ("index" in collection && collection.index ? collection.index : collection).get(row.dataset.entryId ?? "");
  entries.push(
    menuEntry({
      label: "WEDGELIGHT.import.copy",
      icon: "fa-solid fa-copy",
      shown: (row) => game.user.isGM && ["adversary", "environment"].includes(listed(row)?.type ?? ""),
      act: (row) => copyAsMarkdown(listed(row)?.uuid ?? ""),
    }),
  );
}

export function init(): void {
  requests.markdownCopy.on((uuid) => void copyAsMarkdown(uuid));
  addDirectoryButton("import", "import.open", openImporter);
  onHook("getActorContextOptions", addMenuEntry);
}
