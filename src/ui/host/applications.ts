import type { Component } from "svelte";
import { mixin } from "../../foundry/versions/mixin.ts";
import { SYSTEM } from "../../foundry/versions/system-id.ts";
import { type ActorHandle, actorHandle, type ItemHandle, itemHandle } from "./handles.ts";
import { MountPoint } from "./mount.svelte.ts";
import { serveKeyboard } from "./keyboard.ts";

const { ApplicationV2 } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type Application = foundry.applications.api.ApplicationV2;
type ClosingOptions = Parameters<Application["_onClose"]>[0];

/** A component, or for an application that is registered at start, the way to fetch one when it first opens. */
type Content<Props extends object> = Component<Props> | { fetch(): Promise<{ default: Component<Props> }> };

/** Draws a subclass's `component` with its `props()`, in place of Foundry's templates. */
const withSvelte = mixin((Base: typeof ApplicationV2) => {
  abstract class SvelteApplication extends Base {
    static override DEFAULT_OPTIONS: object = { classes: [SYSTEM] };

    readonly #mountPoint = new MountPoint<object>();
    #loaded: Component<object> | undefined;
    #giveFocusBack: (() => void) | undefined;
    protected abstract readonly component: Content<object>;
    protected abstract props(): object;

    protected override async _renderHTML(): Promise<null> {
      this.#loaded ??= "fetch" in this.component ? (await this.component.fetch()).default : this.component;
      return null;
    }

    protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
      if (this.#loaded) this.#mountPoint.show(content, this.#loaded, this.props());
    }

    protected override async _onFirstRender(...given: Parameters<Application["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...given);
      if (!this.hasFrame) return;
      const opener = document.querySelector("button:focus-visible");
      // The window has no place until this returns.
      setTimeout(() => {
        if (this.rendered) this.#giveFocusBack = serveKeyboard(this, opener);
      });
    }

    protected override _onClose(options: ClosingOptions): void {
      super._onClose(options);
      this.#mountPoint.clear();
      setTimeout(() => this.#giveFocusBack?.());
    }
  }
  return SvelteApplication;
});

const asSheet = mixin((Base: typeof ItemSheetV2) => {
  abstract class SvelteSheet extends withSvelte(Base) {
    static override DEFAULT_OPTIONS: object = {
      window: { resizable: true },
      form: { submitOnChange: false, closeOnSubmit: false },
    };

    /** The component saves each field itself, so the form around it submits nothing. */
    protected override async _onSubmitForm(_form: unknown, event: Event): Promise<void> {
      event.preventDefault();
    }

    /** Foundry would disable every control for an observer, tabs included. The component knows which ones edit. */
    protected override _toggleDisabled(): void {}
  }
  return SvelteSheet;
});

/** A window whose content is one Svelte component. */
export abstract class SvelteWindow<Props extends object> extends withSvelte(ApplicationV2) {
  declare static DEFAULT_OPTIONS: object;

  protected abstract readonly component: Content<Props>;

  /** Asked again on every render. */
  protected abstract props(): Props;
}

/** The same with no frame, for a panel over the map. It is added to the page's body, and its styles place it. */
export abstract class SveltePanel<Props extends object> extends SvelteWindow<Props> {
  static override DEFAULT_OPTIONS: object = { window: { frame: false, positioned: false } };
}

/** Foundry's own handling of dropped items stays in place. */
export abstract class SvelteActorSheet extends asSheet(ActorSheetV2) {
  declare static DEFAULT_OPTIONS: object;

  protected abstract readonly component: Content<{ sheet: ActorHandle }>;

  protected props(): { sheet: ActorHandle } {
    return { sheet: actorHandle(this.document, this.isEditable) };
  }
}

export abstract class SvelteItemSheet extends asSheet(ItemSheetV2) {
  declare static DEFAULT_OPTIONS: object;

  protected abstract readonly component: Content<{ sheet: ItemHandle }>;

  protected props(): { sheet: ItemHandle } {
    return { sheet: itemHandle(this.document, this.isEditable) };
  }
}

/** Makes a sheet the default for these types. `label` is a key under `WEDGELIGHT.`. */
export function registerSheet(
  sheet: typeof SvelteActorSheet | typeof SvelteItemSheet,
  types: readonly string[],
  label: string,
): void {
  const { Actors, Items } = foundry.documents.collections;
  const collection: { registerSheet(scope: string, sheet: object, options: object): void } =
    sheet.prototype instanceof SvelteActorSheet ? Actors : Items;
  collection.registerSheet(SYSTEM, sheet, { types: [...types], makeDefault: true, label: `WEDGELIGHT.${label}` });
}
