import { controlsTable, type Mounted } from 'tickwork/browser';
import { codeSection } from './code';
import { fileLoader, type FileOptions } from './file-loader';
import { navigation } from './navigation';
import { section, tag } from './tag';

/** What a game's page has besides its game. */
export interface PageOptions extends FileOptions {
  /** The code that embeds the game. */
  readonly source: string;
  /** False leaves out the button that lets the bot play, where it could spoil something that is kept. */
  readonly bot?: boolean;
}

function botButton(mounted: Mounted): HTMLElement {
  const button = tag('button', { ariaPressed: 'false' }, 'Let the bot play');
  button.onclick = () => {
    mounted.setBot(!mounted.getSnapshot().bot);
    mounted.focus();
  };
  mounted.subscribe(() => {
    const pressed = String(mounted.getSnapshot().bot);
    if (button.ariaPressed !== pressed) button.ariaPressed = pressed;
  });
  return button;
}

function inspectorButton(mounted: Mounted): HTMLElement {
  const button = tag('button', { ariaPressed: 'false' }, 'Inspector');
  let close: (() => void) | undefined;

  async function show(open: boolean): Promise<void> {
    button.ariaPressed = String(open);
    const { inspector } = await import('tickwork/inspector');
    close?.();
    close = open ? mounted.use(inspector()) : undefined;
    document.querySelector('main')!.classList.toggle('inspecting', open);
    if (open) scrollTo(0, 0);
    mounted.focus();
  }

  button.onclick = () => show(button.ariaPressed === 'false');
  const openForLink = (): unknown => /^#(inspect|replay)/.test(location.hash) && show(true);
  addEventListener('hashchange', openForLink);
  openForLink();
  return button;
}

/** Builds the site's page around a mounted game: navigation, controls, its own files, and the code that embeds it. */
export function dressPage(mounted: Mounted, { source, bot = true, ...files }: PageOptions): void {
  const { game } = mounted;
  const main = document.querySelector('main')!;
  const aside = main.querySelector('aside') ?? tag('aside');
  main.querySelector('#game')!.after(aside);
  main.style.setProperty('--aspect', String(game.width / game.height));
  main.classList.toggle('wide', game.width > game.height * 1.3);
  main.classList.toggle('expands', (game.expandsTo?.height ?? 0) > game.height);
  main.before(navigation('../'));

  const actions = tag('div', { className: 'actions' }, inspectorButton(mounted));
  if (bot && game.bot) actions.prepend(botButton(mounted));
  aside.prepend(actions);
  if (Object.keys(game.input ?? {}).length > 0) {
    const hint = `${game.pointer ? 'The mouse or a finger works too. ' : ''}Click a key to change it.`;
    aside.append(section('Controls', tag('p', {}, hint), controlsTable(mounted)));
  }
  if (Object.keys(game.files ?? {}).length > 0) main.append(fileLoader(mounted, files));
  main.append(codeSection('Put it on your page', source));

  // For the curious, in the browser's console.
  Object.assign(window, { player: mounted });
}
