<script lang="ts">
  import breaking from "~glyph/breaking-chain";
  import healing from "~glyph/healing";
  import lungs from "~glyph/lungs";
  import run from "~glyph/run";
  import { costsOf, type Hero, type HeroOffer } from "../../../rules/index.ts";
  import { brief } from "../../controls/brief.ts";
  import Glyph from "../../controls/Glyph.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Token from "../../controls/Token.svelte";
  import { labelText, listText, pointing, refusalText, seat, t } from "../../host/index.ts";
  import { whilePointedAt } from "../frame/supposing.ts";
  import ActionButton from "../roll/ActionButton.svelte";
  import { draft } from "../roll/draft.svelte.ts";
  import { describe, heroVoice, isBasic } from "../roll/voice.ts";
  import { keyFor } from "./keys.ts";

  interface Props {
    hero: Hero;
    offer: HeroOffer;
    /** Its place among the number keys, while they are the bar's. */
    number?: number;
    /** It is the hero's turn, or could be. */
    isLive: boolean;
  }

  let { hero, offer, number, isLive }: Props = $props();

  const GLYPHS: Record<string, string> = { reposition: run, breath: lungs, disrupt: breaking };

  const { quote, refusal } = $derived(offer);
  const { usable, item } = $derived(quote);
  const { ability } = $derived(usable);
  const name = $derived(labelText(usable.name));
  const key = $derived(number ? keyFor(`slot${number}`) : undefined);
  /** With nobody in range it is still picked, to see how far it reaches. */
  const reason = $derived(refusal && refusal.key !== "nobodyInRange" ? refusalText(refusal) : null);
  const stamina = $derived(isLive && hero.stamina.value > 0 ? quote.stamina : ability.power);
  const others = $derived(costsOf(ability, heroVoice(hero)).filter(({ gauge }) => gauge !== "stamina"));
  const facts = $derived([
    ...(stamina > 0 ? [t("roll.stamina", { count: stamina })] : []),
    ...others.map(({ text }) => text),
    ...(item?.kind === "consumable" ? [t("hero.left", { count: item.quantity })] : []),
    ...(isLive && quote.winds && !reason ? [t("hero.winds")] : []),
  ]);
  const label = $derived(facts.length > 0 ? t("fight.slot.priced", { name, price: listText(facts) }) : name);
  const isPicked = $derived(
    draft.plan?.kind === "ability" && draft.plan.hero === hero.id && draft.plan.ability === usable.id,
  );

  const showRange = (): (() => void) | undefined =>
    draft.plan || ability.targets.who === "self" ? undefined : pointing.show("aim", { user: hero, ability });
</script>

<ActionButton
  variant="bare"
  class={["slot", { far: refusal && !reason, barred: reason }]}
  {hero}
  {offer}
  refused={reason && !seat.isGM ? t("fight.slot.refused", { label, reason }) : null}
  tip={isPicked ? null : { title: label, text: `${describe(usable, hero)} ${ability.manual}` }}
  aria-label={label}
  aria-pressed={isPicked || undefined}
  aria-keyshortcuts={key}
  data-slot-key={number}
  {@attach whilePointedAt(showRange)}
>
  <span class="picture">
    {#if isBasic(usable)}
      <Glyph path={GLYPHS[usable.id] ?? healing} size="1.5rem" />
    {:else}
      <Portrait square size="1.875rem" src={usable.img} {name} />
    {/if}
  </span>
  {#if key}<kbd>{key}</kbd>{/if}
  {#if stamina > 0 || usable.id === "breath"}
    <span class={["price", { winds: isLive && quote.winds }]}>
      <Token shape="stamina" size="0.85em" />{usable.id === "breath" ? `+${seat.table.settings.breath}` : stamina}
    </span>
  {/if}
  {#if others[0]}
    <span class="price second"><Token shape={others[0].gauge} size="0.85em" /></span>
  {:else if item?.kind === "consumable"}
    <span class="price second">×{item.quantity}</span>
  {/if}
  <span class="name wl-clamp">{brief(name)}</span>
</ActionButton>
