import { expect, test } from "vitest";
import { levelsShortOfPicks } from "../../src/ui/sheets/item/calling/gaps.ts";

const listed = (role, ...levels) => levels.map((level) => ({ uuid: "", level, role }));

test("[H8] a calling is short at the levels where nothing is left to pick, counting what was passed over", () => {
  expect(levelsShortOfPicks(listed("choice", 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10))).toEqual([]);
  expect(levelsShortOfPicks(listed("choice", 1, 1, 1, 1, 5, 5, 8, 9, 10))).toEqual([4, 7]);
  const granted = [...listed("signature", 1, 2), ...listed("hope", 1)];
  expect(levelsShortOfPicks([...granted, ...listed("suggested", 1, 3, 4, 5, 6, 7, 8, 9, 10)])).toEqual([1, 2]);
});
