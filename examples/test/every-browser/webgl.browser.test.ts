import { inEveryBrowser } from './site';

const GAMES = ['shooter', 'towerdefense', 'spacewar', 'pet', 'platformer', 'pong', 'swarm'];
const SHOWS = [
  'sprites',
  'sorted by y',
  'sorted by a field',
  'accents',
  'a crowd',
  'tiles',
  'many pages',
  'shapes',
];

inEveryBrowser((site) => {
  async function open() {
    const visitor = await site.open('test/fixture/');
    await visitor.until(() => loadRenderers().then((kit) => Boolean(Object.assign(window, kit))));
    return visitor;
  }

  const overOnePercent = (shares) => Object.entries(shares).filter(([, share]) => !(share < 0.01));

  test('under 1% of the pixels of every game differ visibly between the renderers', async () => {
    const visitor = await open();
    const shares = {};
    for (const id of GAMES) shares[id] = await visitor.run((id) => compareGame(id), id);
    expect(overOnePercent(shares)).toEqual([]);
  }, 180_000);

  test('all that a scene can hold is drawn alike and in order, at a steady zoom and a changing one', async () => {
    const visitor = await open();
    const shares = {};
    for (const show of SHOWS)
      for (const zoomPerTick of [0, 0.13])
        shares[`${show} ${zoomPerTick}`] = await visitor.run((config) => compareShow(config), {
          show,
          zoomPerTick,
        });
    expect(overOnePercent(shares)).toEqual([]);
  }, 180_000);

  test("a rollback's corrections are eased in alike", async () => {
    const visitor = await open();
    const shares = {};
    for (const show of ['sorted by y', 'a crowd'])
      shares[show] = await visitor.run((show) => compareShow({ show }, { x: 11, y: -7 }), show);
    expect(overOnePercent(shares)).toEqual([]);
  });

  test.each([
    ['a half-transparent or turned edge has no dark fringe', 'white'],
    ['tiles at a fractional zoom show no seam and no neighbour from the atlas', 'floor'],
  ])('%s', async (_, show) => {
    const visitor = await open();
    const darkest = await visitor.run((show) => {
      const { renderers, canvases } = new Pair(960, 540);
      const sim = createSim(showcase, { config: { show, zoom: 1.07, zoomPerTick: 0.031 } });
      let least = 255;
      for (; sim.tick < 4; sim.step()) {
        renderers[1].draw(sim.scene());
        least = pixelsOf(canvases[1]).reduce((one, other) => (one < other ? one : other), least);
      }
      return least;
    }, show);
    expect(darkest).toBeGreaterThanOrEqual(253);
  });

  test('after a lost context everything is drawn again, text too', async () => {
    const visitor = await open();
    const share = await visitor.run(() => {
      const pair = new Pair();
      const sim = createSim(showcase, { config: { show: 'shapes' } });
      const extension = pair.gl.getExtension('WEBGL_lose_context');
      const heard = (name) =>
        new Promise((resolve) => pair.gl.canvas.addEventListener(name, () => setTimeout(resolve)));
      pair.compare(sim);
      extension.loseContext();
      pair.renderers[1].draw(sim.scene());
      return heard('webglcontextlost')
        .then(() => {
          pair.renderers[1].draw(sim.scene());
          extension.restoreContext();
          return heard('webglcontextrestored');
        })
        .then(() => pair.compare(sim));
    });
    expect(share).toBeLessThan(0.01);
  });

  /** Mounts a paused game, whose frames a plugin reads: a pixel of the red box, and one of the overlay. */
  const mountProbe = () => {
    const read = (host) => ({
      afterDraw() {
        const canvases = [...host.element.shadowRoot.querySelectorAll('canvas')];
        const { width } = host.canvas;
        const at = 4 * Math.round((100 * width) / 960) * (width + 1);
        window.seen = canvases.map((canvas) => [...pixelsOf(canvas).subarray(at, at + 4)]);
        host.canvas.getContext('2d').fillRect(0, 0, width, width);
      },
    });
    window.player = mount(probe, '#game', { renderer: webgl, paused: true, plugins: [read] });
  };
  const [RED, CLEAR] = [
    [255, 0, 0, 255],
    [0, 0, 0, 0],
  ];

  test('mount draws beneath a clear overlay, draws a paused game again after a loss, and frees the context', async () => {
    const visitor = await open();
    await visitor.run(mountProbe);
    expect(await visitor.until(() => window.seen)).toEqual([RED, CLEAR]);
    await visitor.run(() => {
      window.gl = player.element.shadowRoot.querySelector('canvas').getContext('webgl2');
      const extension = gl.getExtension('WEBGL_lose_context');
      gl.canvas.addEventListener('webglcontextlost', () => setTimeout(() => extension.restoreContext()), {
        once: true,
      });
      extension.loseContext();
      window.seen = null;
    });
    expect(await visitor.until(() => window.seen)).toEqual([RED, CLEAR]);
    expect(await visitor.run(() => (player.unmount(), gl.isContextLost()))).toBe(true);
  });

  test('mount uses the canvas renderer where WebGL2 is missing', async () => {
    site.beforeEachPage(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        return kind === '2d' ? getContext.call(this, kind, settings) : null;
      };
    });
    const visitor = await open();
    await visitor.run(mountProbe);
    expect(await visitor.until(() => window.seen)).toEqual([RED]);
  });

  test('textures stay bounded while sizes keep changing, and dispose frees them all', async () => {
    const visitor = await open();
    const { most, left } = await visitor.run(() => {
      const { canvas } = new Pair().gl;
      const gl = canvas.cloneNode().getContext('webgl2', { antialias: false });
      const held = watch(gl);
      const renderer = createRenderer(gl);
      const scene = createSim(showcase, { config: { show: 'white' } }).scene();
      let most = 0;
      // Each size starts a new page of a million pixels.
      for (let width = 100; width < 130; width++) {
        gl.canvas.width = 2 * width;
        renderer.draw(scene);
        most = Math.max(
          most,
          [...held.values()].reduce((sum, pixels) => sum + pixels),
        );
      }
      renderer.dispose();
      return { most, left: held.size };
    });
    expect(most).toBeGreaterThan(2_000_000);
    expect(most).toBeLessThan(10_000_000);
    expect(left).toBe(0);
  });
});
