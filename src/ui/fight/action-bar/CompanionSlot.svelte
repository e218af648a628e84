<script lang="ts">
  import { type Adversary, type Hero, refusalOf, roomOn, type Table, TUNING } from "../../../rules/index.ts";
  import Menu from "../../controls/Menu.svelte";
  import Token from "../../controls/Token.svelte";
  import { refusalText, seat, t } from "../../host/index.ts";
  import { keyFor } from "./keys.ts";
  import { takingTurn } from "../../widgets/own-turn.ts";
  import Face from "../tracker/Face.svelte";
  import { briefNameOf } from "../tracker/names.ts";
  import Sending from "./Sending.svelte";

  interface Props {
    hero: Hero;
    companion: Adversary;
    /** As it is on the hero's turn, if that could begin. */
    table: Table;
    /** Its place among the number keys, while they are the bar's. */
    number?: number;
  }

  /** A companion's place on its hero's action bar (L4). */
  let { hero, companion, table, number }: Props = $props();

  const name = $derived(briefNameOf(companion));
  const hp = $derived(roomOn(companion, "hp"));
  const label = $derived(t("allies.send", { name, hp }));
  const key = $derived(number ? keyFor(`slot${number}`) : undefined);
  /** The cheapest thing that it can always do tells whether it can be sent at all. One that is held can still act. */
  const refusal = $derived.by(() => {
    const whyNot = (ability: string) => refusalOf(table, { type: "sendCompanion", hero: hero.id, ability });
    return whyNot("reposition") && whyNot("stunt");
  });
  const reason = $derived(refusal && refusalText(refusal));
</script>

<Menu
  variant="bare"
  class={["slot", { barred: reason }]}
  {label}
  aria-label={label}
  aria-keyshortcuts={key}
  data-slot-key={number}
  refused={reason && t("fight.slot.refused", { label, reason })}
  tip={{ title: label, text: t("allies.sendHint") }}
>
  <span class="picture"><Face creature={companion} size="1.875rem" /></span>
  {#if key}<kbd>{key}</kbd>{/if}
  <span class="price"><Token shape="stamina" size="0.85em" />{TUNING.companionPower.action}</span>
  <span class="price second"><Token shape="hp" size="0.85em" />{hp}</span>
  <span class="name wl-clamp">{name}</span>
  {#snippet panel(close)}<Sending {hero} {companion} {table} first={takingTurn(seat.table, hero)} {close} />{/snippet}
</Menu>
