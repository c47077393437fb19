/**
 * Wraps a function of frozen data, such as a map in config, so that it runs once for each object. The result is
 * a cache and not state, so never change it.
 */
export function derived<From extends object, To>(derive: (from: From) => To): (from: From) => To {
  const cache = new WeakMap<From, To>();
  return (from) => {
    let result = cache.get(from);
    if (result === undefined) cache.set(from, (result = derive(from)));
    return result;
  };
}
