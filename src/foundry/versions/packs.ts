export type Pack = (typeof game.packs.contents)[number];

interface Row {
  uuid: string;
  folder?: string | null;
}

/** A compendium's index, with these paths in each row. The typings want each path as a literal of the document's. */
export async function indexOf(pack: Pack, fields: string[]): Promise<Row[]> {
  const indexed = pack as unknown as { getIndex(options: { fields: string[] }): Promise<{ contents: Row[] }> };
  return (await indexed.getIndex({ fields })).contents;
}
