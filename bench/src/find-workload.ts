/** Finds the export that a name such as `bare.tick` or `games.verify.shooter` stands for. */
export async function findWorkload<Found>(
  modules: Record<string, () => Promise<object>>,
  name: string,
): Promise<Found> {
  const [module, ...keys] = name.split('.');
  return keys.reduce(
    (within, key) => (within as Record<string, object>)[key],
    await modules[module](),
  ) as Found;
}
