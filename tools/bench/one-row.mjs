// Runs one row in a process of its own, so that its memory or its failure does not reach the next.
import { failed } from './report.mjs';
import { ROWS } from './rows/index.mjs';

const [name, setup] = process.argv.slice(2);
// Waits, since the row may block this process next.
const send = (result) => new Promise((resolve) => process.send(result, resolve));
try {
  const row = await ROWS[name]();
  for await (const result of row(JSON.parse(setup))) await send(result);
} catch (error) {
  // The core rejects with a plain object.
  await send(failed(name, error.problem ?? error));
}
process.exit();
