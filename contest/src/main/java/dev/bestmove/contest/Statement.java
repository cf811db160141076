package dev.bestmove.contest;

/**
 * The facts that a task's statement fixes: its name, its files, its verdict lines and the sizes of its input. A verdict
 * line says whether the input is valid. A file name or a verdict line is an empty string if the statement does not
 * specify it. The size of an input is the number of deals in skale, the number of pieces in puzzle, and the length of
 * the board's side in tabla.
 *
 * @param name the task's name
 * @param inputFile the name of the file that a solution reads
 * @param outputFile the name of the file that a solution writes
 * @param accepted the verdict line that a solution prints on the console if the input is valid
 * @param refused the verdict line that a solution prints on the console if the input is invalid
 * @param smallest the minimum size of an input
 * @param defaultSize the size to generate by default, which is small enough to read easily
 * @param largest the maximum size of an input
 */
public record Statement(
        String name,
        String inputFile,
        String outputFile,
        String accepted,
        String refused,
        int smallest,
        int defaultSize,
        int largest) {}
