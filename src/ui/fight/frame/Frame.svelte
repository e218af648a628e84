<script lang="ts">
  import type { Snippet } from "svelte";
  import { type Command, type Creature, refusalOf, type Table } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Portrait from "../../controls/Portrait.svelte";
  import { refusalText, seat } from "../../host/index.ts";

  interface Props {
    creature: Creature;
    title: string;
    /** In place of the creature's name. */
    subtitle?: string;
    img?: string;
    /** It is the GM's to answer. */
    gm?: boolean;
    /** Takes the keyboard's focus. Only what the user has just asked for may do that. */
    focus?: boolean;
    oncancel?: () => void;
    /** The main button's. If it would be refused, a warning says why. */
    command?: Command;
    /** What the command is judged by, if not the table as it stands. */
    table?: Table;
    /** What comes and goes as the user chooses. */
    warnings?: Snippet;
    /** What the main button will do, kept in view above it. */
    outcome?: Snippet;
    buttons: Snippet;
    children: Snippet;
  }

  /** The shape that every prompt shares. */
  let {
    creature,
    title,
    subtitle,
    img,
    gm = false,
    focus = false,
    oncancel,
    command,
    table,
    warnings,
    outcome,
    buttons,
    children,
  }: Props = $props();

  let footer: HTMLElement;
  const refusal = $derived(command && refusalOf(table ?? seat.table, command));

  $effect(() => {
    if (focus) footer.querySelector<HTMLElement>(".wl-primary")?.focus({ preventScroll: true });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !oncancel) return;
    // Foundry would close the sheet too.
    event.stopPropagation();
    oncancel();
  }
</script>

<div class={["frame", gm ? "wl-gm" : "wl-hero"]} role="dialog" aria-label={title} tabindex="-1" {onkeydown}>
  <div class="wl-banner">
    <Portrait size="2.25rem" square={img !== undefined} src={img ?? creature.img} name={creature.name} />
    <div class="wl-grow heading">
      <h2 class="wl-name wl-clamp">{title}</h2>
      <p class="wl-small wl-dim">{subtitle ?? brief(creature.name)}</p>
    </div>
  </div>
  <!-- The panel grows upward, so what appears above the controls moves none of them. -->
  <div class="wl-stack warnings" aria-live="polite">
    {@render warnings?.()}
    {#if refusal}<p class="wl-notice wl-small">{refusalText(refusal)}</p>{/if}
  </div>
  <div class="wl-body">{@render children()}</div>
  <div class="footer wl-stack" bind:this={footer}>
    {#if outcome}<div class="wl-stack outcome" aria-live="polite">{@render outcome()}</div>{/if}
    <div class="buttons">{@render buttons()}</div>
  </div>
</div>

<style>
  .frame {
    display: flex;
    outline-offset: -2px;
    flex-direction: column;
    min-height: 0;
    /* At the largest fonts there may be no room for the choices between the heading and the buttons. */
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  div.wl-banner {
    gap: 0.5rem;
    padding-block: 0.4rem;
  }

  div.wl-body {
    flex: 1 1 auto;
    min-height: 3rem;
    gap: 0.55rem;
    padding-block: 0.55rem;
  }

  .footer {
    flex: none;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--wl-line);
    background: var(--wl-raised);
  }

  .warnings {
    flex: none;
    gap: 0.25rem;

    &:has(:global(*)) {
      padding: 0.5rem 0.75rem 0;
    }
  }

  .outcome {
    gap: 0.25rem;
  }

  .outcome:not(:has(*)) {
    display: none;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  .buttons > :global(.wl-button) {
    min-height: 2rem;
  }

  .buttons > :global(.wl-primary) {
    flex: 1 1 5.5rem;
  }

  /* On the turn bar it is wide and low: the choices in two columns, and the buttons at their right. */
  :global(.wl-docked) .frame {
    display: grid;
    grid-template:
      "banner warnings" auto
      "body warnings" minmax(0, 1fr)
      "body footer" auto / minmax(0, 1fr) 14.5rem;

    .wl-banner {
      grid-area: banner;
      padding-block: 0.2rem;
      border-bottom-width: 1px;
    }

    .heading {
      display: flex;
      align-items: center;
      gap: 0.625rem;

      h2 {
        flex: none;
        max-width: 60%;
      }

      p {
        line-height: 1.2;
      }
    }

    .wl-body {
      display: grid;
      grid-area: body;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-flow: dense;
      align-content: start;
      align-items: start;
      gap: 0.375rem 1rem;
      padding-block: 0.375rem;

      > :global(.wl-aside) {
        grid-area: 1 / 2 / span 3;
      }
    }

    .warnings,
    .footer {
      border-left: 1px solid var(--wl-line);
      background: var(--wl-raised);
      padding-inline: 0.5rem;
    }

    .warnings {
      grid-area: warnings;
      justify-content: end;
      padding-top: 1.5rem;
    }

    .footer {
      grid-area: footer;
      gap: 0.3rem;
      padding-top: 0.3rem;
      border-top: 0;
    }

    .buttons > :global(.wl-button) {
      flex-grow: 1;
    }
  }

  :global(.wl-docked.wl-slim) .frame div.wl-body {
    display: flex;
    align-items: stretch;
  }
</style>
