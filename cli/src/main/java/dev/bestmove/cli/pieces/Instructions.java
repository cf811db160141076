package dev.bestmove.cli.pieces;

import dev.bestmove.api.pieces.ApartOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.core.InputException;
import java.util.List;

/** The sentences that the packing commands print around a drawing. */
final class Instructions {
    private static final String SENTENCE = "It can(?:not)? be finished.*|Lay .+ next:|Take back .+ leaves:"
            + "|.+ ways? (?:to finish|for the pieces to fit)\\.|(?:.* )?(?:To build it:|comes? apart.*\\.)"
            + "|\\h*\\d+\\. \\p{L}+ .*\\.|Card \\d+, grade .*:|[\\d,]+ tilings?\\b.*\\.";

    private Instructions() {}

    /** Prints the steps of building a solid, with numbers. */
    static void print(Console console, List<ApartOps.Step> steps) {
        int width = Integer.toString(steps.size()).length();
        for (int i = 0; i < steps.size(); i++) {
            String number = Integer.toString(i + 1);
            console.print(" ".repeat(width - number.length()) + number + ". "
                    + steps.get(i).text());
        }
    }

    /**
     * Blanks the sentences around a printed drawing, so that a command's whole output can be given as {@code --placed}.
     */
    static String drawingIn(String printed) {
        if (printed.matches("(?s)(It is finished|It cannot be|Unknown whether it can be)(?!.* leaves:).*")) {
            throw InputException.invalid(
                            "this hint has no drawing of the board; give the drawing that it was made from")
                    .in("placed");
        }
        return printed.replaceAll("(?m)^(?:" + SENTENCE + ")\\h*$", "");
    }
}
