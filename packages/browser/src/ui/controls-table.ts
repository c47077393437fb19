import { keyName } from '@tickwork/core';
import type { Binding, Bindings } from '../input/bindings';
import type { Mounted } from '../mounted';
import { recall, remember } from '../preferences';
import { actionButton, element } from './elements';
import { gamepadName } from '../input/gamepad-names';
import { keyButton } from './key-button';

const LISTS = ['keys', 'negative', 'positive'] as const;

/** Gives a key's job to another. If that one has a job already, the two swap, so no control is left without. */
function swapKeys(bindings: Bindings, from: string, to: string): Bindings {
  const swap = (code: string): string => (code === from ? to : code === to ? from : code);
  const swapIn = (binding: Binding = {}): Binding =>
    Object.fromEntries(LISTS.flatMap((list) => (binding[list] ? [[list, binding[list].map(swap)]] : [])));
  return Object.fromEntries(Object.entries(bindings).map(([name, binding]) => [name, swapIn(binding)]));
}

function tableRow(action: string, keys: readonly Node[], gamepad: string): HTMLElement {
  const cells = [element('td', {}, ...keys), element('td', {}, gamepad)];
  return element('tr', {}, element('th', { scope: 'row' }, action), ...cells);
}

/** The page's own pause, as far as the game leaves it keys. They cannot be changed. */
function pauseRows({ keys = [], gamepad }: Binding): HTMLElement[] {
  if (keys.length === 0 && gamepad === undefined) return [];
  const caps = element('span', {}, ...keys.map((code) => element('kbd', {}, keyName(code))));
  return [tableRow('Pause', [caps], gamepad === undefined ? '' : gamepadName('button', gamepad))];
}

/**
 * Makes a table of a game's controls, for the page to place and style. The player can click a key to change it, and
 * the choice is remembered. A key that is taken already swaps jobs with the old one. Shift, Control and Alt must be
 * pressed twice to be chosen.
 */
export function controlsTable(mounted: Mounted): HTMLTableElement {
  const preference = `keys:${mounted.game.id}`;
  const body = element('tbody');
  let shown = '';

  function change(bindings?: Bindings): void {
    mounted.rebind(bindings);
    remember(preference, JSON.stringify(bindings ?? {}), mounted.notify);
    mounted.focus();
  }

  function row([name, binding = {}]: [string, Binding | undefined]): HTMLElement {
    const { label = name, kind } = mounted.game.input![name];
    const keys = LISTS.filter((list) => binding[list]?.length).map((list) =>
      element(
        'span',
        {},
        ...binding[list]!.map((code) =>
          keyButton(code, (to) => change(swapKeys(mounted.bindings, code, to))),
        ),
      ),
    );
    const pad = binding.gamepad === undefined ? '' : gamepadName(kind, binding.gamepad);
    return tableRow(label, keys, pad);
  }

  function update(): void {
    const { bindings, pauseBinding } = mounted;
    if (shown !== (shown = JSON.stringify([bindings, pauseBinding])))
      body.replaceChildren(...Object.entries(bindings).map(row), ...pauseRows(pauseBinding));
  }

  try {
    mounted.rebind(JSON.parse(recall(preference) ?? '{}'));
  } catch {
    mounted.notify('The keys that you chose could not be read, so the usual ones apply.');
  }
  mounted.subscribe(update);
  update();
  const headings = ['Action', 'Keys', 'Gamepad'].map((heading) => element('th', { scope: 'col' }, heading));
  const reset = element(
    'td',
    { colspan: '3' },
    actionButton('Reset keys', () => change()),
  );
  return element(
    'table',
    {},
    element('thead', {}, element('tr', {}, ...headings)),
    body,
    element('tfoot', {}, element('tr', {}, reset)),
  );
}
