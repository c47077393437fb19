// Finding where a fault lies takes a second, slower reading, which only a faulty file pays for.
import { formatPath, InputError, quote, unexpected, type Place } from '../errors';
import { printParseErrorCode, visit, type JSONPath } from './scanner';

const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: 'a key in double quotes',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
  UnexpectedEndOfString: 'a closing quote',
};

/** Throws for the first syntax error or repeated key, in the same words on every engine. */
export function throwJsonFault(text: string): never {
  const open: Set<string>[] = [];
  visit(
    text,
    {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line, column) {
        const seen = open[open.length - 1];
        if (seen.has(key)) {
          throw new InputError(`found the key ${quote(key)} a second time, expected it once`, {
            line: line + 1,
            column: column + 1,
          });
        }
        seen.add(key);
      },
      onError(code, offset, length, line, column) {
        const place = { line: line + 1, column: column + 1 };
        const expected = EXPECTED[printParseErrorCode(code)] ?? 'a JSON value';
        if (offset < text.length) throw unexpected(text.slice(offset, offset + length), expected, place);
        throw new InputError(`found the end of the file, expected ${expected}: is it cut off?`, place);
      },
    },
    { disallowComments: true },
  );
  throw unexpected(text, 'JSON', {});
}

/** Where the value at `path` starts or, if the text has none, the nearest value around it. */
export function placeOfPath(text: string, path: string, root: string): Place {
  let place: Place = {};
  const note = (
    _offset: number,
    _length: number,
    line: number,
    column: number,
    keys: () => JSONPath,
  ): void => {
    const here = formatPath(keys(), root);
    if (path.startsWith(here) && (here === '' || /^([.[]|$)/.test(path.slice(here.length)))) {
      place = { line: line + 1, column: column + 1 };
    }
  };
  visit(text, {
    onObjectBegin: note,
    onArrayBegin: note,
    onLiteralValue: (_value, ...where) => note(...where),
  });
  return place;
}
