// The methods and globals that Obsidian adds to the page: `createEl` and its kin.
function extend(target, members) {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(target, name, { ...member, enumerable: false });
  }
}

function build(el, info, parent, callback) {
  const { cls, text, attr, prepend, ...rest } = typeof info === 'string' ? { cls: info } : (info ?? {});
  // On an SVG element Obsidian takes a text as one class name, so a space in it throws.
  if (cls && el instanceof SVGElement) el.classList.add(...[cls].flat());
  else if (cls) el.className = [cls].flat().join(' ');
  if (text) el.setText(text);
  if (attr) el.setAttrs(attr);
  for (const name of ['title', 'type', 'placeholder', 'href']) if (rest[name]) el.setAttr(name, rest[name]);
  if (rest.value !== undefined) el.value = rest.value;
  callback?.(el);
  (parent ?? rest.parent)?.[prepend ? 'prepend' : 'append'](el);
  return el;
}

const parentIn = (self) => (self instanceof Node ? self : null);
const creators = {
  createEl(tag, info, callback) {
    return build(document.createElement(tag), info, parentIn(this), callback);
  },
  createDiv(info, callback) {
    return creators.createEl.call(this, 'div', info, callback);
  },
  createSpan(info, callback) {
    return creators.createEl.call(this, 'span', info, callback);
  },
  createSvg(tag, info, callback) {
    return build(document.createElementNS('http://www.w3.org/2000/svg', tag), info, parentIn(this), callback);
  },
};

const finders = {
  find(selector) {
    return this.querySelector(selector);
  },
  findAll(selector) {
    return [...this.querySelectorAll(selector)];
  },
};

const anyWindow = {
  get doc() {
    return document;
  },
  get win() {
    return window;
  },
  instanceOf(type) {
    return this instanceof type;
  },
};

extend(window, creators);
extend(window, {
  activeWindow: window,
  activeDocument: document,
  sleep: (ms) => new Promise((resolve) => window.setTimeout(resolve, ms)),
  nextFrame: () => new Promise((resolve) => window.requestAnimationFrame(() => resolve())),
  createFragment(callback) {
    const fragment = document.createDocumentFragment();
    callback?.(fragment);
    return fragment;
  },
});

extend(UIEvent.prototype, anyWindow);
extend(UIEvent.prototype, {
  get targetNode() {
    return this.target;
  },
});
extend(DocumentFragment.prototype, finders);
extend(Node.prototype, anyWindow);
extend(Node.prototype, creators);
extend(Node.prototype, {
  detach() {
    this.parentNode?.removeChild(this);
  },
  empty() {
    this.replaceChildren();
  },
  insertAfter(node, child) {
    return this.insertBefore(node, child ? child.nextSibling : this.firstChild);
  },
  indexOf(child) {
    return [...this.childNodes].indexOf(child);
  },
  appendText(text) {
    this.append(text);
  },
  setChildrenInPlace(children) {
    const kept = new Set(children);
    for (const child of [...this.childNodes]) if (!kept.has(child)) child.remove();
    let next = this.firstChild;
    for (const child of children) {
      if (child === next) next = next.nextSibling;
      else this.insertBefore(child, next);
    }
  },
});

extend(Element.prototype, finders);
extend(Element.prototype, {
  getText() {
    return this.textContent;
  },
  setText(text) {
    this.replaceChildren(...(text === '' ? [] : [text]));
  },
  addClass(...names) {
    this.classList.add(...names);
  },
  addClasses(names) {
    this.classList.add(...names);
  },
  removeClass(...names) {
    this.classList.remove(...names);
  },
  removeClasses(names) {
    this.classList.remove(...names);
  },
  toggleClass(names, on) {
    for (const name of [names].flat()) this.classList.toggle(name, Boolean(on));
  },
  hasClass(name) {
    return this.classList.contains(name);
  },
  setAttr(name, value) {
    if (value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  },
  setAttrs(attrs) {
    for (const [name, value] of Object.entries(attrs)) this.setAttr(name, value);
  },
  getAttr(name) {
    return this.getAttribute(name);
  },
  matchParent(selector) {
    return this.closest(selector);
  },
  getCssPropertyValue(name) {
    return getComputedStyle(this).getPropertyValue(name).trim();
  },
  isActiveElement() {
    return document.activeElement === this;
  },
  setCssStyles(styles) {
    Object.assign(this.style, styles);
  },
  setCssProps(props) {
    for (const [name, value] of Object.entries(props)) this.style.setProperty(name, value);
  },
});

extend(HTMLElement.prototype, {
  show() {
    this.toggle(true);
  },
  hide() {
    this.toggle(false);
  },
  toggle(shown) {
    this.style.display = shown ? '' : 'none';
  },
  toggleVisibility(visible) {
    this.style.visibility = visible ? '' : 'hidden';
  },
  isShown() {
    return this.offsetParent !== null;
  },
  trigger(type) {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  },
  onClickEvent(listener, options) {
    for (const type of ['click', 'auxclick']) this.addEventListener(type, listener, options);
  },
  on(type, selector, listener, options) {
    const delegate = (event) => {
      const target = event.target.closest(selector);
      if (target && this.contains(target)) listener.call(this, event, target);
    };
    this.addEventListener(type, delegate, options);
  },
});

extend(Array.prototype, {
  first() {
    return this[0];
  },
  last() {
    return this.at(-1);
  },
  contains(item) {
    return this.includes(item);
  },
  unique() {
    return [...new Set(this)];
  },
  remove(item) {
    for (let at; (at = this.indexOf(item)) >= 0;) this.splice(at, 1);
  },
});
extend(String.prototype, {
  contains(part) {
    return this.includes(part);
  },
});
extend(Math, { clamp: (value, min, max) => Math.min(Math.max(value, min), max) });
