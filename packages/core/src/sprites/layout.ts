import { Field } from '../columns/column';
import { ID } from '../columns/table';
import { specOf } from '../values/declare';
import { entries } from '../values/plain';
import type { GroupDeclaration } from './declaration';
import { STORE, trap } from './lease';
import type { StoreLayout } from './store';
import { exposeField, isViewMember, type Access } from './view';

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

function accessTo({ storage, options }: Field): Access {
  const dense = storage === 'dense';
  if (options === null) return dense ? 'number' : 'sparse';
  return dense ? 'flag' : 'any';
}

export function layOutStore(name: string, group: GroupDeclaration, looks: readonly string[]): StoreLayout {
  const fields = [
    ...['x', 'y', 'vx', 'vy'].map((motion) => new Field(motion, 0, null, 'dense')),
    new Field('width', group.width ?? 0),
    new Field('height', group.height ?? group.width ?? 0),
    new Field('angle', 0),
    new Field('scale', 1),
    new Field('opacity', 1),
    new Field('look', group.look ?? null, [null, ...looks]),
    new Field('playedAt', 0),
  ];
  const { lifetime } = group;
  if (lifetime !== undefined) {
    if (typeof lifetime !== 'number' || !(lifetime > 0))
      throw new Error(`groups.${name}.lifetime must be a number of ticks above 0`);
    fields.push(new Field('ticksLeft', lifetime, null, 'dense'));
  }
  for (const [field, declared] of entries(group.fields ?? {})) {
    if (isViewMember(field) || fields.some((standard) => standard.name === field)) {
      throw new Error(`groups.${name}.fields.${field} takes a name that every sprite already has`);
    }
    fields.push(ownField(name, field, declared));
  }
  fields.sort((a, b) => (a.name < b.name ? -1 : 1)).unshift(ID);
  return {
    name,
    fields,
    slots: fields.map((field) => (field === ID ? STORE : exposeField(field.name, accessTo(field)))),
    round: group.shape === 'circle',
    swept: group.swept ?? false,
    mortal: lifetime !== undefined,
    missing: trap(
      `Sprites of ${name} have no such field. In a union, tell the members apart by sprite.group`,
    ),
    stale: trap(`A sprite of ${name} was kept past its tick. Keep its id, and look it up with get(id)`),
  };
}
