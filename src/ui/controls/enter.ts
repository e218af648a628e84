/** For a field with one button beside it: Enter does what the button does. */
export const onEnter =
  (act: () => unknown) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    // A window may be a form, which Enter would submit.
    event.preventDefault();
    act();
  };
