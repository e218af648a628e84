<script lang="ts">
  import { tick } from "svelte";
  import Button from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { brief } from "../../controls/brief.ts";
  import Portrait from "../../controls/Portrait.svelte";
  import { draft } from "../roll/draft.svelte.ts";
  import Drafting from "../roll/Drafting.svelte";
  import { seat, t } from "../../host/index.ts";
  import { asksNow, type Ask } from "./asks.ts";
  import { askedAtLoad } from "./at-load.ts";
  import Floating from "./Floating.svelte";
  import Prompt from "./Prompt.svelte";
  import { stacking } from "./stacking.svelte.ts";

  let folded = $state(false);
  let picked = $state<string | null>(null);

  const asks = $derived(asksNow());
  const drafter = $derived(draft.plan && seat.creature(draft.plan.hero));
  /** One question at a time. It comes before a draft, since the rules wait for it. */
  const open = $derived(asks.find(({ key }) => key === picked) ?? asks.find(({ role }) => role === "mine"));
  const drafting = $derived(drafter?.kind === "hero" ? drafter : null);
  const others = $derived(asks.filter((ask) => ask !== open));
  const windows = $derived(seat.isGM ? seat.table.flow.waits.filter((wait) => wait.kind === "interrupt") : []);
  const asked = $derived(open?.key);

  $effect(() => {
    if (draft.plan || asked) folded = false;
    else void tick().then(draft.returnFocus);
  });

  const isOld = $derived(askedAtLoad.has(open?.wait.id ?? ""));
  $effect(stacking.watch);
  $effect(() => {
    if (draft.plan || (asked && !isOld)) stacking.raise();
  });

  function textOf({ role, wait, creature }: Ask): string {
    const words = { name: brief(creature.name), what: t(`prompts.what.${wait.kind}`) };
    return role === "told" ? t(`prompts.told.${wait.kind}`, words) : t(`prompts.${role}`, words);
  }
</script>

{#if asks.length > 0 || drafting}
  <Floating
    label={t(open || drafting ? "prompts.yourChoice" : "prompts.waiting")}
    about={(open?.creature ?? drafting)?.id}
    showing={open ? "question" : drafting && "draft"}
    bind:folded
  >
    {#if !seat.gmOnline}<p class="wl-notice wl-small">{t("prompts.noGM")}</p>{/if}
    {#if others.length > 0}
      <ul class="others">
        {#each others as ask (ask.key)}
          <li>
            <Portrait size="1.5rem" src={ask.creature.img} name={ask.creature.name} />
            <span class="wl-grow wl-small">{textOf(ask)}</span>
            {#if ask.role !== "told"}
              <Button
                small
                aria-label={t("prompts.answerFor", { name: ask.creature.name })}
                onclick={() => (picked = ask.key)}
              >
                {t("prompts.answer")}
              </Button>
            {/if}
          </li>
        {/each}
        {#each windows as { id } (id)}
          <li>
            <CommandButton small full command={{ type: "pass", wait: id }}>
              {t("prompts.interrupt.passAll")}
            </CommandButton>
          </li>
        {/each}
      </ul>
    {/if}
    {#if open}
      {#each [open] as ask (ask.key)}<Prompt {ask} />{/each}
    {:else if drafting && draft.plan}
      {#each [{ plan: draft.plan, hero: drafting }] as { plan, hero } (plan)}<Drafting {plan} {hero} />{/each}
    {/if}
  </Floating>
{/if}

<p class="wl-unseen" role="status">{open ? textOf(open) : ""}</p>

<style>
  .others {
    flex: none;
    max-height: 9.5rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.25rem 0.75rem;
    border-bottom: 1px solid var(--wl-line);
  }
</style>
