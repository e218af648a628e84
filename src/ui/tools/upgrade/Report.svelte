<script lang="ts">
  import { nameIn } from "../../../foundry/sync/reading/findings.ts";
  import type { UpgradeReport } from "../../../foundry/sync/upgrade/report.ts";
  import Button from "../../controls/Button.svelte";
  import Section from "../../controls/Section.svelte";
  import Page from "../../scene/windows/Page.svelte";
  import { t } from "../../host/index.ts";
  import Refresh from "./content/Refresh.svelte";

  let { report, close }: { report: UpgradeReport | null; close: () => void } = $props();
</script>

<Page label={t("upgrade.title")}>
  {#if !report}
    <p class="wl-notice">{t("refusal.table.newerWorld")}</p>
    <p>{t("upgrade.newerAdvice")}</p>
  {:else}
    {#if report.saved > 0}<p>{t("upgrade.saved", { count: report.saved })}</p>{/if}
    {#if report.cutOff}<p class="wl-notice">{t("upgrade.cutOff")}</p>{/if}
    {#each ["kept", "newer"] as state (state)}
      {const findings = $derived(report.left.filter((finding) => finding.state === state))}
      {#if findings.length > 0}
        <Section title={t(`upgrade.${state}.title`)}>
          <p class="wl-small">{t(`upgrade.${state}.advice`)}</p>
          <ul class="wl-stack" style:gap="0.25rem">
            {#each findings as finding, at (at)}
              <li class="wl-card">
                <strong>{nameIn(finding)}</strong> <span class="wl-dim">{finding.problem ?? ""}</span>
              </li>
            {/each}
          </ul>
        </Section>
      {/if}
    {/each}
    <Refresh />
  {/if}
  {#snippet buttons()}<Button variant="primary" onclick={close}>{t("upgrade.close")}</Button>{/snippet}
</Page>

<style>
  li {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
