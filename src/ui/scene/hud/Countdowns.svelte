<script lang="ts">
  import type { Countdown } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";
  import Line from "./Line.svelte";
  import Menu from "../../controls/Menu.svelte";
  import { lastChange, paragraphs } from "./why.ts";

  const countdowns = $derived(seat.table.world.countdowns.filter(({ project }) => !project));
</script>

{#snippet form(ondone: () => void, countdown?: Countdown)}
  {#await import("../windows/CountdownForm.svelte") then { default: Form }}<Form {countdown} {ondone} />{/await}
{/snippet}

{#if countdowns.length > 0 || seat.isGM}
  <div role="group" aria-label={t("scene.countdowns")}>
    <div class="wl-hud-line">
      <span class="wl-label wl-grow">{t("scene.countdowns")}</span>
      {#if seat.isGM}
        <Menu small variant="quiet" mark="plus" label={t("hud.newCountdown")} aria-label={t("hud.newCountdown")}>
          {t("hud.new")}
          {#snippet panel(close)}
            {@render form(close)}
          {/snippet}
        </Menu>
      {/if}
    </div>
    <ul>
      {#each countdowns as countdown (countdown.id)}
        {const { id, kind, left, size, hidden, selected } = $derived(countdown)}
        {const name = $derived(countdown.name || wordName("gauge", "countdown"))}
        {const why = $derived(lastChange("countdown", left, undefined, countdown.name))}
        <li class="wl-hud-line {kind}" aria-label={name}>
          <Line
            label={name}
            tip={{
              title: name,
              text: paragraphs(`${wordTip("gauge", "countdown").text} ${t(`hud.kind.${kind}`)}`, why),
            }}
          >
            <span class="wl-grow name">
              {name}
              {#if hidden}<span class="wl-label">{t("card.secret")}</span>{/if}
              {#if !selected && seat.isGM}<span class="wl-label">{t("hud.unselected")}</span>{/if}
            </span>
            {#if size <= 8}
              <span class="tokens">
                <TokenPool shape="countdown" label={name} value={left} max={size} size="0.65rem" />
              </span>
            {:else}
              <span class="bar" role="img" aria-label="{name}: {t('kit.outOf', { value: left, max: size })}">
                <span style:width="{(100 * left) / size}%"></span>
              </span>
            {/if}
            <span class="wl-value" aria-hidden="true">{left}</span>
            {#snippet panel(close)}
              {@render form(close, countdown)}
            {/snippet}
          </Line>
          {#if seat.isGM}
            <Button
              small
              data-repeats
              mark="minus"
              aria-label={t("hud.tick", { name })}
              tip={t("hud.tick", { name })}
              onclick={() => seat.send({ type: "tickCountdown", countdown: id, by: 1 })}
            />
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    --wl-countdown: var(--wl-armor);
    padding-block: 1px;

    :global(> .wl-button.wl-small) {
      flex: none;
      width: 1.5rem;
      padding: 0;
    }
  }

  .progress,
  .setbacks {
    --wl-countdown: var(--wl-hero);
  }

  .consequence {
    --wl-countdown: var(--wl-gm);
  }

  .name {
    line-height: 1.15;
    overflow-wrap: anywhere;

    .wl-label {
      font-size: 0.625rem;
      white-space: nowrap;
    }
  }

  .tokens {
    display: flex;
    flex: none;
  }

  .bar {
    display: flex;
    flex: 0 0 4rem;
    height: 0.55rem;
    border: 1px solid var(--wl-edge);
    border-radius: 2px;

    span {
      background: var(--wl-countdown);
      transition: width 0.3s;
    }
  }
</style>
