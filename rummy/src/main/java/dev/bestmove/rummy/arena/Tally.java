package dev.bestmove.rummy.arena;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.referee.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/**
 * One bot's figures, as whole-number sums, so that they are the same in whatever order the games come. The games of a
 * round share their cards, so the rounds, and not the games, are the independent samples. For one thread.
 */
public final class Tally {
    private static final double Z = 1.959964;

    private final Sums wins = new Sums();
    private final Sums scores = new Sums();
    private long forfeits;
    private long firstForfeit = Long.MAX_VALUE;
    private String fault = "";

    /** Over the rounds: of a figure, of the games that it is for, and of their products. */
    private static final class Sums {
        long rounds;
        long figure;
        long games;
        long figureSquared;
        long product;
        long gamesSquared;

        void add(long roundFigure, long roundGames) {
            rounds += Long.signum(roundGames);
            figure += roundFigure;
            games += roundGames;
            figureSquared += roundFigure * roundFigure;
            product += roundFigure * roundGames;
            gamesSquared += roundGames * roundGames;
        }

        void add(Sums other) {
            rounds += other.rounds;
            figure += other.figure;
            games += other.games;
            figureSquared += other.figureSquared;
            product += other.product;
            gamesSquared += other.gamesSquared;
        }

        void exchange(LongUnaryOperator each) {
            rounds = each.applyAsLong(rounds);
            figure = each.applyAsLong(figure);
            games = each.applyAsLong(games);
            figureSquared = each.applyAsLong(figureSquared);
            product = each.applyAsLong(product);
            gamesSquared = each.applyAsLong(gamesSquared);
        }

        double mean() {
            return games == 0 ? 0 : (double) figure / games;
        }

        /** The standard error of a ratio of two sums. */
        double error() {
            double mean = mean();
            double squares = figureSquared - 2 * mean * product + mean * mean * gamesSquared;
            return rounds < 2 ? 0 : Math.sqrt(Math.max(0, squares) * rounds / (rounds - 1)) / games;
        }
    }

    /** Counts a round for this tally's entrant. {@code first} is the number of its first game. */
    void add(List<Game> round, int entrant, long first) {
        int won = 0;
        int score = 0;
        int scored = 0;
        for (int i = 0; i < round.size(); i++) {
            Game game = round.get(i);
            int seat = game.seatOf(entrant);
            won += game.winner == seat ? 1 : 0;
            if (game.forfeiter == Outcome.NOBODY) {
                score += game.totals[seat];
                scored++;
            } else if (game.forfeiter == seat) {
                forfeits++;
                noteFault(first + i, game.fault);
            }
        }
        wins.add(won, round.size());
        scores.add(score, scored);
    }

    void add(Tally other) {
        wins.add(other.wins);
        scores.add(other.scores);
        forfeits += other.forfeits;
        noteFault(other.firstForfeit, other.fault);
    }

    /** Forfeits are left out: only a guest can forfeit, and guests play only where threads share memory. */
    void exchange(LongUnaryOperator each) {
        wins.exchange(each);
        scores.exchange(each);
    }

    private void noteFault(long game, String reason) {
        if (game < firstForfeit) {
            firstForfeit = game;
            fault = reason;
        }
    }

    public long games() {
        return wins.games;
    }

    public long wins() {
        return wins.figure;
    }

    public double winRate() {
        return wins.mean();
    }

    /**
     * An end of the 95% interval: {@code side} is -1 or 1. As Agresti and Coull do for single trials, it adds two
     * rounds that were all won and two that were all lost, which keeps it honest for few games and for rates near 0 and
     * 1.
     */
    public double bound(int side, int players) {
        Sums padded = new Sums();
        padded.add(wins);
        for (int round = 0; round < 4; round++) {
            padded.add(round < 2 ? players : 0, players);
        }
        double end = padded.mean() + side * Z * padded.error();
        return side < 0 ? Math.max(0, Math.min(end, winRate())) : Math.min(1, Math.max(end, winRate()));
    }

    /** Over the games that nobody forfeited. */
    public double meanScore() {
        return scores.mean();
    }

    public double scoreError() {
        return scores.error();
    }

    public long forfeits() {
        return forfeits;
    }

    /** The game and the cause of the first forfeit. */
    public Optional<String> fault() {
        return forfeits == 0
                ? Optional.empty()
                : Optional.of("in game " + Words.number(firstForfeit + 1) + ", " + fault);
    }
}
