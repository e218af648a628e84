/* global foundry, CONFIG, Hooks, game */
// The smallest system that uses each part of the interface.
const { api, sheets, sidebar } = foundry.applications;
const { NumberField, SchemaField } = foundry.data.fields;

class Piece extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { hp: new SchemaField({ value: new NumberField({ initial: 6 }), max: new NumberField({ initial: 10 }) }) };
  }
}

class PieceSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["toy"],
    position: { width: 320 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { heal: PieceSheet.heal },
  };
  static PARTS = { body: { template: "systems/toy/sheet.hbs" } };

  static heal() {
    return this.actor.update({ "system.hp.value": 10 });
  }
}

class Tracker extends sidebar.tabs.CombatTracker {
  static PARTS = { ...super.PARTS, count: { template: "systems/toy/footer.hbs" } };

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), count: this.viewed?.combatants.size ?? 0 };
  }
}

class ArtPicker extends foundry.applications.apps.FilePicker.implementation {
  static DEFAULT_OPTIONS = { callback: (path) => game.actors.getName("Ada").update({ img: path }) };
}

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor.dataModels, { pawn: Piece, rook: Piece });
  CONFIG.ui.combat = Tracker;
  CONFIG.statusEffects.length = 0;
  CONFIG.statusEffects.push({ id: "dazed", name: "Dazed", img: "icons/svg/daze.svg" });
  foundry.documents.collections.Actors.registerSheet("toy", PieceSheet, { makeDefault: true });
  game.settings.register("toy", "pace", { name: "Pace", scope: "world", config: true, type: Number, default: 3 });
  game.settings.registerMenu("toy", "art", { name: "Art", label: "Choose art", type: ArtPicker, restricted: true });
  const steps = [
    { id: "start", title: "Welcome", content: "A short tour." },
    { id: "hotbar", title: "Hotbar", content: "Macros go here.", selector: "#hotbar" },
  ];
  game.tours.register("toy", "first", new foundry.nue.Tour({ title: "First steps", display: true, steps }));
});

Hooks.on("renderChatMessageHTML", (message, element) => (element.dataset.seen = message.isContentVisible));

Hooks.on("getHeaderControlsSceneConfig", (app, controls) => {
  controls.push({ label: "Mark", onClick: () => app.document.setFlag("toy", "marked", true) });
});

// Both generations' keys, as a system for both must give.
Hooks.on("getSceneContextOptions", (_app, entries) => {
  const mark = ({ dataset }) => game.scenes.get(dataset.entryId ?? dataset.sceneId).setFlag("toy", "marked", true);
  entries.push({ name: "Mark", callback: mark, label: "Mark", onClick: (_event, row) => mark(row) });
});
