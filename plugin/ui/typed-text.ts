// Knows whether the fields within an element hold text that was typed and would be missed.
type Field = HTMLInputElement | HTMLTextAreaElement;

/** Search fields are left out: a query is no work to lose. */
const FIELDS = "textarea, input[type='text']:not([role='combobox'])";

export class TypedText {
  /** What each field held before it was first typed in. */
  private readonly before = new Map<Field, string>();

  constructor(el: HTMLElement) {
    const remember = (field: Field, text: string) => this.before.has(field) || this.before.set(field, text);
    el.on('beforeinput', FIELDS, (_, field) => remember(field as Field, (field as Field).value));
    // Dictation and autofill may give no `beforeinput`.
    el.on('input', FIELDS, (_, field) => remember(field as Field, ''));
  }

  get isPresent(): boolean {
    return [...this.before].some(([{ value }, before]) => value !== before && value.trim() !== '');
  }
}
