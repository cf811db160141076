package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.Mechanics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What happens after a swap. Immutable. */
public final class Rules {
    /** The two swapped pieces score by their lines, and nothing vanishes. */
    public static final Rules TABLA = new Rules(false, false, false, false);

    /** Lines vanish and pieces fall; nothing new enters. */
    public static final Rules PLAIN = new Rules(true, false, false, false);

    /** Refill, special pieces, and a shuffle when there is no move. */
    public static final Rules CLASSIC = new Rules(true, true, true, true);

    /** The one list of presets: the command line, the protocol and the page all take it from here. */
    private static final Map<String, Rules> PRESETS =
            new TreeMap<>(Map.of("tabla", TABLA, "plain", PLAIN, "classic", CLASSIC));

    final Mechanics mechanics;

    private Rules(boolean cascades, boolean refill, boolean specials, boolean shuffle) {
        if (!cascades && (refill || specials || shuffle)) {
            throw InputException.invalid(
                            "nothing vanishes under these rules, so they have no refill, specials or shuffle")
                    .in("rules");
        }
        mechanics = new Mechanics(cascades, refill, specials, shuffle);
    }

    /** The names of the presets. */
    public static List<String> names() {
        return List.copyOf(PRESETS.keySet());
    }

    /** The preset with one of the {@link #names}, in either case. */
    public static Rules named(String name) {
        return Words.lookUp("rules", name, PRESETS);
    }

    /** Whether lines vanish and pieces fall. If not, a swap is scored as in the tabla task. */
    public boolean cascades() {
        return mechanics.cascades();
    }

    /** Whether new pieces enter after a fall. */
    public boolean refill() {
        return mechanics.refill();
    }

    /** Whether long and crossing lines leave special pieces. */
    public boolean specials() {
        return mechanics.specials();
    }

    /** Whether a board with no move is shuffled. */
    public boolean shuffle() {
        return mechanics.shuffle();
    }

    /** The same rules, with refill on or off. */
    public Rules withRefill(boolean refill) {
        return new Rules(cascades(), refill, specials(), shuffle());
    }

    /** The same rules, with special pieces on or off. */
    public Rules withSpecials(boolean specials) {
        return new Rules(cascades(), refill(), specials, shuffle());
    }

    /** The same rules, with shuffling on or off. */
    public Rules withShuffle(boolean shuffle) {
        return new Rules(cascades(), refill(), specials(), shuffle);
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules that && mechanics.equals(that.mechanics);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cascades(), refill(), specials(), shuffle());
    }
}
