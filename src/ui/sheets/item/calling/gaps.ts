import { type Calling, FIRST_PICKS, isGranted, TOP_LEVEL } from "../../../../rules/index.ts";

/** The levels at which a hero finds fewer abilities left to pick than the level gives (H8). */
export function levelsShortOfPicks(abilities: Calling["abilities"]): number[] {
  const short: number[] = [];
  let left = 0;
  for (let level = 1; level <= TOP_LEVEL; level++) {
    left += abilities.filter((listed) => listed.level === level && !isGranted(listed.role)).length;
    left -= level === 1 ? FIRST_PICKS : 1;
    if (left < 0) short.push(level);
    left = Math.max(0, left);
  }
  return short;
}
