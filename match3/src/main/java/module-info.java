/** Finds the best moves in match-3 games, and measures how hard a level is. */
module dev.bestmove.match3 {
    requires static org.jspecify;
    requires transitive dev.bestmove.core;

    exports dev.bestmove.match3;
}
