import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findWebKit } from '../../../scripts/browsers.cjs';
import { until } from '../until';
import { WINDOW, type Driver, type Tab } from './driver';

/** On a virtual screen the graphics card is emulated, which is slower than drawing without one. */
const WITHOUT_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's own small browser, on a virtual screen, over the W3C's classic WebDriver protocol. */
export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  // In a process group of its own, so that the screen, the driver and the browser end together.
  const server = spawn(
    'xvfb-run',
    [
      '--auto-servernum',
      '--server-args=-screen 0 1600x1200x24',
      'WebKitWebDriver',
      '--host=127.0.0.1',
      `--port=${port}`,
    ],
    { detached: true, stdio: 'ignore', env: { ...process.env, ...WITHOUT_GPU } },
  );
  const quit = async () => process.kill(-server.pid);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function startSession(): Promise<string> {
    await until(() => send('GET', '/status'));
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findWebKit(), args: ['--automation'] } };
    return `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  }

  const session = await startSession().catch((error) => quit().then(() => Promise.reject(error)));
  const post = (path: string, body: object) => send('POST', session + path, body);
  const first = await send('GET', `${session}/window`);
  let current = first;

  /** The protocol speaks to one tab at a time. */
  async function switchTo(handle: string): Promise<void> {
    if (handle !== current) await post('/window', { handle });
    current = handle;
  }

  function tabOf(handle: string): Tab {
    const inTab = (path: string, body: object) => switchTo(handle).then(() => post(path, body));
    return {
      goto: (url) => inTab('/url', { url }),
      evaluate: (expression) => inTab('/execute/sync', { script: `return ${expression}`, args: [] }),
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return inTab('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      // A tab that this driver opens stays behind the others, so it is the window that goes out of sight.
      hide: () => inTab('/window/minimize', {}),
      show: () => inTab('/window/rect', WINDOW),
      async close() {
        await switchTo(handle);
        await send('DELETE', `${session}/window`);
        await switchTo(first);
      },
    };
  }

  return {
    async open() {
      const { handle } = await post('/window/new', { type: 'window' });
      await switchTo(handle);
      await post('/window/rect', WINDOW);
      return tabOf(handle);
    },
    quit: () => send('DELETE', session).finally(quit),
  };
}
