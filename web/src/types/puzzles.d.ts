/** The text of each puzzle file that the page can start from. */
declare const puzzles: Record<string, string>;
export default puzzles;
