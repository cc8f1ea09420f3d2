import obsidianmd from 'eslint-plugin-obsidianmd';
import { DEFAULT_BRANDS } from 'eslint-plugin-obsidianmd/dist/lib/rules/ui/brands.js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';

const off = (...rules) => Object.fromEntries(rules.map((rule) => [rule, 'off']));

export default defineConfig([
  globalIgnores(['core/pkg', 'demo-vault*', 'dist', 'release', 'target']),
  ...obsidianmd.configs.recommended,
  {
    files: ['**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { 'obsidianmd/ui/sentence-case': ['warn', { brands: [...DEFAULT_BRANDS, 'PALEE'] }] },
  },
  {
    // These run in Node, or stand in for Obsidian, so the rules about living inside the app do not apply.
    files: ['bench/**', 'cli/**', 'scripts/**', 'tests/**', '*.mjs'],
    languageOptions: { globals: { ...globals.node, NodeJS: 'readonly' } },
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
  { files: ['scripts/screenshots.mjs'], rules: off('no-unsanitized/method') },
]);
