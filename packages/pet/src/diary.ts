import type { Refusal } from './names';
import type { News, Pet, PetWorld } from './schema';
import { describeNews } from './words';

const DIARY_LENGTH = 12;

export function note(w: PetWorld, pet: Pet, news: News): void {
  const { diary } = w.state;
  diary.push({ at: w.time, news, age: pet.age, told: false });
  if (diary.length > DIARY_LENGTH) diary.shift();
  w.emit('noted', { news, age: pet.age, text: describeNews(w, news, pet.age) });
}

export function refuse(w: PetWorld, reason: Refusal): void {
  w.state.refused = { at: w.time, reason };
  w.emit('refused', { reason });
}
