/* global foundry, game, CONFIG, Hooks */
// The smallest system that can make each mistake. It records what it hears in `heard`.
const { ArrayField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;
const heard = (globalThis.heard = []);

class Creature extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
    return {
      hp: new SchemaField({ value: count(10), max: count(10) }),
      mood: new StringField({ required: true, initial: "calm", choices: ["calm", "angry"] }),
      tags: new ArrayField(new StringField({ required: true })),
      marks: new TypedObjectField(count(0)),
    };
  }

  static migrateData(source) {
    if (globalThis.fillsDefaults) source.mood ??= "calm";
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.hurt = this.hp.value < this.hp.max;
  }

  async _preUpdate(changes) {
    heard.push(["_preUpdate", Object.keys(changes.system ?? {})]);
  }

  _onUpdate(changed, options, userId) {
    heard.push(["_onUpdate", changed.system, options.cause, userId]);
  }
}

class FixtureCombat extends foundry.documents.Combat {
  async _onStartTurn(combatant, { skipped }) {
    heard.push(["_onStartTurn", combatant.name, skipped]);
  }

  async _onEndTurn(combatant, { skipped }) {
    heard.push(["_onEndTurn", combatant.name, skipped]);
  }
}

globalThis.bootOrder = [];
for (const hook of ["init", "i18nInit", "setup", "ready"]) {
  Hooks.once(hook, () => globalThis.bootOrder.push(`${hook} ${game.i18n.format("FIXTURE.Hello", { name: "you" })}`));
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.creature = Creature;
  CONFIG.Combat.documentClass = FixtureCombat;
  CONFIG.queries["fixture.echo"] = (...args) => args;
  const onChange = (value) => heard.push(["onChange", value]);
  game.settings.register("fixture", "pool", { scope: "world", type: Number, default: 0, onChange });
  game.socket.on("system.fixture", (message, senderId) => heard.push(["socket", message, senderId]));
});
