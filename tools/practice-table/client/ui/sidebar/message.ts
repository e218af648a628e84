import { actionButton, h, withHTML } from "../dom.ts";
import { core } from "../host.ts";
import { TextEditor } from "../ux/text-editor.ts";

function rollElement(roll: core.Roll, hidden: boolean): HTMLElement {
  const formula = h("div", { class: "dice-formula" }, hidden ? "???" : roll.formula);
  const total = h("h4", { class: "dice-total" }, hidden ? "?" : String(roll.total));
  return h("div", { class: "dice-roll" }, h("div", { class: "dice-result" }, formula, total));
}

/** A message's rolls are drawn only if its content has no markup. Those who may not see it get question marks. */
async function contentOf(message: core.ChatMessage): Promise<HTMLElement> {
  const content = h("div", { class: "message-content" });
  const hidden = !message.isContentVisible;
  if (!hidden) content.innerHTML = await TextEditor.enrichHTML(message.content, { secrets: core.game.user.isGM });
  if (message.rolls.length && !content.childElementCount) {
    content.replaceChildren(...message.rolls.map((roll) => rollElement(roll, hidden)));
  }
  return content;
}

/** What `ChatMessage#renderHTML` does unless a system overrides it. */
export async function renderMessage(message: core.ChatMessage): Promise<HTMLElement> {
  const { game, Hooks } = core;
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "Someone";
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const flavor = h("span", { class: "flavor-text" });
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, shown ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      game.user.isGM && actionButton("Delete", "deleteMessage", { class: "message-delete" }),
    ),
    shown && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    shown
      ? message.flavor && withHTML(flavor, message.flavor)
      : h("span", { class: "flavor-text" }, "rolled in private"),
  );
  const element = h("li", { class: "chat-message message flexcol", "data-message-id": message.id });
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  element.append(header, await contentOf(message));
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
