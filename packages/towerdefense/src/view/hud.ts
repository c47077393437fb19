import { CREAM, GOLD } from '../art/palette';
import { standsStill } from '../battle';
import { TOP_BAR_HEIGHT } from '../layout';
import { TOP_SPEED, type TowerDefenseDraw, type TowerDefenseView } from '../schema';
import { drawAdvice } from './advice';
import { arrange, PARTS } from './arrangement';
import { contextOf, type ViewContext } from './context';
import { drawNextWave, drawSelected, drawShop } from './dock';
import { CARD, GO, LIT_CARD, NIGHT, order, PANEL, raisedButton, write } from './widgets';

function drawGauges({ w, draw, board }: ViewContext): void {
  const { lives, money, wave, refusal, refusalAt } = w.state;
  const y = TOP_BAR_HEIGHT / 2;
  const gauge = (
    look: string,
    text: string,
    left: number,
    width: number,
    fill: string,
    alarm = false,
  ): void => {
    draw.rect(left + width / 2, y, width, 42, { radius: 21, fill: alarm ? '#8f2440' : NIGHT });
    draw.picture(look, left + 24, y, { scale: 1.3 });
    write(draw, text, left + 46, y + 1, 24, { align: 'left', fill, maxWidth: width - 58 });
  };
  gauge('heart', `${lives}`, 10, 100, CREAM);
  gauge('coin', `${money}`, 118, 130, GOLD, refusal === 'tooPoor' && w.tick - refusalAt < 20);
  gauge('flag', `${wave} / ${board.map.waves.length}`, 256, 150, CREAM);
}

function drawButtons({ w, draw }: ViewContext): void {
  const { speed } = w.state;
  const size = { y: TOP_BAR_HEIGHT / 2 - 2, width: 90, height: draw.compact ? 58 : 46 };
  if (standsStill(w))
    raisedButton(draw, { ...size, x: 469, label: 'Menu', input: order({ type: 'openMenu' }) });
  const faster = order({ type: 'setSpeed', speed: (speed % TOP_SPEED) + 1 });
  raisedButton(draw, {
    ...size,
    x: 567,
    label: `Speed ${speed}×`,
    text: '',
    selected: speed > 1,
    input: faster,
  });
  for (let arrow = 0; arrow < TOP_SPEED; arrow++) {
    draw.path([-7, -10, 8, 0, -7, 10], {
      x: 550 + arrow * 17,
      y: size.y,
      fill: arrow < speed ? GOLD : '#6a5d94',
    });
  }
  const pause = order({ type: 'setPaused', paused: !w.paused });
  raisedButton(draw, {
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

/** The bar of gauges above the map, the dock below or beside it, and advice over it. */
export function drawHud(w: TowerDefenseView, draw: TowerDefenseDraw): void {
  const context = contextOf(w, draw);
  draw.hud();
  const { bar, dock, map, gauges, buttons, shop, wave } = arrange(draw);
  draw.rect(bar.x, bar.y + 4, bar.width, bar.height, { fill: '#120c2240' });
  draw.rect(bar.x, bar.y, bar.width, bar.height, { fill: PANEL });
  draw.rect(dock.x, dock.y, dock.width, dock.height, { fill: PANEL, stroke: LIT_CARD, lineWidth: 2 });
  draw.hud(PARTS.gauges, gauges);
  drawGauges(context);
  draw.hud(PARTS.buttons, buttons);
  drawButtons(context);
  draw.hud(draw.compact === 'landscape' ? PARTS.narrowShop : PARTS.shop, shop);
  const selected = w.towers.get(w.state.selected);
  if (selected) drawSelected(context, selected);
  else drawShop(context);
  draw.hud(PARTS.wave, wave);
  drawNextWave(context);

  draw.hud();
  if (w.paused) draw.rect(map.x, map.y, map.width - 6, map.height - 6, { stroke: GOLD, lineWidth: 6 });
  draw.effects('hud');
  drawAdvice(context, map);
}
