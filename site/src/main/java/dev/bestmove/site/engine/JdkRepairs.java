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

/**
 * Replaces the JDK methods that TeaVM's class library implements wrongly. The comment on each method describes TeaVM's
 * bug.
 */
public final class JdkRepairs {
    private JdkRepairs() {}

    /** TeaVM copies bit 31 into the upper half of a word, and can leave out the last word. */
    @Replaces("java.util.BitSet")
    public static long[] toLongArray(BitSet bits) {
        long[] words = new long[(bits.length() + Long.SIZE - 1) / Long.SIZE];
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            words[bit / Long.SIZE] |= 1L << bit;
        }
        return words;
    }

    /**
     * TeaVM gives wrong answers when {@code type} is an interface. This version returns false for one, which is enough
     * because bestmove only tests whether a record implements a marker interface.
     */
    @Replaces("java.lang.Class")
    public static boolean isAssignableFrom(Class<?> mark, Class<?> type) {
        return !type.isInterface() && !type.isPrimitive() && mark.isAssignableFrom(type);
    }

    /** TeaVM treats only the space character as white space. */
    @Replaces("java.lang.String")
    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    /** TeaVM reads before the start of the string if the offset is negative. */
    @Replaces("java.lang.String")
    public static boolean startsWith(String text, String prefix, int offset) {
        return offset >= 0 && text.startsWith(prefix, offset);
    }

    /** TeaVM changes case one letter at a time, which is wrong for letters such as ß and İ. */
    @Replaces("java.lang.String")
    public static String toLowerCase(String text, Locale root) {
        return small(text);
    }

    @Replaces("java.lang.String")
    public static String toUpperCase(String text, Locale root) {
        return capital(text);
    }

    /** TeaVM does not match the Turkish dotless ı with I. */
    @Replaces("java.lang.String")
    public static boolean equalsIgnoreCase(String text, @Nullable String other) {
        return other != null && text.replace('ı', 'i').equalsIgnoreCase(other.replace('ı', 'i'));
    }

    /** TeaVM also accepts control characters, which changes Jackson's messages for bad JSON. */
    @Replaces("java.lang.Character")
    public static boolean isJavaIdentifierStart(int codePoint) {
        return Character.isJavaIdentifierStart(codePoint) && !Character.isIdentifierIgnorable(codePoint);
    }

    /** TeaVM drops the separators that follow empty strings at the start. */
    @Replaces("java.util.stream.Collectors")
    public static Collector<CharSequence, ?, String> joining(CharSequence between) {
        return Collectors.collectingAndThen(
                Collectors.toList(), (List<CharSequence> texts) -> String.join(between, texts));
    }

    /**
     * TeaVM does not validate the text. bestmove decodes only game states, which are URL-safe Base64 without padding.
     */
    @Replaces("java.util.Base64$Decoder")
    public static byte[] decode(Base64.Decoder decoder, String text) {
        if (text.length() % 4 == 1
                || !text.chars().allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || c == '-' || c == '_'))) {
            throw new IllegalArgumentException("not Base64");
        }
        return decoder.decode(text);
    }

    /**
     * TeaVM uses plain addition, where a JVM uses Kahan summation. An estimate must match the JVM's to the last digit.
     */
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
}
