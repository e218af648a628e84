<script lang="ts">
  import type { Snippet } from "svelte";
  import { type Ability, candidatesOf, type Command, type Foe, type Id, idsOf, isUp } from "../../rules/index.ts";
  import Button from "../controls/Button.svelte";
  import Choices from "../controls/Choices.svelte";
  import { seat, t } from "../host/index.ts";
  import CommandButton from "./CommandButton.svelte";

  /** The GM says whom a feature is aimed at, and only then pays. It starts from any tokens that they have targeted. */
  interface Props {
    foe: Foe;
    ability: Ability;
    /** It is given no targets if the ability leaves no choice. */
    command: (targets: Id[] | undefined) => Command;
    ondone: () => void;
    /** The button's words. */
    children: Snippet;
  }

  let { foe, ability, command, ondone, children }: Props = $props();

  const { who, pick, count, which } = $derived(ability.targets);
  const isAimed = $derived(who !== "self" && pick !== "all");
  const candidates = $derived(candidatesOf(seat.tableWith(foe.id), foe, ability.targets).filter(isUp));
  let chosen = $derived(seat.targets);
  const targets = $derived(idsOf(candidates).filter((id) => chosen.includes(id)));

  function choose(ids: Id[]): void {
    chosen = pick === "count" && count === 1 ? ids.filter((id) => !targets.includes(id)) : ids;
  }
</script>

{#if isAimed}
  <Choices
    label={which ? t("kit.aimedAtWhich", { which }) : t("kit.aimedAt")}
    value={targets}
    options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
    onchange={choose}
  />
{/if}
{#if isAimed && targets.length === 0}
  <Button variant="primary" refused={t("refusal.noTarget")}>{@render children()}</Button>
{:else}
  <CommandButton variant="primary" command={command(isAimed ? targets : undefined)} {ondone}>
    {@render children()}
  </CommandButton>
{/if}
