<script lang="ts">
  import {
    abilityText,
    type Command,
    has,
    type Hero,
    type HitAnswer,
    hitChoices,
    isArmorOnly,
    previewHit,
    roomOn,
    suggestAnswer,
    thresholdsOf,
    type WaitOf,
  } from "../../../rules/index.ts";
  import { guardsOf } from "./guards.ts";
  import { brief } from "../../controls/brief.ts";
  import Button from "../../controls/Button.svelte";
  import Chip from "../../controls/Chip.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { wordName, wordTip } from "../../widgets/words.ts";
  import { toggled } from "../roll/help.ts";
  import { heroVoice } from "../roll/voice.ts";
  import { labelText, listText, seat, t } from "../../host/index.ts";
  import { answerDraft } from "../frame/answer-draft.ts";
  import Frame from "../frame/Frame.svelte";
  import Line from "../frame/Line.svelte";
  import ThresholdBar from "./ThresholdBar.svelte";

  let { wait, hero }: { wait: WaitOf<"hit">; hero: Hero } = $props();

  const form = answerDraft(() => ({ wait: wait.id }), { edited: null as HitAnswer | null, keeps: true });

  const { blow } = $derived(wait);
  const choices = $derived(hitChoices(seat.table, hero, blow));
  // Another hit, answered first, may have used up what was chosen for this one.
  const answer = $derived.by(() => {
    const {
      dodge = 0,
      blocks = [],
      reactions = [],
      armor = false,
    } = form.edited ?? suggestAnswer(seat.table, hero, blow);
    return {
      dodge: Math.min(dodge, choices.dodge),
      blocks: blocks.filter((id) => choices.blocks.some((block) => block.id === id)),
      reactions: reactions.filter((key) => choices.reactions.some((reaction) => reaction.key === key)),
      armor: armor && choices.armor,
    };
  });
  const result = $derived(previewHit(seat.table, hero, blow, answer));
  const bare = $derived(previewHit(seat.table, hero, blow, {}));
  const asksOnce = $derived(
    hero.armorAnswer === "once" && choices.armor && isArmorOnly(seat.table, hero, blow, choices),
  );
  const taking = $derived({ type: "answerHit", wait: wait.id, always: asksOnce && form.keeps } as const);
  const command: Command = $derived({ ...taking, ...answer });
  const change = (changed: HitAnswer): void => void (form.edited = { ...answer, ...changed });

  const paid = $derived([
    ...(result.stamina > 0 ? [t("prompts.hit.stamina", { count: result.stamina })] : []),
    ...(result.usesArmor ? [t("prompts.hit.slot")] : []),
    ...choices.reactions.filter(({ key }) => answer.reactions.includes(key)).map(({ name }) => labelText(name)),
  ]);
  const summary = $derived(
    t(`prompts.hit.${paid.length === 0 ? "unanswered" : result.to === result.from ? "stays" : "becomes"}`, {
      paid: listText(paid),
      from: t(`prompts.hit.severity.${result.from}`),
      to: t(`prompts.hit.severity.${result.to}`),
    }),
  );

  const guards = $derived(guardsOf(seat.table, hero, blow.style));
  const winded = $derived(has(hero, "winded"));
  const tooDear = $derived(
    winded ? [] : guards.blocks.filter(({ id }) => !choices.blocks.some((block) => block.id === id)),
  );

  /** Why the hero can neither Dodge nor Block, if the price of a Block does not say so. */
  const helpless = $derived.by(() => {
    if (choices.dodge + choices.blocks.length + tooDear.length > 0) return null;
    if (winded) return "winded";
    return guards.dodge > 0 ? "stamina" : "gear";
  });

  const source = $derived(blow.source ? seat.table.creatures[blow.source] : undefined);
  const cause = $derived(
    source ? t("prompts.hit.by", { who: brief(source.name), name: brief(labelText(blow.name)) }) : labelText(blow.name),
  );
  const kinds = $derived([
    wordName("style", blow.style),
    ...blow.types.map((type) => wordName("damageType", type)),
    ...(blow.direct ? [wordName("term", "direct")] : []),
  ]);
</script>

{#snippet use(label: string, on: boolean, onclick: () => void)}
  <Button small aria-label={label} aria-pressed={on} mark={on ? "check" : undefined} {onclick}>
    {t("prompts.hit.use")}
  </Button>
{/snippet}

<Frame
  {command}
  creature={hero}
  title={t("prompts.hit.title", { name: brief(hero.name), damage: blow.amount })}
  subtitle={[cause, ...kinds].join(" · ")}
>
  <ThresholdBar thresholds={thresholdsOf(hero)} damage={result.damage} />

  {#if helpless}<p class="wl-small wl-dim">{t(`prompts.hit.helpless.${helpless}`)}</p>{/if}
  {#if choices.dodge > 0}
    <Line
      label={wordName("term", "dodge")}
      tip={wordTip("term", "dodge")}
      note={t(result.freeMove ? "prompts.hit.freeMove" : "prompts.hit.dodge", { stamina: hero.stamina.value })}
    >
      <Stepper
        label={wordName("term", "dodge")}
        value={answer.dodge}
        max={choices.dodge}
        onchange={(dodge) => change({ dodge })}
      />
    </Line>
  {/if}
  {#each choices.blocks as { id, name, power, winds } (id)}
    {const label = $derived(t("prompts.hit.block", { name: brief(name) }))}
    <Line
      {label}
      tip={wordTip("term", "block")}
      note={t(`prompts.hit.${winds ? "blockWinds" : "blockNote"}`, { power })}
    >
      {@render use(label, answer.blocks.includes(id), () => change({ blocks: toggled(answer.blocks, id) }))}
    </Line>
  {/each}
  {#each tooDear as { id, name, power } (id)}
    <Line
      label={t("prompts.hit.block", { name: brief(name) })}
      tip={wordTip("term", "block")}
      note={t("prompts.hit.blockNote", { power })}
    >
      <Chip shape="stamina" tone="warning">{t("prompts.hit.tooDear", { stamina: hero.stamina.value })}</Chip>
    </Line>
  {/each}
  {#each choices.reactions as { key, name, ability } (key)}
    <Line label={labelText(name)} note={`${abilityText(ability, heroVoice(hero))} ${ability.manual}`}>
      {@render use(labelText(name), answer.reactions.includes(key), () =>
        change({ reactions: toggled(answer.reactions, key) }),
      )}
    </Line>
  {/each}
  {#if choices.armor}
    <Line
      label={t("prompts.hit.armor")}
      tip={wordTip("gauge", "armor")}
      note={t("prompts.hit.armorNote", { count: roomOn(hero, "armor") })}
    >
      {@render use(t("prompts.hit.armor"), answer.armor, () => change({ armor: !answer.armor }))}
    </Line>
  {/if}

  {#if asksOnce}
    <span class="wl-small wl-wide">
      <Toggle
        label={t("prompts.hit.always")}
        tip={t("prompts.hit.alwaysHint")}
        checked={form.keeps}
        onchange={(on) => (form.keeps = on)}
      />
    </span>
  {/if}

  {#snippet outcome()}
    <p class="wl-value">{summary}</p>
  {/snippet}

  {#snippet warnings()}
    {#if result.regained > 0}<p class="wl-small">{t("prompts.hit.regained", { count: result.regained })}</p>{/if}
    {#if result.winds}<p class="wl-notice wl-small">{t("roll.warn.winds")}</p>{/if}
    {#if result.marked >= roomOn(hero, "hp")}<p class="wl-notice wl-small">{t("prompts.hit.falls")}</p>{/if}
  {/snippet}

  {#snippet buttons()}
    {#if paid.length > 0}
      <CommandButton command={taking} tip={t("prompts.hit.takeHint")}>
        {t("prompts.hit.take", { count: bare.marked })}
      </CommandButton>
    {/if}
    <CommandButton variant="primary" {command}>
      {t(`prompts.hit.${paid.length === 0 ? "take" : result.marked > 0 ? "answer" : "unhurt"}`, {
        count: result.marked,
      })}
    </CommandButton>
  {/snippet}
</Frame>
