import { accessorsFor, type Access } from './accessors';
import { SpriteView } from './view';

/** A field as views see it. Its slot never reaches state, a hash or a save. */
export interface Property {
  readonly name: string;
  readonly access: Access;
  readonly slot: number;
}

/**
 * By their own properties. Groups with the same fields share a class, in any game, because V8 is fast at a site
 * that has seen at most four classes.
 */
const classes = /* @__PURE__ */ new Map<string, typeof SpriteView>();

function addProperties({ prototype }: typeof SpriteView, properties: readonly Property[]): void {
  for (const { name, access, slot } of properties)
    Object.defineProperty(prototype, name, accessorsFor(access, slot, name));
}

/** A value that was put on the view itself would be state that no snapshot holds. */
function refuseUnknownFields({ prototype }: typeof SpriteView): void {
  // An assignment stops at the first object up the chain that has the name, so only unknown names get to the proxy.
  Object.assign(prototype, { $store: null, $row: 0 });
  const set = (_: object, name: string | symbol, __: unknown, sprite: SpriteView): never =>
    sprite.$store.lacks(String(name));
  Object.setPrototypeOf(prototype, new Proxy({}, { set }));
}

/** The class of a group's sprites. The `standard` properties are the same for every group, and go on the base. */
export function viewClassOf(standard: readonly Property[], own: readonly Property[]): typeof SpriteView {
  if (classes.size === 0) {
    addProperties(SpriteView, standard);
    refuseUnknownFields(SpriteView);
    classes.set(JSON.stringify([]), SpriteView);
  }
  const key = JSON.stringify(own);
  let View = classes.get(key);
  if (!View) {
    classes.set(key, (View = class Sprite extends SpriteView {}));
    addProperties(View, own);
  }
  return View;
}
