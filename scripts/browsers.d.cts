export function findChromium(): string | undefined;
export function findHeadlessChromium(): string | undefined;
export function findFirefox(): string | undefined;
export function findWebKit(): string | undefined;
