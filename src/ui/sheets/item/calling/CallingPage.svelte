<script lang="ts">
  import { type Calling, CALLING_ROLES, tierOf, TOP_LEVEL, TRAITS } from "../../../../rules/index.ts";
  import Chip from "../../../controls/Chip.svelte";
  import { targetOf } from "../../../controls/focus.ts";
  import { optimistic } from "../../../controls/optimistic.svelte.ts";
  import RichText from "../../../controls/RichText.svelte";
  import SearchMenu from "../../../controls/SearchMenu.svelte";
  import Section from "../../../controls/Section.svelte";
  import SelectField from "../../../controls/SelectField.svelte";
  import TextField from "../../../controls/TextField.svelte";
  import { listText, t } from "../../../host/index.ts";
  import { signed, wordName } from "../../../widgets/words.ts";
  import { entriesAt, type Entry, referencesOf } from "../../hero/growth/catalog.ts";
  import TraitChoice from "../../hero/growth/TraitChoice.svelte";
  import { lineOf } from "../../hero/lines.ts";
  import { droppedUuid } from "../../editor/dropped.ts";
  import { libraryFor } from "../../shared/library.ts";
  import type { ItemView } from "../view.ts";
  import { levelsShortOfPicks } from "./gaps.ts";
  import Listed from "./Listed.svelte";
  import { fitsCalling, withListed } from "./lists.ts";

  let { item, calling: stored, editing }: { item: ItemView; calling: Calling; editing: boolean } = $props();

  const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);
  const LEVELS = upTo(TOP_LEVEL).map((level) => ({ value: level, label: t("hero.level", { level }) }));
  const TIERS = upTo(tierOf({ level: TOP_LEVEL })).map((tier) => ({ value: tier, label: t("hero.tier", { tier }) }));
  const ROLES = CALLING_ROLES.map((value) => ({ value, label: t(`growth.role.${value}`) }));

  // Each edit writes a whole list, so a quick second one must build on the first.
  const edited = optimistic(
    () => stored,
    ({ summary, answer, traits, abilities, gear }) =>
      item.save({ system: { summary, answer, traits, abilities, gear } }),
  );
  const calling = $derived(edited.value);
  const { abilities, gear } = $derived(calling);
  const edit = (change: Partial<Calling>): unknown => edited.set({ ...calling, ...change });

  let entries = $state.raw<Entry[] | null>(null);
  $effect(() => {
    let isCurrent = true;
    void entriesAt(referencesOf(calling)).then((found) => isCurrent && (entries = found));
    return () => (isCurrent = false);
  });
  const entryAt = (uuid: string) => entries?.find((entry) => entry.uuid === uuid);
  // A hero cannot pick what is not found.
  const short = $derived(levelsShortOfPicks(abilities.filter(({ uuid }) => entryAt(uuid))));
  const isArmed = $derived(gear.some(({ uuid, tier }) => tier === 1 && entryAt(uuid)?.item.kind === "weapon"));

  async function add(uuid: string): Promise<void> {
    const change = await withListed(calling, uuid, abilities.at(-1)?.level ?? 1);
    if (change) edit(change);
  }

  function ondrop(event: DragEvent): void {
    if (!editing || targetOf(event).closest("prose-mirror")) return;
    event.preventDefault();
    event.stopPropagation();
    void add(droppedUuid(event));
  }

  const choices = async () => (await libraryFor("hero", lineOf)).filter(({ original }) => fitsCalling(original.type));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="wl-body"
  role="group"
  aria-label={item.name}
  tabindex="0"
  style:flex="auto"
  style:max-height={editing ? null : "70vh"}
  ondragover={(event) => editing && event.preventDefault()}
  {ondrop}
>
  {#if editing}
    {#if item.uuid.includes("Actor.")}<p class="wl-notice wl-small">{t("growth.sheet.held")}</p>{/if}
    <div class="wl-fields" style:--field="17rem">
      <TextField label={t("growth.sheet.summary")} value={calling.summary} onchange={(summary) => edit({ summary })} />
      <TextField label={t("growth.sheet.answer")} value={calling.answer} onchange={(answer) => edit({ answer })} />
    </div>
    <Section title={t("growth.sheet.traits")}>
      <TraitChoice traits={calling.traits} onchange={(traits) => edit({ traits })} />
    </Section>
    <div class="wl-row" style:--popover="22.5rem">
      <SearchMenu
        mark="plus"
        label={t("growth.sheet.add")}
        load={choices}
        onpick={({ original }) => add(original.uuid)}
      />
      <span class="wl-small wl-dim">{t("growth.sheet.drop")}</span>
    </div>
  {:else}
    <p><i>{calling.summary}</i> <b>{calling.answer}</b></p>
    <RichText uuid={item.uuid} field="system.description" html={item.fields.description} />
    <div class="wl-row" role="group" aria-label={t("growth.sheet.traits")}>
      {#each TRAITS as trait (trait)}<Chip>{wordName("trait", trait)} {signed(calling.traits[trait])}</Chip>{/each}
    </div>
  {/if}

  {#if entries}
    <Section title={t("growth.sheet.abilities")}>
      {#if editing && short.length > 0}
        <p class="wl-notice wl-small">
          {t("growth.sheet.fewPicks", { count: short.length, levels: listText(short.map(String)) })}
        </p>
      {/if}
      <ul class="wl-stack" style:gap="0.25rem">
        {#each [...abilities.entries()].sort(([, a], [, b]) => a.level - b.level) as [at, listed] (`${at} ${listed.uuid}`)}
          {const change = (to: Partial<typeof listed>) => edit({ abilities: abilities.with(at, { ...listed, ...to }) })}
          <Listed
            entry={entryAt(listed.uuid)}
            onremove={editing ? () => edit({ abilities: abilities.toSpliced(at, 1) }) : undefined}
          >
            {#snippet children(name)}
              {#if editing}
                <SelectField
                  bare
                  label={t("growth.sheet.roleOf", { name })}
                  options={ROLES}
                  value={listed.role}
                  onchange={(role) => change({ role })}
                />
                <SelectField
                  bare
                  label={t("growth.sheet.levelOf", { name })}
                  options={LEVELS}
                  value={listed.level}
                  onchange={(level) => change({ level })}
                />
              {:else}
                {#if listed.role !== "choice"}<Chip tone="accent">{t(`growth.role.${listed.role}`)}</Chip>{/if}
                <Chip>{t("hero.level", { level: listed.level })}</Chip>
              {/if}
            {/snippet}
          </Listed>
        {:else}
          <li class="wl-dim">{t("growth.sheet.none")}</li>
        {/each}
      </ul>
    </Section>
    <Section title={t("growth.sheet.gear")}>
      {#if editing && !isArmed}<p class="wl-notice wl-small">{t("growth.sheet.noWeapon")}</p>{/if}
      <ul class="wl-stack" style:gap="0.25rem">
        {#each [...gear.entries()].sort(([, a], [, b]) => a.tier - b.tier) as [at, listed] (`${at} ${listed.uuid}`)}
          <Listed
            entry={entryAt(listed.uuid)}
            onremove={editing ? () => edit({ gear: gear.toSpliced(at, 1) }) : undefined}
          >
            {#snippet children(name)}
              {#if editing}
                <SelectField
                  bare
                  label={t("growth.sheet.tierOf", { name })}
                  options={TIERS}
                  value={listed.tier}
                  onchange={(tier) => edit({ gear: gear.with(at, { ...listed, tier }) })}
                />
              {:else}
                <Chip>{t("hero.tier", { tier: listed.tier })}</Chip>
              {/if}
            {/snippet}
          </Listed>
        {:else}
          <li class="wl-dim">{t("growth.sheet.none")}</li>
        {/each}
      </ul>
    </Section>
  {/if}
  {#if editing}
    <Section title={t("item.tab.description")}>
      <RichText uuid={item.uuid} field="system.description" html={item.fields.description} editable />
    </Section>
  {/if}
</div>
