import type { Half } from './halves';

/** What someone plays with: a half of the keyboard, or the gamepad with this index. */
export type Source = Half | number;

/** A hand takes longer than this to move from one device to another. */
const IN_USE_SECONDS = 0.5;
/** Someone who has changed devices does not change back this soon. */
const JUST_LEFT_SECONDS = 3;

/** When each source was last used, which tells a second person from one who changes devices. */
export class Activity {
  private tick = 0;
  private isOnMenu = false;
  private readonly usedAt = new Map<Source, number>();
  private left: { source: Source; at: number } | undefined;

  constructor(private readonly ticksPerSecond: number) {}

  advance(): void {
    this.tick++;
  }

  /** One person may choose with the arrows and then steer with a gamepad, so a menu and play share no history. */
  setMenu(isOnMenu: boolean): void {
    if (this.isOnMenu === isOnMenu) return;
    this.isOnMenu = isOnMenu;
    this.usedAt.clear();
    this.left = undefined;
  }

  use(source: Source): void {
    this.usedAt.set(source, this.tick);
  }

  /** Notes that someone seems to have put this source down for another. */
  leave(source: Source | undefined): void {
    this.left = source === undefined ? undefined : { source, at: this.tick };
  }

  /** On a menu people join at leisure, so there any use counts. */
  isInUse(source: Source): boolean {
    const at = this.usedAt.get(source);
    return at !== undefined && (this.isOnMenu || this.isWithin(IN_USE_SECONDS, at));
  }

  wasJustLeft(source: Source): boolean {
    return this.left?.source === source && this.isWithin(JUST_LEFT_SECONDS, this.left.at);
  }

  private isWithin(seconds: number, since: number): boolean {
    return this.tick - since <= seconds * this.ticksPerSecond;
  }
}
