import type { Mounted } from 'tickwork/browser';
import { tag } from './tag';

/** A longer text is not stored, since the site's saves need the room. */
const MOST_STORED = 200_000;

/** The text in a level editor, which outlives a reload and is the same in every tab. */
export class Draft {
  readonly editor: HTMLTextAreaElement;
  private readonly key: string;
  /** What the page last put there, which the player has elsewhere. */
  private given: string;
  private warned = false;

  constructor(
    private readonly mounted: Mounted,
    private readonly sample: string,
    label: string,
  ) {
    this.key = `tickwork:draft:${mounted.game.id}`;
    this.editor = tag('textarea', {
      value: this.stored() ?? sample,
      rows: Math.min(sample.split('\n').length + 2, 16),
      spellcheck: false,
      wrap: 'off',
      ariaLabel: label,
      oninput: () => this.store(),
    });
    this.given = sample;
    addEventListener('storage', ({ key, newValue }) => {
      if (key === this.key && newValue !== null) this.editor.value = newValue;
    });
  }

  /** Whether putting this text in its place would lose the player's work. */
  isLostTo(text: string): boolean {
    const { value } = this.editor;
    return value.trim() !== '' && ![this.sample, this.given, text].includes(value);
  }

  replace(text: string): void {
    this.editor.value = text;
    // Read back, since a text area changes line ends.
    this.given = this.editor.value;
    this.store();
  }

  private stored(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  private store(): void {
    const { value } = this.editor;
    try {
      if (value.length > MOST_STORED) throw new RangeError(`It has over ${MOST_STORED} characters`);
      localStorage.setItem(this.key, value);
    } catch (error) {
      if (this.warned) return;
      this.warned = true;
      this.mounted.notify('The text in the editor will not outlast a reload. Copy it to a file.', {
        detail: String(error),
      });
    }
  }
}
