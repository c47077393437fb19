function quoteForPosix(word: string): string {
  return /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function quoteForCmd(word: string): string {
  if (/^[\w./:\\+-]+$/.test(word)) return word;
  // cmd expands %NAME% even within quotes, so a percent sign is escaped between two quoted parts.
  // The program that it starts takes backslashes before a quote for escapes, so those are doubled.
  return word
    .split('%')
    .map((part) => `"${part.replace(/(\\+)("|$)/g, '$1$1$2').replaceAll('"', '""')}"`)
    .join('^%');
}

/** A command to paste into this system's shell, whatever its words hold: cmd on Windows, and otherwise a POSIX one. */
export function shellCommand(words: readonly string[], platform = process.platform): string {
  return words.map(platform === 'win32' ? quoteForCmd : quoteForPosix).join(' ');
}

/** A path as a word of a command, where a leading dash would make it an option. */
export function pathWord(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}
