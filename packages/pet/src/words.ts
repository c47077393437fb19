import { floor } from '@tickwork/core';
import { TICKS_PER_SECOND } from './config';
import type { Care, Cause, Refusal, Stat } from './names';
import type { News, PetView } from './schema';

export const CARE_WORDS: Readonly<Record<Care, { doing: string; done: string }>> = {
  feed: { doing: 'feeding', done: 'Finished a meal' },
  play: { doing: 'playing', done: 'Finished playing' },
  wash: { doing: 'washing', done: 'Finished a bath' },
  rest: { doing: 'resting', done: 'Woke from a nap' },
};

export const NEED_WORDS: Readonly<Record<Stat, string>> = {
  fullness: 'hungry',
  happiness: 'lonely',
  energy: 'tired',
  cleanliness: 'grubby',
};

export const CAUSE_WORDS: Readonly<Record<Cause, string>> = {
  fullness: 'hunger',
  happiness: 'loneliness',
  energy: 'exhaustion',
  cleanliness: 'an illness from dirt',
  oldAge: 'old age',
};

/** A sentence for the player on each reason for a refusal. */
export const REFUSAL_WORDS: Readonly<Record<Refusal, string>> = {
  noPet: 'There is no pet yet.',
  inEgg: 'Shh! The egg needs only time.',
  dead: 'Your pet has died.',
  alreadyDoing: 'Already on it!',
  notDoing: 'There is nothing to stop.',
  notHungry: 'Too full for another bite!',
  hasPet: 'You have a pet already.',
  mourning: 'It is too soon for a new pet.',
  badName: 'A name needs 1 to 40 characters.',
};

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** A length of time in its two largest units, such as `5 h 12 min`. */
export function duration(ticks: number): string {
  const seconds = floor(ticks / TICKS_PER_SECOND);
  const [minutes, hours, days] = [floor(seconds / 60), floor(seconds / 3600), floor(seconds / 86400)];
  const and = (amount: number, unit: string): string => (amount > 0 ? ` ${amount} ${unit}` : '');
  if (days > 0) return `${days} ${days === 1 ? 'day' : 'days'}${and(hours % 24, 'h')}`;
  if (hours > 0) return `${hours} h${and(minutes % 60, 'min')}`;
  return minutes > 0 ? `${minutes} min` : seconds > 0 ? `${seconds} s` : 'a moment';
}

/** A countdown such as `29:59`, which shows `0:00` only when it is over. */
export function countdown(ticks: number): string {
  const seconds = floor((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
  return `${floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function describeNews(w: PetView, news: News, age: number): string {
  switch (news) {
    case 'baby':
      return 'Hatched';
    case 'child':
      return 'Grew into a child';
    case 'adult':
    case 'elder':
      return `Grew into an ${news}`;
    case 'birthday':
      return `Turned ${age}`;
    case 'feed':
    case 'play':
    case 'wash':
    case 'rest':
      return CARE_WORDS[news].done;
    case 'cheered':
      return 'Cheered up';
    case 'favourite':
      return 'Found a favourite food';
    case 'died':
      return `Died of ${CAUSE_WORDS[w.state.pet?.death?.cause ?? 'oldAge']}`;
    default:
      return `Got ${NEED_WORDS[news]} and sad`;
  }
}
