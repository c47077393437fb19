import { createNetwork } from '@tickwork/testing';

/** Sends the time every 10 ms for a minute, and notes how long each message took. */
function measure(options) {
  const network = createNetwork(options);
  const seen = { sent: [], delays: [], closes: [] };
  let nowMs = 0;
  const socket = network.connect({
    accept: (other) =>
      other.addEventListener('message', ({ data }) => {
        seen.sent.push(Number(data));
        seen.delays.push(nowMs - Number(data));
      }),
  });
  socket.addEventListener('close', ({ code }) => seen.closes.push(code));
  for (; nowMs < 60_000; nowMs += 10) {
    network.advance(nowMs);
    if (socket.readyState === 1) socket.send(String(nowMs));
  }
  return { ...seen, least: Math.min(...seen.delays), most: Math.max(...seen.delays) };
}

test('messages take the delay and up to the jitter more, and keep their order', () => {
  const { sent, least, most } = measure({ delayMs: 50, jitterMs: 40 });
  expect([least, most]).toEqual([60, 90]);
  expect(sent).toEqual(sent.map((_, index) => sent[0] + 10 * index));
});

test('a stall holds messages up, and loses none', () => {
  const { sent, most } = measure({ stallsPerMinute: 30, stallMs: 500 });
  expect(most).toBeGreaterThan(300);
  expect(sent).toEqual(sent.map((_, index) => 10 * index));
});

test('a drop closes the socket without a goodbye', () => {
  expect(measure({ dropsPerMinute: 20 }).closes).toEqual([1006]);
});

test('the seed decides every fault', () => {
  const delays = (seed) => measure({ seed, jitterMs: 40, stallsPerMinute: 9 }).delays;
  expect(delays(1)).toEqual(delays(1));
  expect(delays(1)).not.toEqual(delays(2));
});

test('a condition that is misspelt or negative is refused', () => {
  expect(() => createNetwork({ delay: 5 } as object)).toThrow('found "delay", expected seed, delayMs');
  expect(() => createNetwork({ delayMs: -5 })).toThrow('delayMs: found -5');
});
