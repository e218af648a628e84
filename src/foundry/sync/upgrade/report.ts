import type { Finding } from "../../migrations/documents.ts";
import { signal } from "../signal.ts";

export interface UpgradeReport {
  saved: number;
  /** What is still not in today's format. */
  left: Finding[];
  /** A command of the old version was cut off, and cannot be finished by this one. */
  cutOff: boolean;
}

export const worldUpgraded = signal<UpgradeReport>();
