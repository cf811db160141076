/** Finds the best play in rummy games: skale, Rummikub, gin, Okey and Indian rummy. */
module dev.bestmove.rummy {
    requires static org.jspecify;
    requires transitive dev.bestmove.core;

    exports dev.bestmove.rummy;
    exports dev.bestmove.rummy.rules;
    exports dev.bestmove.rummy.problem to
            dev.bestmove.contest;
    exports dev.bestmove.rummy.search to
            dev.bestmove.contest;
}
