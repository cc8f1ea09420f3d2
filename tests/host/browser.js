// One Chromium for each process, and a fresh window in it for each run of the stand-in.
import { chromium } from 'playwright-core';
import { ensureChromium } from '../../tools/scripts/chromium.mjs';

const DESKTOP = { viewport: { width: 1200, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const TABLET = { ...PHONE, viewport: { width: 1080, height: 810 } };

// Each window would otherwise load web pages of its own for the address bar. The list replaces the one of Playwright.
const UNWANTED =
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PaintHolding,Translate,MediaRouter,OptimizationHints';
const FLAGS = ['--disable-gpu', `--disable-features=${UNWANTED}`];

let launching;

export async function newWindow({ layout, timezone = 'UTC', scale = 1 }) {
  launching ??= chromium.launch({ executablePath: ensureChromium(), args: FLAGS });
  const context = await (
    await launching
  ).newContext({
    ...({ phone: PHONE, tablet: TABLET }[layout] ?? DESKTOP),
    deviceScaleFactor: scale,
    timezoneId: timezone,
    locale: 'en-US',
  });
  context.setDefaultTimeout(45_000);
  return context.newPage();
}

export async function closeBrowser() {
  const browser = await launching;
  launching = undefined;
  await browser?.close();
}
