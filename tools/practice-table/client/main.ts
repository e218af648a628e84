import { boot } from "./data/boot.ts";
import { installUi, startUi } from "./ui/index.ts";

boot({ installUi, startUi }).then(
  () => (document.body.dataset.ready = ""),
  (error: unknown) => {
    console.error(error);
    document.body.dataset.failed = "";
    document.body.textContent = `The practice table could not start. ${String(error)}`;
  },
);
