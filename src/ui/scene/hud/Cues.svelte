<script lang="ts">
  import { abilitiesOf, type Environment } from "../../../rules/index.ts";
  import Menu from "../../controls/Menu.svelte";
  import AimedUse from "../../widgets/AimedUse.svelte";
  import { t } from "../../host/index.ts";

  /** What the environment waits for in the story, which only the GM can see happen (V6). */
  let { environment }: { environment: Environment } = $props();

  const cues = $derived(
    abilitiesOf(environment).triggered.flatMap((grant) =>
      grant.trigger.kind === "cue" ? { ...grant, text: grant.trigger.text } : [],
    ),
  );
</script>

{#each cues as { id, name, text, ability } (id)}
  <Menu small variant="bare" class="wl-hud-line wl-small" label={name} tip={t("hud.cueHint", { name })}>
    <span class="wl-clip"><b>{name}</b> <span class="wl-dim">{text}</span></span>
    {#snippet panel(close)}
      <strong>{name}</strong>
      <p class="wl-small wl-dim">{text}</p>
      <AimedUse
        foe={environment}
        {ability}
        command={(targets) => ({ type: "act", adversary: environment.id, choice: { ability: id, targets } })}
        ondone={close}
      >
        {t("adversary.useNow")}
      </AimedUse>
    {/snippet}
  </Menu>
{/each}
