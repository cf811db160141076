package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.Mechanics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The immutable rules of a match-3 game, which say what happens after a swap. Start from a preset such as
 * {@link #CLASSIC}, and vary it with the {@code with} methods.
 */
public final class Rules {
    /**
     * The rules of the contest task tabla. Each of the two swapped pieces scores for the lines through it, and nothing
     * vanishes.
     */
    public static final Rules TABLA = new Rules(new Mechanics(false, false, false, false, false, false, false));

    /** Lines vanish and pieces fall. No new pieces enter. */
    public static final Rules PLAIN = new Rules(new Mechanics(true, false, false, false, false, false, false));

    /** {@link #PLAIN} with refill, special pieces, and a shuffle whenever there is no legal move. */
    public static final Rules CLASSIC =
            PLAIN.withRefill(true).withSpecials(true).withShuffle(true);

    /** {@link #CLASSIC}, except that new pieces enter only at spawners, and pieces slide diagonally past obstacles. */
    public static final Rules MODERN = CLASSIC.withSpawners(true).withDiagonalFalls(true);

    /** The only list of presets. The command line, the protocol and the web page all read it. */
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

    /**
     * Returns the preset with this name, in upper or lower case.
     *
     * @throws InputException if the name is not one of {@link #names()}
     */
    public static Rules named(String name) {
        return Words.lookUp("rules", name, PRESETS);
    }

    /** Whether lines vanish and pieces fall. This is false only for {@link #TABLA}. */
    public boolean cascades() {
        return mechanics.cascades();
    }

    /** Whether new pieces enter the board to fill empty cells. */
    public boolean refill() {
        return mechanics.refill();
    }

    /** Whether lines of four or more, and lines that cross, create special pieces such as bombs. */
    public boolean specials() {
        return mechanics.specials();
    }

    /** Whether the pieces are shuffled when there is no legal move. */
    public boolean shuffle() {
        return mechanics.shuffle();
    }

    /**
     * Whether new pieces enter only at spawners, which by default are the top cells of the columns. Otherwise they also
     * appear beneath walls and blockers.
     */
    public boolean spawners() {
        return mechanics.spawners();
    }

    /** Whether a piece slides diagonally down into an empty cell that cannot be filled from straight above. */
    public boolean diagonalFalls() {
        return mechanics.diagonal();
    }

    /** Whether a 2 x 2 square of one colour vanishes as a line does. */
    public boolean squares() {
        return mechanics.squares();
    }

    /** Returns a copy of these rules with {@link #refill} on or off. */
    public Rules withRefill(boolean refill) {
        return new Rules(
                new Mechanics(cascades(), refill, specials(), shuffle(), spawners(), diagonalFalls(), squares()));
    }

    /** Returns a copy of these rules with {@link #specials} on or off. */
    public Rules withSpecials(boolean specials) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials, shuffle(), spawners(), diagonalFalls(), squares()));
    }

    /** Returns a copy of these rules with {@link #shuffle} on or off. */
    public Rules withShuffle(boolean shuffle) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle, spawners(), diagonalFalls(), squares()));
    }

    /** Returns a copy of these rules with {@link #spawners} on or off. */
    public Rules withSpawners(boolean spawners) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle(), spawners, diagonalFalls(), squares()));
    }

    /** Returns a copy of these rules with {@link #diagonalFalls} on or off. */
    public Rules withDiagonalFalls(boolean diagonalFalls) {
        return new Rules(
                new Mechanics(cascades(), refill(), specials(), shuffle(), spawners(), diagonalFalls, squares()));
    }

    /** Returns a copy of these rules with {@link #squares} on or off. */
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
