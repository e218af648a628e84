import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { checkDataFolder, findDataFolder, thisMachine } from "../data-folder.ts";
import { built } from "../home.ts";
import { installSystem } from "../install-system.ts";

export const installCommand = new Command("install")
  .description("put the system in Foundry's user data folder")
  .option("--data <dir>", "the folder that holds Foundry's Data folder (default: Foundry's usual one)")
  .action(({ data }: { data?: string }) => {
    const folder = data === undefined ? findDataFolder(thisMachine()) : checkDataFolder(data);
    const isNew = !existsSync(join(folder, "Data"));
    const target = installSystem(built("system"), folder);
    console.log(`Installed Wedgelight in ${target}`);
    if (isNew) console.log(`${folder} had no Data folder. Check that it is the "User Data Path" that Foundry shows.`);
    console.log("Restart Foundry, then create a world with Wedgelight as its game system.");
  });
