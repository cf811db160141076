package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.core.Effort;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Measures the win rates of the rummy bots. The games are seeded, so the table is the same on every machine. */
public final class RummyStrengthPart {
    private static final int GAMES = 8000;

    /** In Okey and Indian rummy skill changes the result so little that it takes more games to measure. */
    private static final int MORE_GAMES = 60_000;

    /** No bot was trained or tuned on this seed's deals. */
    private static final long SEED = 2027;

    private RummyStrengthPart() {}

    public static void print() {
        Markdown.header(
                "rules", "bot", "against", "games", "wins", "95% interval", "of the games with a winner", "mean score");
        row("gin-eaai", "patient", "simple", GAMES);
        row("gin-eaai", "expert", "simple", GAMES);
        row("gin-eaai", "expert", "patient", GAMES);
        row("oklahoma", "expert", "patient", GAMES);
        row("rummikub", "patient", "simple", GAMES);
        row("rummikub", "expert", "patient", GAMES);
        row("okey", "expert", "patient", MORE_GAMES);
        row("indian", "expert", "patient", MORE_GAMES);
    }

    private static void row(String preset, String bot, String opponent, int games) {
        // The bot's actions go through text, so that the referee checks every meld as it would for a user's bot.
        List<Arena.Standing> standings = Arena.of(Rules.named(preset))
                .actionLimit(Duration.ZERO)
                .add(
                        bot,
                        seed -> view -> view.action(
                                Strategy.named(bot, seed).choose(view).toString()))
                .add(opponent)
                .run(games, SEED, Effort.FULL)
                .standings();
        Arena.Standing first = standings.get(0);
        Answers.requireEqual(preset + ", forfeits of " + bot, first.fault(), Optional.empty());
        Markdown.row(
                "`" + preset + "`",
                "`" + bot + "`",
                "`" + opponent + "`",
                Markdown.number(games, 0),
                Markdown.percent(first.winRate()),
                Markdown.percent(first.low()) + " to " + Markdown.percent(first.high()),
                Markdown.percent(
                        (double) first.wins() / (first.wins() + standings.get(1).wins())),
                Markdown.number(first.meanScore(), 2) + " ±" + Markdown.number(first.scoreError(), 2));
    }
}
