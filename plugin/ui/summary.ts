// The sentence that opens a preview. A screen reader says it whenever it changes.
export function addSummary(parent: HTMLElement, text: string): HTMLElement {
  return parent.createDiv({ cls: 'palee-summary', text, attr: { role: 'status' } });
}
