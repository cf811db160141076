package dev.bestmove.site.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.BaseJsonNode;
import dev.bestmove.api.json.Json;
import java.io.InputStream;
import org.teavm.jso.JSBody;

/**
 * Replaces the library methods that would pull unsupported code into WebAssembly. The only parts of Jackson that are
 * then compiled are its parser, generator and trees, and these need no reflection. Commons IO is left out entirely.
 */
public final class LibraryStandIns {
    private static final String NUMBERS = "com.fasterxml.jackson.core.io.NumberOutput";

    private LibraryStandIns() {}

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

    @JSBody(params = "number", script = "return String(number);")
    private static native String written(double number);
}
