import type { Gathered } from './gather';
import { namesOf } from './map-types';

/** Writes plain data as an expression. So many levels get a line for each item, and `constants` stand for their texts. */
function literal(value: unknown, levels: number, constants?: Map<unknown, string>, indent = ''): string {
  if (typeof value !== 'object' || value === null) return constants?.get(value) ?? JSON.stringify(value);
  const inner = (item: unknown): string => literal(item, levels - 1, constants, `${indent}  `);
  const entries: [string, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  const isList = Array.isArray(value);
  const items = entries.map(([key, item]) => {
    if (isList) return inner(item);
    // Written bare or in quotes, this key would set the prototype.
    const name = key === '__proto__' ? '["__proto__"]' : /^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key);
    return `${name}: ${inner(item)}`;
  });
  const body =
    levels > 0 && items.length > 0
      ? `\n${items.map((item) => `${indent}  ${item},\n`).join('')}${indent}`
      : items.join(', ');
  return isList ? `[${body}]` : `{${body}}`;
}

/** The text of a module, below its header. It imports only types, so it loads wherever TypeScript does. */
export function moduleText({ maps, art, texts }: Gathered): string {
  const sources = [...art.values()].flatMap(({ image }) => [
    image?.src,
    ...(image?.boxes.map(({ src }) => src) ?? []),
  ]);
  const images = new Map(
    [...new Set(sources.filter(Boolean))].map((src, index) => [src, `image${index + 1}`]),
  );
  const statements = [...images].map(([src, name]) => `const ${name} = ${JSON.stringify(src)};`);
  if (art.size > 0)
    statements.push(`export const art = ${literal(art, 1, images)} satisfies Record<string, Look>;`);
  if (maps.size > 0) {
    const names = [...maps.keys()].map((name) => JSON.stringify(name)).join(' | ');
    statements.push(
      `export type Names = {\n  ${namesOf([...maps.values()]).join('\n  ')}\n};`,
      `export const maps: Record<${names}, MapData<Names>> = ${literal(maps, 5)};`,
    );
  }
  if (texts.size > 0) statements.push(`export const texts = ${literal(texts, 1)};`);
  const types = [...(art.size > 0 ? ['Look'] : []), ...(maps.size > 0 ? ['MapData'] : [])];
  const imports = types.length > 0 ? `import type { ${types.join(', ')} } from 'tickwork';\n` : '';
  return imports + statements.map((statement) => `\n// prettier-ignore\n${statement}\n`).join('');
}
