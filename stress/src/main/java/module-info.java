/**
 * Runs a user's program. It tests a solution to a contest task and shrinks the inputs that fail, marks students'
 * submissions in a sandbox, and exchanges lines with a bot.
 */
module dev.bestmove.stress {
    requires static org.jspecify;
    requires transitive dev.bestmove.contest;
    requires java.compiler;

    exports dev.bestmove.stress to
            dev.bestmove.cli;
}
