package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.Locale;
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

    private static final Map<String, Rules> PRESETS =
            new TreeMap<>(Map.of("tabla", TABLA, "plain", PLAIN, "classic", CLASSIC));

    private final boolean cascades;
    private final boolean refill;
    private final boolean specials;
    private final boolean shuffle;

    private Rules(boolean cascades, boolean refill, boolean specials, boolean shuffle) {
        if (!cascades && (refill || specials || shuffle)) {
            throw InputException.invalid(
                            "nothing vanishes under these rules, so they have no refill, specials or shuffle")
                    .in("rules");
        }
        this.cascades = cascades;
        this.refill = refill;
        this.specials = specials;
        this.shuffle = shuffle;
    }

    /** The preset {@code tabla}, {@code plain} or {@code classic}. */
    public static Rules named(String name) {
        Rules rules = PRESETS.get(name.strip().toLowerCase(Locale.ROOT));
        if (rules == null) {
            throw InputException.invalid(Words.unknown("rules", name, PRESETS.keySet()))
                    .in("rules");
        }
        return rules;
    }

    /** Whether lines vanish and pieces fall. If not, a swap is scored as in the tabla task. */
    public boolean cascades() {
        return cascades;
    }

    /** Whether new pieces enter after a fall. */
    public boolean refill() {
        return refill;
    }

    /** Whether long and crossing lines leave special pieces. */
    public boolean specials() {
        return specials;
    }

    /** Whether a board with no move is shuffled. */
    public boolean shuffle() {
        return shuffle;
    }

    /** The same rules, with refill on or off. */
    public Rules withRefill(boolean refill) {
        return new Rules(cascades, refill, specials, shuffle);
    }

    /** The same rules, with special pieces on or off. */
    public Rules withSpecials(boolean specials) {
        return new Rules(cascades, refill, specials, shuffle);
    }

    /** The same rules, with shuffling on or off. */
    public Rules withShuffle(boolean shuffle) {
        return new Rules(cascades, refill, specials, shuffle);
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules that
                && cascades == that.cascades
                && refill == that.refill
                && specials == that.specials
                && shuffle == that.shuffle;
    }

    @Override
    public int hashCode() {
        return Objects.hash(cascades, refill, specials, shuffle);
    }
}
