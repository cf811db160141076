package dev.bestmove.core.internal;

import dev.bestmove.core.InputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Helpers for the text that users read and type. They quote input, format numbers and counts, and look up names. */
public final class Words {
    /** The message for input whose bytes cannot be decoded. */
    public static final String NOT_TEXT = "this is not UTF-8 text: save as UTF-8";

    private static final int MAX_QUOTE_LENGTH = 24;

    private Words() {}

    /**
     * Returns a user's text in double quotes, for a message. Long text is shortened, and control characters are
     * escaped.
     */
    public static String quote(String item) {
        boolean cut = item.codePointCount(0, item.length()) > MAX_QUOTE_LENGTH;
        return '"' + escape(cut ? item.substring(0, item.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "..." : item) + '"';
    }

    /** Returns the error "found X; expected Y" for an unexpected item. The caller adds the line and column. */
    public static InputException expected(String item, String what) {

        return InputException.invalid(
                "found " + quote(item) + "; expected " + what + (isGarbled(item) ? " (" + NOT_TEXT + ")" : ""));
    }

    /** Returns whether the text contains NUL or U+FFFD, which are signs that its bytes were not UTF-8. */
    public static boolean isGarbled(String text) {
        return text.indexOf(0) >= 0 || text.indexOf(0xFFFD) >= 0;
    }

    /**
     * Returns the text with each control or invisible character replaced by a Unicode escape, so that it is safe to
     * print.
     */
    public static String escape(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            int type = Character.getType(c);
            if (type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE) {
                out.append("\\u").append(hex(c, 4));
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.toString();
    }

    /** Formats a number with commas between the thousands, such as "1,234,567", whatever the locale. */
    public static String number(long value) {
        return number(BigInteger.valueOf(value));
    }

    /** Formats a number of any size with commas between the thousands, whatever the locale. */
    public static String number(BigInteger value) {
        // These methods avoid Formatter, because loading it takes a tenth of a small command's time.
        StringBuilder text = new StringBuilder(value.toString());
        for (int at = text.length() - 3; at > (value.signum() < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** Formats a number with the given number of decimal places and a decimal point, whatever the locale. */
    public static String decimal(double value, int places) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(places, RoundingMode.HALF_UP)
                        .toPlainString()
                : Double.toString(value);
    }

    /** Formats a share from 0 to 1 as a percentage with one decimal place, such as {@code 45.5%}. */
    public static String percent(double share) {
        return decimal(100 * share, 1) + "%";
    }

    /** Returns the spaces needed to pad the text to the given width, or none if it is already that wide. */
    public static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length()));
    }

    /** Returns a count followed by a noun, which gets an "s" unless the count is 1: "1 card", "2 cards". */
    public static String count(long count, String noun) {
        return count(BigInteger.valueOf(count), noun);
    }

    /** Returns a count of any size followed by a noun, which gets an "s" unless the count is 1. */
    public static String count(BigInteger count, String noun) {
        return number(count) + " " + noun + (count.equals(BigInteger.ONE) ? "" : "s");
    }

    /** Formats a number in hexadecimal, padded with leading zeros to the given number of digits. */
    public static String hex(int number, int digits) {
        String text = Integer.toHexString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    /** Joins the items with single spaces. */
    public static String spaced(Collection<?> items) {
        List<String> words = new ArrayList<>(items.size());
        for (Object item : items) {
            words.add(item.toString());
        }
        return String.join(" ", words);
    }

    /** Returns the name of an enum constant as users write it: {@code NOT_FOUND} becomes "not-found". */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * Returns the enum constant with the name that a user typed, ignoring letter case.
     *
     * @throws InputException for {@code field}, listing the known names, if there is no such constant
     */
    public static <E extends Enum<?>> E choose(String field, String name, E[] constants) {
        String typed = name.strip();
        for (E constant : constants) {
            // The length rules out most constants without building their names.
            if (constant.name().length() == typed.length() && name(constant).equalsIgnoreCase(typed)) {
                return constant;
            }
        }
        List<String> names = Arrays.stream(constants).map(Words::name).toList();
        throw InputException.invalid(unknown(field, name, names)).in(field);
    }

    /**
     * Returns the map's value for the name that a user typed, ignoring letter case. The keys must be in lower case.
     *
     * @throws InputException for {@code field}, listing the known names, if there is no such key
     */
    public static <T> T lookUp(String field, String name, Map<String, T> known) {
        T value = known.get(name.strip().toLowerCase(Locale.ROOT));
        if (value == null) {
            throw InputException.invalid(unknown(field, name, known.keySet())).in(field);
        }
        return value;
    }

    /**
     * Returns the message for an unknown name. It suggests a similar name if there is one, and lists all known names.
     */
    public static String unknown(String what, String name, Collection<String> known) {
        Optional<String> meant = Spelling.nearest(name, known);
        return "unknown " + what + " " + quote(name)
                + (meant.isPresent() ? "; did you mean \"" + meant.get() + "\"?" : ".") + " Known: "
                + String.join(", ", known);
    }
}
