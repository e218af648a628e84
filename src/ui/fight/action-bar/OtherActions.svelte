<script lang="ts">
  import hand from "~glyph/hand";
  import { type Hero, type HeroOffer, switchCostOf } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Button from "../../controls/Button.svelte";
  import Glyph from "../../controls/Glyph.svelte";
  import Menu from "../../controls/Menu.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { labelText, seat, t } from "../../host/index.ts";
  import { draft, type Plan } from "../roll/draft.svelte.ts";
  import { takingTurn } from "../../widgets/own-turn.ts";
  import { describe } from "../roll/voice.ts";

  /** What a hero seldom does. `offers` are those that have no slot of their own. */
  let { hero, offers }: { hero: Hero; offers: HeroOffer[] } = $props();

  const first = $derived(takingTurn(seat.table, hero));
  const stowed = $derived(hero.items.flatMap((item) => ("hands" in item && !item.equipped ? item : [])));
</script>

<Menu variant="bare" class="slot" label={t("fight.slot.other")} aria-label={t("fight.slot.other")}>
  <span class="picture" style:color="var(--wl-dim)"><Glyph path={hand} size="1.5rem" /></span>
  <span class="name">{t("fight.slot.otherShort")}</span>
  {#snippet panel(close)}
    {const opening = (plan: Plan) => () => (close(), draft.open(plan))}
    <Button tip={t("roll.move.paid")} onclick={opening({ kind: "move", hero: hero.id })}>{t("roll.move.title")}</Button>
    <Button tip={t("roll.interactHint")} onclick={opening({ kind: "interact", hero: hero.id })}>
      {t("roll.interact")}
    </Button>
    {#each offers as { quote: { usable } } (usable.id)}
      <Button tip={describe(usable, hero)} onclick={opening({ kind: "ability", hero: hero.id, ability: usable.id })}>
        {brief(labelText(usable.name))}
      </Button>
    {/each}
    {#each stowed as item (item.id)}
      <CommandButton {first} command={{ type: "equip", hero: hero.id, item: item.id, equipped: true }} ondone={close}>
        {t("fight.slot.takeUp", { name: brief(item.name), count: switchCostOf(seat.table, hero, item, true) })}
      </CommandButton>
    {/each}
  {/snippet}
</Menu>
