import { highlight } from '../site/code';
import { navigation } from '../site/navigation';

document.body.prepend(navigation('../'));

for (const code of document.querySelectorAll('code.language-ts, code.language-tsx, code.language-js'))
  code.parentElement!.replaceWith(highlight(code.textContent));
// What scrolls sideways must be within reach of the keyboard.
for (const block of document.querySelectorAll<HTMLElement>('pre, table')) block.tabIndex = 0;

const contents = document.querySelector<HTMLElement>('#contents')!;
contents.addEventListener('click', ({ target }) => {
  if (target instanceof HTMLAnchorElement) contents.togglePopover(false);
});
const showCurrent = (): void => {
  contents.scrollTop = (contents.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0) - 160;
};
contents.ontoggle = showCurrent;
showCurrent();
