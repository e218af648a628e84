import { marked } from "marked";
import { tokenDefaults } from "../../../src/foundry/models/tokens.ts";
import { SCENERY_ROLES } from "../../../src/rules/index.ts";
import { CONST } from "../../practice-table/client/data/constants.ts";
import { BuildError, isRecord, messageOf } from "../files.ts";
import { glyphPath } from "../glyphs.ts";
import { type Data, merge } from "./sources.ts";

const HTML_FORMAT = 1;

/** Turns `icon` and `markdown` into the fields that Foundry stores. What the author spelled out wins. */
export function spellOut(kind: string, { icon, markdown, ...data }: Data, where: string): Data {
  if (kind === "Actor") return merge(actorDefaults(data, icon, where), data);
  if (kind === "JournalEntryPage") return merge(textPage(markdown), data);
  if (icon !== undefined) return { img: artPath("icons", icon, where), ...data };
  return data;
}

function actorDefaults({ name, type, img, system, prototypeToken: given }: Data, icon: unknown, where: string): Data {
  // An ally's token has the heroes' colours.
  const isFriendly = type === "hero" || (isRecord(given) && given.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY);
  const isScenery = isRecord(system) && SCENERY_ROLES.some((role) => role === system.role);
  const folder = type === "environment" || isScenery ? "icons" : `tokens/${isFriendly ? "hero" : "adversary"}`;
  const src = icon === undefined ? img : artPath(folder, icon, where);
  const prototypeToken = { name, ...tokenDefaults(String(type), CONST) };
  return src ? { img: src, prototypeToken: { ...prototypeToken, texture: { src } } } : { prototypeToken };
}

function textPage(markdown: unknown): Data {
  if (typeof markdown !== "string") return { type: "text" };
  return { type: "text", text: { format: HTML_FORMAT, content: marked.parse(markdown, { async: false }) } };
}

function artPath(folder: string, icon: unknown, where: string): string {
  try {
    glyphPath(String(icon));
  } catch (error) {
    throw new BuildError(`${where}: icon: ${messageOf(error)}`);
  }
  return `systems/wedgelight/${folder}/${icon}.svg`;
}
