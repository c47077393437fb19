import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError, limits } from '@tickwork/core';
import { elementPlaces } from '../../entry';

type Fields = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** The list that each kind of element goes into, in Tiled's JSON. */
const LISTS = new Map([
  ...[...LAYER_TYPES.keys()].map((name) => [name, 'layers'] as const),
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['chunk', 'chunks'],
]);

const TOO_DEEP = `found deeper nesting than the limit of ${limits.nesting} levels`;

const elementsIn = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement);

function parse(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root!;
  } catch (error) {
    // The parser calls itself for each level.
    if ((error as Error).name === 'RangeError') throw new InputError(TOO_DEEP);
    if (!(error instanceof XmlError)) throw error;
    const problem = error.message
      .split(' (line ')[0]
      .slice(0, 100)
      .replace(/\p{Cc}/gu, '');
    throw new InputError(`found XML that is not well formed: ${problem}`, {
      line: error.line,
      column: error.column,
    });
  }
}

/** Cells are text, or in the oldest encoding an element each. */
function cellsIn(element: XmlElement): unknown {
  const tiles = elementsIn(element);
  return tiles.length > 0 ? tiles.map(({ attributes }) => Number(attributes.gid ?? 0)) : element.text;
}

function pointsIn({ attributes: { points = '' } }: XmlElement): Fields[] {
  return (points.match(/\S+/g) ?? []).map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

/** Reads a TMX, TSX or TX file into the records that Tiled's JSON has for the same thing. */
export function tiledFromXml(text: string): Fields {
  function convert(element: XmlElement, depth: number): Fields {
    const { name, attributes } = element;
    const fields: Fields = { ...attributes };
    elementPlaces.set(fields, () => {
      const lines = text.slice(0, element.start).split('\n');
      return { line: lines.length, column: lines.at(-1)!.length + 1, path: `<${name}>` };
    });
    if (depth > limits.nesting) throw new InputError(TOO_DEEP, elementPlaces.get(fields)!());
    const convertAll = (parent: XmlElement): Fields[] =>
      elementsIn(parent).map((child) => convert(child, depth + 1));

    if (depth === 0 || LAYER_TYPES.has(name)) fields.type = LAYER_TYPES.get(name) ?? name;
    if (name === 'text') fields.text = element.text;
    if (name === 'chunk') return Object.assign(fields, { data: cellsIn(element) });
    if (name === 'property' || name === 'item') {
      if (fields.type === 'list') return Object.assign(fields, { value: convertAll(element) });
      if (fields.type !== 'class') fields.value ??= element.text;
    }
    for (const child of elementsIn(element)) {
      const list = name === 'template' ? undefined : LISTS.get(child.name);
      const own = child.attributes;
      if (list)
        ((Array.isArray(fields[list]) ? fields[list] : (fields[list] = [])) as Fields[]).push(
          convert(child, depth + 1),
        );
      else if (child.name === 'properties' || child.name === 'animation')
        fields[child.name] = convertAll(child);
      else if (child.name === 'polygon' || child.name === 'polyline') fields[child.name] = pointsIn(child);
      else if (['ellipse', 'point', 'capsule'].includes(child.name)) fields[child.name] = true;
      else if (['text', 'tileoffset', 'object', 'tileset'].includes(child.name))
        fields[child.name] = convert(child, depth + 1);
      else if (child.name === 'image') {
        const image = { image: own.source, imagewidth: own.width, imageheight: own.height };
        Object.assign(fields, image, { transparentcolor: own.trans });
      } else if (child.name === 'data') {
        Object.assign(fields, { encoding: own.encoding, compression: own.compression });
        if (elementsIn(child)[0]?.name === 'chunk') fields.chunks = convertAll(child);
        else fields.data = cellsIn(child);
      }
    }
    return fields;
  }
  return convert(parse(text), 0);
}
