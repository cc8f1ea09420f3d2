// The checks that Obsidian's community directory makes of a plugin's CSS. Here each of them is an error.
const unknown = ['at-rule', 'selector-pseudo-class', 'selector-pseudo-element', 'selector-type', 'unit'];

export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  ignoreDisables: true,
  rules: {
    ...Object.fromEntries(unknown.map((kind) => [`${kind}-no-unknown`, true])),
    'color-named': 'never',
    'declaration-block-no-duplicate-properties': true,
    'declaration-no-important': true,
    'function-url-scheme-allowed-list': ['data'],
    'property-disallowed-list': ['all'],
    'selector-pseudo-class-disallowed-list': ['has'],
    // The oldest Electron that the directory assumes for the manifest's minAppVersion.
    'plugin/no-unsupported-browser-features': [
      true,
      { browsers: ['electron >= 39'], ignore: ['css-nesting', 'css-cascade-layers'] },
    ],
    // Not the directory's own: Obsidian has deprecated the variables that hold a colour's channels.
    'declaration-property-value-disallowed-list': [
      { '/.*/': [/var\(\s*--[\w-]*-(rgb|hsl)\b/] },
      { message: 'This variable is deprecated. Use color-mix().' },
    ],
  },
};
