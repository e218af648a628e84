let tail: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Runs jobs one at a time, in the order given. One that fails does not stop the rest. */
export function enqueue<Result>(job: () => Promise<Result> | Result): Promise<Result> {
  waiting++;
  const result = tail.then(job).finally(() => waiting--);
  tail = result.catch((error: unknown) => console.error(error));
  return result;
}

export const isBusy = (): boolean => waiting > 0;
