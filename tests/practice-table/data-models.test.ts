import { afterEach, describe, expect, test, vi } from "vitest";
import { Hooks } from "../../tools/practice-table/client/data/hooks.ts";
import { DataModel, fields } from "../../tools/practice-table/client/data/model/index.ts";
import { strict, strictInstances } from "../../tools/practice-table/client/data/strict.ts";

class Sword extends DataModel {
  static defineSchema() {
    return {
      power: new fields.NumberField({ required: true, integer: true, min: 1, max: 5, initial: 2 }),
      edge: new fields.StringField({ required: true, choices: ["keen", "dull"], initial: "keen" }),
      runes: new fields.ArrayField(new fields.SchemaField({ name: new fields.StringField({ required: true }) })),
      owners: new fields.TypedObjectField(new fields.BooleanField()),
    };
  }
}

const listenForErrors = () => vi.spyOn(console, "error").mockImplementation(() => {});
afterEach(() => vi.restoreAllMocks());

describe("data models, with no page", () => {
  test("numbers are cast, rounded and clamped, and what is missing gets its initial value", () => {
    expect(new Sword({ power: "7.4" }).toObject()).toEqual({ power: 5, edge: "keen", runes: [], owners: {} });
    expect(new Sword({ power: 2.6 }).power).toBe(3);
  });

  test("an invalid change names its field, and none of the change is kept", () => {
    const sword = new Sword();
    expect(() => sword.updateSource({ power: 4, edge: "wet" })).toThrow("edge: wet is not a valid choice");
    expect(sword.power).toBe(2);
  });

  test("a change reports only what differs; objects merge and a deletion removes one key", () => {
    const sword = new Sword({ owners: { ann: true, bo: true } });
    expect(sword.updateSource({ power: 2, "owners.cy": true, "owners.-=ann": null })).toEqual({
      owners: { cy: true, "-=ann": null },
    });
    expect(sword.owners).toEqual({ bo: true, cy: true });
  });

  test("[mistake 6] a partial update of an array loses its other entries", () => {
    const sword = new Sword({ runes: [{ name: "ash" }, { name: "elm" }, { name: "oak" }] });
    sword.updateSource({ "runes.1.name": "yew" });
    expect(sword.runes).toEqual([{ name: "" }, { name: "yew" }]);
  });

  test("[mistake 6] a dotted record key is split", () => {
    const sword = new Sword();
    sword.updateSource({ owners: { "Actor.abc": true } });
    expect(Object.keys(sword.owners)).toEqual(["Actor"]);
  });

  test("[mistake 7] an undeclared key is dropped and reported", () => {
    const errors = listenForErrors();
    const sword = new Sword({ runes: [{ name: "ash", glow: 1 }] });
    expect(sword.runes).toEqual([{ name: "ash" }]);
    expect(errors).toHaveBeenCalledExactlyOnceWith('Sword: "runes.0.glow" is not in the schema, and was dropped.');
  });

  test("one field cannot serve two schemas", () => {
    const shared = new fields.NumberField();
    expect(() => new fields.SchemaField({ a: shared, b: shared })).toThrow("already belongs");
  });
});

describe("strictness", () => {
  test("a missing member throws, unless it is optional or a promise is probing for it", async () => {
    const api = strict("api", { known: 1 }, ["maybe"]);
    expect(() => api.unknown).toThrow("The practice table has no api.unknown");
    expect([api.known, api.maybe, "unknown" in api, JSON.stringify(await api)]).toEqual([
      1,
      undefined,
      false,
      '{"known":1}',
    ]);
  });

  test("instances are guarded too, and keep their private fields", () => {
    class Box {
      #held = 3;
      get held() {
        return this.#held;
      }
    }
    strictInstances(Box);
    expect(new Box().held).toBe(3);
    expect(() => new Box().lid).toThrow("no Box.lid");
  });

  test("a handler that throws is logged and the rest run; only `call` stops at false", () => {
    const errors = listenForErrors();
    const last = vi.fn();
    Hooks.once("bell", () => JSON.parse("{"));
    Hooks.on("bell", () => false);
    Hooks.on("bell", last);
    expect(Hooks.call("bell")).toBe(false);
    expect(last).not.toHaveBeenCalled();
    Hooks.callAll("bell", 1);
    expect(last).toHaveBeenCalledExactlyOnceWith(1);
    expect(errors).toHaveBeenCalledOnce();
  });
});
