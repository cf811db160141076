package dev.bestmove.site.engine;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Implements the JDK methods that TeaVM's class library lacks. */
public final class JdkGaps {
    private JdkGaps() {}

    /**
     * Returns a fixed 512 MiB, since a browser does not reveal its limit. The engines size their tables from this
     * value, and a phone can spare a quarter of it.
     */
    @Replaces("java.lang.Runtime")
    public static long maxMemory(Runtime runtime) {
        return 512L << 20;
    }

    @Replaces("java.lang.Class")
    public static boolean isRecord(Class<?> type) {
        return JdkRepairs.isAssignableFrom(Record.class, type);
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
