<script lang="ts">
  import { dequal } from "dequal/lite";
  import { type Hero, isDown, type Rest, type RestMove, suggestMoves } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import { keptDraft } from "../../controls/drafts.ts";
  import Portrait from "../../controls/Portrait.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat, t } from "../../host/index.ts";
  import { moveOptions } from "./moves.ts";
  import { showFate } from "./fate-window.ts";
  import Tracks from "./Tracks.svelte";

  /** `chooses`: this user may choose the hero's moves, and nobody has yet. */
  let { hero, rest, chooses, ondone }: { hero: Hero; rest: Rest; chooses: boolean; ondone: () => void } = $props();

  const { id, name } = $derived(hero);
  const form = keptDraft(() => `rest ${rest.card} ${id}`, { picked: [] as RestMove[] });
  const options = $derived(moveOptions(seat.table, hero, rest.length));
  const offered = (move: RestMove | undefined) => options.find(({ value }) => dequal(value, move))?.value;
  // Someone else may finish a project that was picked here.
  const moves = $derived(
    suggestMoves(hero, rest.length).flatMap((suggested, at) => offered(form.picked[at]) ?? offered(suggested) ?? []),
  );
  const state = $derived(rest.done.includes(id) ? "done" : rest.due.includes(id) ? "due" : "out");
</script>

<li class="wl-card wl-stack" aria-label={name}>
  <div class="wl-row">
    <Portrait size="1.75rem" src={hero.img} {name} ring={seat.colourOf(id)} />
    <span class="wl-name wl-grow">{name}</span>
    {#if chooses}
      <CommandButton
        small
        variant="primary"
        aria-label={t("party.rest.takeFor", { name })}
        command={{ type: "restMoves", hero: id, moves }}
        {ondone}
      >
        {t("party.rest.take")}
      </CommandButton>
    {:else}
      <Chip tone={state === "done" ? "hero" : "plain"}>{t(`party.rest.state.${state}`)}</Chip>
    {/if}
  </div>
  <Tracks {hero} />
  {#if chooses}
    {#if isDown(hero)}
      <p class="wl-notice wl-small">
        {t("party.rest.fallen")}
        <Button small onclick={() => showFate(id)}>{t("party.fate.open")}</Button>
      </p>
    {/if}
    {#each moves as value, at (at)}
      <SelectField
        bare
        label={t("party.rest.move", { name, place: at + 1 })}
        {options}
        {value}
        onchange={(move) => (form.picked = moves.with(at, move))}
      />
    {/each}
  {/if}
</li>
