package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.match3.Strategy;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of a command in which a bot plays levels. */
abstract class BotCommand extends Action {
    @Option(
            names = "--bot",
            paramLabel = "BOT",
            completionCandidates = BotNames.class,
            description = "The bot that plays: ${COMPLETION-CANDIDATES} (default: greedy).")
    Optional<String> bot = Optional.empty();

    @Option(
            names = "--skill",
            paramLabel = "SHARE",
            description = "Use the casual bot with this skill, from 0 (random moves) to 1 or 100%% (expert moves).")
    Optional<String> skill = Optional.empty();

    @Mixin
    Seed seed = new Seed();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    LevelOps.Simulate runs(NamedLevel level, Optional<Long> games, Optional<Long> timeLimitMs) {
        level.attributeErrors();
        return new LevelOps.Simulate(level.level(), bot, games, seed.field(), threads.field(), timeLimitMs, share());
    }

    Strategy player() {
        return LevelOps.player(bot, share());
    }

    private Optional<Double> share() {
        return skill.map(typed -> Proportion.of("--skill", typed));
    }
}
