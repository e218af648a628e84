/** The arrow keys, Home and End move through a row of buttons and choose as they go. */
export function followArrows(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === event.target);
  const to = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  // Foundry would move the selected token.
  event.stopPropagation();
  const next = buttons.at(to % buttons.length);
  next?.focus();
  next?.click();
}
