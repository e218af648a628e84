<script lang="ts">
  import { SCALE_ROLES, type ScaleRole, TIERS } from "../../../scale/index.ts";
  import Button from "../../controls/Button.svelte";
  import Menu from "../../controls/Menu.svelte";
  import SelectField from "../../controls/SelectField.svelte";
  import { partyOf } from "../../../rules/index.ts";
  import { seat, t } from "../../host/index.ts";
  import { tierOfParty } from "../../widgets/party-tier.ts";
  import { newAdversary } from "./documents.ts";
  import { LABELS } from "./labels.ts";
  import type { Filter } from "./search.ts";

  let { filter }: { filter: Filter } = $props();

  const partyTier = $derived(tierOfParty(partyOf(seat.table)));
  let tier = $derived<number>(TIERS.find((each) => String(each) === filter.tier) ?? partyTier);
  let role = $derived<ScaleRole>(SCALE_ROLES.find((each) => each === filter.role) ?? "standard");
</script>

<Menu mark="plus" label={t("library.newAdversary")} tip={t("library.newAdversaryHint")}>
  {#snippet panel(close)}
    <SelectField
      label={t("library.facet.tier")}
      options={TIERS.map((value) => ({ value, label: LABELS.tier(String(value)) }))}
      value={tier}
      onchange={(value) => (tier = value)}
    />
    <SelectField
      label={t("library.facet.role")}
      options={SCALE_ROLES.map((value) => ({ value, label: LABELS.role(value) }))}
      value={role}
      onchange={(value) => (role = value)}
    />
    <Button variant="primary" onclick={() => (close(), newAdversary(tier, role, filter.setting ?? ""))}>
      {t("library.create")}
    </Button>
  {/snippet}
</Menu>
