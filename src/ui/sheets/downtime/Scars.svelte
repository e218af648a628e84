<script lang="ts">
  import { type Hero, projectsOf, TUNING } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Section from "../../controls/Section.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";

  /** `plays`: the user acts for this hero. With `onchange`, a scar can be struck out by hand. */
  let { hero, plays, onchange }: { hero: Hero; plays: boolean; onchange?: (scars: string[]) => unknown } = $props();

  /** Of several scars with one name, each has a project of its own. */
  function healingOf(scar: string, at: number) {
    const alike = projectsOf(seat.table).filter(
      ({ project }) => project?.heals?.hero === hero.id && project.heals.scar === scar,
    );
    return alike[hero.scars.slice(0, at).filter((other) => other === scar).length];
  }
</script>

{#if hero.scars.length > 0}
  <Section title={t("party.scar.all")} tip={t("party.scar.hint")}>
    <ul class="wl-stack" style:--gap="0.25rem">
      {#each hero.scars as scar, at (at)}
        {const name = $derived(scar || t("cause.scar"))}
        {const healing = $derived(healingOf(scar, at))}
        <li class="wl-row" aria-label={name}>
          <span class="wl-grow" style:overflow-wrap="anywhere">{name}</span>
          {#if onchange}
            <Button small variant="danger" onclick={() => onchange(hero.scars.toSpliced(at, 1))}>
              {t("hero.gear.delete")}
            </Button>
          {:else if healing}
            <span class="wl-small wl-dim">{t("party.scar.healing", { count: healing.left })}</span>
          {:else if plays}
            {const project = $derived(
              t("party.scar.project", { hero: hero.name.slice(0, 60), name: name.slice(0, 100) }),
            )}
            <CommandButton
              small
              tip={t("party.scar.healHint", { count: TUNING.scarProject })}
              command={{ type: "beginProject", hero: hero.id, name: project, scar }}
            >
              {t("party.scar.heal")}
            </CommandButton>
          {/if}
        </li>
      {/each}
    </ul>
  </Section>
{/if}
