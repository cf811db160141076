/** Runs a user's program: on a task, shrinking its failures; or as a bot, a line at a time. */
module dev.bestmove.stress {
    requires static org.jspecify;
    requires transitive dev.bestmove.contest;
    requires java.compiler;

    exports dev.bestmove.stress to
            dev.bestmove.cli;
}
