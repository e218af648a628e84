import { encounterOf, forecast } from "../../src/forecast/index.ts";
import { content } from "../../tools/balance/fights.ts";

/** Plays one fight against each adversary, and names those whose fight never ended. */
export const unfinishedFights = (orderAt) =>
  content.adversaries.flatMap((foe, index) => {
    const place = content.environments[index % content.environments.length];
    const encounter = encounterOf([...content.heroes.slice(index % 3), foe, place], orderAt(index), content.bestiary);
    return forecast(encounter, 1, index).stuck === 0 ? [] : foe.name;
  });
