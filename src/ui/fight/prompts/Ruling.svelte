<script lang="ts">
  import { dualityDiceOf, type Hero, type WaitOf } from "../../../rules/index.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Die from "../../widgets/Die.svelte";
  import NumberField from "../../controls/NumberField.svelte";
  import Section from "../../controls/Section.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { DIFFICULTIES } from "../roll/difficulties.ts";
  import { labelText, seat, t } from "../../host/index.ts";
  import Frame from "../frame/Frame.svelte";

  let { wait, hero }: { wait: WaitOf<"ruling">; hero: Hero } = $props();
</script>

<Frame gm creature={hero} title={labelText(wait.name)}>
  <div class="wl-row">
    <Die sides={dualityDiceOf(hero)[0]} face={wait.hope} tone="hope" size="2.25rem" />
    <Die sides={dualityDiceOf(hero)[1]} face={wait.fear} tone="fear" size="2.25rem" />
    <span class="wl-value total">{t("prompts.ruling.total", { total: wait.total })}</span>
  </div>
  <Section title={t("prompts.ruling.ask")} tip={wordTip("stat", "difficulty")}>
    <div class="choices">
      {#each DIFFICULTIES as { name, difficulty } (name)}
        <CommandButton small command={{ type: "rule", wait: wait.id, difficulty }}>
          {t(`roll.difficulty.${name}`, { difficulty })}
        </CommandButton>
      {/each}
      <NumberField
        bare
        label={wordName("stat", "difficulty")}
        placeholder={t("prompts.ruling.other")}
        value={null}
        min={1}
        onclear={() => {}}
        onchange={(difficulty) => seat.send({ type: "rule", wait: wait.id, difficulty })}
      />
    </div>
  </Section>

  {#snippet buttons()}
    <span class="wl-grow wl-small wl-dim say">{t("prompts.ruling.outright")}</span>
    <CommandButton command={{ type: "rule", wait: wait.id, success: false }}>{t("prompts.ruling.fails")}</CommandButton>
    <CommandButton command={{ type: "rule", wait: wait.id, success: true }}>
      {t("prompts.ruling.succeeds")}
    </CommandButton>
  {/snippet}
</Frame>

<style>
  .total {
    margin-left: 0.25rem;
    font-size: var(--wl-large);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: 0.25rem;
  }

  .choices > :global(.wl-button.wl-small) {
    min-height: var(--wl-control);
  }

  .say {
    align-self: center;
  }
</style>
