<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Section from "../kit/Section.svelte";
  import { notify, seat, t } from "../shell/index.ts";
  import { copyReport, reportOf, STATES, summaryOf } from "./report.ts";
  import { obstacle } from "./run.ts";
  import { session } from "./session.svelte.ts";

  const { results, running } = $derived(session);
  const finished = $derived(!running && results.length > 0);
  const reason = $derived.by(() => {
    void seat.revision;
    return running ? null : obstacle();
  });

  async function copy(): Promise<void> {
    await copyReport(results);
    notify("info", t("selfCheck.copied"));
  }
</script>

<header class="wl-banner wl-row">
  <p class="wl-grow wl-value" role="status">
    {running ? t("selfCheck.running", { count: results.length }) : finished ? summaryOf(results) : t("selfCheck.title")}
  </p>
  {#if finished}<Button variant="primary" onclick={copy}>{t("selfCheck.copy")}</Button>{/if}
  {#if !running}
    <Button variant={finished ? "plain" : "primary"} refused={reason} onclick={session.run}>
      {t(finished ? "selfCheck.again" : "selfCheck.run")}
    </Button>
  {/if}
</header>
<div class="wl-body wl-stack">
  {#if reason || session.problem}<p class="wl-notice">{reason || session.problem}</p>{/if}
  {#if results.length === 0}
    <p>{t("selfCheck.about")}</p>
    <p>{t("selfCheck.safe")}</p>
  {/if}
  {#if finished}
    <details>
      <summary>{t("selfCheck.asText")}</summary>
      <textarea readonly rows="12" aria-label={t("selfCheck.asText")} value={reportOf(results)}></textarea>
    </details>
  {/if}
  {#each STATES as state (state)}
    {const own = $derived(results.filter((result) => result.state === state))}
    {#if own.length > 0}
      <Section title={t(`selfCheck.state.${state}`)}>
        <ul class={state}>
          {#each own as { id, detail } (id)}
            <li>
              {t(`selfCheck.check.${id}`)}
              {#if detail}<span class="wl-small wl-dim">{detail}</span>{/if}
            </li>
          {/each}
        </ul>
      </Section>
    {/if}
  {/each}
</div>

<style>
  li {
    padding: 0.125rem 0;
    overflow-wrap: anywhere;
    user-select: text;
  }

  li span {
    display: block;
  }

  .failed {
    color: var(--wl-danger);
  }

  textarea {
    width: 100%;
    font-size: var(--wl-small);
    field-sizing: fixed;
  }
</style>
