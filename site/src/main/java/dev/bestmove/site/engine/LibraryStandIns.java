package dev.bestmove.site.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.BaseJsonNode;
import dev.bestmove.api.json.Json;
import java.io.InputStream;
import org.teavm.jso.JSBody;

/** Keeps Jackson to its parser, generator and trees, which need no reflection, and Commons IO out. */
public final class LibraryStandIns {
    private static final String NUMBERS = "com.fasterxml.jackson.core.io.NumberOutput";

    private LibraryStandIns() {}

    @Replaces("com.fasterxml.jackson.databind.node.InternalNodeMapper")
    public static String nodeToString(BaseJsonNode node) {
        return new String(Json.write(node), UTF_8);
    }

    /** A request holds only strings, which have no byte-order mark to tell their encoding. */
    @Replaces("dev.bestmove.core.text.SavedText")
    public static InputStream utf8(InputStream text) {
        return text;
    }

    /** The browser writes the shortest digits that give the same number back, which TeaVM does not always. */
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
