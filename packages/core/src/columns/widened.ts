/** A longer copy. */
export function widened(numbers: Float64Array, length: number): Float64Array {
  const wider = new Float64Array(length);
  wider.set(numbers);
  return wider;
}
