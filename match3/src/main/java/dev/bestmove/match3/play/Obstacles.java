package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.Blocker;
import dev.bestmove.match3.engine.Blockers;
import dev.bestmove.match3.engine.CellCode;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Mechanics;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.engine.Terrain;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds proofs that a goal cannot be met in any number of moves. It does not find them all. */
public final class Obstacles {
    private final CompiledLevel level;
    private final Grid grid;
    private final Terrain terrain;
    private final Mechanics rules;
    private final Reach reach;
    private final IntFunction<String> names;

    /** {@code names} words a spot. */
    public Obstacles(CompiledLevel level, IntFunction<String> names) {
        this.level = level;
        this.names = names;
        grid = level.grid;
        terrain = grid.terrain;
        rules = level.setting.mechanics;
        reach = new Reach(level);
    }

    /** Why the goal cannot be met, if that is plain. */
    public Optional<String> to(Objective goal) {
        return switch (goal.kind()) {
            case ITEMS -> toItems(goal);
            case JELLY -> toJelly(goal);
            case CRATES ->
                barred(
                        goal,
                        "crate",
                        spot -> grid.crate(spot) > 0,
                        this::neverBesideALine,
                        "has no room for a line beside it");
            case BLOCKER -> toBlockers(goal);
            case COLOUR -> toColour(goal);
            case SCORE -> rules.refill() || rules.specials() ? Optional.empty() : tooFew(goal, pieces(), "piece");
            case SPECIALS -> Optional.empty();
        };
    }

    private Optional<String> toItems(Objective goal) {
        int[] far = reach.toExits();
        return tooFew(goal, grid.itemCount(), "item")
                .or(() -> barred(
                        goal,
                        "item",
                        spot -> grid.piece(spot) == CellCode.ITEM,
                        spot -> far[spot] == Reach.NEVER,
                        "has no way to an exit"));
    }

    private Optional<String> toJelly(Objective goal) {
        long[] supplied = reach.supplied();
        IntPredicate jelly = spot -> grid.jelly(spot) > 0;
        return barred(goal, "jelly", jelly, spot -> !Spot.isIn(supplied, spot), "lies where no piece can come")
                .or(() -> barred(goal, "jelly", jelly, this::neverInALine, "has no room for a line over it"));
    }

    private Optional<String> toBlockers(Objective goal) {
        Blocker blocker = Blockers.numbered(goal.which());
        if (blocker.stirs() && goal.amount() != Objective.ALL) {
            return Optional.empty();
        }
        IntPredicate safe = spot -> blocker.breaksAt(
                        blocker.coversAPiece() && !neverInALine(spot) ? 1 : 0,
                        neverBesideALine(spot) ? 0 : 1,
                        rules.specials() ? 1 : 0)
                == 0;
        return tooFew(goal, grid.holds.count(goal.which()), blocker.name())
                .or(() -> barred(
                        goal,
                        blocker.name(),
                        spot -> grid.holds.at(spot) == goal.which(),
                        safe,
                        "has no room for a line that would break it"));
    }

    private Optional<String> toColour(Objective goal) {
        boolean dealt = level.mayDeal(goal.which());
        // A special that a line leaves is one more piece of its colour.
        if (dealt && rules.refill() || rules.specials()) {
            return Optional.empty();
        }
        return tooFew(goal, grid.count(goal.which()) + (dealt ? pieces() - grid.pieceCount() : 0), "such piece");
    }

    private int pieces() {
        return grid.pieceCount()
                + (int) IntStream.of(level.template)
                        .filter(code -> CellCode.content(code) == CellCode.RANDOM)
                        .count();
    }

    private boolean neverInALine(int spot) {
        return !rules.specials() && !reach.canMatch(spot, Spot.NONE);
    }

    private boolean neverBesideALine(int spot) {
        return !rules.specials() && reach.neighbours(spot).noneMatch(other -> reach.canMatch(other, spot));
    }

    private static Optional<String> tooFew(Objective goal, int most, String noun) {
        return goal.amount() > most
                ? Optional.of("the level has at most " + Words.count(most, noun) + ", and no more can come")
                : Optional.empty();
    }

    /** The first of the things that are out of reach, if the goal cannot do without them. */
    private Optional<String> barred(Objective goal, String noun, IntPredicate thing, IntPredicate lost, String why) {
        int[] all = IntStream.range(0, terrain.cells())
                .map(terrain::spotAt)
                .filter(thing)
                .toArray();
        int[] barred = IntStream.of(all).filter(lost).toArray();
        int wanted = goal.amount() == Objective.ALL ? all.length : goal.amount();
        if (barred.length == 0 || all.length - barred.length >= wanted) {
            return Optional.empty();
        }
        return Optional.of("the " + noun + " at " + names.apply(barred[0]) + " " + why
                + (barred.length > 1 ? " (" + Words.count(barred.length, "cell") + " in all)" : ""));
    }
}
