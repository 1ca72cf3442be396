/** A text for each of a language's plural categories, with `#` where the number goes. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Numbers, plurals, lists and dates, as one language writes them. */
export interface Formats {
  number: (value: number | bigint, options?: Intl.NumberFormatOptions) => string;
  /** `plural(2, { one: '# peg', other: '# pegs' })` is "2 pegs". */
  plural: (count: number, forms: PluralForms) => string;
  /** `list(['a1', 'b2', 'c3'], 'or')` is "a1, b2 or c3". */
  list: (items: readonly (string | number)[], joint: 'and' | 'or') => string;
  date: (date: Date, options?: Intl.DateTimeFormatOptions) => string;
}

export function formatPlural(locale: string, count: number, forms: PluralForms): string {
  const form = forms[new Intl.PluralRules(locale).select(count)] ?? forms.other;
  return form.replace('#', count.toLocaleString(locale));
}

export function formatList(
  locale: string,
  items: readonly (string | number)[],
  joint: 'and' | 'or',
): string {
  const type = joint === 'or' ? 'disjunction' : 'conjunction';
  return new Intl.ListFormat(locale, { type }).format(
    items.map((item) => item.toLocaleString(locale)),
  );
}

/** What a translation needs from `Intl`, for a language tag such as `de`. */
export function createFormats(locale: string): Formats {
  return {
    number: (value, options) => new Intl.NumberFormat(locale, options).format(value),
    plural: (count, forms) => formatPlural(locale, count, forms),
    list: (items, joint) => formatList(locale, items, joint),
    date: (date, options) => date.toLocaleDateString(locale, options),
  };
}
