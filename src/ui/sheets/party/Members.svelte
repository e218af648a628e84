<script lang="ts">
  import { allOf, heroOf, type Id } from "../../../rules/index.ts";
  import { optimistic } from "../../controls/optimistic.svelte.ts";
  import Toggle from "../../controls/Toggle.svelte";
  import { seat, t } from "../../host/index.ts";

  /** Who is in the party (H7). Each change is a command of its own. */
  let { chosen }: { chosen: Id[] } = $props();

  const party = optimistic(
    () => chosen,
    (heroes) => seat.send({ type: "setParty", heroes }),
  );
  // The party as it was on opening comes first, so that no row moves from under the pointer.
  const first = party.value;
  const ids = $derived([...new Set([...first, ...seat.myHeroes, ...party.value])]);
  const heroes = $derived(allOf(seat.tableWith(...ids), ids, heroOf));

  const choose = (id: Id, isIn: boolean): unknown =>
    party.set(isIn ? [...party.value, id] : party.value.filter((other) => other !== id));
</script>

<p class="wl-small wl-dim">{t("scene.party.hint")}</p>
<ul class="wl-stack" style:--gap="0.25rem" style:max-height="16rem" style:overflow="hidden auto">
  {#each heroes as { id, name } (id)}
    <li>
      <Toggle
        label={name}
        aria-label={t("scene.party.isInNamed", { name })}
        checked={party.value.includes(id)}
        onchange={(isIn) => choose(id, isIn)}
      />
    </li>
  {/each}
</ul>
