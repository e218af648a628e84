import { once } from "node:events";
import { createServer } from "node:net";
import { InvalidArgumentError } from "commander";
import { codeOf, UserError } from "./user-error.ts";

const HIGHEST_PORT = 65_535;

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

/** Tries the port on loopback, so that a busy one is reported before anything is built or moved. */
export async function requireFreePort(port: number): Promise<void> {
  const probe = createServer();
  try {
    await once(probe.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const problem = codeOf(error) === "EADDRINUSE" ? "is already in use" : `cannot be opened (${codeOf(error)})`;
    throw new UserError(
      `Port ${port} ${problem}. Choose another with --port N (in a checkout: npm start -- --port N).`,
    );
  }
  await once(probe.close(), "close");
}
