<script lang="ts">
  import { untrack } from "svelte";
  import type { Id } from "../../rules/table/creatures.ts";
  import { scenePlan, type ScenePlan } from "../../rules/vocabulary/plans.ts";
  import Button from "../kit/Button.svelte";

  import SelectField from "../kit/SelectField.svelte";
  import TextField from "../kit/TextField.svelte";
  import { preparedScene, seat, t } from "../shell/index.ts";
  import HeroChoice from "./HeroChoice.svelte";
  import { activeMap, endingText, likelyHeroes, mapOptions } from "./maps.ts";
  import Page from "./Page.svelte";
  import PlanFields from "./PlanFields.svelte";

  interface Props {
    map: Id | undefined;
    plan: ScenePlan | undefined;
    heroes: Id[] | undefined;
    close: () => void;
  }

  let { close, ...given }: Props = $props();

  const first = untrack(() => {
    const map = given.map ?? activeMap();
    // A map's Scene that is being played, or has been, is not what comes next.
    const isNext = map !== null && seat.table.scene?.map !== map && !endingText(map);
    const plan = given.plan ?? (isNext ? preparedScene(map) : null) ?? scenePlan();
    return { map, plan, heroes: given.heroes ?? likelyHeroes(map) };
  });

  let map = $state(first.map);
  let plan = $state.raw(first.plan);
  let heroes = $state.raw(first.heroes);

  const prepared = $derived(map ? preparedScene(map) : null);
  const ending = $derived(endingText(map));
  const change = (changes: Partial<ScenePlan>): void => void (plan = { ...plan, ...changes });

  // Not a CommandButton, which would look refused while the consequence is still being typed.
  async function begin(): Promise<void> {
    if (!(await seat.send({ type: "beginScene", plan, heroes, map: map ?? undefined }, { offer: true }))) close();
  }
</script>

<Page>
  <div class="wl-fields" style:--field="10rem">
    <TextField
      label={t("scene.name")}
      placeholder={t("scene.nameHint")}
      value={plan.name}
      onchange={(name) => change({ name })}
    />
    <SelectField label={t("scene.map")} value={map} options={mapOptions()} onchange={(id) => (map = id)} />
  </div>
  {#if ending || prepared}
    <div class="wl-row wl-small">
      <p class="wl-grow wl-dim">{ending}</p>
      {#if prepared}<Button small onclick={() => change(prepared)}>{t("scene.usePrepared")}</Button>{/if}
    </div>
  {/if}
  <HeroChoice value={heroes} onchange={(chosen) => (heroes = chosen)} />
  <PlanFields {plan} players={heroes.length} onchange={change} />
  {#snippet buttons()}
    {#if seat.table.scene}<p class="wl-grow wl-small wl-dim">{t("scene.endsCurrent")}</p>{/if}
    <Button onclick={close}>{t("kit.cancel")}</Button>
    <Button variant="primary" onclick={begin}>{t("scene.begin")}</Button>
  {/snippet}
</Page>
