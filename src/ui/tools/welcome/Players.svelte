<script lang="ts">
  import type { Snippet } from "svelte";
  import Section from "../../controls/Section.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import { t } from "../../host/index.ts";
  import { handOut, heroes, players } from "./party.ts";

  /** Who plays whom. The children go beside its heading. */
  let { children }: { children?: Snippet } = $props();

  const options = $derived([
    { value: null, label: t("welcome.noHero") },
    ...heroes().map(({ id, name }) => ({ value: id, label: name })),
  ]);
</script>

{#if options.length > 1 || children}
  <Section title={t("welcome.party")} aside={children}>
    {#if options.length > 1}
      <div class="wl-fields" style:--field="9.5rem">
        {#each players() as { id, name, hero } (id)}
          <SelectField label={name} {options} value={hero} onchange={(chosen) => handOut(id, chosen)} />
        {:else}
          <p class="wl-dim wl-wide">{t("welcome.noPlayers")}</p>
        {/each}
      </div>
    {/if}
  </Section>
{/if}
