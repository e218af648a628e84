import type { Source } from "../../shared/protocol.ts";
import { deepClone, isPlain } from "../../shared/source.ts";
import { WorldCollection } from "./collections/world.ts";
import type { Setting } from "./documents/setting.ts";
import { Hooks } from "./hooks.ts";
import { DataModel } from "./model/data-model.ts";
import { DataField } from "./model/field.ts";
import { CONFIG, game } from "./state.ts";
import { strictInstances } from "./strict.ts";

export interface SettingConfig extends Source {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?: (value: unknown, options: Source, userId: string) => void;
}

export class WorldSettings extends WorldCollection<Setting> {
  getSetting(key: string, user: string | null = null): Setting | undefined {
    return this.find((setting) => setting.key === key && setting.user === user);
  }
}

function modelOf({ type }: SettingConfig): typeof DataModel | undefined {
  return typeof type === "function" && type.prototype instanceof DataModel ? (type as typeof DataModel) : undefined;
}

/** A stored value as the system reads it. */
function shown(config: SettingConfig, value: unknown): unknown {
  const { type } = config;
  const model = modelOf(config);
  if (type instanceof DataField) return type.initialize(type.clean(deepClone(value)));
  if (value === null || value === undefined) return value;
  if (model)
    return value instanceof model ? value : new model(deepClone(value as Source), { origin: "stored", strict: false });
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

/** A value as it is stored. An invalid one throws. */
function stored(config: SettingConfig, value: unknown): string {
  const { id, type, choices } = config;
  const model = modelOf(config);
  if (value === undefined) throw new Error(`The setting ${id} cannot be undefined.`);
  if (choices && !(String(value) in choices)) throw new Error(`"${String(value)}" is not a choice for ${id}.`);
  if (model && isPlain(value)) return JSON.stringify(new model(value));
  if (!(type instanceof DataField)) return JSON.stringify(value);
  const cleaned = type.clean(deepClone(value));
  const failure = type.validate(cleaned);
  if (failure) throw failure;
  return JSON.stringify(cleaned);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Source>();
  readonly storage: Map<string, WorldSettings | Storage>;
  readonly #world: WorldSettings;

  constructor(world: WorldSettings) {
    this.#world = world;
    this.storage = new Map<string, WorldSettings | Storage>([
      ["client", localStorage],
      ["world", world],
      ["user", world],
    ]);
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("A setting needs a namespace and a key.");
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", default: initial, ...config, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, menu: Source): void {
    if (typeof menu.type !== "function") throw new Error(`The menu ${namespace}.${key} needs an application class.`);
    this.menus.set(`${namespace}.${key}`, { ...menu, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    if (config.scope !== "client") {
      const document = this.#document(config);
      return shown(config, document ? document.value : deepClone(config.default));
    }
    const json = localStorage.getItem(config.id);
    return shown(config, json === null ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace: string, key: string, value: unknown, options: Source = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const json = stored(config, value);
    if (config.scope === "client") this.#setLocal(config, json, options);
    else if (!game.ready) throw new Error(`The setting ${config.id} cannot be written before the game is ready.`);
    else {
      const data = { key: config.id, value: json, user: config.scope === "user" ? game.userId : null };
      await (this.#document(config)?.update({ value: json }, options) ??
        CONFIG.Setting.documentClass.create(data, options));
    }
    return this.get(namespace, key);
  }

  #setLocal(config: SettingConfig, json: string, options: Source): void {
    if (localStorage.getItem(config.id) === json) return;
    localStorage.setItem(config.id, json);
    const value = this.get(config.namespace, config.key);
    config.onChange?.(value, options, game.userId);
    Hooks.callAll("clientSettingChanged", config.id, value, options);
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered setting.`);
    return config;
  }

  #document({ id, scope }: SettingConfig): Setting | undefined {
    return this.#world.getSetting(id, scope === "user" ? game.userId : null);
  }
}

strictInstances(ClientSettings);
