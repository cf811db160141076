package dev.bestmove.match3;

import java.util.List;
import java.util.Optional;

/** A level's settings as they were given, before they are checked against each other. */
record Draft(
        String board,
        String jelly,
        Rules rules,
        List<Integer> weights,
        int moves,
        List<Goal> goals,
        Optional<List<Cell>> spawners,
        Optional<List<Cell>> exits,
        List<Portal> portals,
        List<Integer> stars) {
    record Portal(Cell from, Cell to) {}
}
