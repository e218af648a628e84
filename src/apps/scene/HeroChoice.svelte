<script lang="ts">
  import type { Id } from "../../rules/table/creatures.ts";
  import { allOf, heroOf } from "../../rules/table/lookup.ts";
  import Choices from "../kit/Choices.svelte";
  import { seat, t } from "../shell/index.ts";

  /** S1 */
  let { value, onchange }: { value: Id[]; onchange: (heroes: Id[]) => unknown } = $props();

  const heroes = $derived(allOf(seat.table, [...new Set([...seat.myHeroes, ...value])], heroOf));
</script>

{#if heroes.length > 0}
  <Choices
    label={t("scene.whoIsIn")}
    {value}
    options={heroes.map(({ id, name }) => ({ value: id, label: name }))}
    {onchange}
  />
{:else}
  <p class="wl-notice">{t("scene.noHeroes")}</p>
{/if}
