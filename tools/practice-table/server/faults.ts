import type { Operation } from "../shared/protocol.ts";

/** Which write a fault strikes. One write is one operation, so a batch of three holds three. */
export interface FaultTarget {
  /** Counts from 1, from the moment that the fault is set. */
  nth?: number;
  /** Count only this user's writes. */
  userId?: string;
  /** Count only writes to this kind of document. */
  documentName?: string;
}

export type FaultKind = "refuse" | "cutBefore" | "cutAfter";

export interface Fault {
  /** Whether its write has come. */
  readonly struck: boolean;
}

interface Armed extends FaultTarget {
  kind: FaultKind;
  remaining: number;
  struck: boolean;
}

/** Faults that wait for a write. Each strikes once. */
export class Faults {
  #armed: Armed[] = [];

  /** The write is rejected, and changes nothing. */
  refuseWrite(target: FaultTarget = {}): Fault {
    return this.#arm("refuse", target);
  }

  /** The writer loses its connection, and the write is lost. */
  cutBeforeWrite(target: FaultTarget = {}): Fault {
    return this.#arm("cutBefore", target);
  }

  /** The write is applied, and the writer loses its connection without hearing so. */
  cutAfterWrite(target: FaultTarget = {}): Fault {
    return this.#arm("cutAfter", target);
  }

  clear(): void {
    this.#armed = [];
  }

  /** Counts a write, and says what befalls it. */
  strike(userId: string, { documentName }: Operation): FaultKind | undefined {
    const counting = this.#armed.filter(
      (fault) => (fault.userId ?? userId) === userId && (fault.documentName ?? documentName) === documentName,
    );
    for (const fault of counting) fault.struck = --fault.remaining === 0;
    this.#armed = this.#armed.filter((fault) => !fault.struck);
    return counting.find((fault) => fault.struck)?.kind;
  }

  #arm(kind: FaultKind, target: FaultTarget): Fault {
    const { nth = 1 } = target;
    if (!Number.isInteger(nth) || nth < 1) throw new Error(`A fault's "nth" counts from 1, but it is ${nth}.`);
    const fault = { ...target, kind, remaining: nth, struck: false };
    this.#armed.push(fault);
    return fault;
  }
}
