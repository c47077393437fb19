import { element } from './elements';

/** Covers a game's screen with a progress bar, until this file and all others that are counted have settled. */
export function countFile<File>(screen: Element, loading: Promise<File>): Promise<File> {
  let bar = screen.querySelector<HTMLProgressElement>('progress[aria-label=Loading]');
  if (bar) bar.max++;
  else {
    bar = element('progress', { value: '0', 'aria-label': 'Loading' });
    screen.append(element('div', { class: 'cover' }, bar));
  }
  return loading.finally(() => ++bar.value >= bar.max && bar.parentElement!.remove());
}
