export { readMaps, type MapFile } from './maps/read-maps';
export type { MapHost } from './maps/reading/files';
export { isSheet, readSheet, type SheetOptions } from './sheets';
