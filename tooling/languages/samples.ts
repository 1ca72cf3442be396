// Sample arguments for each message, made from its type, so that a new message needs no test of its own.
import { boardFamilies, boardIdOf, getBoard, namedBoardIds } from '@peg/core';
import ts from 'typescript';
import { DOUBTS } from '../../packages/react/src/messages/editor.ts';

/** Between them, these take every plural form of our languages, and need a thousands separator. */
const COUNTS = [0, 1, 2, 3, 5, 11, 21, 100, 12_345];
/** English words a long list differently from a short one. */
const LENGTHS = [2, 0, 1, 3, 5, 9, 20];

const BOARDS = [
  ...namedBoardIds,
  ...boardFamilies.map(({ family, usualSize }) => boardIdOf({ family, size: usualSize })),
].map((id) => getBoard(id));

/** Values that are typed as any string, though a message looks for these. */
const KNOWN_STRINGS: Record<string, string[]> = {
  doubt: Object.keys(DOUBTS),
  reason: ['holes'],
};

/** Stands for a hole's name, or any other text. No language has such a word. */
export const SAMPLE_TEXT = /q\d+z/g;

/** Two arguments that differ in one field. */
export type SamplePair = readonly [base: unknown, varied: unknown];

export function samplePairs(checker: ts.TypeChecker, argument: ts.Type): SamplePair[] {
  let serial = 30;

  function valuesOf(type: ts.Type, name: string): unknown[] {
    if (type.flags & ts.TypeFlags.Undefined) return [undefined];
    if (type.flags & ts.TypeFlags.Null) return [null];
    if (type.flags & ts.TypeFlags.BooleanLiteral) return [checker.typeToString(type) === 'true'];
    if (type.isLiteral()) return [type.value];
    if (type.isUnion()) return type.types.toReversed().flatMap((member) => valuesOf(member, name));
    if (type.flags & ts.TypeFlags.Number) return [serial++, ...COUNTS];
    if (type.flags & ts.TypeFlags.String) return [`q${serial++}z`, ...(KNOWN_STRINGS[name] ?? [])];
    if (type.symbol?.name === 'Board') return BOARDS;
    if (checker.isArrayType(type)) {
      const [item] = checker.getTypeArguments(type as ts.TypeReference);
      const lists = LENGTHS.map((length) => Array.from({ length }, () => valuesOf(item, name)[0]));
      return [...lists, ...valuesOf(item, name).map((value) => [value])];
    }
    return pairsOf(type).map(([, varied]) => varied);
  }

  function pairsOf(type: ts.Type): SamplePair[] {
    const fields = type.getProperties().map((field) => ({
      name: field.name,
      values: valuesOf(checker.getTypeOfSymbol(field), field.name),
    }));
    if (fields.length === 0) return [[{}, {}]];
    // The second base has every switch the other way.
    const bases = [0, 1].map((side) =>
      Object.fromEntries(
        fields.map(({ name, values }) => [name, values[values.length === 2 ? side : 0]]),
      ),
    );
    return bases.flatMap((base) =>
      fields.flatMap(({ name, values }) =>
        values.map((value): SamplePair => [base, { ...base, [name]: value }]),
      ),
    );
  }

  return argument.isUnion() ? argument.types.flatMap(pairsOf) : pairsOf(argument);
}
