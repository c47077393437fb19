import type { Engine } from '../engine/engine';
import { checkSeat } from '../game/check-seat';
import { derived } from '../values/derived';
import type { Game } from '../game/definition';
import { firstKeysOf } from '../input/key-names';
import { clamp, max, min } from '../math/exact';
import type { ReadonlyGroup, Rectangle } from '../sprites/types';
import type { Draw } from '../game/draw';
import { areaOf, boundsOf, compactShape, fitInRoom, type Area, type SceneRoom } from '../fit';
import { cameraAt, screenToWorld } from '../scene/scene';
import type {
  ButtonItem,
  Camera,
  Layer,
  Scene,
  SceneItem,
  SceneOptions,
  SpriteAccent,
  SpritesItem,
} from '../scene/scene';
import type { Paint } from '../scene/shapes';
import { picturesOf } from '../scene/sprite-pictures';
import { specOf } from '../values/declare';
import { deepFreeze, entries } from '../values/plain';
import { schemaOf, validate } from '../values/validate';
import { drawEffects, type DrawnEffects } from './draw-effects';

type Arguments<Method extends keyof Draw> = Draw[Method] extends (...given: infer Given) => void
  ? Given
  : never;

const LEGIBLE_PIXELS = 11;

/** A world that is smaller than the view is centred in it. */
function keepInside(centre: number, view: number, world: number): number {
  return view >= world ? world / 2 : clamp(centre, view / 2, world - view / 2);
}

const defaultProfile = /* @__PURE__ */ derived(
  (game: Game) =>
    deepFreeze(validate(schemaOf(specOf(game.profile ?? {}), 'start'), {}, 'profile')) as Draw['profile'],
);

export class SceneBuilder implements Draw {
  readonly scene: { -readonly [Key in keyof Scene]: Scene[Key] };
  private readonly layers: Layer[] = [];
  private items: SceneItem[] = [];
  private present!: Layer;
  /** The host's room, if the game may expand into it. */
  private readonly expandingRoom?: SceneRoom;
  private looksAhead = 0;
  private accents?: Record<number, SpriteAccent>;
  /** By depth, the items of the effects that the view has not placed yet. */
  private unplaced!: DrawnEffects['depths'];

  constructor(
    private readonly game: Game,
    time: number,
    private readonly options: SceneOptions,
  ) {
    const { width, height, art = {}, fonts } = game;
    const camera = { x: width / 2, y: height / 2, zoom: 1 };
    this.scene = {
      width,
      height,
      time,
      background: '#000',
      camera,
      art,
      layers: this.layers,
      shake: 0,
      flash: null,
    };
    if (fonts) this.scene.fonts = fonts;
    const { room } = options;
    if (game.expandsTo && (room?.fit ?? 'expand') === 'expand') this.expandingRoom = room;
    const own = boundsOf(game, game);
    if (room) this.scene.fit = fitInRoom(room, own, this.expandingRoom ? boundsOf(game) : own);
    this.layer(1);
  }

  get visible(): Area {
    const { scene } = this;
    const { x, y, width, height } = scene.fit?.visible ?? this.safeArea;
    const camera = cameraAt(scene, this.present);
    const middle = screenToWorld({ width: scene.width, height: scene.height, camera }, { x, y });
    return areaOf({ ...middle, width: width / camera.zoom, height: height / camera.zoom });
  }

  get safeArea(): Area {
    return this.scene.fit?.safeArea ?? boundsOf(this.game, this.game);
  }

  get compact(): Draw['compact'] {
    return this.expandingRoom ? compactShape(this.expandingRoom) : false;
  }

  get seat(): number | null {
    const { seat = null } = this.options;
    return seat === null ? null : checkSeat(this.game, seat);
  }

  get profile(): Draw['profile'] {
    return this.options.profile ?? defaultProfile(this.game);
  }

  /** Runs the game's view, and adds its effects. */
  build(engine: Engine): Scene {
    const { scene, layers } = this;
    const { depths, shake, flash, accents } = drawEffects(engine);
    this.unplaced = depths;
    this.game.view?.(engine.world, this);
    if (depths.size > 0) {
      const topOfWorld = layers.map(({ parallax, scroll }) => scroll ?? parallax).lastIndexOf(1);
      const at = topOfWorld >= 0 ? topOfWorld + 1 : layers.filter(({ hud }) => !hud).length;
      this.present = { parallax: 1, hud: false, items: (this.items = []) };
      layers.splice(at, 0, this.present);
      for (const depth of [...depths.keys()]) this.effects(depth);
    }
    if (shake > 0) scene.shake = max(scene.shake, shake);
    if (flash && flash.opacity > (scene.flash?.opacity ?? 0)) scene.flash = flash;
    for (const [id, accent] of entries<SpriteAccent>(accents ?? {})) this.accent(+id, accent);
    // Hidden, so that comparing or printing a scene covers only what it draws.
    return Object.defineProperty(scene, 'stores', { value: engine.stores });
  }

  background(paint: Paint): void {
    this.scene.background = paint;
  }

  pixels(count: number): number {
    const { scene } = this;
    return scene.fit ? count / scene.fit.scale / cameraAt(scene, this.present).zoom : 0;
  }

  legible(size: number): number {
    return max(size, this.pixels(LEGIBLE_PIXELS));
  }

  fit(part: Rectangle, most: Rectangle = boundsOf(this.game)): void {
    if (this.expandingRoom) this.scene.fit = fitInRoom(this.expandingRoom, part, areaOf(most));
  }

  camera(...[x, y, zoom = 1, within]: Arguments<'camera'>): void {
    const { game, scene } = this;
    // Rules find what the pointer is on through the camera, which must then be the same in every window.
    const seen = (!game.pointer && scene.fit?.visible) || boundsOf(game, game);
    const [dx, dy] = [(seen.x - game.width / 2) / zoom, (seen.y - game.height / 2) / zoom];
    scene.camera = {
      x: within ? keepInside(x + dx, seen.width / zoom, within.width) - dx : x,
      y: within ? keepInside(y + dy, seen.height / zoom, within.height) - dy : y,
      zoom,
    };
  }

  layer(...[parallax]: Arguments<'layer'>): void {
    if (typeof parallax === 'number') return this.open(parallax, false);
    this.open(1, false);
    Object.assign(this.layers.at(-1)!, { scroll: parallax });
  }

  hud(part?: Rectangle, into: Rectangle = this.safeArea): void {
    if (!part) return this.open(0, true);
    const { width, height } = this.scene;
    const zoom = min(into.width / part.width, into.height / part.height);
    const [x, y] = [part.x + (width / 2 - into.x) / zoom, part.y + (height / 2 - into.y) / zoom];
    this.open(0, true, { x, y, zoom });
  }

  shake(distance: number): void {
    this.scene.shake = distance;
  }

  flash(color: string, opacity: number): void {
    this.scene.flash = opacity > 0 ? { color, opacity } : null;
  }

  effects(depth?: string): void {
    // An effect cannot know the layer that it lands on, and its text stands alone, with space to grow.
    const least = this.legible(0);
    for (const item of this.unplaced.get(depth) ?? [])
      this.items.push(item.type === 'text' && (item.size ?? 16) < least ? { ...item, size: least } : item);
    this.unplaced.delete(depth);
  }

  screen(name: string): void {
    this.scene.screen = name;
  }

  advanceLooks(ticks: number): void {
    this.looksAhead = ticks;
  }

  keyName(name: string): string {
    const control = this.game.input?.[name];
    if (!control) throw new Error(`The game has no control named "${name}"`);
    return this.options.keyNames?.[name] ?? firstKeysOf(control);
  }

  accent(id: number, accent: SpriteAccent): void {
    const accents = (this.scene.accents = this.accents ??= {});
    accents[id] = { ...accents[id], ...accent };
  }

  sprites(group: ReadonlyGroup<unknown>, options?: Omit<SpritesItem, 'type' | 'group'>): void {
    const item: SpritesItem = { type: 'sprites', group: group as ReadonlyGroup, ...options };
    if (this.looksAhead === 0) this.items.push(item);
    else for (const each of picturesOf(item, this.scene.art)) this.picture(each.look, each.x, each.y, each);
  }

  picture(...[look, x, y, options]: Arguments<'picture'>): void {
    if (this.looksAhead !== 0) options = { ...options, playedAt: (options?.playedAt ?? 0) - this.looksAhead };
    this.items.push({ type: 'picture', look, x, y, ...options });
  }

  tiles(...[tiles]: Arguments<'tiles'>): void {
    this.items.push({ type: 'tiles', ...tiles });
  }

  rect(...[x, y, width, height, options]: Arguments<'rect'>): void {
    this.items.push({ type: 'rect', x, y, width, height, ...options });
  }

  circle(...[x, y, radius, options]: Arguments<'circle'>): void {
    this.items.push({ type: 'circle', x, y, radius, ...options });
  }

  path(...[points, options]: Arguments<'path'>): void {
    this.items.push({ type: 'path', points, ...options });
  }

  text(...[text, x, y, options]: Arguments<'text'>): void {
    this.items.push({ type: 'text', text, x, y, ...options });
  }

  shape(...[shape]: Arguments<'shape'>): void {
    this.items.push(shape);
  }

  bar(...[bar]: Arguments<'bar'>): void {
    this.items.push({ type: 'bar', ...bar });
  }

  button(...[button]: Arguments<'button'>): void {
    this.items.push({ type: 'button', ...button } as ButtonItem);
  }

  private open(parallax: number, hud: boolean, camera?: Camera): void {
    if (this.layers.at(-1)?.items.length === 0) this.layers.pop();
    this.items = [];
    this.present = { parallax, hud, items: this.items, ...(camera && { camera }) };
    if ((this.options.hud ?? true) || !hud) this.layers.push(this.present);
  }
}
