package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.Mechanics;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blocker;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Proves that a goal cannot be met in any number of moves. It detects only some kinds of impossible goal. */
public final class ImpossibleGoals {
    private final CompiledLevel level;
    private final Grid grid;
    private final Terrain terrain;
    private final Mechanics rules;
    private final Reachability reach;
    private final IntFunction<String> names;

    /** {@code names} turns a bit index into the name of its cell, for the messages. */
    public ImpossibleGoals(CompiledLevel level, IntFunction<String> names) {
        this.level = level;
        this.names = names;
        grid = level.grid;
        terrain = grid.terrain;
        rules = level.config.mechanics;
        reach = new Reachability(level);
    }

    /** The reason why a goal cannot be met, or empty if no proof is found. */
    public Optional<String> reason(Objective goal) {
        return switch (goal.kind()) {
            case ITEMS -> forItems(goal);
            case JELLY -> forJelly(goal);
            case CRATES ->
                unreachable(
                        goal,
                        "crate",
                        bitIndex -> grid.crate(bitIndex) > 0,
                        this::neverBesideALine,
                        "has no room for a line beside it");
            case BLOCKER -> forBlockers(goal);
            case COLOUR -> forColour(goal);
            case SCORE -> rules.refill() || rules.specials() ? Optional.empty() : tooFew(goal, pieces(), "piece");
            case SPECIALS -> Optional.empty();
        };
    }

    private Optional<String> forItems(Objective goal) {
        int[] far = reach.toExits();
        return tooFew(goal, grid.itemCount(), "item")
                .or(() -> unreachable(
                        goal,
                        "item",
                        bitIndex -> grid.piece(bitIndex) == CellCode.ITEM,
                        bitIndex -> far[bitIndex] == Reachability.NEVER,
                        "has no way to an exit"));
    }

    private Optional<String> forJelly(Objective goal) {
        long[] supplied = reach.supplied();
        IntPredicate jelly = bitIndex -> grid.jelly(bitIndex) > 0;
        return unreachable(
                        goal,
                        "jelly",
                        jelly,
                        bitIndex -> !BitIndex.isIn(supplied, bitIndex),
                        "lies where no piece can come")
                .or(() -> unreachable(goal, "jelly", jelly, this::neverInALine, "has no room for a line over it"));
    }

    private Optional<String> forBlockers(Objective goal) {
        Blocker blocker = Blockers.numbered(goal.which());
        if (blocker.spreads() && goal.amount() != Objective.ALL) {
            return Optional.empty();
        }
        IntPredicate safe = bitIndex -> blocker.breaksAt(
                        blocker.coversAPiece() && !neverInALine(bitIndex) ? 1 : 0,
                        neverBesideALine(bitIndex) ? 0 : 1,
                        rules.specials() ? 1 : 0)
                == 0;
        return tooFew(goal, grid.blockers.count(goal.which()), blocker.name())
                .or(() -> unreachable(
                        goal,
                        blocker.name(),
                        bitIndex -> grid.blockers.at(bitIndex) == goal.which(),
                        safe,
                        "has no room for a line that would break it"));
    }

    private Optional<String> forColour(Objective goal) {
        boolean dealt = level.mayDeal(goal.which());
        // A newly created special piece is one more piece of its colour, so the supply has no simple limit.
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

    private boolean neverInALine(int bitIndex) {
        return !rules.specials() && !reach.canMatch(bitIndex, BitIndex.NONE);
    }

    private boolean neverBesideALine(int bitIndex) {
        return !rules.specials() && terrain.neighbours(bitIndex).noneMatch(other -> reach.canMatch(other, bitIndex));
    }

    private static Optional<String> tooFew(Objective goal, int most, String noun) {
        return goal.amount() > most
                ? Optional.of("the level has at most " + Words.count(most, noun) + ", and no more can come")
                : Optional.empty();
    }

    /**
     * Describes the first thing that cannot be cleared, unless the goal can be met without such things.
     *
     * @param thing tests whether a cell has a thing that the goal asks for
     * @param lost tests whether the thing on a cell can never be cleared
     */
    private Optional<String> unreachable(
            Objective goal, String noun, IntPredicate thing, IntPredicate lost, String why) {
        int[] all = IntStream.range(0, terrain.cells())
                .map(terrain::bitIndexAt)
                .filter(thing)
                .toArray();
        int[] unreachable = IntStream.of(all).filter(lost).toArray();
        int wanted = goal.amount() == Objective.ALL ? all.length : goal.amount();
        if (unreachable.length == 0 || all.length - unreachable.length >= wanted) {
            return Optional.empty();
        }
        return Optional.of("the " + noun + " at " + names.apply(unreachable[0]) + " " + why
                + (unreachable.length > 1 ? " (" + Words.count(unreachable.length, "cell") + " in all)" : ""));
    }
}
