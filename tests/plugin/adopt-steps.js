// Steps and judgements that the adoption and roadmap tests share.
import { expect } from 'vitest';

export const topic = (id, title, more = '') =>
  `---\npalee_id: ${id}\npalee_schema: 1\ntitle: ${title}\n${more}---\nMy notes.\n`;

export async function startAdopting(app, ...paths) {
  await app.rightClick(...paths);
  await app.menu('Adopt as PALEE topic');
}

export const field = (app, name) => app.modal.getByLabel(name, { exact: true });
export const row = (app, path) => app.modal.locator(`[data-path="${path}"]`);
export const button = (app, name) => app.modal.getByRole('button', { name, exact: true });
export const failure = (app) => app.modal.getByRole('alert').innerText();

/** The notes that differ from `before`. Each must be a topic now, by one insertion and nothing else. */
export function adopted(app, before) {
  const after = app.files();
  expect(Object.keys(after)).toEqual(Object.keys(before).sort());
  const changed = Object.keys(after).filter((path) => after[path] !== before[path]);
  for (const path of changed) {
    const [old, now] = [before[path], after[path]];
    let fork = 0;
    while (fork < old.length && old[fork] === now[fork]) fork++;
    expect(now.length > old.length && now.endsWith(old.slice(fork)), `one insertion in ${path}`).toBe(true);
    expect(app.properties(path), path).toMatchObject({
      palee_id: expect.stringMatching(/^T-/),
      palee_schema: 1,
    });
  }
  return changed;
}
