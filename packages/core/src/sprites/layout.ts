import { Field } from '../columns/column';
import { ID } from '../columns/table';
import { specOf } from '../values/declare';
import { entries } from '../values/plain';
import type { GroupDeclaration } from './declaration';
import { accessTo } from './accessors';
import type { StoreLayout } from './store';
import { SpriteView } from './view';
import { viewClassOf, type Property } from './view-class';

function ownField(
  group: string,
  name: string,
  declared: NonNullable<GroupDeclaration['fields']>[string],
): Field {
  const spec = specOf(declared);
  if (spec.kind === 'number') return new Field(name, spec.initial as number, null, 'dense');
  if (spec.kind === 'boolean') return new Field(name, spec.initial as boolean, [false, true], 'dense');
  if (spec.kind === 'choice') return new Field(name, spec.initial as string, spec.options);
  throw new Error(`groups.${group}.fields.${name} must be a number, a boolean, oneOf(...) or reference()`);
}

function standardFields(group: GroupDeclaration, looks: readonly string[]): Field[] {
  return [
    ...['x', 'y', 'vx', 'vy'].map((motion) => new Field(motion, 0, null, 'dense')),
    new Field('width', group.width ?? 0),
    new Field('height', group.height ?? group.width ?? 0),
    new Field('angle', 0),
    new Field('scale', 1),
    new Field('opacity', 1),
    new Field('look', group.look ?? null, [null, ...looks]),
    new Field('playedAt', 0),
  ];
}

function lifetimeFields(name: string, { lifetime }: GroupDeclaration): Field[] {
  if (lifetime === undefined) return [];
  if (typeof lifetime === 'number' && lifetime > 0) return [new Field('ticksLeft', lifetime, null, 'dense')];
  throw new Error(`groups.${name}.lifetime must be a number of ticks above 0`);
}

function byName(one: { name: string }, other: { name: string }): number {
  return one.name < other.name ? -1 : 1;
}

export function layOutStore(name: string, group: GroupDeclaration, looks: readonly string[]): StoreLayout {
  const standard = standardFields(group, looks);
  const own = lifetimeFields(name, group);
  for (const [field, declared] of entries(group.fields ?? {})) {
    const taken = [...standard, ...own].some((other) => other.name === field);
    if (taken || field.startsWith('$') || field in SpriteView.prototype)
      throw new Error(`groups.${name}.fields.${field} takes a name that every sprite already has`);
    own.push(ownField(name, field, declared));
  }
  const slotted = [ID, ...standard, ...own.sort(byName)];
  const propertyOf = (field: Field): Property => ({
    name: field.name,
    access: accessTo(field),
    slot: slotted.indexOf(field),
  });
  return {
    name,
    fields: [ID, ...slotted.slice(1).sort(byName)],
    slotNames: slotted.map((field) => field.name),
    round: group.shape === 'circle',
    swept: group.swept ?? false,
    mortal: group.lifetime !== undefined,
    View: viewClassOf(standard.map(propertyOf), own.map(propertyOf)),
  };
}
