/** Calls the host's code, whose faults are reported and must not stop the game. */
export function guarded(call: () => void): void {
  try {
    call();
  } catch (error) {
    reportError(error);
  }
}
