package dev.bestmove.pieces.geometry;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.CoverProblem;
import dev.bestmove.pieces.cover.Kind;
import dev.bestmove.pieces.cover.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Quick arguments that a puzzle has no solution. */
public final class Obstacles {
    private Obstacles() {}

    /** This one comes first, since it needs no placements. */
    public static Optional<String> inAreas(Plan plan) {
        Cubes free = plan.free();
        int needed = free.area()
                - (plan.optional().area() == 0
                        ? 0
                        : plan.optional().where(free::has).area());
        long least = 0;
        long most = 0;
        List<Kind> spare = new ArrayList<>();
        for (Plan.Part part : plan.partsLeft()) {
            least += (long) part.least() * part.shape().area();
            most += (long) part.most() * part.shape().area();
            if (part.most() > part.least()) {
                spare.add(new Kind(0, part.most() - part.least(), part.shape().area(), true));
            }
        }
        boolean between = least <= free.area() && most >= needed;
        if (between
                && Kind.areas(spare, free.area() - (int) least).nextSetBit(Math.max(0, needed - (int) least)) >= 0) {
            return Optional.empty();
        }
        boolean begun = !plan.placed().isEmpty();
        String board = (needed < free.area() ? Words.number(needed) + " to " : "") + Words.number(free.area());
        if (between) {
            return Optional.of("the areas differ: the board has " + board + " " + plan.cell() + "s to cover"
                    + ", and no choice of the pieces has as many");
        }
        String bound = least == most ? "" : most < needed ? "at most " : "at least ";
        return Optional.of("the areas differ: the pieces " + (begun ? "that are left " : "") + "have " + bound
                + Words.count(most < needed ? most : least, plan.cell()) + " and the board has " + board
                + (begun ? " empty" : ""));
    }

    public static Optional<String> find(Placements placements) {
        CoverProblem problem = placements.problem();
        boolean[] placed = new boolean[problem.kinds().size()];
        boolean[] covered = new boolean[placements.cells.count];
        for (int number = 0; number < problem.size(); number++) {
            Placement placement = problem.placement(number);
            placed[placement.kind()] = true;
            for (int i = 0; i < placement.size(); i++) {
                covered[placement.cell(i)] = true;
            }
        }
        Kinds kinds = placements.kinds;
        for (int kind = 0; kind < kinds.toLay.size(); kind++) {
            if (!placed[kind] && kinds.toLay.get(kind).least() > 0) {
                int part = kinds.deal(kind, kinds.toLay.get(kind).least()).get(0);
                return Optional.of("piece " + kinds.left.get(part).name() + " fits nowhere on the board");
            }
        }
        for (int cell = 0; cell < covered.length; cell++) {
            if (!covered[cell]) {
                boolean layered = !placements.plan.board().isFlat();
                return Optional.of("no piece can cover " + Point.inWords(placements.cells.points[cell], layered));
            }
        }
        return Colouring.obstacle(placements);
    }
}
