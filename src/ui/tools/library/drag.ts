/** Starts a drag. The library may cover the map or the sheet, so it fades and lets the drop through until that is over. */
export function startDrag(event: DragEvent & { currentTarget: HTMLElement }, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  const source = event.currentTarget;
  const frame = source.closest<HTMLElement>(".application");
  if (!frame || frame.ownerDocument !== document) return;
  // Chrome abandons a drag whose source changes as it starts.
  const fading = setTimeout(() => Object.assign(frame.style, { opacity: "0.15", pointerEvents: "none" }));
  const restore = (): void => {
    clearTimeout(fading);
    Object.assign(frame.style, { opacity: "", pointerEvents: "" });
  };
  source.addEventListener("dragend", restore, { once: true });
  // A row that has left the list hears no end to its drag.
  document.addEventListener("drop", restore, { once: true, capture: true });
}
