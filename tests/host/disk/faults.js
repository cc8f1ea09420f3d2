// Records the plugin's disk calls, and steps in at the ones that a test has picked.

function fits(wanted, value) {
  if (wanted === undefined) return true;
  if (wanted instanceof RegExp) return wanted.test(value);
  return Array.isArray(wanted) ? wanted.includes(value) : wanted === value;
}

/** `method` and `path` are each a text, a list or a pattern; one that is left out fits every call. */
export const matches = (match, call) => fits(match.method, call.method) && fits(match.path, call.path);

export class Faults {
  calls = [];
  #rules = new Set();

  /** Runs `act(call)` before the `nth` matching call from now on, and before `times` calls in all. */
  add({ nth = 1, times = 1, ...match }, act) {
    const rule = { match, skip: nth - 1, times, act };
    const fault = { hits: 0, clear: () => this.#rules.delete(rule) };
    fault.reached = new Promise((resolve) => {
      rule.onHit = ({ method, path }) => {
        fault.hits += 1;
        resolve({ method, path });
      };
    });
    this.#rules.add(rule);
    return fault;
  }

  clear() {
    this.#rules.clear();
  }

  async before(call) {
    this.calls.push({ method: call.method, path: call.path });
    for (const rule of [...this.#rules]) {
      if (!this.#rules.has(rule) || !matches(rule.match, call) || rule.skip-- > 0) continue;
      if (--rule.times === 0) this.#rules.delete(rule);
      rule.onHit(call);
      await rule.act(call);
    }
  }
}
