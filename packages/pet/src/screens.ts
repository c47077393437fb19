import type { MenuItem, MenuRows, Screens } from '@tickwork/kit';
import { SAND } from './art/palette';
import { startCare, stopCare, whyNoCare } from './care';
import { mourningLeft } from './life';
import { adoptChosen, back, choose, feed, openPantry, start } from './menus';
import { CARES, FOODS, SPECIES, type Care } from './names';
import type { PetSchema, PetView } from './schema';
import { drawWelcome } from './view/account';
import { drawChoice, drawNaming, drawTitle, placeSpecies } from './view/adoption';
import { careCard, foodCard, speciesCard, textCard } from './view/cards';
import { drawHome, drawPantry } from './view/home';
import { capitalised, CARE_WORDS, countdown } from './words';

type Item = MenuItem<PetSchema>;

const BACK: Item = { label: 'Back', choose: back, ...textCard('Back', SAND) };

function careItem(w: PetView, care: Care): Item {
  const card = careCard(w, care);
  if (w.state.pet?.doing[care])
    return { label: `Stop ${CARE_WORDS[care].doing}`, choose: (w) => stopCare(w, care), ...card };
  const choose: Item['choose'] = care === 'feed' ? openPantry : (w) => startCare(w, care);
  return { label: capitalised(care), choose, disabled: whyNoCare(w) !== null, ...card };
}

function homeItems(w: PetView): MenuRows<PetSchema> {
  if (!w.state.pet?.death) return [CARES.map((care) => careItem(w, care))];
  const [label, wait] = ['Choose a new egg', mourningLeft(w)];
  const card = textCard(wait > 0 ? `A new egg in ${countdown(wait)}` : label);
  return [{ label, choose: start, disabled: wait > 0, box: { y: 548, width: 300, height: 56 }, ...card }];
}

function startItems({ state }: PetView): Item[] {
  const label = state.pet ? 'Continue' : 'Start';
  const box: Item['box'] = ({ compact }) => (state.pet && compact === 'landscape' ? { y: 654 } : {});
  return [{ label, choose: start, box, ...textCard(label) }];
}

const species = SPECIES.map((name): Item => ({
  label: capitalised(name),
  choose: (w) => choose(w, name),
  ...speciesCard(name),
}));
const foods = FOODS.map((food): Item => ({
  label: capitalised(food),
  choose: (w) => feed(w, food),
  ...foodCard(food),
}));

/** None is paused and none clears, since the pet lives on behind them all. */
export const screens: Screens<PetSchema> = {
  start: {
    view: (w, draw) => (w.state.pet ? drawWelcome(w, draw, w.state.pet) : drawTitle(w, draw)),
    menu: { y: 559, width: 260, height: 50, items: startItems },
  },
  choose: {
    view: drawChoice,
    menu: {
      y: 208,
      width: 380,
      height: 228,
      gap: 20,
      items: [species.slice(0, 2), species.slice(2)],
      layout: placeSpecies,
    },
  },
  name: {
    view: drawNaming,
    menu: {
      height: 56,
      items: [
        { label: 'Adopt', choose: adoptChosen, box: { x: 276, y: 546, width: 204 }, ...textCard('Adopt') },
        { ...BACK, box: { x: 100, y: 546, width: 116 } },
      ],
    },
  },
  // These two are shown only while there is a pet.
  home: {
    view: (w, draw) => drawHome(w, draw, w.state.pet!),
    menu: { y: 544, width: 404, height: 94, gap: 8, items: homeItems },
  },
  pantry: {
    view: (w, draw) => drawPantry(w, draw, w.state.pet!),
    menu: {
      y: 484,
      width: 404,
      height: 104,
      gap: 8,
      items: [foods, { ...BACK, box: { y: 569, width: 170, height: 44 } }],
    },
  },
};
