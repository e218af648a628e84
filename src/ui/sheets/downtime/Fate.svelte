<script lang="ts">
  import {
    type Command,
    heroOf,
    type Id,
    isDown,
    NAME_LIMIT,
    poolMaxOf,
    trackOf,
    TUNING,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import ConfirmButton from "../../controls/ConfirmButton.svelte";
  import { onEnter } from "../../controls/enter.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";

  /** A Fallen hero's three choices (B8). Nothing waits for them. */
  let { hero: id, close }: { hero: Id; close: () => void } = $props();

  let scar = $state("");
  let takeScar = $state<CommandButton>();

  const hero = $derived(heroOf(seat.tableWith(id), id));
  const isFighting = $derived(seat.table.fight?.members.includes(id));
  const isOpen = $derived(!!hero && isDown(hero) && !hero.fate);
  const command: Command = $derived({ type: "chooseFate", hero: id, fate: "scar", scar });

  $effect(() => {
    if (!isOpen) close();
  });
</script>

{#if hero}
  {const words = $derived({
    name: hero.name,
    slots: Math.max(1, poolMaxOf(hero, "hope") - 1),
    hp: Math.ceil(trackOf(hero, "hp").max / 2),
    work: TUNING.scarProject,
    hope: TUNING.blazeHope,
  })}
  <div class="wl-body" style:gap="0.5rem" style:max-height="calc(100vh - 8rem)">
    <p>{t(isFighting ? "party.fate.inFight" : "party.fate.outside", words)}</p>
    <section class="wl-card wl-stack" style:--gap="0.3rem" aria-label={t("cause.scar")}>
      <h3 class="wl-name">{t("cause.scar")}</h3>
      <p class="wl-small">{t("party.fate.scar.text", words)}</p>
      <div class="wl-row" style:flex-wrap="nowrap">
        <input
          type="text"
          class="wl-grow"
          maxlength={NAME_LIMIT}
          aria-label={t("party.fate.scar.name")}
          placeholder={t("party.fate.scar.name")}
          bind:value={scar}
          onkeydown={onEnter(() => scar.trim() && takeScar?.press())}
        />
        <CommandButton bind:this={takeScar} variant="primary" {command}>{t("party.fate.scar.go")}</CommandButton>
      </div>
    </section>
    {#each ["gamble", "blaze"] as const as fate (fate)}
      <section class="wl-card wl-stack" style:--gap="0.3rem" aria-label={t(`cause.${fate}`)}>
        <h3 class="wl-name">{t(`cause.${fate}`)}</h3>
        <p class="wl-small">{t(`party.fate.${fate}.${fate === "blaze" && !isFighting ? "outside" : "text"}`, words)}</p>
        <div class="wl-row" style:justify-content="end">
          <ConfirmButton
            variant="plain"
            label={t(`party.fate.${fate}.go`)}
            question={t(`party.fate.${fate}.question`, words)}
            onconfirm={() => seat.send({ type: "chooseFate", hero: id, fate })}
          />
        </div>
      </section>
    {/each}
    <div class="wl-row" style:justify-content="end"><Button onclick={close}>{t("party.fate.wait")}</Button></div>
  </div>
{/if}
