/** One direction of one connection. It delays what passes and never reorders it, even if the delay changes. */
export class Lane {
  readonly #waiting: { due: number; deliver: () => void }[] = [];
  #timer: NodeJS.Timeout | undefined;

  get busy(): boolean {
    return this.#waiting.length > 0;
  }

  send(delay: number, deliver: () => void): void {
    if (delay === 0 && !this.busy) return deliver();
    this.#waiting.push({ due: performance.now() + delay, deliver });
    this.#wait();
  }

  /** Loses whatever is on its way. */
  drop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting.length = 0;
  }

  #wait(): void {
    const [next] = this.#waiting;
    if (!next || this.#timer) return;
    this.#timer = setTimeout(() => this.#deliverDue(), Math.max(0, next.due - performance.now()));
  }

  #deliverDue(): void {
    this.#timer = undefined;
    while (this.#waiting[0] && this.#waiting[0].due <= performance.now()) this.#waiting.shift()?.deliver();
    this.#wait();
  }
}
