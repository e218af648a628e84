import type { CardModel } from "../data/index.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SystemNameConfig {
    name: "wedgelight";
  }

  interface DataModelConfig {
    Actor: typeof import("../data/index.ts").actorModels;
    Item: typeof import("../data/index.ts").itemModels;
    ChatMessage: { card: typeof CardModel };
  }
}
