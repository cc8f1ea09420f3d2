// Keeps something on screen in step with the vault.
import type { Component } from 'obsidian';
import type { Palee, Problem } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type PaleePlugin from '../main';

export interface Follower<T> {
  ask: (palee: Palee) => Promise<T>;
  /** Called only when the answer differs from the last. */
  draw: (answer: T) => void;
  fail?: (problem: Problem) => void;
}

/** Asks after every change until `owner` unloads. Gives a function that asks now. */
export function follow<T>(plugin: PaleePlugin, owner: Component, follower: Follower<T>): () => Promise<void> {
  let [latest, drawn] = [0, ''];
  const update = async () => {
    const turn = ++latest;
    try {
      const answer = await plugin.core.run(async (palee) =>
        turn === latest ? { value: await follower.ask(palee) } : undefined,
      );
      const spelled = JSON.stringify(answer);
      if (!answer || turn !== latest || spelled === drawn) return;
      drawn = spelled;
      follower.draw(answer.value);
    } catch (error) {
      if (turn !== latest) return;
      drawn = '';
      follower.fail?.(problemOf(error));
    }
  };
  owner.register(() => latest++);
  plugin.changes.watch(owner, () => void update());
  return update;
}
