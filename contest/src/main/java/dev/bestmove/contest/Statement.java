package dev.bestmove.contest;

/**
 * What a task's statement fixes besides the answer. A text is empty where the statement has none.
 *
 * @param name the task's name
 * @param inputFile the file that a program reads
 * @param outputFile the file that it writes
 * @param accepted the console line for a good input
 * @param refused the console line for a bad one
 * @param smallest the least size of an input: its deals, pieces or side
 * @param defaultSize a size that is easy to read
 * @param largest the greatest size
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
