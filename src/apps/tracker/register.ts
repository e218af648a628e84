import { configure } from "../../compat/untyped.ts";
import { WedgelightTracker } from "./application.ts";

export const init = (): void => configure(CONFIG.ui, { combat: WedgelightTracker });
