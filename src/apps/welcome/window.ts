import { SvelteWindow } from "../shell/index.ts";
import Welcome from "./Welcome.svelte";

type Props = { close: () => void };

class WelcomeWindow extends SvelteWindow<Props> {
  static override DEFAULT_OPTIONS = {
    id: "wedgelight-welcome",
    window: { title: "WEDGELIGHT.welcome.title" },
    position: { width: 580, top: 40 },
  };

  protected readonly component = Welcome;
  protected props = (): Props => ({ close: () => void this.close() });
}

export const welcomeWindow = new WelcomeWindow();
