/** Counts the interface's unfinished work, so that a test can wait for a quiet page instead of sleeping. */
export const activity = { pending: 0, started: 0 };

export async function track<Result>(work: Promise<Result>): Promise<Result> {
  activity.pending += 1;
  activity.started += 1;
  try {
    return await work;
  } finally {
    activity.pending -= 1;
  }
}

/** Runs jobs one at a time, in order. A job that fails rejects for its own caller only. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return track(result);
  }
}

/** Wraps a job so that many calls in quick succession run it once, a moment later. */
export function coalesce(job: () => unknown): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    const later = new Promise((resolve) => setTimeout(resolve));
    void track(
      later.then(() => {
        waiting = false;
        return job();
      }),
    );
  };
}
