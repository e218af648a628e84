interface Constants {
  TOKEN_DISPLAY_MODES: Record<"HOVER" | "OWNER" | "ALWAYS", number>;
  TOKEN_DISPOSITIONS: Record<"FRIENDLY" | "NEUTRAL" | "HOSTILE", number>;
}

/** An actor's prototype token. The build of the packs has no Foundry, so its `CONST` is passed in. */
export function tokenDefaults(type: string, constants: Constants): object {
  const { TOKEN_DISPLAY_MODES: shown, TOKEN_DISPOSITIONS: side } = constants;
  // Foundry turns a token the way that it is dragged, and a portrait must stay upright.
  const upright = { lockRotation: true };
  const bars = (first: string | null, second: string | null) => ({
    bar1: { attribute: first },
    bar2: { attribute: second },
  });
  if (type === "hero") {
    const seen = { displayName: shown.HOVER, displayBars: shown.ALWAYS, sight: { enabled: true } };
    return { actorLink: true, disposition: side.FRIENDLY, ...upright, ...seen, ...bars("hp", "stamina") };
  }
  if (type === "environment") return { actorLink: true, disposition: side.NEUTRAL, ...upright, ...bars(null, null) };
  const seen = { displayName: shown.HOVER, displayBars: shown.OWNER };
  return { actorLink: false, disposition: side.HOSTILE, ...upright, ...seen, ...bars("hp", "stress") };
}

/** Beside teal, the build draws each hero's token in these, in a folder of that name. None is near the adversaries' red. */
export const HERO_COLOURS = ["blue", "violet", "rose", "gold", "green", "silver"] as const;
