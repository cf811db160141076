package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.Mechanics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What happens after a swap. Immutable. */
public final class Rules {
    /** The two swapped pieces score by their lines, and nothing vanishes. */
    public static final Rules TABLA = new Rules(new Mechanics(false, false, false, false, false, false, false));

    /** Lines vanish and pieces fall; nothing new enters. */
    public static final Rules PLAIN = new Rules(new Mechanics(true, false, false, false, false, false, false));

    /** Refill, special pieces, and a shuffle when there is no move. */
    public static final Rules CLASSIC =
            PLAIN.withRefill(true).withSpecials(true).withShuffle(true);

    /** Classic, but pieces enter only at spawners, and slide round what is in their way. */
    public static final Rules MODERN = CLASSIC.withSpawners(true).withDiagonalFalls(true);

    /** The one list of presets: the command line, the protocol and the page all take it from here. */
    private static final Map<String, Rules> PRESETS =
            new TreeMap<>(Map.of("tabla", TABLA, "plain", PLAIN, "classic", CLASSIC, "modern", MODERN));

    final Mechanics mechanics;

    private Rules(Mechanics mechanics) {
        if (!mechanics.cascades() && (mechanics.refill() || mechanics.specials() || mechanics.shuffle())) {
            throw InputException.invalid(
                            "nothing vanishes under these rules, so they have no refill, specials or shuffle")
                    .in("rules");
        }
        if (!mechanics.cascades() && (mechanics.spawners() || mechanics.diagonal() || mechanics.squares())) {
            throw InputException.invalid(
                            "nothing vanishes under these rules, so they have no spawners, diagonal falls or squares")
                    .in("rules");
        }
        this.mechanics = mechanics;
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

    /** Whether new pieces enter only at spawners. If not, they also appear beneath walls and blockers. */
    public boolean spawners() {
        return mechanics.spawners();
    }

    /** Whether a cell that nothing reaches from straight above takes a piece from above and to one side. */
    public boolean diagonalFalls() {
        return mechanics.diagonal();
    }

    /** Whether 2 x 2 of one colour vanishes like a line. */
    public boolean squares() {
        return mechanics.squares();
    }

    /** The same rules, with refill on or off. */
    public Rules withRefill(boolean refill) {
        return new Rules(
                new Mechanics(cascades(), refill, specials(), shuffle(), spawners(), diagonalFalls(), squares()));
    }

    /** The same rules, with special pieces on or off. */
    public Rules withSpecials(boolean specials) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials, shuffle(), spawners(), diagonalFalls(), squares()));
    }

    /** The same rules, with shuffling on or off. */
    public Rules withShuffle(boolean shuffle) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle, spawners(), diagonalFalls(), squares()));
    }

    /** The same rules, with spawners on or off. */
    public Rules withSpawners(boolean spawners) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle(), spawners, diagonalFalls(), squares()));
    }

    /** The same rules, with diagonal falls on or off. */
    public Rules withDiagonalFalls(boolean diagonalFalls) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle(), spawners(), diagonalFalls, squares()));
    }

    /** The same rules, with squares on or off. */
    public Rules withSquares(boolean squares) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle(), spawners(), diagonalFalls(), squares));
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules that && mechanics.equals(that.mechanics);
    }

    @Override
    public int hashCode() {
        return mechanics.hashCode();
    }

    /** The name of the preset that equals these rules. Other rules read like {@code plain with refill, squares}. */
    @Override
    public String toString() {
        for (Map.Entry<String, Rules> preset : PRESETS.entrySet()) {
            if (equals(preset.getValue())) {
                return preset.getKey();
            }
        }
        String switches = (refill() ? ", refill" : "")
                + (specials() ? ", specials" : "")
                + (shuffle() ? ", shuffle" : "")
                + (spawners() ? ", spawners" : "")
                + (diagonalFalls() ? ", diagonal falls" : "")
                + (squares() ? ", squares" : "");
        return "plain with" + switches.substring(1);
    }
}
