/** A tab, by the few things that every browser's protocol can do. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page, and gives its value as JSON once any promise has settled. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click of the mouse, at a point of the window. */
  click(x: number, y: number): Promise<unknown>;
  /** Puts the tab out of sight, as a player does who turns to something else. */
  hide(): Promise<unknown>;
  show(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** A running browser. */
export interface Driver {
  /** Opens a window with one tab. Other windows stay in sight. */
  open(): Promise<Tab>;
  quit(): Promise<unknown>;
}

export const WINDOW = { width: 1280, height: 800 };
