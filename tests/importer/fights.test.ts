import { expect, it } from "vitest";
import { Fight, useEveryFeature } from "./fights.ts";
import { PARTLY_UNDERSTOOD } from "./phrases/partly.ts";
import { TRAPS } from "./phrases/traps.ts";
import { UNDERSTOOD } from "./phrases/understood.ts";
import { WORDINGS } from "./phrases/wordings.ts";
import { blocksIn, HERON, sample } from "./support.ts";

const marsh = blocksIn(sample("marsh.txt") + sample("causeway.txt") + HERON.replace("GREY HERON", "Reed Harpy"));

it.each(marsh)("[F2] $name uses each of its features in a simulated fight", (block) => {
  expect(useEveryFeature(block, marsh)).toEqual([]);
});

it("[F2] every phrase of the grammar is used in a simulated fight", () => {
  const features = [...UNDERSTOOD, ...WORDINGS, ...PARTLY_UNDERSTOOD, ...TRAPS.map((text) => ["Action", text])];
  const herons = features.flatMap(([label, text], at) => blocksIn(`${HERON}Trick ${at} - ${label}: ${text}`));
  expect(herons.flatMap((heron) => useEveryFeature(heron, marsh))).toEqual([]);
});

it("[F3] an imported feature does what its text says, and shows the GM the rest", () => {
  const fight = new Fight(marsh[0], marsh, 1, "open");
  fight.send({ type: "damage", targets: ["foe"], amount: "8", types: ["physical"] });
  fight.finish();
  // Thick Hide leaves 6, which is below the Major threshold of 7.
  expect(fight.table.creatures.foe.hp.marked).toBe(1);

  fight.send({ type: "act", adversary: "foe", choice: { ability: "feature3", targets: ["ada"] } });
  fight.finish();
  expect(fight.table.creatures.ada.stress.marked).toBe(1);
  expect(JSON.stringify(fight.events)).toContain("Their hands don't stop tingling all day.");
});

it("[F2] a reaction that halves damage does so for that blow alone", () => {
  const [heron] = blocksIn(`${HERON}Duck - Reaction: Once per scene, when the Heron takes damage, take half damage.`);
  const fight = new Fight(heron, marsh, 1, "open");
  const marked = [1, 2].map(() => {
    fight.send({ type: "damage", targets: ["foe"], amount: "32", types: ["physical"] });
    fight.finish();
    return fight.table.creatures.foe.hp.marked;
  });
  // 16 is Minor, and 32 is Severe.
  expect(marked).toEqual([1, 4]);
});
