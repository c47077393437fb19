const SVG = 'http://www.w3.org/2000/svg';

/** An icon of one path, on a grid of 24 by 24. */
export function createIcon(): { svg: SVGElement; path: SVGElement } {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  return { svg, path: svg.appendChild(document.createElementNS(SVG, 'path')) };
}
