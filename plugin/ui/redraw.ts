// Draws something afresh without disturbing whoever is using it.
const CONTROLS = 'button, summary, input, a[tabindex]';

/** Draws `el` afresh, and keeps the keyboard's place in it. */
export function redraw(el: HTMLElement, draw: () => void): void {
  const place = el.findAll(CONTROLS).findIndex((control) => control === el.doc.activeElement);
  el.empty();
  draw();
  if (place < 0) return;
  const controls = el.findAll(CONTROLS);
  controls[Math.min(place, controls.length - 1)]?.focus({ preventScroll: true });
}
