package dev.bestmove.contest.skale;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.io.OutputStream;

/** Writes skale's answers. Each is one line: the number of cards laid, then the runs, separated by {@code |}. */
public final class AnswerWriter {
    private static final int MAX_LINE_BYTES = 256;

    private AnswerWriter() {}

    /** Solves each deal and writes its answer. At an invalid deal, it writes the earlier answers and then throws. */
    public static void writeAll(DealReader deals, OutputStream output) throws IOException {
        byte[] buffer = new byte[1 << 14];
        int end = 0;
        try {
            while (deals.hasNext()) {
                end = write(deals.next().laid(), buffer, end);
                if (end > buffer.length - MAX_LINE_BYTES) {
                    output.write(buffer, 0, end);
                    end = 0;
                }
            }
        } catch (InputException e) {
            output.write(buffer, 0, end);
            throw e;
        }
        output.write(buffer, 0, end);
    }

    /** Writes an answer line into a buffer, and returns the index after its end. */
    private static int write(long laid, byte[] line, int at) {
        at = number(Long.bitCount(laid), line, at);
        for (long rest = laid; rest != 0; rest &= rest - 1) {
            int card = Long.numberOfTrailingZeros(rest);
            if (rest != laid && (laid >>> card - 1 & 1) == 0) {
                line[at++] = ' ';
                line[at++] = '|';
            }
            line[at++] = ' ';
            at = number(Deal.rank(card), line, at);
            line[at++] = (byte) Deal.suit(card);
        }
        line[at] = '\n';
        return at + 1;
    }

    /** Returns the answer line for a bit mask of laid cards, without its line end. */
    public static String answer(long laid) {
        byte[] line = new byte[MAX_LINE_BYTES];
        return new String(line, 0, write(laid, line, 0) - 1, UTF_8);
    }

    private static int number(int value, byte[] line, int at) {
        if (value >= 10) {
            line[at++] = (byte) ('0' + value / 10);
        }
        line[at] = (byte) ('0' + value % 10);
        return at + 1;
    }
}
