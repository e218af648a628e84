import { ROLES } from "./protocol.ts";

export type Seat = { _id: string; name: string; role: number; color: string; character?: string | null };

/** The ids of the default users. */
export const SEATS = {
  gm: "gamemaster000000",
  assistant: "assistant0000000",
  player1: "player1000000000",
  player2: "player2000000000",
  player3: "player3000000000",
  player4: "player4000000000",
  player5: "player5000000000",
} as const;

export const DEFAULT_USERS: readonly Seat[] = [
  { _id: SEATS.gm, name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#e0563f" },
  { _id: SEATS.assistant, name: "Assistant GM", role: ROLES.ASSISTANT, color: "#e09a3f" },
  { _id: SEATS.player1, name: "Player 1", role: ROLES.PLAYER, color: "#3f9be0" },
  { _id: SEATS.player2, name: "Player 2", role: ROLES.PLAYER, color: "#4fbf6b" },
  { _id: SEATS.player3, name: "Player 3", role: ROLES.PLAYER, color: "#b07be6" },
  { _id: SEATS.player4, name: "Player 4", role: ROLES.PLAYER, color: "#d9c93c" },
  { _id: SEATS.player5, name: "Player 5", role: ROLES.PLAYER, color: "#3cc9c0" },
];
