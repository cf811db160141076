/** Text, or an HTML tag and its children. */
export type Outline = string | [string, ...Outline[]];

declare const tasks: Record<string, { example: string; refused: string; statements: Record<string, Outline> }>;
export default tasks;
