// What the stand-in's page is made of: its script, its theme and the icons.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const HERE = fileURLToPath(new URL('.', import.meta.url));
export const PROJECT = join(HERE, '../..');
const ICONS = join(PROJECT, 'node_modules/lucide-static/icons');

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Obsidian stand-in</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="theme.css">
<body><script type="module" src="page.js"></script></body>
</html>`;

function iconShapes() {
  const shapeOf = (file) => /<svg[^>]*>(.*)<\/svg>/s.exec(readFileSync(join(ICONS, file), 'utf8'))[1].trim();
  return JSON.stringify(
    Object.fromEntries(readdirSync(ICONS).map((file) => [file.slice(0, -4), shapeOf(file)])),
  );
}

async function bundle(entry) {
  const options = { entryPoints: [join(HERE, entry)], bundle: true, format: 'esm', write: false };
  return (await build(options)).outputFiles[0].text;
}

let assets;

/** File name to `[content type, text]`, made once for each process. */
export function pageAssets() {
  assets ??= Promise.all([bundle('page/main.js'), bundle('theme/index.css')]).then(([script, theme]) => ({
    '': ['text/html', PAGE],
    'page.js': ['text/javascript', script],
    'theme.css': ['text/css', theme],
    'icons.json': ['application/json', iconShapes()],
  }));
  return assets;
}

/** The three files that a release installs. */
export function builtPlugin() {
  const read = (name) => readFileSync(join(PROJECT, 'dist/plugin', name), 'utf8');
  try {
    return {
      manifest: JSON.parse(read('manifest.json')),
      script: read('main.js'),
      styles: read('styles.css'),
    };
  } catch (cause) {
    throw new Error('The plugin is not built. Run `npm run build` first.', { cause });
  }
}
