import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { HERO_COLOURS } from "../../src/foundry/models/tokens.ts";
import { BuildError, filesIn, messageOf, readJson, write } from "./files.ts";
import { glyphPath } from "./glyphs.ts";

const ART_PATH = /systems\/wedgelight\/((?:icons|tokens\/hero(?:\/\w+)?|tokens\/adversary)\/[\w-]+\.svg)/g;
const LIST_FOLDERS = { icons: "icons", hero: "tokens/hero", adversary: "tokens/adversary" };
const TEXT_FILE = /\.(ts|svelte|json|hbs|scss)$/;

const SIDES = {
  hero: { shine: "#a5f3ea", ring: "#1fa79c", shade: "#0b5450", glow: "#1c5d60", ground: "#081c21", ink: "#e6fffb" },
  adversary: {
    shine: "#ffbf94",
    ring: "#d6492a",
    shade: "#6b1a0e",
    glow: "#6b2519",
    ground: "#1e0a08",
    ink: "#fff0e2",
  },
};

const COLOURS: Record<(typeof HERO_COLOURS)[number], typeof SIDES.hero> = {
  blue: { shine: "#b9d7ff", ring: "#3f86ea", shade: "#16387a", glow: "#1f437e", ground: "#0a1428", ink: "#eef5ff" },
  violet: { shine: "#dcc6ff", ring: "#9361e6", shade: "#422178", glow: "#482a7c", ground: "#160c29", ink: "#f6f0ff" },
  rose: { shine: "#ffc9ec", ring: "#e062b8", shade: "#721c5c", glow: "#722460", ground: "#240b20", ink: "#fff0fa" },
  gold: { shine: "#fff2b0", ring: "#dcb524", shade: "#6b5409", glow: "#635014", ground: "#1d1805", ink: "#fffbe4" },
  green: { shine: "#cdf5a8", ring: "#5cae35", shade: "#235414", glow: "#2b571e", ground: "#0c1c08", ink: "#f2ffe8" },
  silver: { shine: "#ffffff", ring: "#a4adba", shade: "#454c58", glow: "#454d5a", ground: "#14171c", ink: "#ffffff" },
};

/** The icon and token files that a text refers to, as paths inside the system's folder. */
function artIn(text: string): string[] {
  return [...text.matchAll(ART_PATH)].map(([, path = ""]) => path);
}

/** Draws every icon and token that the files below `folders` ask for. */
export function drawArt(folders: string[], outDir: string): void {
  const drawn = new Set<string>();
  for (const file of folders.flatMap(filesIn).filter((name) => TEXT_FILE.test(name))) {
    const paths = basename(file) === "icons.json" ? artListedIn(file) : artIn(readFileSync(file, "utf8"));
    for (const path of paths.filter((wanted) => !drawn.has(wanted))) {
      try {
        write(join(outDir, path), draw(path));
      } catch (error) {
        throw new BuildError(`${file}: ${messageOf(error)}`);
      }
      drawn.add(path);
    }
  }
}

function artListedIn(file: string): string[] {
  const lists = readJson<Record<string, string[] | undefined>>(file);
  const coloured = HERO_COLOURS.map((colour) => ["hero", `${LIST_FOLDERS.hero}/${colour}`] as const);
  return [...Object.entries(LIST_FOLDERS), ...coloured].flatMap(([list, folder]) =>
    (lists[list] ?? []).map((name) => `${folder}/${name}.svg`),
  );
}

function draw(path: string): string {
  const glyph = glyphPath(basename(path, ".svg"));
  if (path.startsWith("icons/")) return tile(glyph);
  const [, side, folder, file] = path.split("/");
  if (!file) return token(glyph, side === "hero" ? SIDES.hero : SIDES.adversary);
  const colour = HERO_COLOURS.find((name) => name === folder);
  if (!colour) throw new Error(`a hero's token cannot be "${folder}" (there are ${HERO_COLOURS.join(", ")})`);
  return token(glyph, COLOURS[colour]);
}

/** PIXI takes a texture's size from width and height, and cannot load an SVG that has neither. */
function svg(...parts: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${parts.join("")}</svg>`;
}

function stops(...colors: string[]): string {
  return colors.map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`).join("");
}

function centred(glyph: string, scale: number, fill: string): string {
  const margin = Math.round(256 * (1 - scale));
  return `<path transform="translate(${margin} ${margin}) scale(${scale})" fill="${fill}" d="${glyph}"/>`;
}

function circle(radius: number, paint: string): string {
  return `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;
}

function tile(glyph: string): string {
  return svg(
    `<radialGradient id="ground" cy=".3" r=".9">${stops("#3a4352", "#161a22")}</radialGradient>`,
    `<rect width="512" height="512" rx="72" fill="url(#ground)"/>`,
    `<rect x="5" y="5" width="502" height="502" rx="67" fill="none" stroke="#fff" stroke-opacity=".1" stroke-width="10"/>`,
    centred(glyph, 0.78, "#f3ead8"),
  );
}

function token(glyph: string, { shine, ring, shade, glow, ground, ink }: typeof SIDES.hero): string {
  const wedge = (turn: number) => `<path d="M240 13h32l-16 40z" fill="${shine}" transform="rotate(${turn} 256 256)"/>`;
  return svg(
    `<linearGradient id="ring" x2=".6" y2="1">${stops(shine, ring, ring, shade)}</linearGradient>`,
    `<radialGradient id="ground" cy=".42" r=".6">${stops(glow, ground)}</radialGradient>`,
    `<clipPath id="face">${circle(203, "")}</clipPath>`,
    circle(254, `fill="${ground}"`),
    circle(245, `fill="url(#ring)"`),
    circle(218, `fill="url(#ground)" stroke="${ground}" stroke-width="6"`),
    circle(205, `fill="none" stroke="${ring}" stroke-opacity=".55" stroke-width="3"`),
    `<g stroke="${ground}" stroke-width="4" stroke-linejoin="round">${[0, 90, 180, 270].map(wedge).join("")}</g>`,
    `<g clip-path="url(#face)">${centred(glyph, 0.6, ink)}</g>`,
  );
}
