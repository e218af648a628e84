<script lang="ts" module>
  import type { Hero } from "../../../../rules/index.ts";
  import type { Shelf } from "./catalog.ts";

  export interface GuideProps {
    hero: Hero;
    shelf: Shelf;
    busy: boolean;
    /** Nothing is saved before this. */
    onfinish: (after: Hero) => unknown;
    onclose: () => void;
  }
</script>

<script lang="ts" generics="Step extends string">
  import type { Snippet } from "svelte";
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../host/index.ts";
  import { discardDraft, draftOf, type GuideName, keepDraft } from "./draft.ts";
  import Preview from "./Preview.svelte";

  interface Props extends Omit<GuideProps, "shelf"> {
    guide: GuideName;
    /** The hero as the choices so far would leave them. */
    after: Hero;
    title: string;
    steps: readonly Step[];
    /** What is still to be chosen in a step, or null. */
    missing: (step: Step) => string | null;
    /** The last button's words. */
    finish: string;
    children: Snippet<[Step]>;
  }

  let { hero, after, guide, title, steps, missing, finish, busy, onfinish, onclose, children }: Props = $props();

  const firstOpen = $derived(steps.findIndex((step) => missing(step)));
  const furthest = $derived(firstOpen < 0 ? steps.length - 1 : firstOpen);
  const left = $derived(steps.findIndex((step) => step === draftOf(hero, guide)?.step));
  const at = $derived(Math.max(0, Math.min(left, furthest)));
  const step = $derived(steps[at]);
  const isLast = $derived(at === steps.length - 1);

  const goTo = (index: number): void => keepDraft(hero, guide, { step: steps[index] });
</script>

{#if step}
  <header class="wl-banner">
    <h2 class="wl-title wl-grow">{title}</h2>
    <nav class="wl-row" aria-label={t("growth.steps")} style:gap="0.125rem">
      {#each steps as each, index (each)}
        <Button
          small
          variant={index === at ? "plain" : "quiet"}
          mark={index < at ? "check" : undefined}
          aria-current={index === at ? "step" : undefined}
          refused={index > furthest ? missing(steps[furthest] ?? each) : null}
          onclick={() => goTo(index)}
        >
          {t(`growth.step.${each}.name`)}
        </Button>
      {/each}
    </nav>
  </header>
  <div class="panes">
    {#key `${hero.level} ${step}`}
      <div class="wl-body" data-next="any" data-rest>
        <div aria-live="polite">
          <h3 class="wl-name">{t(`growth.step.${step}.title`)}</h3>
          <p class="wl-dim">{t(`growth.step.${step}.hint`)}</p>
        </div>
        {@render children(step)}
      </div>
    {/key}
    <Preview before={hero} {after} />
  </div>
  <footer class="wl-row">
    <Button variant="quiet" tip={t("growth.laterHint")} onclick={onclose}>{t("growth.later")}</Button>
    {#if draftOf(hero, guide)}
      <Button variant="quiet" onclick={() => discardDraft(hero, guide)}>{t("growth.startOver")}</Button>
    {/if}
    <span class="wl-grow wl-dim">{missing(step)}</span>
    {#if at > 0}<Button onclick={() => goTo(at - 1)}>{t("growth.back")}</Button>{/if}
    <!-- A new button for each step, so that the keyboard's focus goes to the first of its choices. -->
    {#key `${hero.level} ${step}`}
      <Button
        variant="primary"
        refused={missing(step)}
        aria-busy={busy || undefined}
        onclick={() => (isLast ? onfinish(after) : goTo(at + 1))}
      >
        {isLast ? finish : t("growth.next")}
      </Button>
    {/key}
  </footer>
{/if}

<style>
  header {
    flex-wrap: wrap;
  }

  h2.wl-grow {
    flex-basis: 12rem;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  footer {
    flex: none;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--wl-line);
    background: var(--wl-raised);
  }

  footer span {
    text-align: end;
  }
</style>
