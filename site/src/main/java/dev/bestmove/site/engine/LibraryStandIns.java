package dev.bestmove.site.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import dev.bestmove.api.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * Replaces the library methods that would pull unsupported code into WebAssembly. The only parts of Jackson that are
 * then compiled are its parser, generator and trees, and these need no reflection. Commons IO is left out entirely.
 */
public final class LibraryStandIns {
    private static final String NUMBERS = "com.fasterxml.jackson.core.io.NumberOutput";
    private static final String PARSING = "com.fasterxml.jackson.core.io.NumberInput";

    private static final Pattern SPECIFIER = Pattern.compile("%(?:0(\\d))?([sdcxX])");

    private LibraryStandIns() {}

    /**
     * Formats only what Jackson's error messages need. The real method would bring in number formats, currencies and
     * the tables of every locale.
     */
    @Replaces("java.lang.String")
    public static String format(String template, @Nullable Object[] arguments) {
        StringBuilder text = new StringBuilder();
        Matcher specifier = SPECIFIER.matcher(template);
        int from = 0;
        for (int i = 0; i < arguments.length && specifier.find(); i++) {
            String value = converted(arguments[i], template.charAt(specifier.end() - 1));
            String width = specifier.group(1);
            text.append(template, from, specifier.start())
                    .append("0".repeat(width == null ? 0 : Math.max(0, Integer.parseInt(width) - value.length())))
                    .append(value);
            from = specifier.end();
        }
        return text.append(template, from, template.length()).toString();
    }

    private static String converted(@Nullable Object argument, char conversion) {
        if (!(argument instanceof Integer number) || conversion == 's' || conversion == 'd') {
            return String.valueOf(argument);
        }
        if (conversion == 'c') {
            return new String(Character.toChars(number));
        }
        String digits = Integer.toHexString(number);
        return conversion == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    @Replaces("com.fasterxml.jackson.databind.node.InternalNodeMapper")
    public static String nodeToString(BaseJsonNode node) {
        return new String(Json.write(node), UTF_8);
    }

    /**
     * Returns the stream unchanged. Here all text comes from a request's strings, so there is no encoding to detect.
     */
    @Replaces("dev.bestmove.core.text.SavedText")
    public static InputStream utf8(InputStream text) {
        return text;
    }

    /**
     * Lets the browser format the number. It writes the shortest digits that parse back to the same value, and TeaVM
     * does not always do so.
     */
    @Replaces(NUMBERS)
    public static String toString(double number, boolean fast) {
        return written(number);
    }

    @Replaces(NUMBERS)
    public static String toString(float number, boolean fast) {
        return written(number);
    }

    /** Leaves out Jackson's own parsers of numbers and their large tables, as the next few methods do too. */
    @Replaces(PARSING)
    public static double parseDouble(String text, boolean fast) {
        return parseDouble(text);
    }

    @Replaces(PARSING)
    public static double parseDouble(char[] text, int start, int length, boolean fast) {
        return parseDouble(new String(text, start, length));
    }

    @Replaces(PARSING)
    public static float parseFloat(String text, boolean fast) {
        return (float) parseDouble(text);
    }

    @Replaces(PARSING)
    public static float parseFloat(char[] text, int start, int length, boolean fast) {
        return (float) parseDouble(new String(text, start, length));
    }

    @Replaces(PARSING)
    public static BigInteger parseBigInteger(String text, boolean fast) {
        return new BigInteger(text);
    }

    @Replaces(PARSING)
    public static BigDecimal parseBigDecimal(String text, boolean fast) {
        return new BigDecimal(text);
    }

    @Replaces(PARSING)
    public static BigDecimal parseBigDecimal(char[] text, int start, int length, boolean fast) {
        return new BigDecimal(text, start, length);
    }

    @Replaces(PARSING)
    public static BigDecimal parseBigDecimal(char[] text, boolean fast) {
        return new BigDecimal(text);
    }

    /** Lets the browser parse the number, which leaves out a large table. Every caller has checked its digits. */
    @Replaces("java.lang.Double")
    public static double parseDouble(String text) {
        return parsed(text);
    }

    /** Uses the generator that writes the replies, so that Jackson's second one, for bytes, is left out. */
    @Replaces("com.fasterxml.jackson.core.JsonFactory")
    public static JsonGenerator createGenerator(JsonFactory factory, OutputStream out) throws IOException {
        return factory.createGenerator(new OutputStreamWriter(out, UTF_8));
    }

    @JSBody(params = "number", script = "return String(number);")
    private static native String written(double number);

    @JSBody(params = "text", script = "return Number(text);")
    private static native double parsed(String text);
}
