/** The level that this user is viewing, and its floor's height in the map's units. Foundry 13 has no levels. */
export function floorInView(): { level: string | null; elevation: number } {
  const { level } = canvas as { level?: { id: string; elevation: { base?: number } } | null };
  return { level: level?.id ?? null, elevation: level?.elevation.base ?? 0 };
}
