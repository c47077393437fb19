import { CREAM, GOLD } from '../art/palette';
import { standsStill } from '../battle';
import { DOCK_TOP, SCREEN, TOP_BAR_HEIGHT } from '../layout';
import { TOP_SPEED, type TowerDefenseView } from '../schema';
import { drawAdvice } from './advice';
import { stageOf, type Stage } from './battlefield';
import { drawDock } from './dock';
import { BLEED_WIDTH, CARD, GO, knob, order, PANEL, write, type Pen } from './widgets';

function drawTopBar({ w, draw, board }: Stage): void {
  const { lives, money, wave, speed, refusal, refusalAt } = w.state;
  const y = TOP_BAR_HEIGHT / 2;
  draw.rect(SCREEN.width / 2, y + 4, BLEED_WIDTH, TOP_BAR_HEIGHT, { fill: '#120c2240' });
  draw.rect(SCREEN.width / 2, y, BLEED_WIDTH, TOP_BAR_HEIGHT, { fill: PANEL });
  const gauge = (
    look: string,
    text: string,
    left: number,
    width: number,
    fill: string,
    alarm = false,
  ): void => {
    draw.rect(left + width / 2, y, width, 42, { radius: 21, fill: alarm ? '#8f2440' : '#17102a' });
    draw.picture(look, left + 24, y, { scale: 1.3 });
    write(draw, text, left + 46, y + 1, 24, { align: 'left', fill, maxWidth: width - 58 });
  };
  gauge('heart', `${lives}`, 10, 100, CREAM);
  gauge('coin', `${money}`, 118, 130, GOLD, refusal === 'tooPoor' && w.tick - refusalAt < 20);
  gauge('flag', `${wave} / ${board.map.waves.length}`, 256, 150, CREAM);

  const size = { y: y - 2, width: 90, height: 46 };
  if (standsStill(w)) knob(draw, { ...size, x: 469, label: 'Menu', input: order({ type: 'openMenu' }) });
  const faster = order({ type: 'setSpeed', speed: (speed % TOP_SPEED) + 1 });
  knob(draw, { ...size, x: 567, label: `Speed ${speed}×`, text: '', selected: speed > 1, input: faster });
  for (let arrow = 0; arrow < TOP_SPEED; arrow++) {
    draw.path([-7, -10, 8, 0, -7, 10], {
      x: 550 + arrow * 17,
      y: size.y,
      fill: arrow < speed ? GOLD : '#6a5d94',
    });
  }
  const pause = order({ type: 'setPaused', paused: !w.paused });
  knob(draw, {
    ...size,
    x: 665,
    label: w.paused ? 'Resume the battle' : 'Pause and build',
    text: '',
    fill: w.paused ? GO : CARD,
    input: pause,
  });
  if (w.paused) draw.path([-8, -11, 11, 0, -8, 11], { x: 665, y: size.y, fill: CREAM });
  else for (const x of [659, 671]) draw.rect(x, size.y, 7, 20, { radius: 2, fill: CREAM });
}

/** The bar of gauges above the map, the dock below it, and advice between them. */
export function drawHud(w: TowerDefenseView, draw: Pen): void {
  const stage = stageOf(w, draw);
  draw.hud();
  drawTopBar(stage);
  drawDock(stage);
  const [x, height] = [SCREEN.width / 2, DOCK_TOP - TOP_BAR_HEIGHT];
  if (w.paused)
    draw.rect(x, DOCK_TOP - height / 2, SCREEN.width - 6, height - 6, { stroke: GOLD, lineWidth: 6 });
  draw.effects('hud');
  drawAdvice(stage);
}
