/** Empty if what was dropped is no document. */
export function droppedUuid(event: DragEvent): string {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return data && typeof data === "object" && "uuid" in data && typeof data.uuid === "string" ? data.uuid : "";
}
