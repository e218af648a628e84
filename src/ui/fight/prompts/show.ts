let shown = false;

/** The panel is fetched when it is first needed. It then stays, and draws nothing while there is nothing to ask. */
export function showPanel(): void {
  if (shown) return;
  shown = true;
  import("./panel.ts")
    .then(({ PromptPanel }) => new PromptPanel().render({ force: true }))
    .catch((error: unknown) => {
      shown = false;
      console.error("Wedgelight: the prompts could not be shown.", error);
    });
}
