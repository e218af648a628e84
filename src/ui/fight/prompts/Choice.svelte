<script lang="ts">
  import { abilityText, abilityWith, type Creature, isUnseenCause, type WaitOf } from "../../../rules/index.ts";
  import { labelText, t } from "../../host/index.ts";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Frame from "../frame/Frame.svelte";
  import { heroVoice } from "../roll/voice.ts";

  let { wait, creature }: { wait: WaitOf<"choice">; creature: Creature } = $props();

  const isHero = $derived(creature.kind === "hero");
  const texts = $derived(
    wait.options.map((option) => {
      const text = abilityText(
        abilityWith({ targets: { who: "self" } }, [{ ...option, on: "landed" }]),
        {
          ...heroVoice(),
          holder: isHero ? "hero" : "foe",
        },
        { cost: false },
      );
      return option.kind === "damage" && option.half ? t("prompts.choice.half", { text }) : text;
    }),
  );
</script>

<Frame
  command={{ type: "choose", wait: wait.id }}
  gm={!isHero}
  {creature}
  title={isUnseenCause(wait.name) ? t("prompts.choice.unseen") : labelText(wait.name)}
  subtitle={t("prompts.choice.asks", { name: creature.name })}
>
  <p>{t("prompts.choice.pick")}</p>

  {#snippet buttons()}
    {#each texts as text, option (option)}
      <CommandButton
        variant={option === wait.suggested ? "primary" : undefined}
        command={{ type: "choose", wait: wait.id, option }}
      >
        {text}
      </CommandButton>
    {/each}
  {/snippet}
</Frame>
