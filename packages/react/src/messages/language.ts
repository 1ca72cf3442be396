/** What a translation says of itself. The parts carry both as attributes. */
export interface LanguageMessages {
  /** A language tag, such as `de`. */
  lang: string;
  dir: 'ltr' | 'rtl';
}
