export { online, type OnlineOptions } from './online';
