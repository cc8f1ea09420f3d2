// Lucide icons. An unknown name is a page error here, where Obsidian would show nothing.
const shapes = new Map(Object.entries(await (await fetch('icons.json')).json()));
const custom = new Set();

export const getIconIds = () => [...shapes.keys()].map((id) => (custom.has(id) ? id : `lucide-${id}`));

export function addIcon(id, shape) {
  shapes.set(id, shape);
  custom.add(id);
}

export function getIcon(id) {
  const name = id.replace(/^lucide-/, '');
  if (!shapes.has(name)) return null;
  const svg = createSvg('svg', {
    cls: ['svg-icon', `lucide-${name}`],
    attr: {
      viewBox: custom.has(name) ? '0 0 100 100' : '0 0 24 24',
      fill: 'none',
      stroke: 'currentColor',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
  });
  svg.innerHTML = shapes.get(name);
  return svg;
}

/** Replaces the element's first child, as Obsidian does. */
export function setIcon(el, id) {
  const icon = getIcon(id);
  if (!icon) return reportError(new Error(`There is no icon "${id}".`));
  el.firstChild?.remove();
  el.append(icon);
}

export function iconButton(parent, cls, icon, label, onClick) {
  const el = parent.createDiv({ cls: `clickable-icon ${cls}`, attr: { 'aria-label': label } });
  setIcon(el, icon);
  el.addEventListener('click', onClick);
  return el;
}
