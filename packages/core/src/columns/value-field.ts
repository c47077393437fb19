import type { GenericSchema } from 'valibot';
import { isInputError } from '../errors';
import { adopterOf, type Adopter, type TypeCheck } from '../values/adopt';
import type { Spec } from '../values/declare';
import { schemaOf, validate } from '../values/validate';

/** A field that no number can hold, such as a text or a list. All its columns share this, across simulations. */
export class ValueField {
  readonly initial: unknown;
  private readonly adopt: Adopter;
  private readonly schema: GenericSchema;
  private readonly storedSchema: GenericSchema;

  constructor(
    readonly name: string,
    spec: Spec,
    declaredAt: string,
  ) {
    this.adopt = adopterOf(spec);
    this.schema = schemaOf(spec, 'state');
    this.storedSchema = schemaOf(spec, 'stored state');
    this.initial = this.copy(validate(schemaOf(spec, 'start'), spec.initial, declaredAt));
  }

  /**
   * A copy that shares nothing with `value`, in the form that state has between ticks. `quickCheck` is cheap enough
   * for every write, though it may miss what `check` finds.
   */
  copy(value: unknown, quickCheck?: TypeCheck): unknown {
    return this.adopt(value, null, quickCheck);
  }

  /** Throws unless a rule's `value` has the declared type. */
  check(value: unknown, path: string): void {
    try {
      validate(this.schema, value, path);
    } catch (error) {
      throw isInputError(error) ? new Error(`A field has left its declaration: ${error.message}`) : error;
    }
  }

  /** Reads a value from a save. What the declaration has gained since then takes its default. */
  read(stored: unknown, path: string): unknown {
    return this.copy(validate(this.storedSchema, stored, path));
  }
}
