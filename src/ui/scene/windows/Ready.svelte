<script lang="ts">
  import { READY_SCENES, type ReadyScene } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import { t } from "../../host/index.ts";
  import { viewedMap } from "./maps.ts";
  import { READY_DRAG } from "./ready-drag.ts";
  import { readyPlan } from "./ready.ts";

  interface Props {
    onbegin: (id: ReadyScene) => void;
    /** Prepares it on the map in view, as a drag does. */
    onplace: (id: ReadyScene) => void;
  }

  let { onbegin, onplace }: Props = $props();

  const hasMap = viewedMap() !== null;
</script>

<div class="wl-body">
  <p class="wl-small wl-dim">{t(hasMap ? "ready.hint" : "ready.hintNoMap")}</p>
  <ul>
    {#each READY_SCENES as id (id)}
      {const plan = $derived(readyPlan(id, null))}
      <li
        class="wl-card wl-stack"
        aria-label={plan.name}
        draggable="true"
        ondragstart={({ dataTransfer }) =>
          dataTransfer?.setData("text/plain", JSON.stringify({ type: READY_DRAG, id }))}
      >
        <div>
          <span class="wl-label">{t(`ready.${id}.sort`)}</span>
          <h3 class="wl-name">{plan.name}</h3>
        </div>
        <p class="wl-small">{t(`ready.${id}.pitch`)}</p>
        <div class="wl-row" style:gap="0.2rem">
          {#each plan.countdowns as { name, start, kind }, at (at)}
            <Chip tone={kind === "consequence" ? "gm" : "hero"}>{name} {start}</Chip>
          {/each}
        </div>
        <div class="wl-row buttons">
          {#if hasMap}<Button small variant="quiet" onclick={() => onplace(id)}>{t("ready.place")}</Button>{/if}
          <Button small onclick={() => onbegin(id)}>{t("ready.begin")}</Button>
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  .wl-body {
    flex: auto;
    gap: 0.5rem;
    max-height: calc(100vh - 8rem);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: 0.5rem;
  }

  li {
    --gap: 0.3rem;
    cursor: grab;
  }

  .wl-label {
    color: var(--wl-accent);
  }

  .buttons {
    justify-content: end;
    margin-top: auto;
  }
</style>
