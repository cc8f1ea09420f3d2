import obsidianmd from 'eslint-plugin-obsidianmd';
import { DEFAULT_BRANDS } from 'eslint-plugin-obsidianmd/dist/lib/rules/ui/brands.js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import fs from 'node:fs';
import { noImportCircles } from './tools/eslint/no-import-circles.mjs';

const off = (...rules) => Object.fromEntries(rules.map((rule) => [rule, 'off']));

/** The shared folders of the plugin, lowest first. Every other folder there is a feature. */
const SHARED = ['core', 'vault', 'settings', 'ui'];
const FEATURES = fs
  .readdirSync(new URL('plugin', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !SHARED.includes(entry.name))
  .map(({ name }) => name);

const forbidImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig([
  globalIgnores(['core/pkg', 'demo-vault*', 'dist', 'release', 'target']),
  ...obsidianmd.configs.recommended,
  {
    files: ['**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { 'obsidianmd/ui/sentence-case': ['warn', { brands: [...DEFAULT_BRANDS, 'PALEE'] }] },
  },
  {
    files: ['{plugin,cli,bridge}/**/*.ts'],
    plugins: { palee: { rules: { 'no-import-circles': noImportCircles } } },
    rules: { 'palee/no-import-circles': 'error' },
  },
  forbidImports(
    ['plugin/**/*.ts'],
    `^(\\.\\.?/)+(${FEATURES.join('|')})/`,
    'Import a feature through its index.ts.',
  ),
  ...SHARED.map((folder, level) =>
    forbidImports(
      [`plugin/${folder}/**/*.ts`],
      `^(\\.\\./)(${[...SHARED.slice(level + 1), ...FEATURES].join('|')})(/|$)`,
      `Shared code imports only what is below it: ${SHARED.join(' < ')} < the features.`,
    ),
  ),
  {
    // The directory scans the terminal command too, so it keeps every rule but the one that it cannot.
    files: ['cli/**'],
    languageOptions: { globals: { ...globals.node, NodeJS: 'readonly' } },
    rules: off('obsidianmd/no-nodejs-modules'),
  },
  {
    // These run in Node, or stand in for Obsidian, so the rules about living inside the app do not apply.
    files: ['tests/**', 'tools/**', '*.mjs'],
    languageOptions: { globals: globals.node },
    rules: off(
      'no-restricted-globals',
      'obsidianmd/hardcoded-config-path',
      'obsidianmd/no-global-this',
      'obsidianmd/no-nodejs-modules',
      'obsidianmd/prefer-active-doc',
      'obsidianmd/prefer-window-timers',
      'obsidianmd/regex-lookbehind',
      'obsidianmd/rule-custom-message',
    ),
  },
  {
    // Loading a plugin's code and styles, and rendering Markdown and icons, is the app's own job.
    files: ['tests/host/page/plugin-loader.js', 'tests/host/page/api/{icons,markdown}.js'],
    rules: off(
      '@microsoft/sdl/no-inner-html',
      'no-eval',
      'no-unsanitized/property',
      'obsidianmd/no-forbidden-elements',
    ),
  },
  { files: ['tools/scripts/screenshots.mjs'], rules: off('no-unsanitized/method') },
]);
