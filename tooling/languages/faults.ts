// Compares a language with the English, message by message.
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { english, type Words } from '../../apps/demo/src/messages/words.ts';
import { fromRoot } from '../paths.ts';
import { programOf } from '../typeErrors.ts';
import { SAMPLE_TEXT, samplePairs } from './samples.ts';

const ENGLISH_FILE = 'apps/demo/src/messages/words.ts';
const FOLDERS = ['packages/react/src/locales', 'apps/demo/src/languages'];

/** These say which language it is, and are no text. */
const NOT_TEXT = ['format', 'library.lang', 'library.dir'];
/** Any language may keep these as they are. */
const NAMES = /Peg solitaire|Storybook|README|UTF-8|Wiegleb|\bOK\b/gi;
const LEAKED_CODE = /undefined|NaN|\[object|\b(null|true|false)\b|[#{}]/;

type Message = (values: unknown) => unknown;

export const filesOf = (code: string): string[] => FOLDERS.map((folder) => `${folder}/${code}.ts`);

/** Every language that has either of its two files. */
export const translations = [...new Set(FOLDERS.flatMap((folder) => readdirSync(fromRoot(folder))))]
  .map((name) => name.replace(/\.ts$/, ''))
  .filter((code) => code !== 'en');

const program = programOf([ENGLISH_FILE]);
const checker = program.getTypeChecker();

function typeOfEnglish(): ts.Type {
  const file = checker.getSymbolAtLocation(program.getSourceFile(fromRoot(ENGLISH_FILE))!)!;
  return checker.getTypeOfSymbol(checker.tryGetMemberInModuleExports('english', file)!);
}

const wordsIn = (text: string): string[] =>
  text
    .replace(SAMPLE_TEXT, '')
    .replace(NAMES, '')
    .toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];

/** One word, such as "Start", may be shared with a language that has the same alphabet. */
function isEnglish(text: string, original: string, lang: string): boolean {
  const [words, originals] = [wordsIn(text), wordsIn(original)];
  const shortest = new Intl.Locale(lang).maximize().script === 'Latn' ? 2 : 1;
  const length = Math.min(originals.length, 3);
  const runs = originals.slice(length - 1).map((_, at) => originals.slice(at, at + length));
  const hasRun = runs.some((run) => ` ${words.join(' ')} `.includes(` ${run.join(' ')} `));
  return length >= shortest && hasRun;
}

function textFault(text: unknown, original: string, lang: string): string | undefined {
  if (typeof text !== 'string' || (text.trim() === '' && original !== '')) return 'is empty';
  if (LEAKED_CODE.test(text) && !LEAKED_CODE.test(original)) return `shows code: ${text}`;
  if (isEnglish(text, original, lang)) return `is in English: ${text}`;
  const lost = original.match(SAMPLE_TEXT)?.find((value) => !text.includes(value));
  return lost && `drops ${lost}: ${text}`;
}

/** A number that the English shows, and the translation lacks or writes in the wrong way. */
function numberFault(text: string, original: string, values: unknown, own: Words): string | void {
  const shows = (where: string, digits: string): boolean =>
    new RegExp(`(?<![\\dq])${digits.replace('.', '[.]')}(?!\\d)`).test(where);
  const numbers = JSON.stringify(values).match(/(?<=[:,[])\d+/g) ?? [];
  // Some languages have a word, or a form of the noun, for none, one and two.
  for (const number of numbers.map(Number).filter((it) => it > 2)) {
    const expected = own.format.number(number);
    const isRaw = shows(original, String(number));
    if (!isRaw && !shows(original, english.format.number(number))) continue;
    if (shows(text, expected) || (isRaw && shows(text, String(number)))) continue;
    return `does not show ${expected}: ${text}`;
  }
}

function attempt(message: Message, values: unknown): unknown {
  try {
    return message(values);
  } catch (error) {
    return error;
  }
}

function functionFault(
  message: Message,
  original: Message,
  type: ts.Type,
  own: Words,
): string | void {
  const [parameter] = type.getCallSignatures()[0].parameters;
  for (const [base, values] of samplePairs(checker, checker.getTypeOfSymbol(parameter))) {
    const [text, expected] = [attempt(message, values), attempt(original, values)];
    // A type may allow what is never passed, such as an empty list.
    if (typeof expected !== 'string' || /undefined|NaN/.test(expected)) continue;
    if (text instanceof Error) return `throws "${text.message}" for ${JSON.stringify(values)}`;
    const isAlike = text === attempt(message, base) && expected !== attempt(original, base);
    const fault =
      textFault(text, expected, own.library.lang) ||
      numberFault(text as string, expected, values, own) ||
      (isAlike && `does not tell this from "${attempt(original, base)}": ${text}`);
    if (fault) return `${fault} (English: ${expected})`;
  }
}

/** What is wrong with a language's words: at most one line for each message. */
export function faultsOf(own: Words): string[] {
  function compare(path: string, given: unknown, original: unknown, type: ts.Type): string[] {
    if (given === undefined) return [`${path} is missing`];
    if (typeof given !== typeof original) return [`${path} must be a ${typeof original}`];
    if (NOT_TEXT.includes(path)) return [];
    if (typeof original !== 'object') {
      const fault =
        typeof original === 'string'
          ? textFault(given, original, own.library.lang)
          : functionFault(given as Message, original as Message, type, own);
      return fault ? [`${path} ${fault}`] : [];
    }
    const [parts, originals] = [given, original] as Record<string, unknown>[];
    return Object.keys({ ...originals, ...parts }).flatMap((name) => {
      const inner = path ? `${path}.${name}` : name;
      if (!(name in originals)) return `${inner} is not in the English`;
      const field = type.getProperty(name);
      const fieldType = field ? checker.getTypeOfSymbol(field) : type.getStringIndexType()!;
      return compare(inner, parts[name], originals[name], fieldType);
    });
  }
  return compare('', own, english, typeOfEnglish());
}

/** The plurals in a file's text that lack a form which the language has for whole numbers. */
export function pluralFaults(source: string, code: string): string[] {
  const rules = new Intl.PluralRules(code);
  const needed = new Set(Array.from({ length: 200 }, (_, index) => rules.select(index + 1)));
  const faults: string[] = [];
  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isObjectLiteralExpression(node)) return;
    const forms = node.properties.map(({ name }) => name?.getText());
    const missing = forms.includes('other') ? [...needed].filter((it) => !forms.includes(it)) : [];
    if (missing.length > 0) faults.push(`${node.getText()} lacks ${missing.join(', ')}`);
  }
  visit(ts.createSourceFile('language.ts', source, ts.ScriptTarget.Latest, true));
  return faults;
}

/** Everything that is wrong with the two files of a language. */
export async function faultsOfLanguage(code: string): Promise<string[]> {
  const paths = filesOf(code).map((path) => fromRoot(path));
  const [locale, { words }] = await Promise.all(
    paths.map((path) => import(pathToFileURL(path).href)),
  );
  const isJoined = words.library === locale[code] && words.library.lang.split('-')[0] === code;
  return [
    ...(isJoined ? [] : [`library must be the export "${code}", whose lang is "${code}"`]),
    ...faultsOf(words),
    ...paths.flatMap((path) => pluralFaults(readFileSync(path, 'utf8'), code)),
  ];
}
