<script lang="ts">
  import { idsOf, NAME_LIMIT, partyOf, projectsOf } from "../../../rules/index.ts";
  import { onEnter } from "../../controls/enter.ts";
  import Menu from "../../controls/Menu.svelte";
  import Section from "../../controls/Section.svelte";
  import Stepper from "../../controls/Stepper.svelte";
  import CommandButton from "../../widgets/CommandButton.svelte";
  import TokenPool from "../../widgets/TokenPool.svelte";
  import { seat, t } from "../../host/index.ts";

  /** The countdowns that heroes work on in their rests (B7). */
  let name = $state("");
  let size = $state(4);
  let begin = $state<CommandButton>();

  const hero = $derived(seat.myHeroes.find((id) => idsOf(partyOf(seat.table)).includes(id)));
</script>

<Section title={t("party.project.all")} tip={t("party.project.hint")}>
  {#snippet aside()}
    {#if hero}
      <Menu small variant="quiet" mark="plus" label={t("party.project.new")}>
        {#snippet panel(close)}
          <label class="wl-field">
            <span class="wl-label">{t("party.project.name")}</span>
            <input
              type="text"
              maxlength={NAME_LIMIT}
              placeholder={t("party.project.example")}
              bind:value={name}
              onkeydown={onEnter(() => begin?.press())}
            />
          </label>
          <div class="wl-row">
            <span class="wl-label wl-grow">{t("party.project.size")}</span>
            <Stepper label={t("party.project.size")} min={1} value={size} onchange={(to) => (size = to)} />
          </div>
          <CommandButton
            bind:this={begin}
            variant="primary"
            command={{ type: "beginProject", hero, name, size }}
            ondone={() => ((name = ""), close())}
          >
            {t("party.project.begin")}
          </CommandButton>
        {/snippet}
      </Menu>
    {/if}
  {/snippet}
  <ul class="wl-stack" style:--gap="0.25rem">
    {#each projectsOf(seat.table) as project (project.id)}
      {const { id: countdown, left } = $derived(project)}
      <li class="wl-row" aria-label={project.name}>
        <span class="wl-grow" style:overflow-wrap="anywhere">{project.name}</span>
        <TokenPool
          shape="countdown"
          size="0.75rem"
          most={10}
          label={t("party.project.left")}
          tip={t("party.project.left")}
          value={left}
          max={project.size}
          onchange={seat.isGM ? (to) => seat.send({ type: "tickCountdown", countdown, by: left - to }) : undefined}
        />
        {#if seat.isGM}
          <CommandButton
            small
            variant="danger"
            mark="close"
            aria-label={t("party.project.remove", { name: project.name })}
            command={{ type: "removeCountdown", countdown }}
          />
        {/if}
      </li>
    {:else}
      <li class="wl-small wl-dim">{t("party.project.hint")}</li>
    {/each}
  </ul>
</Section>
