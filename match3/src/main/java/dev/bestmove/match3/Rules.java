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
 * {@link #CLASSIC}, and vary it with {@link #toBuilder()}.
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
            builder().refill(true).specials(true).shuffle(true).build();

    /** {@link #CLASSIC}, except that new pieces enter only at spawners, and pieces slide diagonally past obstacles. */
    public static final Rules MODERN =
            CLASSIC.toBuilder().spawners(true).diagonalFalls(true).build();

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

    /** Returns a builder that starts from {@link #PLAIN}. */
    public static Builder builder() {
        return PLAIN.toBuilder();
    }

    /** Returns a builder that starts from these rules. */
    public Builder toBuilder() {
        return new Builder(this);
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

    /** Builds {@link Rules}. Not thread-safe. */
    public static final class Builder {
        private final boolean cascades;
        private boolean refill;
        private boolean specials;
        private boolean shuffle;
        private boolean spawners;
        private boolean diagonalFalls;
        private boolean squares;

        private Builder(Rules start) {
            cascades = start.cascades();
            refill = start.refill();
            specials = start.specials();
            shuffle = start.shuffle();
            spawners = start.spawners();
            diagonalFalls = start.diagonalFalls();
            squares = start.squares();
        }

        /** Sets {@link Rules#refill()}. */
        public Builder refill(boolean refill) {
            this.refill = refill;
            return this;
        }

        /** Sets {@link Rules#specials()}. */
        public Builder specials(boolean specials) {
            this.specials = specials;
            return this;
        }

        /** Sets {@link Rules#shuffle()}. */
        public Builder shuffle(boolean shuffle) {
            this.shuffle = shuffle;
            return this;
        }

        /** Sets {@link Rules#spawners()}. */
        public Builder spawners(boolean spawners) {
            this.spawners = spawners;
            return this;
        }

        /** Sets {@link Rules#diagonalFalls()}. */
        public Builder diagonalFalls(boolean diagonalFalls) {
            this.diagonalFalls = diagonalFalls;
            return this;
        }

        /** Sets {@link Rules#squares()}. */
        public Builder squares(boolean squares) {
            this.squares = squares;
            return this;
        }

        /**
         * Returns the rules.
         *
         * @throws InputException if they started from {@link Rules#TABLA} and any switch is on
         */
        public Rules build() {
            return new Rules(new Mechanics(cascades, refill, specials, shuffle, spawners, diagonalFalls, squares));
        }
    }
}
