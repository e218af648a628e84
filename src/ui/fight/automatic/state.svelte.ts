import { dequal } from "dequal/lite";
import { type Halt, type Pause, readHalt, readPause, writeHalt, writePause } from "../../../foundry/sync/pauses.ts";
import { readTable } from "../../../foundry/sync/reading/table.ts";
import {
  choosersOf,
  controlModeOf,
  type Id,
  isAnsweredByTable,
  isTablePlaying,
  verdictOf,
  type Wait,
} from "../../../rules/index.ts";
import { seat } from "../../host/index.ts";

/** Where automatic play stands, for this page. Every value is reactive. */
class Automatic {
  pause: Pause | null = $state.raw(null);
  halt: Halt | null = $state.raw(null);
  isGamePaused = $state(false);
  /** This user is a GM, even while they play alone. */
  mayDirect = $state(false);
  readonly isAlone = $derived(this.mayDirect && !seat.isGM);
  readonly isOn = $derived(isTablePlaying(seat.table));
  readonly isMoving = $derived(this.isOn && !this.pause && !this.halt && !this.isGamePaused);
  /** Whatever the GM would do next, the table is about to. An adversary that is played by hand still needs them. */
  readonly makesGmMove = $derived.by(() => {
    const { table } = seat;
    const { waits } = table.flow;
    if (!this.isMoving) return false;
    if (waits.length === 0) return controlModeOf(table) === "automatic" && !verdictOf(table);
    return waits.every((wait) => choosersOf(wait).every((id) => isAnsweredByTable(table, wait, id)));
  });

  read(): void {
    const [pause, halt] = [readPause(), readHalt()];
    if (!dequal(pause, this.pause)) this.pause = pause;
    if (!dequal(halt, this.halt)) this.halt = halt;
    this.isGamePaused = game.paused;
    this.mayDirect = game.user.isGM;
  }

  /** With the GM's secrets, for what a GM is asked even while they play alone. */
  get wholeTable() {
    void seat.revision;
    return this.mayDirect ? readTable() : seat.table;
  }

  stop = (): Promise<void> => writePause({ why: "asked" });

  resume = async (): Promise<void> => {
    if (game.paused) game.togglePause(false, { broadcast: true });
    if (readHalt()) await writeHalt(null);
    await writePause(null);
  };

  playAlone = (handed: Id[]) => seat.send({ type: "playAlone", user: game.user.id, handed });
  stopAlone = () => seat.send({ type: "playAlone", user: null });
}

export const automatic = new Automatic();

/** Whether the table is about to answer this question for this creature, so that nobody need be asked. */
export const isLeftToTable = (wait: Wait, id: Id): boolean =>
  automatic.isMoving && isAnsweredByTable(seat.table, wait, id);
