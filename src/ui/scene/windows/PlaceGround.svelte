<script lang="ts">
  import { originalOf } from "../../../foundry/sync/writing/summon-store.ts";
  import { partyOf, type Point } from "../../../rules/index.ts";
  import Button from "../../controls/Button.svelte";
  import Portrait from "../../controls/Portrait.svelte";
  import Toggle from "../../controls/Toggle.svelte";
  import { pointing, seat, t } from "../../host/index.ts";
  import { tierOfParty } from "../../widgets/party-tier.ts";
  import { type Piece, piecesOfGround } from "./ground-pieces.ts";
  import { viewedFloor, viewedMap } from "./maps.ts";

  /** The GM picks a zone, a trap or an object, and clicks the map once for each copy. */
  let { close }: { close: () => void } = $props();

  let picked = $state.raw<Piece>();
  let hidesTraps = $state(true);

  async function place({ uuid, role, scales }: Piece, at: Point): Promise<void> {
    const map = viewedMap();
    const { id } = await originalOf(uuid);
    const tier = scales ? tierOfParty(partyOf(seat.table)) : undefined;

    if (!map || !id) return;
    const copies = [{ actor: id, at: { ...at, ...viewedFloor() }, tier }];
    await seat.send({ type: "place", map, copies, hidden: hidesTraps && role === "trap" });
  }

  $effect(() => {
    const piece = picked;
    const cancel = (): void => void (picked = undefined);
    return piece && pointing.listen({ click: ({ at }) => (void place(piece, at), true), cancel });
  });
</script>

<div class="wl-body">
  <p role="status">{picked ? t("ground.place.click", { name: picked.name }) : t("ground.place.pick")}</p>
  {#await piecesOfGround() then pieces}
    <div class="wl-fields" style:--field="8rem">
      {#each pieces as piece (piece.uuid)}
        <Button
          aria-label={piece.name}
          aria-pressed={picked === piece}
          tip={piece.summary}
          onclick={() => (picked = picked === piece ? undefined : piece)}
        >
          <Portrait square size="1.5rem" src={piece.img} name={piece.name} />
          <span class="wl-grow wl-clip">{piece.name}</span>
        </Button>
      {/each}
    </div>
  {/await}
  <div class="wl-row">
    <div class="wl-grow">
      <Toggle label={t("ground.place.hide")} checked={hidesTraps} onchange={(on) => (hidesTraps = on)} />
    </div>
    <Button onclick={close}>{t("kit.lock")}</Button>
  </div>
</div>
