import { SvelteWindow } from "../shell/index.ts";
import Log from "./Log.svelte";

class LogWindow extends SvelteWindow<Record<string, never>> {
  static override DEFAULT_OPTIONS = {
    id: "wedgelight-log",
    window: { title: "WEDGELIGHT.log.title", resizable: true },
    position: { width: 400, height: 560 },
  };

  protected readonly component = Log;
  protected props = (): Record<string, never> => ({});
}

export const logWindow = new LogWindow();
