package dev.bestmove.cli.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads a number from 0 to 1 in the ways that people write it: {@code 0.4}, {@code 0,4} or {@code 40%}. */
final class Proportion {
    static final Pattern NUMBER = Pattern.compile("(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,2})? ?(%?)");

    private Proportion() {}

    /** Reads a flag's value. A number above 1 with no % sign is refused, because it may be a mistake. */
    static double of(String flag, String typed) {
        String text = typed.replaceAll("\\h", " ").strip();
        if (NUMBER.matcher(text).matches()) {
            BigDecimal number =
                    new BigDecimal(text.replace(',', '.').replace("%", "").strip());
            double share = (text.endsWith("%") ? number.movePointLeft(2) : number).doubleValue();
            if (share <= 1) {
                return share;
            }
        }
        throw InputException.invalid(flag + " is " + Words.quote(typed)
                + "; expected a share from 0 to 1, such as 0.4, or a percentage, such as 40%");
    }
}
