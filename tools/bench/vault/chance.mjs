// Seeded chance, so that every run measures the same vault.

/** Fitted so that 1.3 million words hold about 67,000 different ones, as in real notes. */
const [HEAD, STEEPNESS] = [6, 0.42];

export class Chance {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** From 0 up to 1, by Marsaglia's xorshift. */
  next() {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  happens(share) {
    return this.next() < share;
  }

  between(least, most) {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** By the law of Zipf and Mandelbrot: the first items come often, and the rest in a long tail. */
  favour(items) {
    const beyond = (1 + items.length / HEAD) ** -STEEPNESS;
    return items[Math.floor(HEAD * ((1 - this.next() * (1 - beyond)) ** (-1 / STEEPNESS) - 1))];
  }

  /** A value that follows `quantiles`, a rising list of `[share, value]` from 0 to 1. */
  following(quantiles) {
    const share = this.next();
    const above = quantiles.findIndex(([upTo]) => share < upTo);
    const [[from, low], [to, high]] = quantiles.slice(above - 1);
    return low * (high / low) ** ((share - from) / (to - from));
  }

  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, make);
  }
}
