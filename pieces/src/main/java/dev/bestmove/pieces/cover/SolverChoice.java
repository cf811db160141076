package dev.bestmove.pieces.cover;

import dev.bestmove.pieces.cover.bitboard.Bitboard;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.search.FrontierCounter;
import dev.bestmove.pieces.cover.search.FrontierSearch;
import dev.bestmove.pieces.cover.search.ScanSearch;
import dev.bestmove.pieces.cover.search.Search;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.SymmetryBreaker;
import java.util.List;

/**
 * Chooses the algorithm that lists or counts the covers of a problem. {@link CoverLister}, {@link CoverCounter} and
 * {@link DistinctCounter} only build and run what this class chooses.
 *
 * <p>The tables use these words for a problem:
 *
 * <ul>
 *   <li><i>small</i>: it has at most 64 cells.
 *   <li><i>narrow</i>: it is a full rectangle or box with a small cross-section. See {@link CoverProblem.Outline}.
 *   <li><i>solid</i>: it is three-dimensional and not narrow.
 *   <li><i>exact</i>: every cover uses the same pieces.
 *   <li><i>repetitive</i>: a search reaches the same state in many ways, so a cache pays. See {@link #isRepetitive}.
 * </ul>
 *
 * <p>A symmetry is <i>closed</i> if it maps every cover to a cover. In each table, the first row that applies wins.
 *
 * <pre>
 * Listing
 *   exact, small or narrow, and ScanSearch supports it
 *     not repetitive                              ScanSearch
 *     repetitive                                  FrontierSearch
 *   exact, small and solid                        FrontierSearch
 *   not exact, and small or narrow                FrontierSearch
 *   not repetitive                                FewestFirstSearch
 *   exact                                         a race: FewestFirstSearch, then FrontierSearch
 *   any other                                     a race: FrontierSearch, then FewestFirstSearch
 *
 * Counting the covers that a listing skips
 *   the listing is a FrontierSearch               one FrontierCounter for all of them
 *   any other                                     each branch by the Counting table
 *
 * Counting
 *   not repetitive, and Bitboard supports it
 *     solid                                       FewestFirstCounter
 *     not solid                                   LayerCounter
 *   repetitive, or small, or narrow               FrontierCounter
 *   any other                                     FewestFirstSearch, which visits each cover
 *
 * Using a SymmetryBreaker in a count, if some piece can be one
 *   a bitboard counter, with no symmetry          not used
 *   a bitboard counter                            the counter starts from the piece's placements
 *   not repetitive, small only without the piece  lay it in each place, and choose again for the rest
 *   any other                                     one count for each weight of its placements
 *
 * Counting up to symmetry
 *   every symmetry is closed                      Burnside's lemma, by FrontierCounter
 *   any other                                     list every cover
 * </pre>
 *
 * <p>No choice changes a count. The choice for listing does set the order of the covers, and so decides which solution
 * a number or a seed gives.
 */
final class SolverChoice {
    /** A piece is tiny if it has at most this many cells. */
    private static final int MAX_TINY_AREA = 3;

    /** With more tiny pieces than this, they can fill the same cells in many ways. */
    private static final int MAX_TINY_PIECES = 4;

    /** The ways to list covers. In a race the two searches take turns, and the first to decide the problem lists it. */
    enum Listing {
        SCAN,
        FRONTIER,
        FEWEST_FIRST,
        RACE_FAVOURING_FEWEST_FIRST,
        RACE_FAVOURING_FRONTIER
    }

    /** The ways to count covers. */
    enum Counting {
        BITBOARD_LAYERS,
        BITBOARD_FEWEST_FIRST,
        FRONTIER,
        FEWEST_FIRST;

        boolean usesBitboard() {
            return this == BITBOARD_LAYERS || this == BITBOARD_FEWEST_FIRST;
        }
    }

    private SolverChoice() {}

    static Listing forListing(CoverProblem problem) {
        boolean smallOrNarrow = isSmall(problem) || isNarrow(problem);
        if (smallOrNarrow && ScanSearch.supports(problem)) {
            return isRepetitive(problem) ? Listing.FRONTIER : Listing.SCAN;
        }
        if (problem.isExact() ? isSmall(problem) && isSolid(problem) : smallOrNarrow) {
            return Listing.FRONTIER;
        }
        if (!isRepetitive(problem)) {
            return Listing.FEWEST_FIRST;
        }
        // With many identical pieces on a wide board, either search can take very long where the other is quick.
        return problem.isExact() ? Listing.RACE_FAVOURING_FEWEST_FIRST : Listing.RACE_FAVOURING_FRONTIER;
    }

    /** Whether one {@link FrontierCounter} can count every skipped branch, which needs the cells filled in order. */
    static boolean skipsWithOneCounter(Search listing) {
        return listing instanceof FrontierSearch;
    }

    static Counting forCounting(CoverProblem problem) {
        boolean repetitive = isRepetitive(problem);
        if (!repetitive && Bitboard.supports(problem)) {
            return isSolid(problem) ? Counting.BITBOARD_FEWEST_FIRST : Counting.BITBOARD_LAYERS;
        }
        return repetitive || isSmall(problem) || isNarrow(problem) ? Counting.FRONTIER : Counting.FEWEST_FIRST;
    }

    /** Whether to look for a {@link SymmetryBreaker}. With no symmetry, one only splits a bitboard counter's work. */
    static boolean seeksBreaker(Counting method, List<Symmetry> closed) {
        return !method.usesBitboard() || !closed.isEmpty();
    }

    /** Whether to lay the breaker piece first, because the rest of the board is then small enough for a bitboard. */
    static boolean laysBreakerFirst(CoverProblem problem, SymmetryBreaker breaker) {
        int rest = problem.cellCount - problem.kinds.get(breaker.kind()).area();
        return !isRepetitive(problem) && !isSmall(problem) && rest <= Long.SIZE;
    }

    /** Whether Burnside's lemma holds, which needs each symmetry to map every cover to a cover. */
    static boolean usesBurnside(List<Symmetry> symmetries) {
        return symmetries.stream().allMatch(Symmetry::isClosed);
    }

    private static boolean isSmall(CoverProblem problem) {
        return problem.cellCount <= Long.SIZE;
    }

    private static boolean isNarrow(CoverProblem problem) {
        return problem.outline == CoverProblem.Outline.NARROW;
    }

    private static boolean isSolid(CoverProblem problem) {
        return problem.outline == CoverProblem.Outline.SOLID;
    }

    /**
     * Whether many partial covers fill the same cells with the same pieces. They do if there are on average at least
     * two pieces of each kind, or if there are many tiny pieces.
     */
    private static boolean isRepetitive(CoverProblem problem) {
        int different = 0;
        long pieces = 0;
        long tiny = 0;
        for (PieceKind kind : problem.kinds) {
            int most = Math.min(kind.most(), problem.area / kind.area());
            different += Math.min(1, most);
            pieces += most;
            tiny += kind.area() <= MAX_TINY_AREA ? most : 0;
        }
        return pieces >= 2L * different || tiny > MAX_TINY_PIECES;
    }
}
