import { InputError, unexpected } from '@tickwork/core';
import { checkOutput, writeOutput } from '../files';
import { importedText, presentText, recipeIn, type Recipe } from '../import/imported-module';
import { EXIT, type Outcome } from '../outcome';
import { count } from '../terminal';

interface ImportOptions extends Omit<Recipe, 'source'> {
  readonly out: string;
  readonly check?: boolean;
}

export async function importSource(
  source: string,
  { out, check, ...options }: ImportOptions,
): Promise<Outcome> {
  if (!/\.[cm]?ts$/.test(out)) throw unexpected(out, 'a name that ends in .ts', { path: '--out' });
  const { text, gathered } = importedText(out, { source, ...options });
  const present = await presentText(out);
  const stale = present !== text;
  const [maps, looks, texts] = [[...gathered.maps.keys()], gathered.art.size, [...gathered.texts.keys()]];
  const json = { out, stale, maps, looks, texts };
  if (!stale) return { lines: [`${out} is up to date`], json };
  if (check) return { exit: EXIT.checkFailed, lines: [`${out} is not what ${source} now gives`], json };

  await checkOutput(out);
  if (present !== '' && !recipeIn(out, present))
    throw new InputError('found a file that this command did not write, expected another to write', {
      file: out,
    });
  await writeOutput(out, text);
  const counts = Object.entries({ map: maps.length, look: looks, text: texts.length })
    .filter(([, amount]) => amount > 0)
    .map(([kind, amount]) => count(amount, kind));
  return { lines: [`Wrote ${out}: ${counts.join(', ')}`], json };
}
