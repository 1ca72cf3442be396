/** A number in a board's size, other than its side. The last four are the arms of an uneven cross. */
export type Dimension = 'holes' | 'width' | 'height' | 'arms' | 'top' | 'right' | 'bottom' | 'left';

/** The choice of a board, its size and its rules. */
export interface ChooserMessages {
  boardsLabel: string;
  /** The side of a triangle, a square or a rhombus. */
  triangleSize: string;
  sizeName: (size: { dimension: Dimension }) => string;
  /** These three serve every family. */
  smallerTriangle: string;
  largerTriangle: string;
  triangleSizeRange: (range: { min: number; max: number }) => string;
  diagonalSwitch: string;
  reverseSwitch: string;
}

const DIMENSIONS: Record<Dimension, string> = {
  holes: 'Holes',
  width: 'Width',
  height: 'Height',
  arms: 'Arm length',
  top: 'Top arm',
  right: 'Right arm',
  bottom: 'Bottom arm',
  left: 'Left arm',
};

export const chooserMessages: ChooserMessages = {
  boardsLabel: 'Board',
  triangleSize: 'Side',
  sizeName: ({ dimension }) => DIMENSIONS[dimension],
  smallerTriangle: 'Smaller',
  largerTriangle: 'Larger',
  triangleSizeRange: ({ min, max }) => `Use a whole number from ${min} to ${max}.`,
  diagonalSwitch: 'Diagonal jumps',
  reverseSwitch: 'Reverse play',
};
