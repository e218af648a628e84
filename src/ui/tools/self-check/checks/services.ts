import { readRecord, settingChanged, writeRecord } from "../../../../foundry/sync/settings.ts";
import { isV14 } from "../../../../foundry/versions/generations.ts";
import { otherSetting, storedSettings } from "../../../../foundry/versions/settings.ts";
import { indexOf } from "../../../../foundry/versions/packs.ts";
import { SYSTEM } from "../../../../foundry/versions/system-id.ts";
import { loadCardTemplates } from "../../../chat/card/draw.ts";
import { readShelf } from "../../../sheets/hero/growth/catalog.ts";
import { createEditor, enrich } from "../../../controls/rich-text.ts";
import { t } from "../../../host/index.ts";
import { callable, eventually, present, read, same } from "../expect.ts";
import type { Check } from "../scratch.ts";
import { SCRATCH_SETTING } from "../sweep.ts";

const ourPack = (name: string) => present(`game.packs.get("${name}")`, game.packs.get(`${SYSTEM}.${name}`));

export const SERVICE_CHECKS: Record<string, Check> = {
  async manifest({ hero, map }) {
    same("grid", [map.grid.distance, read(map.grid, "diagonals")], [1, 0]);
    same("socket", read(game.system, "socket"), true);
    same("languages", t("selfCheck.title").startsWith("WEDGELIGHT"), false);
    const ours = present(".wedgelight", document.querySelector(".wedgelight"));
    present("styles", getComputedStyle(ours).getPropertyValue("--wl-surface"));
    same(String(hero.img), (await fetch(String(hero.img))).status, 200);
  },

  async settings() {
    const heard: unknown[] = [];
    const stop = settingChanged.on((key) => key === SCRATCH_SETTING && heard.push(readRecord(key)));
    try {
      await writeRecord(SCRATCH_SETTING, { first: 1 });
      await Promise.all([2, 3].map((next) => writeRecord(SCRATCH_SETTING, { next })));
    } finally {
      stop();
    }
    same("onChange", heard, [{ first: 1 }, { next: 2 }, { next: 3 }]);
    present('game.settings.storage.get("world")', storedSettings()[SCRATCH_SETTING]);
  },

  async connection() {
    same("game.socket.connected", game.socket.connected, true);
    callable("game", game, ["socket.emit", "socket.on", "time.sync"]);
    // One connection keeps its messages in order, so an answer on it comes after all that was sent before.
    let isOnSocket = false;
    const hear = (): boolean => (isOnSocket = true);
    game.socket.onAnyOutgoing(hear);
    await game.time.sync().finally(() => game.socket.offAnyOutgoing(hear));
    present("game.time.sync() over game.socket", isOnSocket);
    same("game.users.activeGM", [game.users.activeGM?.id, game.user.isActiveGM], [game.user.id, true]);
    const start = game.time.serverTime;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const passed = game.time.serverTime - start;
    present("game.time.serverTime", passed >= 50 && passed < 20_000);
  },

  dice() {
    const draws = Array.from({ length: 50 }, () => CONFIG.Dice.randomUniform());
    present("CONFIG.Dice.randomUniform", draws.every((draw) => draw >= 0 && draw < 1) && new Set(draws).size > 1);
    same("core roll mode", typeof otherSetting(isV14() ? "messageMode" : "rollMode", "core"), "string");
    const results = [2, 5].map((result) => ({ result, active: true }));
    const roll = foundry.dice.Roll.fromTerms([new foundry.dice.terms.Die({ number: 2, faces: 6, results })]);
    same("Roll.fromTerms", roll.total, 7);
  },

  async packs() {
    const pack = ourPack("adversaries");
    const entry = present("CompendiumCollection#index", pack.index.contents[0]);
    same("index type", read(entry, "type"), "adversary");
    const [row] = await indexOf(pack, ["items.system.ability"]);
    present("getIndex", read(present("getIndex", row), "items.0.system.ability"));
    const found: unknown = await fromUuid(entry.uuid);
    const actor = present("fromUuid", found instanceof Actor && found);
    same("fromCompendium", read(game.actors.fromCompendium(actor), "_stats.compendiumSource"), entry.uuid);
    same("ownership", read(pack.metadata, "ownership.PLAYER"), "NONE");
    const hasTiers = (await readShelf()).entries.some(({ tier }) => tier === 1);
    present("Item#folder", hasTiers);
  },

  async adventure() {
    const [adventure]: object[] = await ourPack("adventure").getDocuments();
    const maps = read(present("Adventure", adventure), "_source.scenes") as object[];
    callable("Adventure", present("Adventure", adventure), ["import"]);
    present("Adventure#scenes", maps.length > 0);
    const picture = isV14() ? "levels.0.background.src" : "background.src";
    for (const map of maps) same(picture, (await fetch(String(present(picture, read(map, picture))))).status, 200);
  },

  async templates() {
    const kinds = (await loadCardTemplates()).map((template) => typeof template);
    same("getTemplate", [...new Set(kinds)], ["function"]);
  },

  async worker() {
    const address = URL.createObjectURL(new Blob(["postMessage(true);"], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    let answered = false;
    worker.onmessage = () => (answered = true);
    try {
      await eventually("new Worker(blob)", () => answered);
    } finally {
      worker.terminate();
      URL.revokeObjectURL(address);
    }
  },

  async richText({ hero }) {
    const source = { uuid: hero.uuid, field: "system.notes", html: `<p>@UUID[${hero.uuid}]</p>` };
    const enriched = await enrich(source);
    present("TextEditor.enrichHTML", enriched.includes("data-uuid"));
    const link = document.body.appendChild(document.createElement("div"));
    try {
      link.innerHTML = await enrich({ ...source, html: "<p>@Call[agility 12] @Call[nothing]</p>" });
      present("CONFIG.TextEditor.enrichers", link.textContent.includes("@Call[nothing]"));
      await eventually("onRender", () => link.querySelector<HTMLElement>(".wl-play-link")?.onclick);
    } finally {
      link.remove();
    }
    const editor = document.body.appendChild(createEditor(source, enriched));
    try {
      await eventually("prose-mirror button.toggle", () => editor.querySelector("button.toggle"));
      same("HTMLProseMirrorElement#value", read(editor, "value"), source.html);
    } finally {
      editor.remove();
    }
  },

  keys() {
    const defaults = [...game.keybindings.actions].flatMap(([action, { editable = [], uneditable = [], precedence }]) =>
      [...editable, ...uneditable].flatMap(({ key, modifiers }) =>
        modifiers?.length ? [] : { action, key, precedence },
      ),
    );
    const of = (scope: string): typeof defaults => defaults.filter(({ action }) => action.startsWith(`${scope}.`));
    const isFirst = ({ precedence }: (typeof defaults)[number]): boolean =>
      precedence === CONST.KEYBINDING_PRECEDENCE.PRIORITY;
    // The action bar shares the hotbar's digits on purpose, and must be asked first.
    const clashes = of(SYSTEM).filter((ours) =>
      of("core").some((theirs) => theirs.key === ours.key && (!isFirst(ours) || isFirst(theirs))),
    );
    same(
      "keys that core binds too",
      clashes.map(({ key }) => key),
      [],
    );
  },

  helpers({ map }) {
    callable("foundry.applications", foundry.applications, [
      "api.DialogV2.confirm",
      "apps.FilePicker.implementation",
      "ux.TextEditor.implementation.getDragEventData",
    ]);
    callable("game", game, [
      "clipboard.copyPlainText",
      "user.can",
      "user.assignHotbarMacro",
      "user.getHotbarMacros",
      "keybindings.register",
    ]);
    callable("ui", ui, ["notifications.warn", "sidebar.changeTab", "sidebar.expand"]);
    present("game.world.id", game.world.id);
    const hasTours = [...game.tours.keys()].some((key) => key.startsWith(`${SYSTEM}.`));
    present("game.tours", hasTours);
    callable("Scene", map, ["activate"]);
    same("escapeHTML", foundry.utils.escapeHTML("<b>"), "&lt;b&gt;");
  },
};
