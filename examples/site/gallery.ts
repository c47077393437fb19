import { autoplay } from 'tickwork';
import { mount, type Mounted } from 'tickwork/browser';
import { fast, pet } from 'tickwork/pet';
import { webgl } from 'tickwork/render-webgl';
import { shooter } from 'tickwork/shooter';
import { spacewar } from 'tickwork/spacewar';
import { towerDefense } from 'tickwork/towerdefense';
import { horde } from '../horde/game';
import { platformer } from '../platformer/game';
import { pong } from '../pong/game';
import { swarm } from '../swarm/game';
import { meter } from '../swarm/meter';
import { highlight } from './code';
import { navigation } from './navigation';
import taste from './taste?raw';

/** How long a finished game stays on show before its bot starts another. */
const ENCORE_MS = 4000;
const LIVE = { bot: true, interactive: false, record: false, paused: true } as const;

const stillButton = document.querySelector<HTMLElement>('#still')!;
const followStill: (() => void)[] = [];

/** Keeps a card's game going for as long as it is in sight. A head start opens it on play that is under way. */
function exhibit(mounted: Mounted, headStartTicks = 0): void {
  autoplay(mounted.sim, headStartTicks);
  let inSight = false;
  const follow = (): void =>
    inSight && stillButton.ariaPressed === 'false' ? mounted.resume() : mounted.pause();
  followStill.push(follow);
  new IntersectionObserver((entries) => {
    inSight = entries.at(-1)!.isIntersecting;
    follow();
  }).observe(mounted.element);

  let encore: ReturnType<typeof setTimeout> | undefined;
  mounted.subscribe(() => {
    const { status, paused } = mounted.getSnapshot();
    if (status !== 'playing' && !paused) encore ??= setTimeout(mounted.restart, ENCORE_MS);
    else encore = void clearTimeout(encore);
  });
}

const live = (name: string): string => `[data-game=${name}] .live`;

document.body.prepend(navigation('./'));
document.querySelector('#taste')!.append(highlight(taste));
stillButton.ariaPressed = String(matchMedia('(prefers-reduced-motion: reduce)').matches);
stillButton.onclick = () => {
  stillButton.ariaPressed = String(stillButton.ariaPressed === 'false');
  for (const follow of followStill) follow();
};

exhibit(mount(shooter, live('shooter'), { ...LIVE, config: { startLevel: 3 } }), 150);
exhibit(mount(towerDefense, live('towerdefense'), LIVE), 4000);
exhibit(mount(spacewar, live('spacewar'), { ...LIVE, config: { startLevel: 1 } }), 200);
exhibit(mount(pet, live('pet'), { ...LIVE, config: { ...fast, eggSeconds: 3 } }), 200);
exhibit(mount(horde, live('horde'), { ...LIVE, config: { nightSeconds: 200 }, renderer: webgl }), 1500);
exhibit(mount(platformer, live('platformer'), LIVE));
exhibit(mount(pong, live('pong'), LIVE), 90);
const plugins = [meter(document.querySelector('#meter')!)];
exhibit(mount(swarm, live('swarm'), { ...LIVE, config: { sprites: 1000 }, renderer: webgl, plugins }));
