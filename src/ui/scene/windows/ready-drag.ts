/** The `type` of a ready Scene's drag data. */
export const READY_DRAG = "WedgelightReadyScene";
