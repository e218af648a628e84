const faces = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

/** R1: the exact chance that an Action Roll succeeds. Matching dice always do. */
export function actionOddsOf(modifier: number, advantage: number, difficulty: number): number {
  const edges = advantage === 0 ? [0] : faces(6).map((face) => face * Math.sign(advantage));
  let successes = 0;
  for (const hope of faces(12)) {
    for (const fear of faces(12)) {
      successes += edges.filter((edge) => hope === fear || hope + fear + modifier + edge >= difficulty).length;
    }
  }
  return successes / (144 * edges.length);
}
