/** Code that all the engines share: input errors, limits on a search, text readers and seeded random numbers. */
module dev.bestmove.core {
    requires static org.jspecify;
    requires org.apache.commons.io;

    exports dev.bestmove.core;
    exports dev.bestmove.core.internal to
            dev.bestmove.rummy,
            dev.bestmove.match3,
            dev.bestmove.pieces,
            dev.bestmove.vision,
            dev.bestmove.contest,
            dev.bestmove.api,
            dev.bestmove.judge,
            dev.bestmove.stress,
            dev.bestmove.web,
            dev.bestmove.cli;
    exports dev.bestmove.core.text to
            dev.bestmove.rummy,
            dev.bestmove.match3,
            dev.bestmove.pieces,
            dev.bestmove.contest,
            dev.bestmove.api,
            dev.bestmove.judge,
            dev.bestmove.stress,
            dev.bestmove.cli;
}
