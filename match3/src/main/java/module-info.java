/** Match-3: best moves, plans, and how hard a level is. */
module dev.bestmove.match3 {
    requires static org.jspecify;
    requires transitive dev.bestmove.core;

    exports dev.bestmove.match3;
}
