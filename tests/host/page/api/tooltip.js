// Tooltips, which Obsidian shows for every element with an `aria-label`.
import { later } from '../clock.js';
import { isMobile } from '../setup.js';

let [timer, tooltipEl] = [];

export function setTooltip(el, text, { placement = null } = {}) {
  el.setAttrs({ 'aria-label': text || null, 'data-tooltip-position': placement });
}

function show(target) {
  if (!target.isConnected) return;
  const { left, width, bottom } = target.getBoundingClientRect();
  tooltipEl = document.body.createDiv({ cls: 'tooltip', text: target.getAttr('aria-label') });
  const x = Math.clamp(left + (width - tooltipEl.offsetWidth) / 2, 4, innerWidth - tooltipEl.offsetWidth - 4);
  tooltipEl.setCssStyles({ left: `${x}px`, top: `${bottom + 8}px` });
}

for (const type of ['pointerover', 'pointerdown', 'keydown']) {
  document.addEventListener(type, (event) => {
    window.clearTimeout(timer);
    tooltipEl?.remove();
    const target = type === 'pointerover' && !isMobile && event.target.closest?.('[aria-label]');
    if (target) timer = later(() => show(target), 1000);
  });
}
