<script lang="ts">
  import { costsOf, type Voice } from "../../rules/text/index.ts";
  import type { Ability } from "../../rules/vocabulary/ability.ts";
  import Chip from "./Chip.svelte";
  import { wordTip } from "./words.ts";

  let { ability, voice }: { ability: Ability; voice: Voice } = $props();
</script>

{#each costsOf(ability, voice) as { gauge, text } (gauge)}
  <Chip shape={gauge} tip={wordTip("gauge", gauge)}>{text}</Chip>
{/each}
