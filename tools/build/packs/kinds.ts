export type Kind = "Actor" | "Item" | "JournalEntry" | "JournalEntryPage" | "Adventure" | "Scene" | "Folder";

interface Shape {
  /** Its name in a pack's database keys. */
  collection: string;
  /** What an author may write, beside the common fields and the children. Left out, anything goes. */
  fields?: string[];
  /** The lists of further documents that it holds. */
  children: Record<string, Kind>;
}

export const COMMON_FIELDS = ["name", "key", "flags", "sort", "folder", "ownership"];

export const KINDS: Record<Kind, Shape> = {
  Actor: {
    collection: "actors",
    fields: ["type", "icon", "img", "system", "prototypeToken"],
    children: { items: "Item" },
  },
  Item: { collection: "items", fields: ["type", "icon", "img", "system"], children: {} },
  JournalEntry: { collection: "journal", fields: [], children: { pages: "JournalEntryPage" } },
  JournalEntryPage: {
    collection: "pages",
    fields: ["type", "markdown", "text", "title", "src", "image"],
    children: {},
  },
  Adventure: {
    collection: "adventures",
    fields: ["icon", "img", "caption", "description"],
    children: { folders: "Folder", actors: "Actor", items: "Item", journal: "JournalEntry", scenes: "Scene" },
  },
  Scene: { collection: "scenes", children: {} },
  Folder: { collection: "folders", fields: ["type", "color", "sorting", "description"], children: {} },
};
