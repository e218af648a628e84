import type { CleanSystem } from "./check.ts";

export async function loadModels(): Promise<CleanSystem> {
  return (_kind, _type, system) => system;
}
