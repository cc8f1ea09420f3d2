// Asks the core a question again after each change to the vault, and draws the answer.
import type { Component } from 'obsidian';
import type { Palee, Problem } from '../../bridge/core';
import { problemOf } from '../core/failure';
import type { Context } from '../context';

export interface LiveQuery<T> {
  ask: (palee: Palee) => Promise<T>;
  /** Called only when the answer differs from the last. */
  draw: (answer: T) => void;
  fail?: (problem: Problem) => void;
}

/** Asks after every change until `owner` unloads. Gives a function that asks now. */
export function liveQuery<T>(context: Context, owner: Component, query: LiveQuery<T>): () => Promise<void> {
  let [latest, drawn] = [0, ''];
  const update = async () => {
    const turn = ++latest;
    try {
      const answer = await context.core.run(async (palee) =>
        turn === latest ? { value: await query.ask(palee) } : undefined,
      );
      const json = JSON.stringify(answer);
      if (!answer || turn !== latest || json === drawn) return;
      drawn = json;
      query.draw(answer.value);
    } catch (error) {
      if (turn !== latest) return;
      drawn = '';
      query.fail?.(problemOf(error));
    }
  };
  owner.register(() => latest++);
  context.changes.watch(owner, () => void update());
  return update;
}
