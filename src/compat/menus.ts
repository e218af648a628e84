import { isV14 } from "./generations.ts";
import type { Data } from "./untyped.ts";

/** An entry for one of Foundry's context menus, whose keys 14 renamed. `icon` is a list of Font Awesome classes. */
export function menuEntry(
  label: string,
  icon: string,
  shown: (row: HTMLElement) => boolean,
  act: (row: HTMLElement) => unknown,
): Data {
  if (isV14()) return { label, icon, visible: shown, onClick: (_event: Event, row: HTMLElement) => act(row) };
  return { name: label, icon: `<i class="${icon}"></i>`, condition: shown, callback: act };
}
