/** The adversary that was dropped, or null if it was anything else. */
export async function droppedAdversary(event: DragEvent): Promise<{ name: string; uuid: string } | null> {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const uuid = data && typeof data === "object" && "uuid" in data ? data.uuid : null;
  if (typeof uuid !== "string") return null;
  const dropped = await fromUuid(uuid);
  return dropped instanceof Actor && dropped.type === "adversary" ? { name: dropped.name, uuid } : null;
}
