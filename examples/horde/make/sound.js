// Synthesises the music and the sounds. It needs the MP3 encoder `lame` on the PATH.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const RATE = 32000;
const { abs, exp, min, round, sin, tanh, PI } = Math;

let seed = 1;
const noise = () => (seed = (seed * 48271) % 2147483647) / 2 ** 30 - 1;
const hertz = (note) => 440 * 2 ** ((note - 69) / 12);
const sine = (cycles) => sin(2 * PI * cycles);

// An instrument gives the sample at `t` seconds into a note of the pitch `f`.
const bell = (t, f) => sine(f * t + 0.3 * exp(-6 * t) * sine(3.5 * f * t)) * exp(-3.5 * t);
const pluck = (t, f) => sine(f * t + 0.35 * exp(-14 * t) * sine(2 * f * t)) * exp(-9 * t);
const bass = (t, f) => (abs(((f * t) % 1) * 4 - 2) - 1 + 0.4 * sine(2 * f * t)) * exp(-4 * t);
const organ = (t, f) => {
  const cycles = f * t + 0.12 * min(1, t * 3) * sine(5.5 * t);
  return (sine(cycles) + 0.4 * sine(2 * cycles) + 0.25 * sine(3 * cycles)) * min(1, t * 30) * 0.6;
};
const kick = (t, f) => sine(f * t + 5 * (1 - exp(-35 * t))) * exp(-14 * t);
const snare = (t, f) => (0.7 * noise() + 0.5 * sine(f * t)) * exp(-24 * t);
const hat = (t) => noise() * exp(-90 * t);
const groan = (t, f) => tanh(3 * sine(f * t * (1 - 0.2 * t) + 0.4 * sine(0.51 * f * t))) * exp(-3 * t);

/** Mixes notes, each `[instrument, note, start, seconds, volume]`. What passes the end wraps, so music loops. */
function write(name, seconds, notes, echoSeconds = 0) {
  const mix = new Float32Array(round(seconds * RATE));
  const echoes = echoSeconds ? [1, 0.3, 0.12] : [1];
  for (const [instrument, note, start, length, volume] of notes)
    for (let index = 0; index < length * RATE; index++) {
      const t = index / RATE;
      const sample = instrument(t, hertz(note)) * volume * min(1, t * 500, (length - t) * 40);
      for (const [echo, gain] of (note > 56 ? echoes : [1]).entries())
        mix[(round((start + echo * echoSeconds) * RATE) + index) % mix.length] += sample * gain;
    }
  const input = Buffer.from(Int16Array.from(mix, (sample) => tanh(sample) * 30000).buffer);
  const file = fileURLToPath(new URL(`../../public/horde/${name}.mp3`, import.meta.url));
  execFileSync('lame', ['--quiet', '-r', '-s', '32', '-m', 'm', '-b', '40', '-', file], {
    input,
    stdio: 'pipe',
  });
}

// prettier-ignore
const CHORDS = {
  Dm: [50, 53, 57], Bb: [46, 50, 53], Gm: [43, 46, 50], A: [45, 49, 52], F: [53, 57, 60], C: [48, 52, 55], Eb: [51, 55, 58],
};
const SCALE = { c: 72, '#': 73, d: 74, '!': 75, e: 76, f: 77, g: 79, a: 81, b: 82, C: 84, D: 86, _: 69 };

/** A bar is a chord and eight quavers of the tune, in which a dash holds a note and a dot is a rest. */
function song(name, beatsPerMinute, { lead, drums = '' }, score) {
  const quaver = 30 / beatsPerMinute;
  const bars = [...score.matchAll(/(\w+):(\S+)/g)];
  const notes = bars.flatMap(([, chordName, tune], bar) => {
    const chord = CHORDS[chordName];
    const at = (step) => (bar * 8 + step) * quaver;
    const melody = [...tune.matchAll(/[^-.]-*/g)].map(({ 0: held, index }) => {
      const seconds = lead === bell ? 1.2 : held.length * quaver * 0.92;
      return [lead, SCALE[held[0]], at(index), seconds, 0.2];
    });
    const arpeggio = [0, 1, 2, 1, 0, 2, 1, 2].map((tone, step) => [
      pluck,
      chord[tone] + 12,
      at(step),
      0.4,
      0.11,
    ]);
    const line = (drums ? [0, 1.5, 3, 4, 5.5, 7] : [0, 4]).map((step) => {
      return [bass, chord[0] - (step % 4 === 3 ? 0 : 12), at(step), quaver * (drums ? 1 : 4), 0.3];
    });
    const kit = { k: [kick, 31, 0.55], s: [snare, 54, 0.22], h: [hat, 0, 0.06] };
    const beats = [...drums.matchAll(/\w/g)].map(({ 0: drum, index }) => {
      const [instrument, note, volume] = kit[drum];
      return [instrument, note, at(index / 2), 0.25, volume];
    });
    return [...melody, ...arpeggio, ...line, ...beats];
  });
  write(name, bars.length * 8 * quaver, notes, 1.5 * quaver);
}

const THEME = 'Dm:d--fa-gf Bb:f--db-ag Gm:g--bD-ba A:a---e-#- Dm:d--fa-gf Bb:f--ab-CD Gm:b-ag-fe- A:e-#-_---';
song('dusk', 84, { lead: bell }, THEME);
song(
  'night',
  132,
  { lead: organ, drums: 'k.h.s.h.k.khs.hh' },
  `Dm:........ Dm:........ Bb:........ A:......_# ${THEME} F:a-aC-af- C:g-gC-ge- Gm:g-gb-gd- Dm:f-ed---.
  F:a-aC-DC- C:C-ge-gC- Bb:D-Cb-ag- A:a-------`,
);
song(
  'lich',
  160,
  { lead: organ, drums: 'k.hks.hkk.hks.ss' },
  `Dm:dd.dfd.a Eb:!!.!g!.b Dm:dd.dfaD- A:a-g-e-#- Dm:D-a-D-a- Eb:b-g-b-g- Gm:gbDbgbDb A:a-e-#-_-`,
);

const run = (instrument, notes, gap, ring) =>
  notes.map((note, index) => [instrument, note, index * gap, ring, 0.45]);
write('hit', 0.12, [
  [snare, 50, 0, 0.12, 0.6],
  [kick, 45, 0, 0.1, 0.5],
]);
write('gem', 0.25, run(pluck, [86, 93], 0.04, 0.2));
write('hurt', 0.3, [
  [groan, 50, 0, 0.3, 0.6],
  [snare, 40, 0, 0.2, 0.8],
]);
write('crumble', 0.5, [...run(snare, [38, 33, 36, 30], 0.07, 0.25), [kick, 28, 0, 0.3, 0.8]]);
write('level', 1.3, run(bell, [74, 78, 81, 86], 0.08, 1));
write('roar', 1.4, run(groan, [33, 39, 40], 0.05, 1.3));
