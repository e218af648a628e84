/** The questions that were open as the page loaded. They are no news, so they do not come in front of its first windows. */
export const askedAtLoad = new Set<string>();
