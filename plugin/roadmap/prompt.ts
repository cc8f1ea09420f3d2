// Copies the prompt that asks an assistant for a plan.
import { Notice } from 'obsidian';
import type { Context } from '../context';

export async function copyPrompt({ core }: Context): Promise<void> {
  try {
    await core.run(() => Promise.resolve());
    await navigator.clipboard.writeText(core.bindings?.planPrompt() ?? '');
    new Notice('Copied a prompt. Give it to any assistant with your subject, and paste the reply here.');
  } catch {
    new Notice('The prompt could not be copied. Ask your assistant for a numbered list of topics instead.');
  }
}
