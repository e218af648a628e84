/** A game-icons.net glyph by name: the `d` of an SVG path, for a viewBox of "0 0 512 512". */
declare module "~glyph/*" {
  const pathData: string;
  export default pathData;
}
