import { clamp } from "../../../rules/index.ts";
import { playsAlone } from "../../../foundry/sync/viewer.ts";
import { idOfActor, notify, requests, seat, SvelteActorSheet, t } from "../../host/index.ts";
import { receiveFeature } from "./receive.ts";

const knowsAll = ({ isOwner }: { isOwner: boolean }): boolean => isOwner && !playsAlone();

/** Worlds store this class's name as a choice of sheet, so it must not change. */
export class FoeSheet extends SvelteActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["wl-gm"],
    position: { width: 520, height: clamp(innerHeight - 128, 480, 900) },
    window: {
      controls: [
        {
          icon: "fa-solid fa-copy",
          label: "WEDGELIGHT.import.copy",
          action: "copyAsMarkdown",
          visible: () => seat.isGM,
        },
      ],
    },
    actions: {
      copyAsMarkdown(this: FoeSheet): void {
        requests.markdownCopy.send(this.document.uuid);
      },
    },
  };

  /** An environment has no tracks, and few features. */
  constructor(options: ConstructorParameters<typeof SvelteActorSheet>[0]) {
    super(options?.document.type === "environment" ? { position: { height: 520 }, ...options } : options);
  }

  protected readonly component = { fetch: () => import("./AdversarySheet.svelte") };

  /** A token's name may be a disguise for its Actor's. */
  override get title(): string {
    return knowsAll(this.document) ? super.title : (seat.face(idOfActor(this.document))?.name ?? "");
  }

  /** The user may no longer know of it, not even by the window's title. */
  get isWithdrawn(): boolean {
    return !this.isVisible || (!knowsAll(this.document) && !seat.face(idOfActor(this.document)));
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.type !== "feature") {
      notify("warn", t("adversary.onlyFeatures"));
      return null;
    }
    // Foundry sorts a row that is dropped on its own sheet.
    if (item.actor?.uuid === this.document.uuid || !this.isEditable) return super._onDropItem(event, item);
    const [made] = await receiveFeature(this.document, item);
    return made instanceof Item ? made : null;
  }
}
