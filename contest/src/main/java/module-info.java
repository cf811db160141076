/** The three programming-contest tasks, each with a solver, an output checker, an input generator and explanations. */
module dev.bestmove.contest {
    requires static org.jspecify;
    requires transitive dev.bestmove.core;
    requires dev.bestmove.match3;
    requires transitive dev.bestmove.pieces;
    requires dev.bestmove.rummy;

    exports dev.bestmove.contest;
    exports dev.bestmove.contest.kit to
            dev.bestmove.judge,
            dev.bestmove.stress,
            dev.bestmove.web;
}
