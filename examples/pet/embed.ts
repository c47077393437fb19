import { mount, persist } from 'tickwork/browser';
import { fast, pet, welcomeBack } from 'tickwork/pet';
import { addNameField } from './name-field';
import { isFast, refuseOtherPace } from './pace';

export const mounted = mount(pet, '#game', {
  config: isFast ? fast : {},
  plugins: [
    persist({
      key: isFast ? 'fast' : 'main',
      realTime: true,
      onReturn: welcomeBack,
      refuseImport: refuseOtherPace,
    }),
  ],
});
addNameField(mounted);
