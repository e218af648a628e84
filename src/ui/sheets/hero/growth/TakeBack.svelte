<script lang="ts">
  import { holds, takeBackLevel, takeBackRefusal } from "../../../../rules/index.ts";
  import ConfirmButton from "../../../controls/ConfirmButton.svelte";
  import { actorOf, listText, refusalText, seat, t } from "../../../host/index.ts";
  import type { HeroView } from "../view.ts";
  import { saveGrowth } from "./save.ts";

  let { view, ondone }: { view: HeroView; ondone: () => void } = $props();

  const { hero, table } = $derived(view);
  const refusal = $derived(takeBackRefusal(table, hero, seat.isGM));
  const lowered = $derived(takeBackLevel(hero));
  const lost = $derived(hero.items.filter((item) => lowered && !holds(lowered, item)).map(({ name }) => name));

  async function takeBack(): Promise<void> {
    const [actor, before, after] = [actorOf(hero.id), hero, lowered];
    ondone();
    if (actor && after) await saveGrowth(actor, before, after);
  }
</script>

<ConfirmButton
  small
  label={t("growth.takeBack", { level: hero.level })}
  question={t("growth.takeBackQuestion", { lost: listText([...lost, t("growth.itsNumbers")]) })}
  refused={refusal && refusalText(refusal)}
  onconfirm={takeBack}
/>
