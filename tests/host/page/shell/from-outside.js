// What reaches the app from outside: `obsidian://` links, and its own command line.

export class Links {
  handlers = new Map();

  /** A key without a value arrives as 'true'. The app takes `vault` for itself. */
  async follow(link) {
    const [, action, query = ''] = /^obsidian:\/\/([^?]*)(?:\?(.*))?$/.exec(link);
    const pairs = query
      .split('&')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/s, 2).map(decodeURIComponent));
    const data = Object.fromEntries(pairs.map(([key, value = 'true']) => [key, value]));
    delete data.vault;
    if (!this.handlers.has(action)) throw new Error(`Unrecognized URI action "${action}".`);
    await this.handlers.get(action)({ ...data, action });
  }
}

export class CommandLine {
  handlers = new Map();

  /** `words` are `key=value`, or a flag alone. Gives what is printed. */
  async run(command, words) {
    if (!this.handlers.has(command)) return `Error: Command "${command}" not found.`;
    const { flags, handler } = this.handlers.get(command);
    const pairs = words.map((word) => word.split(/=(.*)/s, 2));
    const data = Object.fromEntries(pairs.map(([key, value = 'true']) => [key, value]));
    const missing = Object.keys(flags ?? {}).find((key) => flags[key].required && !(key in data));
    return missing ? `Error: Missing required parameter: ${missing}` : handler(data);
  }
}
