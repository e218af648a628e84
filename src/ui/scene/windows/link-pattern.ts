/** A link that plays: its kind, its words and its label. Apart from their reader, which is fetched only when one is met. */
export const LINK = /@(Call|Damage|Countdown|Effect|Begin|Reward)\[([^[\]]{1,400})\](?:\{([^{}]+)\})?/gi;
