/** How a number is written where it stands alone, as on a graph. */
export interface NumberMessages {
  number: (number: { value: number }) => string;
}

export const numberMessages: NumberMessages = {
  number: ({ value }) => String(value),
};
