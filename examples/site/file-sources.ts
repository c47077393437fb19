/** Calls `use` with any file that is dropped on the page, and any file or text that is pasted outside a field. */
export function acceptDropsAndPastes(use: (given: File | string) => void): void {
  const carriesFile = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => {
    if (!carriesFile(event)) return;
    document.body.classList.toggle('dropping', !event.defaultPrevented);
    event.preventDefault();
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    document.body.classList.remove('dropping');
    const file = event.dataTransfer?.files[0];
    // The inspector has first call, for replays.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    use(file);
  });
  addEventListener('paste', (event) => {
    const { clipboardData, defaultPrevented } = event;
    const isTyping = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches('input, textarea, dialog'));
    const given = clipboardData?.files[0] ?? clipboardData?.getData('text');
    if (given && !defaultPrevented && !isTyping) use(given);
  });
}
