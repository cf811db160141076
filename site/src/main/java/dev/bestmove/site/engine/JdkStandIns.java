package dev.bestmove.site.engine;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Base64;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** What TeaVM's class library lacks, or does otherwise than the JDK. */
public final class JdkStandIns {
    private JdkStandIns() {}

    /** A browser does not tell. The engines size their tables by it, and a phone can spare a quarter of this. */
    @Replaces("java.lang.Runtime")
    public static long maxMemory(Runtime runtime) {
        return 512L << 20;
    }

    @Replaces("java.lang.Runtime")
    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    @Replaces("java.lang.Class")
    public static boolean isRecord(Class<?> type) {
        return isAssignableFrom(Record.class, type);
    }

    /** TeaVM's answer for an interface is that for some class near it. Here it is asked only about records. */
    @Replaces("java.lang.Class")
    public static boolean isAssignableFrom(Class<?> mark, Class<?> type) {
        return !type.isInterface() && !type.isPrimitive() && mark.isAssignableFrom(type);
    }

    /** TeaVM's knows only the space. */
    @Replaces("java.lang.String")
    public static boolean isBlank(String text) {
        return text.strip().isEmpty();
    }

    /** TeaVM's reads before the start. */
    @Replaces("java.lang.String")
    public static boolean startsWith(String text, String prefix, int offset) {
        return offset >= 0 && text.startsWith(prefix, offset);
    }

    /** TeaVM's takes control characters too, which changes Jackson's account of bad JSON. */
    @Replaces("java.lang.Character")
    public static boolean isJavaIdentifierStart(int codePoint) {
        return Character.isJavaIdentifierStart(codePoint) && !Character.isIdentifierIgnorable(codePoint);
    }

    /** TeaVM's checks nothing. Only states are decoded, which are safe for URLs and have no padding. */
    @Replaces("java.util.Base64$Decoder")
    public static byte[] decode(Base64.Decoder decoder, String text) {
        if (text.length() % 4 == 1
                || !text.chars().allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || c == '-' || c == '_'))) {
            throw new IllegalArgumentException("not Base64");
        }
        return decoder.decode(text);
    }

    @Replaces("java.util.concurrent.atomic.AtomicLong")
    public static void setPlain(AtomicLong number, long value) {
        number.set(value);
    }

    @Replaces("java.lang.String")
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text), 128).lines();
    }

    @Replaces("java.util.regex.Matcher")
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer text = new StringBuffer();
        while (matcher.find()) {
            matcher.appendReplacement(text, replacer.apply(matcher));
        }
        return matcher.appendTail(text).toString();
    }

    /** TeaVM's can be out by the last bit, and the bots' weights must be the same everywhere. */
    @Replaces("java.lang.Float")
    public static float parseFloat(String text) {
        return (float) number(text);
    }

    @JSBody(params = "text", script = "return Number(text);")
    private static native double number(String text);

    /** Kahan's sum, as on a JVM, so that an estimate is the same to its last digit. */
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

    @Replaces("java.lang.Character")
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Replaces("java.util.Arrays")
    public static int compare(int[] one, int[] other) {
        int at = Arrays.mismatch(one, other);
        return at < 0 || at == Math.min(one.length, other.length)
                ? one.length - other.length
                : Integer.compare(one[at], other[at]);
    }

    @Replaces("java.util.Arrays")
    public static int compare(long[] one, long[] other) {
        int at = Arrays.mismatch(one, other);
        return at < 0 || at == Math.min(one.length, other.length)
                ? one.length - other.length
                : Long.compare(one[at], other[at]);
    }
}
