<script lang="ts">
  import type { Id } from "../../rules/table/creatures.ts";
  import { scenePlan, type ScenePlan } from "../../rules/vocabulary/plans.ts";
  import Button from "../kit/Button.svelte";
  import ConfirmButton from "../kit/ConfirmButton.svelte";
  import { optimistic } from "../kit/optimistic.svelte.ts";
  import TextField from "../kit/TextField.svelte";
  import Title from "../kit/Title.svelte";
  import { preparedScene, prepareScene, seat, t } from "../shell/index.ts";
  import { endingText, likelyHeroes, mapName } from "./maps.ts";
  import { openWindow } from "./open.ts";
  import Page from "./Page.svelte";
  import PlanFields from "./PlanFields.svelte";

  /** S9. Like a sheet, it saves each change as it is made. */
  let { map, close }: { map: Id; close: () => void } = $props();

  const name = $derived(mapName(map));
  const ending = $derived(endingText(map));
  const stored = $derived(preparedScene(map));
  const plan = optimistic(
    () => stored ?? scenePlan(),
    (next) => prepareScene(map, next),
  );
  const change = (changes: Partial<ScenePlan>): Promise<void> => plan.set({ ...plan.value, ...changes });
  const needsConsequence = $derived(
    seat.table.settings.spotlight && plan.value.clock !== "none" && !plan.value.consequence,
  );

  // The map has been deleted.
  $effect(() => {
    if (!name) close();
  });

  function begin(): void {
    void openWindow({ kind: "begin", map, plan: plan.value });
    close();
  }
</script>

<header class="wl-banner">
  <div class="wl-grow">
    <Title text={name} />
    <p class="wl-small wl-dim">{ending || t("scene.prepareHint")}</p>
  </div>
</header>
<Page>
  <TextField
    label={t("scene.name")}
    placeholder={t("scene.nameHint")}
    value={plan.value.name}
    onchange={(name) => change({ name })}
  />
  <PlanFields plan={plan.value} players={likelyHeroes(map).length} onchange={change} />
  {#snippet buttons()}
    {#if stored}
      <ConfirmButton
        label={t("scene.removePlan")}
        question={t("scene.removePlanQuestion")}
        onconfirm={() => prepareScene(map, null).then(close)}
      />
    {/if}
    <p class="wl-grow wl-small wl-dim">{needsConsequence ? t("scene.needsConsequence") : ""}</p>
    <Button onclick={begin}>{t("scene.beginNow")}</Button>
    <Button variant="primary" onclick={close}>{t("kit.lock")}</Button>
  {/snippet}
</Page>
