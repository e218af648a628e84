import { Queue } from "../activity.ts";
import type { GivenOptions } from "../api/options.ts";
import { closest, find, h, select } from "../dom.ts";
import { core, generation } from "../host.ts";
import { notifications } from "../ux/notifications.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { AbstractSidebarTab } from "./tab.ts";

const BATCH = 100;

function modes(): { setting: string; choices: Record<string, string> } {
  const labels = ["Public", "Private to the GM", "Blind to the GM", "Only to myself"];
  const v14 = generation >= 14;
  const keys = v14 ? ["public", "gm", "blind", "self"] : ["publicroll", "gmroll", "blindroll", "selfroll"];
  const choices = Object.fromEntries(keys.map((key, index) => [key, labels[index] ?? key]));
  return { setting: v14 ? "messageMode" : "rollMode", choices };
}

function messageAt(element: HTMLElement): core.ChatMessage | undefined {
  return core.game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: GivenOptions = {
    actions: { deleteMessage: (_event: MouseEvent, target: HTMLElement) => messageAt(target)?.delete() },
  };

  readonly #queue = new Queue();
  #following = true;

  override async _renderHTML(): Promise<null> {
    return null;
  }

  /** Drawn once: later renders leave the log alone, and messages change one at a time. */
  override _replaceHTML(_result: null, content: HTMLElement): void {
    if (content.hasChildNodes()) return;
    const { setting, choices } = modes();
    const mode = select("mode", choices, String(core.game.settings.get("core", setting)));
    mode.addEventListener("change", () => {
      for (const picker of document.querySelectorAll<HTMLSelectElement>(".chat-form select")) picker.value = mode.value;
      void core.game.settings.set("core", setting, mode.value);
    });
    const input = h("textarea", { class: "chat-input", "aria-label": "Chat message", placeholder: "Enter message" });
    input.addEventListener("keydown", (event) => void this.#onKey(event, input));
    const log = h("ol", { class: "chat-log plain themed theme-light" });
    const scroll = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" }, log);
    content.append(scroll, h("div", { class: "chat-form" }, h("label", {}, "Rolls are", mode), input));

    // Only scrolling by hand stops the log from following new messages.
    scroll.addEventListener("wheel", (event) => (this.#following &&= event.deltaY > 0), { passive: true });
    scroll.addEventListener("scroll", () => {
      this.#following ||= scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 4;
    });
    scroll.addEventListener("pointerdown", (event) => (this.#following &&= Boolean(closest(event, ".chat-log"))));
    new ResizeObserver(() => this.#following && this.scrollBottom()).observe(log);
  }

  override async _onFirstRender(): Promise<void> {
    const entries = [menuEntry("Delete", (row) => messageAt(row)?.delete(), core.game.user.isGM)];
    const hookName = "getChatMessageContextOptions";
    this._createContextMenu(() => entries, ".message[data-message-id]", { hookName });
    const recent = core.game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp).slice(-BATCH);
    await Promise.allSettled(recent.map((message) => this.#show(message, true).catch(reportError)));
  }

  async #onKey(event: KeyboardEvent, input: HTMLTextAreaElement): Promise<void> {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
    const speaker = core.ChatMessage.getSpeaker();
    try {
      if (formula) await new core.Roll(formula).toMessage({ speaker });
      else await core.getDocumentClass("ChatMessage").create({ speaker, content: h("p", {}, text).innerHTML });
      input.value = "";
    } catch (error) {
      notifications.warn(h("p", {}, String(error)).innerHTML);
    }
  }

  #show(message: core.ChatMessage, append: boolean): Promise<void> {
    return this.#queue.add(async () => {
      const visible = message.visible && core.game.messages.has(String(message.id));
      const next = visible && this.element ? await message.renderHTML() : null;
      const prior = this.element?.querySelector(`.chat-log > [data-message-id="${message.id}"]`);
      if (!next) prior?.remove();
      else if (prior) prior.replaceWith(next);
      else if (append) this.element?.querySelector(".chat-log")?.append(next);
    });
  }

  async postOne(message: core.ChatMessage): Promise<void> {
    if (!this.active && message.visible) find("#sidebar-tabs [data-tab=chat]").classList.add("unread");
    if (message.author === core.game.user) this.#following = true;
    await this.updateMessage(message);
  }

  /** Replaces a message's element in the log and its popout, or removes it if the message is gone. */
  async updateMessage(message: core.ChatMessage): Promise<void> {
    const { popout } = this;
    await Promise.all([this.#show(message, true), popout instanceof ChatLog && popout.#show(message, true)]);
  }

  scrollBottom(): void {
    const scroll = this.element?.querySelector(".chat-scroll");
    scroll?.scrollTo(0, scroll.scrollHeight);
  }
}
