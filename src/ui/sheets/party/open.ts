export const openParty = async (): Promise<void> => (await import("./window.ts")).showParty();
