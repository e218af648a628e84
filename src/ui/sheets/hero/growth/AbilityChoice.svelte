<script lang="ts">
  import { type Calling, type Hero, isGranted, unlearnedOf } from "../../../../rules/index.ts";
  import Section from "../../../controls/Section.svelte";
  import { t } from "../../../host/index.ts";
  import Cards from "./Cards.svelte";
  import { entriesOf, type Shelf } from "./catalog.ts";

  interface Props {
    hero: Hero;
    calling: Calling;
    level: number;
    shelf: Shelf;
    most: number;
    chosen: string[];
    suggested: string[];
    onchange: (chosen: string[]) => unknown;
  }

  let { hero, calling, level, shelf, ...choice }: Props = $props();

  const unlearned = $derived(unlearnedOf(hero, calling, level, shelf.catalog));
  const granted = $derived(unlearned.filter(({ role }) => isGranted(role)));
  const open = $derived(choice.most > 0 ? unlearned.filter(({ role }) => !isGranted(role)) : []);
  const groups = $derived([
    { title: t("growth.ofLevel", { level }), listed: open.filter((each) => each.level === level) },
    { title: t("growth.ofEarlier"), listed: open.filter((each) => each.level < level) },
  ]);
  const entriesFor = (listed: Calling["abilities"]) =>
    entriesOf(
      shelf,
      listed.map(({ uuid }) => uuid),
    );
</script>

{#each groups.filter(({ listed }) => listed.length > 0) as { title, listed } (title)}
  <Section {title}><Cards entries={entriesFor(listed)} {...choice} /></Section>
{/each}
{#if granted.length > 0}
  <Section title={t("growth.granted")}><Cards entries={entriesFor(granted)} /></Section>
{/if}
