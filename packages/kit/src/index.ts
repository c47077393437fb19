// Tile maps, and finding the way on them
export {
  cellAt,
  cellCentre,
  findTiles,
  isSolidAt,
  tileAt,
  tileMap,
  tilesOf,
  type Slope,
  type TileLegend,
  type TileMap,
} from './tiles/tile-map';
export { gridMap, setTile, type GridLegend, type GridMap } from './tiles/grid-map';
export { moveBox, type BlockedSides, type BoxOptions } from './tiles/box-motion';
export type { Platform } from './tiles/platforms';
export { moveCircle } from './tiles/circle-motion';
export { wallsOf } from './tiles/walls';
export { castRay, hasClearance, hasLineOfSight } from './sight/line-of-sight';
export { canSee, visionOutline, type Pose, type VisionCone } from './sight/vision';
export { distanceField } from './paths/distance-field';
export { flowField, type FlowField } from './paths/flow-field';
export { findPath, wayToward } from './paths/pathfinding';
export type { PathOptions } from './paths/terrain';
export { createRoute, nextWaypoint, pointAlong, type Route, type RoutePoint } from './paths/route';

// Maps from editors
export { drawMap } from './maps/draw-map';
export { findObjects, openMap, type Level, type MapLegend } from './maps/open-map';
export { keepInView, type KeepInViewOptions } from './camera/keep-in-view';
export { layerCells } from './maps/cells';
export { classRows } from './maps/classes';
export { findLayer, type CellFilter } from './maps/select';
export { mapFile, mapSetting } from './maps/setting';
export type {
  MapCellLayer,
  MapData,
  MapImageLayer,
  MapLayer,
  MapLayerBase,
  MapNames,
  MapObject,
  MapObjectLayer,
  MapProperties,
  MapTile,
  MapValue,
} from './maps/types';

// Behaviour
export { stateMachine, type HasMode, type Mode, type StateMachine } from './behaviour/state-machine';
export { arrive, leadTarget, seek, steer, turnToward, type Agility, type Mover } from './behaviour/steering';
export { sequence, sequenceState, type HasStep, type Sequence } from './sequences/sequence';
export type { SequenceStep } from './sequences/compile';

// Screens and menus
export { withScreens } from './screens/with-screens';
export { closeScreen, showScreen } from './screens/show';
export { screenState, type ScreenState } from './screens/state';
export { menuControls } from './screens/menu';
export type {
  Menu,
  MenuCard,
  MenuControls,
  MenuItem,
  MenuLayout,
  MenuOptions,
  MenuRows,
  MenuTheme,
  Screen,
  ScreenName,
  Screens,
} from './screens/types';

// Effects and easing
export { floatingText, type FloatingTextOptions } from './effects/floating-text';
export { particles, type ParticleOptions } from './effects/particles';
export { playLook, type PlayLookOptions } from './effects/play-look';
export { flashScreen, shakeScreen } from './effects/screen';
export { flashSprite, squashSprite } from './effects/sprite';
export { trail, type TrailOptions } from './effects/trail';
export { ease, type Easing } from './easing/ease';
export { tween, type Tween } from './easing/tween';

// Art
export { sketch, type Drawing } from './sketch';

// Text files
export { placeOfCell, readGrid } from './text-files/grid';
export { readLines, type Line } from './text-files/lines';
