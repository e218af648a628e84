<script lang="ts">
  import { untrack } from "svelte";
  import { circumstancesFor, type Hero, type Trait } from "../../../rules/index.ts";
  import Toggle from "../../controls/Toggle.svelte";
  import { t } from "../../host/index.ts";
  import { type Help, toggled } from "./help.ts";

  interface Props {
    hero: Hero;
    /** A Power Roll has none. */
    trait: Trait | null;
    reaction: boolean;
    help: Help;
  }

  /** The circumstances that could fit a roll, to tick (V4). */
  let { hero, trait, reaction, help = $bindable() }: Props = $props();

  const cases = $derived(circumstancesFor(hero, trait, reaction));

  function claim(claims: string[]): void {
    help = { ...help, claims };
  }

  // Another trait brings other cases. Those that are new start as they are presumed, and those that are gone are dropped.
  let known: string[] = [];
  $effect.pre(() => {
    const [before, now] = [known, cases];
    known = now.map(({ id }) => id);
    untrack(() => {
      const isOn = ({ change, id }: (typeof now)[number]): boolean =>
        help.claims.includes(id) || (change.presumed && !before.includes(id));
      const claims = now.filter(isOn).map(({ id }) => id);
      if (claims.toSorted().join() !== help.claims.toSorted().join()) claim(claims);
    });
  });
</script>

{#if cases.length > 0}
  <div class="wl-stack wl-small" style:gap="0" role="group" aria-label={t("roll.claims.label")}>
    {#each cases as { change, id } (id)}
      <Toggle
        label={t(`roll.claims.${change.edge}`, { text: change.text || t("roll.claims.kept") })}
        tip={t("roll.claims.hint")}
        checked={help.claims.includes(id)}
        onchange={() => claim(toggled(help.claims, id))}
      />
    {/each}
  </div>
{/if}
