package dev.bestmove.core.internal;

import dev.bestmove.core.InputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The pieces of a message: quoted items, counts, and suggestions for a mistyped name. */
public final class Words {
    /** What to say of bytes that cannot be decoded. */
    public static final String NOT_TEXT = "this is not UTF-8 text: save as UTF-8";

    private static final int MAX_QUOTE_LENGTH = 24;

    private Words() {}

    /** A user's item in quotes, cut short, and safe to print. */
    public static String quote(String item) {
        boolean cut = item.codePointCount(0, item.length()) > MAX_QUOTE_LENGTH;
        return '"' + escape(cut ? item.substring(0, item.offsetByCodePoints(0, MAX_QUOTE_LENGTH)) + "..." : item) + '"';
    }

    /** The error, with no place yet, for an item that is not what was due. */
    public static InputException expected(String item, String what) {

        return InputException.invalid(
                "found " + quote(item) + "; expected " + what + (isGarbled(item) ? " (" + NOT_TEXT + ")" : ""));
    }

    /** Whether a text shows that its bytes were not UTF-8. */
    public static boolean isGarbled(String text) {
        return text.indexOf(0) >= 0 || text.indexOf(0xFFFD) >= 0;
    }

    /** The text with control and invisible characters written as escapes. */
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

    /** 1234567 as "1,234,567", in every locale. */
    public static String number(long value) {
        return number(BigInteger.valueOf(value));
    }

    public static String number(BigInteger value) {
        // This and the next two avoid Formatter, whose start takes a tenth of a small command's time.
        StringBuilder text = new StringBuilder(value.toString());
        for (int at = text.length() - 3; at > (value.signum() < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** A number with so many decimal places, in every locale. */
    public static String decimal(double value, int places) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(places, RoundingMode.HALF_UP)
                        .toPlainString()
                : Double.toString(value);
    }

    /** The spaces that bring a text to a width. */
    public static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length()));
    }

    /** "1 card", "2 cards". */
    public static String count(long count, String noun) {
        return count(BigInteger.valueOf(count), noun);
    }

    public static String count(BigInteger count, String noun) {
        return number(count) + " " + noun + (count.equals(BigInteger.ONE) ? "" : "s");
    }

    /** With zeros in front, up to so many digits. */
    public static String hex(int number, int digits) {
        String text = Integer.toHexString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    /** The items, with a space between each two. */
    public static String spaced(Collection<?> items) {
        List<String> words = new ArrayList<>(items.size());
        for (Object item : items) {
            words.add(item.toString());
        }
        return String.join(" ", words);
    }

    /** An enum constant as users write it: {@code NOT_FOUND} is "not-found". */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that a user named, in either case. */
    public static <E extends Enum<?>> E choose(String field, String name, E[] constants) {
        List<String> names = new ArrayList<>();
        for (E constant : constants) {
            if (name(constant).equalsIgnoreCase(name.strip())) {
                return constant;
            }
            names.add(name(constant));
        }
        throw InputException.invalid(unknown(field, name, names)).in(field);
    }

    /** The value that a user named, in either case. The known names are in lower case. */
    public static <T> T lookUp(String field, String name, Map<String, T> known) {
        T value = known.get(name.strip().toLowerCase(Locale.ROOT));
        if (value == null) {
            throw InputException.invalid(unknown(field, name, known.keySet())).in(field);
        }
        return value;
    }

    /** Says that a name is unknown, suggests one that it may be a typo of, and lists the known ones. */
    public static String unknown(String what, String name, Collection<String> known) {
        Optional<String> meant = Spelling.nearest(name, known);
        return "unknown " + what + " " + quote(name)
                + (meant.isPresent() ? "; did you mean \"" + meant.get() + "\"?" : ".") + " Known: "
                + String.join(", ", known);
    }
}
