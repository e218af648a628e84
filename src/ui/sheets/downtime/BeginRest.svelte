<script lang="ts">
  import {
    type Hero,
    heroesInPlay,
    type Id,
    idsOf,
    REST_LENGTHS,
    type RestLength,
    TUNING,
  } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Choices from "../../controls/Choices.svelte";
  import { discardDraft, keptDraft } from "../../controls/drafts.ts";
  import Segmented from "../../controls/Segmented.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { wordName } from "../../widgets/words.ts";
  import { seat, t } from "../../host/index.ts";

  /** `heroes` are those for whom this user may begin a rest. */
  let { heroes, first, close }: { heroes: Hero[]; first: Id | null; close: () => void } = $props();

  const KEY = "rest";
  const form = keptDraft(() => KEY, { length: "short" as RestLength, picked: null as Id[] | null });
  const { length } = $derived(form);
  const wanted = $derived(form.picked ?? [first, ...(seat.isGM ? idsOf(heroesInPlay(seat.table)) : [])]);
  const resting = $derived(idsOf(heroes).filter((id) => heroes.length === 1 || wanted.includes(id)));
  const currency = $derived(wordName("gauge", seat.table.settings.currency === "tension" ? "tension" : "fear"));
</script>

<Segmented
  label={t("party.rest.length")}
  options={REST_LENGTHS.map((value) => ({ value, label: t(`heading.${value}Rest`) }))}
  value={length}
  onchange={(value) => (form.length = value)}
/>
<p>{t(`party.rest.${length}Moves`)} {t(`party.rest.${length}Price`, { die: TUNING.restDie, currency })}</p>
{#if heroes.length > 1}
  <Choices
    label={t("party.rest.who")}
    options={heroes.map(({ id, name }) => ({ value: id, label: name }))}
    value={resting}
    onchange={(picked) => (form.picked = picked)}
  />
{/if}
<p class="wl-small wl-dim">{t("party.rest.others")}</p>
<div class="wl-row" style:justify-content="end">
  <Button onclick={() => (discardDraft(KEY), close())}>{t("kit.cancel")}</Button>
  <CommandButton
    variant="primary"
    command={{ type: "rest", length, heroes: resting.map((hero) => ({ hero })), ask: true }}
    ondone={() => discardDraft(KEY)}
  >
    {t(`party.rest.${length}Go`)}
  </CommandButton>
</div>
