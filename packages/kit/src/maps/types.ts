import type { Point, TilePlacement } from '@tickwork/core';

/** A value that was set in an editor. A colour is `#rrggbb` or `#rrggbbaa`, and a link to an object is its id. */
export type MapValue = string | number | boolean | null | readonly unknown[] | MapProperties;

/** Tiled's custom properties, or LDtk's fields, by name. */
export interface MapProperties {
  readonly [name: string]: MapValue;
}

/** One kind of cell in a layer. A tile that is flipped is a kind of its own. */
export interface MapTile extends TilePlacement {
  /** Left out for a cell of an integer grid, which does not show. */
  readonly look?: string;
  readonly class?: string;
  readonly properties?: MapProperties;
  /** The number in a cell of an integer grid, and the colour that the editor gives it. */
  readonly value?: number;
  readonly color?: string;
}

/** A Tiled object or an LDtk entity. Like a sprite, it is placed by its centre and turned about it, in radians. */
export interface MapObject<Properties = MapProperties> extends Point {
  readonly id: number | string;
  readonly name: string;
  readonly class: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';
  readonly width: number;
  readonly height: number;
  readonly angle: number;
  readonly visible: boolean;
  readonly properties: Properties;
  /** The corners of a polygon or a polyline, as places on the map. */
  readonly points?: readonly Point[];
  /** What a tile object shows. */
  readonly look?: string;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly text?: {
    readonly content: string;
    readonly size: number;
    readonly color: string;
    readonly bold: boolean;
    readonly wrap: boolean;
    readonly align: 'left' | 'center' | 'right';
    readonly verticalAlign: 'top' | 'middle' | 'bottom';
  };
}

/** What all layers have. The offset, opacity, tint, parallax and visibility of its groups are already counted in. */
export interface MapLayerBase {
  readonly name: string;
  /** The names of the groups that hold it, from the outermost. */
  readonly groups: readonly string[];
  readonly class: string;
  readonly properties: MapProperties;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint?: string;
  readonly parallax?: Point;
  /** How far Tiled shifts it. Its own position and its objects' include this. */
  readonly offset?: Point;
}

/** A layer of cells: `tiles` that show, or the `values` of an integer grid. `x` and `y` are its top left corner. */
export interface MapCellLayer extends MapLayerBase, Point {
  readonly type: 'tiles' | 'values';
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly tiles: readonly MapTile[];
  /** Row by row, with spaces between: 0 for an empty cell, 1 for the first of `tiles`, and `1*20` for twenty of it. */
  readonly cells: string;
  readonly order?: 'right-up' | 'left-down' | 'left-up';
}

/** A layer of objects, in the order of the file. */
export interface MapObjectLayer extends MapLayerBase {
  readonly type: 'objects';
  readonly objects: readonly MapObject[];
  /** Whether they are drawn from the top of the map down, and not in their own order. */
  readonly topDown: boolean;
}

/** A layer that is one picture. `x` and `y` are its top left corner. */
export interface MapImageLayer extends MapLayerBase, Point {
  readonly type: 'image';
  readonly look: string;
  readonly width: number;
  readonly height: number;
  readonly repeat?: 'x' | 'y' | 'both';
}

/** Any layer of a map. */
export type MapLayer = MapCellLayer | MapObjectLayer | MapImageLayer;

/** The names in a map, for the compiler to check. `tickwork import` writes them. */
export interface MapNames {
  readonly layer: string;
  readonly tileClass: string;
  readonly tileProperty: string;
  /** For each class of object, its properties. */
  readonly objects: Readonly<Record<string, unknown>>;
}

/** A Tiled map or an LDtk level as plain data. A unit is a pixel, and the top left corner is the origin. */
export interface MapData<Names extends MapNames = MapNames> {
  readonly name: string;
  readonly class: string;
  readonly properties: MapProperties;
  readonly width: number;
  readonly height: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Where the top left corner is in the editor: in an infinite map, or in an LDtk world. */
  readonly corner: Point;
  /** The place of the camera at which layers with parallax lie where they are stored. */
  readonly parallaxOrigin: Point;
  readonly background?: string;
  /** In the order of painting. */
  readonly layers: readonly MapLayer[];
  /** For the compiler alone. */
  readonly $names?: Names;
}
