<script lang="ts" module>
  import {
    adversariesInPlay,
    alliesInPlay,
    distanceOf,
    type Effect,
    type Fighter,
    heroesInPlay,
    type Id,
    isUp,
  } from "../../../rules/index.ts";
  import SelectField from "../../controls/SelectField.svelte";
  import { seat, t } from "../../host/index.ts";

  export const asksWhom = (effects: readonly Effect[]): boolean =>
    effects.some((effect) => effect.kind === "redirect" && effect.onto === "choice");

  /** The adversary nearest to the one whose action is turned: a hero rarely wants it turned onto a hero. */
  export function likelyOnto(not: readonly Id[]): Id | undefined {
    const foes = adversariesInPlay(seat.table);
    const from = foes.find(({ id }) => not.includes(id))?.place ?? null;
    const away = ({ place }: Fighter): number => distanceOf(seat.table, from, place) ?? Number.MAX_VALUE;
    const others = foes.filter((foe) => isUp(foe) && !not.includes(foe.id));
    return others.sort((a, b) => away(a) - away(b))[0]?.id;
  }
</script>

<script lang="ts">
  /** `not` are those whose action is being turned. */
  let { not, value = $bindable() }: { not: Id[]; value: Id } = $props();

  const options = $derived(
    [...heroesInPlay(seat.table), ...alliesInPlay(seat.table), ...adversariesInPlay(seat.table)]
      .filter((fighter) => isUp(fighter) && !not.includes(fighter.id))
      .map(({ id, name }) => ({ value: id, label: name })),
  );
</script>

<SelectField label={t("roll.redirect")} {options} {value} onchange={(id) => (value = id)} />
