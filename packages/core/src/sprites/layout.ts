import { Field } from '../columns/column';
import { ID } from '../columns/table';
import { ValueField } from '../columns/value-field';
import { holdsGrid, specOf, type Declared } from '../values/declare';
import { entries } from '../values/plain';
import type { GroupDeclaration } from './declaration';
import { accessTo } from './accessors';
import { staysRound } from './drawn-heights';
import type { StoreLayout } from './store';
import { SpriteView } from './view';
import { viewClassOf, type Property } from './view-class';

function ownField(name: string, declared: Declared, path: string): Field | ValueField {
  const spec = specOf(declared, path);
  if (spec.kind === 'number') return new Field(name, spec.initial as number, null, 'dense');
  if (spec.kind === 'boolean') return new Field(name, spec.initial as boolean, [false, true], 'dense');
  if (spec.kind === 'choice') return new Field(name, spec.initial as string, spec.options);
  if (holdsGrid(spec)) throw new Error(`${path} cannot hold a grid`);
  return new ValueField(name, spec, path);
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

function ownFields(
  name: string,
  group: GroupDeclaration,
  standard: readonly Field[],
): (Field | ValueField)[] {
  const own: (Field | ValueField)[] = lifetimeFields(name, group);
  for (const [field, declared] of entries(group.fields ?? {})) {
    const path = `groups.${name}.fields.${field}`;
    const taken = [...standard, ...own].some((other) => other.name === field);
    if (taken || field.startsWith('$') || field in SpriteView.prototype)
      throw new Error(`${path} takes a name that every sprite already has`);
    own.push(ownField(field, declared, path));
  }
  return own.sort(byName);
}

/** `looks` are the names in the game's art, and `discs` those of them that are round. */
export function layOutStore(
  name: string,
  group: GroupDeclaration,
  looks: readonly string[],
  discs: readonly string[],
): StoreLayout {
  const standard = standardFields(group, looks);
  const own = ownFields(name, group, standard);
  const slotted = [ID, ...standard, ...own.filter((field) => field instanceof Field)];
  const valueFields = own.filter((field) => field instanceof ValueField);
  const propertyOf = (field: Field | ValueField): Property =>
    field instanceof Field
      ? { name: field.name, access: accessTo(field), slot: slotted.indexOf(field) }
      : { name: field.name, access: 'value', slot: valueFields.indexOf(field) };
  return {
    name,
    fields: [ID, ...slotted.slice(1).sort(byName)],
    valueFields,
    slotNames: slotted.map((field) => field.name),
    round: group.shape === 'circle',
    hitbox: typeof group.shape === 'object' ? group.shape : null,
    roundLooks: [false, ...looks.map((look) => staysRound(group, discs.includes(look)))],
    swept: group.swept ?? false,
    hasLifetime: group.lifetime !== undefined,
    View: viewClassOf(standard.map(propertyOf), own.map(propertyOf)),
  };
}
