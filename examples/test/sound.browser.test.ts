import type { Page } from 'playwright-core';
import { useBrowser } from './harness';

const site = useBrowser();
const RATE = 8000;

/** A WAV file of one steady tone, at half of full scale. */
function tone(pitch: number, seconds: number) {
  const samples = Int16Array.from(
    { length: RATE * seconds },
    (_, at) => 16384 * Math.sin((2 * Math.PI * pitch * at) / RATE),
  );
  const words = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer);
  const format = words(16, 0x10001, RATE, 2 * RATE, 0x100002);
  const parts = [
    'RIFF',
    words(36 + samples.byteLength),
    'WAVEfmt ',
    format,
    'data',
    words(samples.byteLength),
    samples.buffer,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** Runs in the page: notes each source, and listens to all that reaches the loudspeakers. */
function tapAudio() {
  const { connect } = AudioNode.prototype;
  const { start, stop } = AudioBufferSourceNode.prototype;
  const sources = [];
  let splitter, ears;
  AudioNode.prototype.connect = function (next) {
    if (next instanceof AudioDestinationNode) {
      if (!splitter) {
        splitter = new GainNode(this.context, { channelCount: 2, channelCountMode: 'explicit' });
        const channels = connect.call(splitter, new ChannelSplitterNode(this.context));
        ears = [0, 1].map((side) =>
          connect.call(channels, new AnalyserNode(this.context, { fftSize: 4096 }), side),
        );
      }
      connect.call(this, splitter);
    }
    return connect.call(this, next);
  };
  AudioBufferSourceNode.prototype.start = function (when, offset = 0) {
    sources.push(Object.assign(this, { offset, stopped: false }));
    start.call(this, when, offset);
  };
  AudioBufferSourceNode.prototype.stop = function (when) {
    this.stopped = true;
    stop.call(this, when);
  };
  /** The amplitude of one pitch in one ear, as a percentage of a file's own. */
  function level(pitch, side = 0) {
    if (!ears) return 0;
    const samples = new Float32Array(4096);
    ears[side].getFloatTimeDomainData(samples);
    const step = (2 * Math.PI * pitch) / splitter.context.sampleRate;
    const hann = (at) => 1 - Math.cos((2 * Math.PI * at) / 4096);
    const part = (wave) => samples.reduce((sum, sample, at) => sum + sample * hann(at) * wave(step * at), 0);
    return Math.round((400 * Math.hypot(part(Math.sin), part(Math.cos))) / 4096);
  }
  Object.assign(window, { sources, level });
}

/** Mounts a game that emits the events and shows the screens that it is told to. */
function mountGame(page: Page, audio: object, options = {}) {
  return page.evaluate(
    ([audio, options]) => {
      const game = defineGame({
        id: 'tones',
        width: 200,
        height: 100,
        state: { screen: 'title' },
        events: { hit: { x: 0 } },
        commands: { hit: { x: 0 }, show: { screen: '', paused: false } },
        onCommand: {
          hit: (w, { x }) => w.emit('hit', { x }),
          show: (w, { screen, paused }) => ([w.state.screen, w.paused] = [screen, paused]),
        },
        view: (w, draw) => (draw.screen(w.state.screen), draw.camera(1000, 50)),
        ...audio,
      });
      window.player = mount(game, '#game', { plugins: [soundFiles], ...options });
    },
    [audio, options],
  );
}

/** A file's name says what it holds: `440-2.wav` is two seconds at 440 Hz. */
async function open(audio: object, options = {}) {
  const asked: string[] = [];
  const page = await site.open('test/fixture/', {
    async before(page) {
      await page.addInitScript(tapAudio);
      await page.route('**/*.wav', (route) => {
        const name = route.request().url().split('/').at(-1)!;
        const [pitch, seconds] = name.split('-').map(parseFloat);
        asked.push(name);
        return route.fulfill({ body: pitch ? tone(pitch, seconds) : 'not a sound' });
      });
    },
  });
  await mountGame(page, audio, options);
  await page.keyboard.press('KeyA');
  const until = (holds: (argument: never) => unknown, argument?: unknown) =>
    page.waitForFunction(holds, argument, { polling: 20, timeout: 15_000 });
  return {
    page,
    asked,
    until,
    /** Waits until each pitch is at its level in the left ear. */
    hears: (levels: Record<number, number>) =>
      until(
        (levels) => Object.entries(levels).every(([pitch, wanted]) => Math.abs(level(pitch) - wanted) <= 1),
        levels,
      ),
    show: (screen: string, paused = false) =>
      page.evaluate((command) => player.send(command), { type: 'show', screen, paused }),
    /** Emits the event until that many sounds have started. */
    hit: (count: number, x = 0) =>
      until(([count, x]) => sources.length >= count || player.send({ type: 'hit', x }), [count, x]),
  };
}

describe('a sound file', () => {
  test('plays at its volume, on the side of the screen where its event is, and mute cuts it', async () => {
    const { page, hit, hears, until } = await open({
      sounds: { hit: { src: '500-30.wav', volume: 0.6, pan: 'x', voices: 1 } },
    });
    // A sound is panned by the last frame, so there must have been one.
    await until(() => player.sim.tick > 30);
    await hit(1, 900);
    await hears({ 500: 60 });
    expect(await page.evaluate(() => level(500, 1))).toBe(0);
    await hit(4, 5000);
    await until(() => level(500, 0) === 0 && Math.abs(level(500, 1) - 60) <= 1);
    await page.evaluate(() => player.setVolume('sound', 0.5));
    await until(() => Math.abs(level(500, 1) - 30) <= 1);
    await page.getByRole('button', { name: 'Mute' }).click();
    await until(() => level(500, 1) === 0);
  });

  test.each([
    [3, 3],
    [100, 32],
  ])('varies within its bounds, and with %i voices only the newest %i play', async (voices, most) => {
    const { page, hit } = await open({
      sounds: { hit: { src: ['500-30.wav', '700-31.wav'], variation: 0.2, voices } },
    });
    await hit(35);
    const played = await page.evaluate(() =>
      sources.map(({ playbackRate, buffer, stopped }) => ({
        rate: playbackRate.value,
        seconds: Math.round(buffer.duration),
        stopped,
      })),
    );
    const rates = played.map(({ rate }) => rate);
    expect(rates.filter((rate) => Math.abs(rate - 1) > 0.2001)).toEqual([]);
    expect([Math.min(...rates) < 1, Math.max(...rates) > 1]).toEqual([true, true]);
    expect(new Set(played.map(({ seconds }) => seconds))).toEqual(new Set([30, 31]));
    expect(played.map(({ stopped }) => stopped)).toEqual(played.map((_, at) => at < played.length - most));
  });

  test('that fails is named, and the game goes on', async () => {
    const { page, until } = await open({
      sounds: { hit: { src: 'bang.wav' } },
      music: { '*': { src: 'tune.wav' } },
    });
    for (const file of ['bang.wav', 'tune.wav'])
      await page.getByText(`A sound could not be loaded: ${file}`).waitFor();
    await until(() => player.sim.tick > 10);
    expect(await page.getByRole('progressbar').count()).toBe(0);
  });

  test('needs the plugin, unless the page wants no sound, and then it is not loaded', async () => {
    const audio = { sounds: { hit: { src: '500-1.wav' } }, music: { '*': { src: '300-1.wav' } } };
    const { page, until, asked } = await open(audio, { sound: false });
    await until(() => player.sim.tick > 10);
    expect(asked).toEqual([]);
    await mountGame(page, audio, { plugins: [] });
    await until(() => player.getSnapshot().error);
    expect(site.takeErrors().join()).toContain('mount it with plugins: [soundFiles]');
  });
});

describe('music', () => {
  test('loops, follows the screen, cross-fades, and loads only when it is wanted', async () => {
    const title = { src: '300-0.1.wav', fade: 0.1 };
    const { page, hears, show, until, asked } = await open({
      music: {
        title,
        options: { ...title, volume: 0.4 },
        quiet: null,
        '*': { src: '800-0.1.wav', volume: 0.5, fade: 1.5 },
      },
    });
    await hears({ 300: 100 });
    await show('options');
    await hears({ 300: 40 });
    expect([asked, await page.evaluate(() => sources.length)]).toEqual([['300-0.1.wav'], 1]);
    await show('play');
    await until(() => level(300) > 5 && level(800) > 5);
    await hears({ 300: 0, 800: 50 });
    await show('menu', true);
    await hears({ 800: 0 });
    await show('title', true);
    await hears({ 300: 100 });
    await show('quiet');
    await hears({ 300: 0, 800: 0 });
  });

  test('stops with a pause, a hidden tab and unmounting, and goes on from where it was', async () => {
    const { page, hears } = await open({ music: { title: { src: '300-60.wav' } } });
    const hide = (hidden: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await hears({ 300: 100 });
    await page.getByRole('button', { name: 'Pause' }).click();
    await hears({ 300: 0 });
    await page.getByRole('button', { name: 'Resume' }).click();
    await hears({ 300: 100 });
    expect(await page.evaluate(() => sources.map(({ offset }) => offset > 0))).toEqual([false, true]);
    // A game in real time is not paused by a hidden tab.
    await page.evaluate(() => player.use(() => ({ realTime: true })));
    await hide(true);
    await hears({ 300: 0 });
    expect(await page.evaluate(() => player.getSnapshot().paused)).toBe(false);
    await hide(false);
    await hears({ 300: 100 });
    await page.evaluate(() => player.unmount());
    await hears({ 300: 0 });
  });

  test('has mute and a slider in the toolbar, and its volume is remembered', async () => {
    const audio = { music: { '*': { src: '300-1.wav' } } };
    const { page, hears } = await open(audio);
    await page.getByRole('button', { name: 'Volume' }).click();
    await page.getByRole('slider', { name: 'Music' }).fill('0.25');
    await hears({ 300: 25 });
    await page.reload();
    await mountGame(page, audio);
    await page.getByRole('button', { name: 'Volume' }).click();
    expect(await page.getByRole('slider').inputValue()).toBe('0.25');
    await hears({ 300: 25 });
    await page.getByRole('button', { name: 'Mute' }).click();
    await hears({ 300: 0 });
  });
});
