package dev.bestmove.site.engine;

import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The methods of the JDK that TeaVM's class library gets wrong. Each comment says what TeaVM's does. */
public final class JdkRepairs {
    private JdkRepairs() {}

    /** It spreads bit 31 over the upper half of a word, and can leave the last word out. */
    @Replaces("java.util.BitSet")
    public static long[] toLongArray(BitSet bits) {
        long[] words = new long[(bits.length() + Long.SIZE - 1) / Long.SIZE];
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            words[bit / Long.SIZE] |= 1L << bit;
        }
        return words;
    }

    /** It answers for an interface as for some class near it. We ask only whether a record has a mark. */
    @Replaces("java.lang.Class")
    public static boolean isAssignableFrom(Class<?> mark, Class<?> type) {
        return !type.isInterface() && !type.isPrimitive() && mark.isAssignableFrom(type);
    }

    /** It knows only the space. */
    @Replaces("java.lang.String")
    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    /** It reads before the start. */
    @Replaces("java.lang.String")
    public static boolean startsWith(String text, String prefix, int offset) {
        return offset >= 0 && text.startsWith(prefix, offset);
    }

    /** It goes letter by letter, which is wrong for the likes of ß and İ. */
    @Replaces("java.lang.String")
    public static String toLowerCase(String text, Locale root) {
        return small(text);
    }

    @Replaces("java.lang.String")
    public static String toUpperCase(String text, Locale root) {
        return capital(text);
    }

    /** It misses the Turkish dotless ı. */
    @Replaces("java.lang.String")
    public static boolean equalsIgnoreCase(String text, @Nullable String other) {
        return other != null && text.replace('ı', 'i').equalsIgnoreCase(other.replace('ı', 'i'));
    }

    /** It takes control characters too, which changes Jackson's account of bad JSON. */
    @Replaces("java.lang.Character")
    public static boolean isJavaIdentifierStart(int codePoint) {
        return Character.isJavaIdentifierStart(codePoint) && !Character.isIdentifierIgnorable(codePoint);
    }

    /** It drops the separators after empty texts at the start. */
    @Replaces("java.util.stream.Collectors")
    public static Collector<CharSequence, ?, String> joining(CharSequence between) {
        return Collectors.collectingAndThen(
                Collectors.toList(), (List<CharSequence> texts) -> String.join(between, texts));
    }

    /** It checks nothing. We decode only states, which are safe for URLs and have no padding. */
    @Replaces("java.util.Base64$Decoder")
    public static byte[] decode(Base64.Decoder decoder, String text) {
        if (text.length() % 4 == 1
                || !text.chars().allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || c == '-' || c == '_'))) {
            throw new IllegalArgumentException("not Base64");
        }
        return decoder.decode(text);
    }

    /** It can be out by the last bit, and the bots' weights must be the same everywhere. */
    @Replaces("java.lang.Float")
    public static float parseFloat(String text) {
        return (float) number(text);
    }

    /** It adds plainly. A JVM uses Kahan's sum, and an estimate must be the same to its last digit. */
    @Replaces("java.util.stream.DoubleStream")
    public static double sum(DoubleStream values) {
        double sum = 0;
        double excess = 0;
        for (double value : values.toArray()) {
            double step = value - excess;
            double next = sum + step;
            excess = next - sum - step;
            sum = next;
        }
        return sum - excess;
    }

    @Replaces("java.util.stream.DoubleStream")
    public static OptionalDouble average(DoubleStream values) {
        double[] all = values.toArray();
        return all.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(sum(Arrays.stream(all)) / all.length);
    }

    @JSBody(params = "text", script = "return text.toLowerCase();")
    private static native String small(String text);

    @JSBody(params = "text", script = "return text.toUpperCase();")
    private static native String capital(String text);

    @JSBody(params = "text", script = "return Number(text);")
    private static native double number(String text);
}
