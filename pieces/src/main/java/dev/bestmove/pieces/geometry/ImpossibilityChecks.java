package dev.bestmove.pieces.geometry;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Quick checks that can prove that a puzzle has no solution. Each returns its reason, in words for the user. */
public final class ImpossibilityChecks {
    /** More kinds of piece than this can nearly always cover any number of the cells in large blocks. */
    private static final int MAX_KINDS_FOR_BLOCKS = 3;

    /** Trying all the stripes on this many placements takes a few milliseconds. */
    private static final int MAX_PLACEMENTS_FOR_STRIPES = 5000;

    private ImpossibilityChecks() {}

    /** Checks whether the pieces' areas can add up to the board's. Call this first, since it needs no placements. */
    public static Optional<String> byArea(PuzzleGeometry geometry) {
        Cells free = geometry.free();
        int needed = free.area()
                - (geometry.optional().area() == 0
                        ? 0
                        : geometry.optional().where(free::has).area());
        long least = 0;
        long most = 0;
        List<PieceKind> spare = new ArrayList<>();
        for (PuzzleGeometry.Part part : geometry.partsLeft()) {
            least += (long) part.least() * part.shape().area();
            most += (long) part.most() * part.shape().area();
            if (part.most() > part.least()) {
                spare.add(new PieceKind(
                        0, part.most() - part.least(), part.shape().area(), true));
            }
        }
        boolean between = least <= free.area() && most >= needed;
        if (between
                && PieceKind.areas(spare, free.area() - (int) least).nextSetBit(Math.max(0, needed - (int) least))
                        >= 0) {
            return Optional.empty();
        }
        boolean begun = !geometry.placed().isEmpty();
        String board = (needed < free.area() ? Words.number(needed) + " to " : "") + Words.number(free.area());
        String differ = geometry.isSolid() ? "the volumes differ" : "the areas differ";
        if (between) {
            return Optional.of(differ + ": the board has " + board + " " + geometry.cell() + "s to cover"
                    + ", and no choice of the pieces adds up to exactly that");
        }
        String bound = least == most ? "" : most < needed ? "at most " : "at least ";
        return Optional.of(differ + ": the pieces " + (begun ? "that are left " : "") + "have " + bound
                + Words.count(most < needed ? most : least, geometry.cell()) + " and the board has " + board
                + (begun ? " empty" : ""));
    }

    /** Looks for a required piece that fits nowhere, a cell that no piece can cover, or a colouring proof. */
    public static Optional<String> find(Placements placements) {
        CoverProblem problem = placements.problem();
        boolean[] placed = new boolean[problem.kinds.size()];
        boolean[] covered = new boolean[placements.cells.count];
        for (int number = 0; number < problem.placements.length; number++) {
            Placement placement = problem.placements[number];
            placed[placement.kind] = true;
            for (int i = 0; i < placement.size(); i++) {
                covered[placement.cells[i]] = true;
            }
        }
        PieceKinds kinds = placements.kinds;
        for (int kind = 0; kind < kinds.toLay.size(); kind++) {
            if (!placed[kind] && kinds.toLay.get(kind).least() > 0) {
                int part =
                        kinds.assignParts(kind, kinds.toLay.get(kind).least()).get(0);
                return Optional.of("piece " + kinds.left.get(part).name() + " fits nowhere on the board");
            }
        }
        for (int cell = 0; cell < covered.length; cell++) {
            if (!covered[cell]) {
                boolean layered = !placements.geometry.board().isFlat();
                return Optional.of("no piece can cover " + Point.inWords(placements.cells.points[cell], layered));
            }
        }
        Optional<String> proof = Colouring.proof(placements.geometry.lattice().simpleColourings(), placements);
        return proof.isPresent() || problem.kinds.size() > MAX_KINDS_FOR_BLOCKS
                ? proof
                : Colouring.proof(blockColourings(placements), placements);
    }

    private static List<Colouring> blockColourings(Placements placements) {
        return placements
                .geometry
                .lattice()
                .blockColourings(placements.geometry.board().isFlat());
    }

    /**
     * Returns the reason for a puzzle that has no cover, although {@link #find} saw none. It names a colouring if it
     * finds one. It looks only where that is quick and likely, or where some colouring is known to be a proof.
     */
    public static String explain(Placements placements, boolean byColouring) {
        String otherwise = byColouring
                ? "a colouring of the board in several colours shows that these pieces can never cover it"
                : "every possibility was tried";
        boolean fewKinds = placements.problem().kinds.size() <= MAX_KINDS_FOR_BLOCKS;
        boolean likely = fewKinds
                && placements.problem().placements.length <= MAX_PLACEMENTS_FOR_STRIPES
                && placements.geometry.placed().isEmpty();
        if (!byColouring && !likely) {
            return otherwise;
        }
        List<Colouring> named = new ArrayList<>();
        if (!fewKinds) {
            named.addAll(blockColourings(placements));
        }
        named.addAll(placements.geometry.lattice().stripeColourings());
        return Colouring.proof(named, placements).orElse(otherwise);
    }
}
