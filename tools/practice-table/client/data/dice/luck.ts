/** Where dice get their faces. A test can queue faces, or seed the rest. */
const queued: { face: number; sides: number }[] = [];
let source: () => number = Math.random;

export function queueDice(faces: number[], sides: number = 6): void {
  queued.push(...faces.map((face) => ({ face, sides })));
}

/** Park and Miller's generator: small, and the same everywhere. */
export function seedDice(seed: number): void {
  const modulus = 2 ** 31 - 1;
  let state = (Math.imul(seed, 0x9e3779b1) >>> 0) % modulus || 1;
  source = () => (state = (state * 48271) % modulus) / modulus;
}

export function queuedFace(sides: number): number | undefined {
  const face = queued.shift()?.face;
  if (face !== undefined && !(face >= 1 && face <= sides))
    throw new Error(`A d${sides} cannot show the queued ${face}.`);
  return face;
}

/** A queued face comes out as the middle of its share of the range. Foundry maps low numbers to high faces. */
export function randomUniform(): number {
  const next = queued.shift();
  return next ? 1 - (next.face - 0.5) / next.sides : source();
}
