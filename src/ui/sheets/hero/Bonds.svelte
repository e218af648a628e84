<script lang="ts">
  import { BOND_STRESS, type Hero, type Id, MOST_BONDS, partyOf } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import ConfirmButton from "../../controls/ConfirmButton.svelte";
  import Menu from "../../controls/Menu.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Section from "../../controls/Section.svelte";
  import TextField from "../../controls/TextField.svelte";
  import { seat, t } from "../../host/index.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { byName } from "../shared/order.ts";
  import type { HeroView } from "./view.ts";

  let { view, editing }: { view: HeroView; editing: boolean } = $props();

  const { hero, table } = $derived(view);
  const { bonds } = $derived(hero);
  const others = $derived(
    byName(partyOf(table)).filter(({ id }) => id !== hero.id && !bonds.some((bond) => bond.hero === id)),
  );
  const about = $derived(t("growth.bond.hint", { stress: BOND_STRESS }));
  const save = (changed: Hero["bonds"]) => view.save({ bonds: changed });

  /** The friend whose line is about to be written. Left on the menu's button, each space typed would add a bond. */
  let awaited: Id | null = null;

  function add(friend: Id): void {
    awaited = friend;
    void save([...bonds, { hero: friend, text: "", spent: false }]);
  }

  function focusIfAwaited(card: HTMLElement, friend: Id): void {
    if (friend !== awaited) return;
    awaited = null;
    card.querySelector("input")?.focus();
  }
</script>

{#if bonds.length > 0 || view.plays}
  <Section title={t("growth.bond.all")} tip={about}>
    {#snippet aside()}
      {#if view.plays && bonds.length < MOST_BONDS}
        <Menu
          small
          variant="quiet"
          mark="plus"
          label={t("growth.bond.add")}
          refused={others.length === 0 ? t("growth.bond.nobody") : null}
        >
          {#snippet panel(close)}
            {#each others as { id, name } (id)}
              <Button small onclick={() => (close(), add(id))}>
                {name}
              </Button>
            {/each}
          {/snippet}
        </Menu>
      {/if}
    {/snippet}
    {#each bonds as bond, at (at)}
      {const friend = $derived(seat.face(bond.hero))}
      {const name = $derived(friend?.name ?? t("growth.bond.gone"))}
      <div
        class="wl-card wl-stack"
        style:gap="0.3rem"
        role="group"
        aria-label={name}
        {@attach (card) => focusIfAwaited(card, bond.hero)}
      >
        <div class="wl-row">
          <Portrait src={friend?.img ?? ""} {name} size="1.875rem" faded={bond.spent} />
          <span class="wl-name wl-grow">{name}</span>
          {#if editing}
            <ConfirmButton
              small
              label={t("hero.gear.delete")}
              question={t("growth.bond.deleteQuestion", { name })}
              onconfirm={() => save(bonds.toSpliced(at, 1))}
            />
          {:else if view.plays && !bond.text}
            <Button small variant="quiet" onclick={() => save(bonds.toSpliced(at, 1))}>{t("hero.gear.delete")}</Button>
          {:else if bond.spent}
            <Chip>{t("growth.bond.spent")}</Chip>
          {/if}
        </div>
        {#if editing || (view.plays && !bond.text)}
          <TextField
            bare
            label={t("growth.bond.text", { name })}
            placeholder={t("growth.bond.example")}
            value={bond.text}
            onchange={(text) => save(bonds.with(at, { ...bond, text }))}
          />
        {:else}
          <p style:overflow-wrap="anywhere"><i>{bond.text}</i></p>
          {#if view.plays && friend && !bond.spent}
            <div class="wl-row">
              {#each ["advantage", "stress"] as const as boon (boon)}
                <CommandButton small tip={about} command={{ type: "callBond", hero: hero.id, friend: bond.hero, boon }}>
                  {t(`growth.bond.for.${boon}`, { stress: BOND_STRESS })}
                </CommandButton>
              {/each}
            </div>
          {/if}
        {/if}
      </div>
    {:else}
      <p class="wl-small wl-dim">{about}</p>
    {/each}
  </Section>
{/if}
