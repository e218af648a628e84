import { writeFileSync } from "node:fs";
import { EFFECTS_PAGE, effectsPage } from "./effects-page.ts";
import { BALANCE_PAGE, balancePage } from "./scale-table.ts";

writeFileSync(EFFECTS_PAGE, await effectsPage());
writeFileSync(BALANCE_PAGE, await balancePage());
