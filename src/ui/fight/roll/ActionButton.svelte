<script lang="ts">
  import { type Hero, type HeroOffer, removableConditions } from "../../../rules/index.ts";
  import Button, { type ButtonProps } from "../../controls/Button.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import { seat } from "../../host/index.ts";
  import { draft } from "./draft.svelte.ts";
  import { takingTurn } from "../../widgets/own-turn.ts";
  import { isBasic } from "./voice.ts";

  interface Props extends Omit<ButtonProps, "onclick" | "onrefused" | "element"> {
    hero: Hero;
    offer: HeroOffer;
  }

  /** One of a hero's actions, on the action bar or the sheet. One that leaves nothing to choose happens at once. */
  let { hero, offer, refused, children, ...rest }: Props = $props();

  const { usable } = $derived(offer.quote);
  const isAtOnce = $derived(
    isBasic(usable) &&
      usable.ability.kind === "setup" &&
      (usable.id !== "recover" || removableConditions(hero).length < 2),
  );
</script>

{#if isAtOnce}
  <CommandButton {...rest} first={takingTurn(seat.table, hero)} command={offer.command}>
    {@render children?.()}
  </CommandButton>
{:else}
  <Button {...rest} {refused} onclick={() => draft.open({ kind: "ability", hero: hero.id, ability: usable.id })}>
    {@render children?.()}
  </Button>
{/if}
