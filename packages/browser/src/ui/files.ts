import { element } from './elements';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

/** Offers text to the player as a file. */
export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

/** A hidden field that asks the player for a JSON file when it is clicked. */
export function filePicker(use: (file: File) => void): HTMLInputElement {
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: '' });
  picker.onchange = () => {
    if (picker.files?.[0]) use(picker.files[0]);
    // So that the same file can be chosen again.
    picker.value = '';
  };
  return picker;
}
