import { language } from '#web/i18n/language.ts';
import en from './en.ts';
import fr from './fr.ts';

/** Both languages come with the entry, so that the frame is drawn while the screen is still on its way. */
export const text = () => ({ en, fr })[language.value];
