<script lang="ts">
  import type { Mark } from "../../../importer/index.ts";
  import type { Ability } from "../../../rules/index.ts";
  import { tip } from "../../controls/tip.ts";
  import { t } from "../../host/index.ts";

  let { marks, ability, onopen }: { marks: Mark[]; ability: Ability; onopen: (mark: Mark) => void } = $props();

  function meaningOf({ role, effect = 0 }: Mark): string {
    const kind = ability.effects[effect]?.kind;
    return role === "effect" && kind
      ? t("editor.effectNumber", { number: effect + 1, name: t(`editor.effect.${kind}.name`) })
      : t(`import.mark.${role}`);
  }

  function onkeydown(event: KeyboardEvent, mark: Mark): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    // Space would also pause the game.
    event.preventDefault();
    event.stopPropagation();
    onopen(mark);
  }
</script>

<!-- Spans, since a button cannot break across lines. -->
<p class="written">
  {#each marks as mark, at (at)}
    {#if mark.role === "plain"}{mark.text}{:else if mark.role === "colour"}<i
        class="wl-dim"
        {@attach tip(meaningOf(mark))}
      >
        {mark.text}
      </i>{:else}<span
        class={mark.role}
        role="button"
        tabindex="0"
        aria-label={t("import.mark.label", { words: mark.text.trim(), meaning: meaningOf(mark) })}
        {@attach tip(meaningOf(mark))}
        onclick={() => onopen(mark)}
        onkeydown={(event) => onkeydown(event, mark)}
      >
        {mark.text}{#if mark.effect !== undefined}<sup>{mark.effect + 1}</sup>{/if}
      </span>{/if}
  {/each}
</p>

<style>
  .written {
    white-space: pre-line;
  }

  span {
    border-radius: 0.15rem;
    text-decoration: underline dotted var(--wl-dim);
    text-underline-offset: 0.2em;
    cursor: pointer;
  }

  .effect {
    background: var(--wl-hero-wash);
    text-decoration: underline solid var(--wl-hero);
  }

  .left {
    background: var(--wl-warning-wash);
    text-decoration: underline wavy var(--wl-warning);
  }

  sup {
    font-weight: 700;
    line-height: 0;
  }
</style>
