<script lang="ts">
  import { type Creature, isDown, sideOf, trackOf, TUNING } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Chip from "../../controls/Chip.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { tip } from "../../controls/tip.ts";
  import Token from "../../controls/Token.svelte";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import { badgesOf, hasActed, isActing } from "./badges.ts";
  import { poolText } from "./foe-words.ts";
  import Details from "./Details.svelte";
  import Face from "./Face.svelte";
  import { highlight } from "./highlight.ts";
  import Menu from "../../controls/Menu.svelte";
  import { nameOf } from "./names.ts";
  import { now } from "./now.svelte.ts";
  import { interruptionsOf, offerText } from "./offers.ts";

  let { creature }: { creature: Creature } = $props();

  const { table } = $derived(seat);
  const { id } = $derived(creature);
  const name = $derived(nameOf(creature));
  const offer = $derived(now.offers.find((one) => one.creature.id === id && one.key === "activate"));
  const spent = $derived(table.flow.move?.spent.filter(({ adversary }) => adversary === id) ?? []);
  const showsNumbers = $derived(sideOf(creature) === "heroes" || seat.owns(id) || seat.actor(id)?.revealed);
  const hp = $derived(creature.kind !== "environment" && showsNumbers ? trackOf(creature, "hp") : null);
  const [pool] = $derived(
    seat.isGM && now.status.phase === "turn" && creature.kind !== "hero" ? interruptionsOf(table, creature) : [],
  );
</script>

<li class={{ acting: isActing(table, creature) }} aria-label={name}>
  <Face {creature} faded={isDown(creature) || hasActed(table, creature)} />
  <div class="wl-grow">
    <div class="line" {@attach highlight(id)}>
      <Menu variant="bare" class="wl-name wl-clip wl-link" label={name} tip={brief(name) === name ? null : name}>
        {#snippet panel(close)}<Details {creature} {close} />{/snippet}
      </Menu>
      {#if spent.length > 0}
        <TokenPool
          shape="action"
          size="1rem"
          label={t("fight.spent")}
          tip={t("fight.spentHint")}
          value={spent.length}
          colours={spent.map(({ hero }) => seat.colourOf(hero))}
        />
      {/if}
    </div>
    <div class="wl-row wl-small facts">
      {#if hp}
        <span class="wl-value" {@attach tip(t("fight.hpHint", { ...hp, left: hp.max - hp.marked }))}>
          <Token shape="hp" size="1em" /><span class="wl-unseen">{t("fight.hpLeft")}</span>
          {Math.max(0, hp.max - hp.marked)}<span class="wl-dim">/{hp.max}</span>
        </span>
      {/if}
      {#if creature.kind === "hero"}
        {#each table.fight ? (["stamina", "momentum"] as const) : [] as gauge (gauge)}
          <span class="wl-value" {@attach tip(wordTip("gauge", gauge))}>
            <Token shape={gauge} size="1em" /><span class="wl-unseen">{wordName("gauge", gauge)}</span>
            {creature[gauge].value}
          </span>
        {/each}
      {:else if creature.kind === "environment"}
        <span class="wl-dim">{t("fight.add.environment")}</span>
      {/if}
      {#each badgesOf(table, creature) as badge, index (index)}
        <Chip tone={badge.tone} tip={badge.tip}>{badge.text}</Chip>
      {/each}
    </div>
  </div>
  {#if offer}
    <CommandButton small aria-label={offerText(offer)} command={offer.command}>
      {t("fight.offer.activate.short")}
    </CommandButton>
  {:else if pool}
    <CommandButton
      small
      variant="quiet"
      aria-label={t("fight.interruption.named", { name })}
      tip={t("fight.interruption.hint", { pool: poolText(table, pool), count: TUNING.interruptionTension })}
      command={{ type: "activate", adversary: id, pool }}
    >
      <Token shape="tension" />{t("fight.offer.activate.short")}
    </CommandButton>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.375rem;
    border-radius: var(--wl-radius);
    transition: background 0.3s;
  }

  .acting {
    background: var(--wl-wash);
    box-shadow: inset 3px 0 var(--wl-accent);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  .facts {
    gap: 0.125rem 0.375rem;
  }
</style>
