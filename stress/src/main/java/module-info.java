/** Runs a user's program on a task, and shrinks its failures. */
module dev.bestmove.stress {
    requires static org.jspecify;
    requires transitive dev.bestmove.contest;

    exports dev.bestmove.stress to
            dev.bestmove.cli;
}
