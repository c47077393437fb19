export { mount } from './mount';
export type { Mounted, MountState } from './mounted';
export type { MountOptions, Start } from './options';
export type { Binding, Bindings } from './input/bindings';
export type { Plugin, PluginHooks, PluginHost } from './plugin';
export type { ConfirmOptions } from './ui/confirm';
export type { NoticeOptions } from './ui/notices';
export { controlsTable } from './ui/controls-table';
export { browserStorage, persist, type PersistOptions } from './persistence';
