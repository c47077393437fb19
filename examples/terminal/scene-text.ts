import { cameraAt, frameAt, type PictureItem, type Scene, type SceneItem } from 'tickwork';
import { shader } from './colour';
import { Screen } from './screen';
import { paintShape, type Placement } from './shapes';

type Picture = Omit<PictureItem, 'type'>;

function paintPicture(screen: Screen, scene: Scene, picture: Picture, layer: Placement): void {
  const look = scene.art[picture.look];
  const {
    width = look.width,
    height = look.height,
    scale = 1,
    angle = 0,
    opacity = 1,
    playedAt = 0,
  } = picture;
  const at = {
    x: layer.x + picture.x * layer.scaleX,
    y: layer.y + picture.y * layer.scaleY,
    scaleX: (layer.scaleX * scale * width) / look.width,
    scaleY: (layer.scaleY * Math.abs(scale) * height) / look.height,
    angle,
    opacity,
  };
  const reach = Math.abs(at.scaleX * look.width) + at.scaleY * look.height;
  if (at.x < -reach || at.y < -reach || at.x > screen.width + reach || at.y > screen.height + reach) return;
  for (const shape of look.frames[frameAt(look, look.frames.length, scene.time - playedAt)])
    paintShape(screen, shape, at);
}

function paintItem(screen: Screen, scene: Scene, item: SceneItem, layer: Placement): void {
  switch (item.type) {
    case 'sprites':
      for (const { look, x, y, width, height, scale, angle, opacity, playedAt } of item.group) {
        if (look === null) continue;
        const size = scene.art[look].stretch ? { width, height } : {};
        paintPicture(screen, scene, { look, x, y, scale, angle, opacity, playedAt, ...size }, layer);
      }
      return;
    case 'picture':
      return paintPicture(screen, scene, item, layer);
    case 'tiles':
      for (let cell = 0; cell < item.cells.length; cell++) {
        const look = item.looks[item.cells[cell]];
        const x = (item.x ?? 0) + ((cell % item.columns) + 0.5) * item.cellSize;
        const y = (item.y ?? 0) + (Math.floor(cell / item.columns) + 0.5) * item.cellSize;
        const size = { width: item.cellSize, height: item.cellSize };
        if (look) paintPicture(screen, scene, { look, x, y, playedAt: scene.time, ...size }, layer);
      }
      return;
    case 'bar': {
      const { x, y, width, height, value, fill, track = '#0008' } = item;
      const filled = { x: x - (width * (1 - value)) / 2, width: width * value };
      paintShape(screen, { type: 'rect', x, y, width, height, fill: track }, layer);
      if (value > 0) paintShape(screen, { type: 'rect', y, height, fill, ...filled }, layer);
      return;
    }
    case 'button': {
      const { x, y, width, height, label, text = label, fill = '#334', color } = item;
      paintShape(screen, { type: 'rect', x, y, width, height, fill }, layer);
      return paintShape(screen, { type: 'text', x, y, text, fill: color }, layer);
    }
    default:
      return paintShape(screen, item, layer);
  }
}

/** A scene as lines of coloured text that fit in so many columns and rows. It knows nothing of any game. */
export function sceneText(scene: Scene, columns: number, rows: number): string[] {
  const fit = Math.min(columns / scene.width, (rows * 2) / scene.height);
  const screen = new Screen(Math.round(scene.width * fit), Math.round(scene.height * fit));
  const background = shader(scene.background);
  for (let y = 0; y < screen.height; y++)
    for (let x = 0; x < screen.width; x++) screen.blend(x, y, background({ x: x / fit, y: y / fit }), 1);

  for (const layer of scene.layers) {
    const camera = cameraAt(scene, layer);
    const scale = fit * camera.zoom;
    const origin = { x: screen.width / 2 - camera.x * scale, y: screen.height / 2 - camera.y * scale };
    const placement = { ...origin, scaleX: scale, scaleY: scale, angle: 0, opacity: 1 };
    for (const item of layer.items) paintItem(screen, scene, item, placement);
  }
  return screen.lines();
}
