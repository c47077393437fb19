/** Makes an element. Strings among its children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A button that does something, and never submits a form that the game happens to be in. */
export function actionButton(content: Node | string, act: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button' }, content);
  button.onclick = act;
  return button;
}

/** Folds away what only a programmer wants to read. */
export function details(text: string): HTMLElement {
  return element('details', {}, element('summary', {}, 'Details'), element('p', {}, text));
}

/** Styles a shadow root in the one way that a strict content security policy allows, until `signal` aborts. */
export function adoptStyles(shadow: ShadowRoot, css: string, signal?: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
  signal?.addEventListener('abort', () => {
    shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
