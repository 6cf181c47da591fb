import { CZECH } from './cs.js';
import { DANISH } from './da.js';
import { GERMAN } from './de.js';
import { ENGLISH } from './en.js';
import { SPANISH } from './es.js';
import { FINNISH } from './fi.js';
import { FRENCH } from './fr.js';
import { HUNGARIAN } from './hu.js';
import { INDONESIAN } from './id.js';
import { ITALIAN } from './it.js';
import { NORWEGIAN } from './nb.js';
import { DUTCH } from './nl.js';
import { POLISH } from './pl.js';
import { PORTUGUESE } from './pt.js';
import { ROMANIAN } from './ro.js';
import { RUSSIAN } from './ru.js';
import { SWEDISH } from './sv.js';
import { TURKISH } from './tr.js';
import { UKRAINIAN } from './uk.js';

export const WORDINGS = {
  en: ENGLISH,
  de: GERMAN,
  fr: FRENCH,
  es: SPANISH,
  it: ITALIAN,
  nl: DUTCH,
  pt: PORTUGUESE,
  pl: POLISH,
  cs: CZECH,
  sv: SWEDISH,
  da: DANISH,
  nb: NORWEGIAN,
  fi: FINNISH,
  ro: ROMANIAN,
  hu: HUNGARIAN,
  tr: TURKISH,
  id: INDONESIAN,
  ru: RUSSIAN,
  uk: UKRAINIAN,
};

export type Language = keyof typeof WORDINGS;

/** The frequency of each language, in percent. */
export const LANGUAGE_WEIGHTS: Record<Language, number> = {
  en: 40,
  de: 12,
  fr: 8.5,
  es: 7.5,
  it: 5.5,
  nl: 5,
  pt: 4.5,
  pl: 4.5,
  cs: 1.5,
  sv: 1.3,
  da: 1,
  nb: 1,
  fi: 1,
  ro: 1.1,
  hu: 1,
  tr: 1.1,
  id: 1.7,
  ru: 1.1,
  uk: 0.7,
};
