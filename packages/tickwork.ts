// What users import as `tickwork`.
export * from './core/src';
export * from './kit/src';
export * from './host/src';
