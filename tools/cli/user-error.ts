/** Something that the user can put right. The command prints its message alone, and exits with 1. */
export class UserError extends Error {}

/** The code of a system error, such as "EACCES". */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
