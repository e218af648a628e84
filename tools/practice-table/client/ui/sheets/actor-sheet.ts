import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Context, GivenOptions, RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { core } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

export class ActorSheetV2 extends DocumentSheetV2<core.Actor> {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 600 } };

  get actor(): core.Actor {
    return this.document;
  }

  get token(): core.TokenDocument | null {
    return this.document.token ?? null;
  }

  /** Drops are wired here, so a subclass that skips `super._onRender` takes none. */
  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    element.ondragover = (event) => event.preventDefault();
    element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) void this._onDrop(event);
    };
    for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart();
      row.ondragstart = (event) => void this._onDragStart(event);
    }
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get(closest(event, "[data-item-id]")?.dataset.itemId ?? "");
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (core.Hooks.call("dropActorSheetData", this.actor, this, data) === false) return null;
    const dropped = typeof data.uuid === "string" ? await core.fromUuid(data.uuid) : null;
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: core.Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return null;
  }

  async _onDropItem(_event: DragEvent, item: core.Document): Promise<core.Document | null> {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    const keepId = !this.actor.items.get(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: core.Document): Promise<core.Document | null> {
    return null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 480 } };

  get item(): core.Document {
    return this.document;
  }

  get actor(): core.Document | null {
    return this.document.parent;
  }
}
