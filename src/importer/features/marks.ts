/** A feature's text cut into pieces, each with what became of it, for the preview. */
import type { Span } from "./reading.ts";

export interface Mark {
  text: string;
  /** `when` says when or at whom, `colour` holds no rule, and `left` is left to the GM. `plain` only joins the others. */
  role: Span["role"] | "plain";
  /** The index of the effect that it became. */
  effect?: number;
}

const JOINT = /^[\s.,;:?!]*(?:(?:and then|and|but|then|to|or) )?/i;

/** `saids` has the `said` of each effect that runs. Words whose effect was taken back are left over. */
export function marksOf(text: string, spans: Span[], saids: (number | undefined)[], isWhole: boolean): Mark[] {
  // A span inside another, such as the target in some colour, is the more exact.
  const owners = new Array<Span | undefined>(text.length).fill(undefined);
  for (const span of spans.toSorted((a, b) => b.to - b.from - (a.to - a.from))) owners.fill(span, span.from, span.to);
  const marks: Mark[] = [];
  for (let from = 0, to = 1; from < text.length; to++) {
    const span = owners[from];
    if (to < text.length && owners[to] === span) continue;
    const words = text.slice(from, to);
    from = to;
    const effect = span?.role === "effect" ? saids.findLastIndex((said = Infinity) => said === span.said) : -1;
    if (!span) {
      const [joint = ""] = JOINT.exec(words) ?? [];
      const pieces: Mark[] = [
        { text: joint, role: "plain" },
        { text: words.slice(joint.length), role: isWhole ? "when" : "left" },
      ];
      marks.push(...pieces.filter((piece) => piece.text));
    } else if (effect >= 0) marks.push({ text: words, role: "effect", effect });
    else if (span.role === "effect")
      marks.push({ text: words, ...(isWhole ? { role: "effect", effect: 0 } : { role: "left" }) });
    else marks.push({ text: words, role: saids.length === 0 && span.role === "colour" ? "left" : span.role });
  }
  return marks;
}
