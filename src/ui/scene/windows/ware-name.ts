/** Null if no Item has this UUID. */
export async function nameOfWare(uuid: string): Promise<string | null> {
  const item: unknown = await fromUuid(uuid).catch(() => null);
  return item instanceof Item ? item.name : null;
}
