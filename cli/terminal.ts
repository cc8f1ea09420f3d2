// What a command works with: the vault, the core, the output and the user.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Command } from 'commander';
import { type AnyTerminal, recover } from '../bridge/commands/terminal';
import { type Bindings, Core, type Host, instantiate, type Palee, type Recovery } from '../bridge/core';
import { identify } from '../bridge/device';
import { findConfigFolder } from './config-folder';
import { NodePort } from './disk/node-port';
import { coreModule } from './module';
import { Output, printable } from './output';
import { progressBar } from './progress';
import { sha256 } from './sha256';
import { UsageError } from './usage-error';
import { findVault, fromRoot, isInside } from './vault-root';

export interface GlobalOptions {
  vault?: string;
  configFolder?: string;
  json?: boolean;
}

export class Terminal implements AnyTerminal {
  private constructor(
    readonly root: string,
    readonly core: Core,
    readonly output: Output,
  ) {}

  static async open(command: Command): Promise<Terminal> {
    const { vault, configFolder, json = false } = command.optsWithGlobals<GlobalOptions>();
    const module = await coreModule();
    const bindings = await instantiate(module);
    const root = findVault(bindings, vault);
    const here = fromRoot(root, process.cwd());
    const host: Host = {
      shell: 'terminal',
      ...identify({ fs, os, process }),
      root,
      config_folder: findConfigFolder(bindings, root, configFolder),
      working_folder: isInside(here) ? here : null,
    };
    const prepare = async (palee: Palee, instance: Bindings) => {
      instance.useSha256({ sha256 });
      await palee.loadSettings();
    };
    const core = await Core.start({ module, host, port: new NodePort(root), prepare });
    return new Terminal(root, core, new Output(json));
  }

  /** Whether there is a person to ask. */
  get isInteractive(): boolean {
    return process.stdin.isTTY && process.stdout.isTTY && !this.output.isJson;
  }

  /** Calls the core with a progress bar. Ctrl+C cancels and rolls back; a second one ends the process. */
  async run<T>(work: (palee: Palee) => Promise<T>): Promise<T> {
    const bar = process.stderr.isTTY && !this.output.isJson ? await progressBar() : undefined;
    const cancellation = new AbortController();
    const cancel = () => cancellation.abort();
    process.once('SIGINT', cancel).once('SIGTERM', cancel);
    try {
      return await this.core.run(work, {
        signal: cancellation.signal,
        onProgress: (progress) => bar?.show(progress),
      });
    } finally {
      process.off('SIGINT', cancel).off('SIGTERM', cancel);
      bar?.hide();
    }
  }

  /** Comes first in every command that writes, so that its preview shows a settled vault. */
  recover(): Promise<Recovery> {
    return recover(this);
  }

  /** True at once with -y. Without it, and with nobody to ask, a usage error. */
  async confirm(question: string, yes: boolean | undefined): Promise<boolean> {
    if (yes) return true;
    if (!this.isInteractive) {
      throw new UsageError(
        'needs_confirmation',
        'This needs a confirmation, and there is no terminal to ask on.',
        'Add -y to go ahead.',
      );
    }
    const agreed = await this.ask(question);
    if (!agreed) this.output.say('Nothing was changed.');
    return agreed;
  }

  async ask(question: string): Promise<boolean> {
    const { default: confirm } = await import('@inquirer/confirm');
    return confirm({ message: printable(question), default: false });
  }

  /** Gives the line that is typed, trimmed. */
  async prompt(message: string): Promise<string> {
    const { default: input } = await import('@inquirer/input');
    return (await input({ message: printable(message) })).trim();
  }

  /** A command to suggest, such as `review {TOPIC} 0-5`, with `values` quoted in place of the words in braces. */
  command(template: string, ...values: string[]): string {
    return this.core.palee.command(template, values);
  }

  reviewCommand(topic: string): string {
    return this.command('review {TOPIC} 0-5', topic);
  }

  flag(name: string): string {
    return `--${name}`;
  }

  /** A path argument as the core takes it. One that is absolute and outside stays so, and is refused there. */
  pathArgument(given: string): string {
    const relative = path.isAbsolute(given) ? fromRoot(this.root, given) : undefined;
    if (relative === undefined || !isInside(relative)) return given;
    return relative || '/';
  }
}

/** For an option that may be given more than once. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  palee ${line}`).join('\n')}`;
}
