package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A bot's move for a goal, and an estimate of what it and the other moves are worth. The bot alone decides the move, so
 * the samples and the time limit change only the figures.
 *
 * <p>If the time runs out before any playout is finished, {@code samples} is 0. If there is no time to ask the bot
 * either, the only choice is {@link GameBots#quickMove}, and {@code hasty} is true.
 *
 * @param choices the bot's move, and then the others from the best to the worst
 * @param forScore what playing for the best score would bring, if that is clearly more than the goal's own move does
 */
public record Estimate(
        SeatView view, Objective goal, List<Choice> choices, Optional<Choice> forScore, int samples, boolean hasty) {
    private static final int PROMISING_MOVES = 4;
    private static final int MAX_SAMPLES = 100_000;

    /** A gain is clear if it is this many times its standard error. */
    private static final double CLEAR = 2;

    /** One move. {@code value} is the figure that the goal asks for: one of the other two, or the tiles laid. */
    public record Choice(Move move, Figure value, Figure win, Figure score) {}

    /**
     * Estimates a bot's move. For the expert, it also estimates every move that {@link Legality#legal} lists, and the
     * moves in {@code also}, which get as many playouts as the most promising moves.
     */
    public static Estimate of(SeatView view, Bot bot, List<Move> also, int samples, long seed, Effort effort) {
        checkSamples(samples);
        GameBots bots = Bot.forGame(view.rules());
        Optional<Candidates> found = StopScope.run(effort, () -> Candidates.of(view, bot, also, seed));
        Candidates candidates = found.orElseGet(() -> new Candidates(List.of(bots.quickMove(view)), List.of()));
        List<Playouts.Line> lines = new ArrayList<>();
        for (Move move : candidates.moves()) {
            boolean promising = lines.size() < PROMISING_MOVES
                    || lines.size() == candidates.base()
                    || also.stream().anyMatch(other -> Candidates.isAlike(view, other, move));
            lines.add(new Playouts.Line(move, bot.goal(), promising));
        }
        Optional<Move> scoring =
                found.isEmpty() ? Optional.empty() : otherMoveForScore(view, bot, lines.get(0), effort);
        scoring.ifPresent(move -> lines.add(new Playouts.Line(move, Objective.SCORE, true)));
        Playouts playouts = new Playouts(view, lines, found.isEmpty() ? 0 : samples, seed, effort);

        List<Figure> wins = figures(playouts.wins, Objective.WIN, bot.goal(), candidates, effort);
        List<Figure> scores = figures(playouts.scores, Objective.SCORE, bot.goal(), candidates, effort);
        List<Choice> choices = new ArrayList<>();
        for (Move move : candidates.moves()) {
            Figure win = wins.get(choices.size());
            Figure score = scores.get(choices.size());
            Figure value = switch (bot.goal()) {
                case WIN -> win;
                case SCORE -> score;
                case CARDS -> Figure.exactly(view.laidBy(move).size());
            };
            choices.add(new Choice(move, value, win, score));
        }
        choices.subList(1, choices.size()).sort(Comparator.comparingDouble(choice -> -choice.value.value()));
        Optional<Choice> forScore = scoring.flatMap(move -> ifClearlyBetter(move, choices.get(0), playouts));
        return new Estimate(view, bot.goal(), choices, forScore, playouts.wins.samples(), found.isEmpty());
    }

    /** Returns the number of samples, or throws if it is out of range. */
    public static int checkSamples(int samples) {
        return Bounds.check("samples", samples, 2, MAX_SAMPLES);
    }

    private static List<Figure> figures(
            Playouts.Results played, Objective measure, Objective goal, Candidates candidates, Effort effort) {
        Stakes stakes = played.stakes;
        if (measure == goal) {
            return new Figures(stakes, candidates, candidates.opinions(), played).withAdvisedOnTop();
        }
        List<Opinion> opinions = candidates.opinions().isEmpty()
                ? List.of()
                : StopScope.run(effort, () -> Bot.forGame(stakes.view.rules()).opinions(stakes))
                        .orElse(List.of());
        return new Figures(stakes, candidates, opinions, played).all();
    }

    /**
     * The expert's move for the best score, if it is not the advised one. Only on a shared table do the goals call for
     * such different play that a player should hear of it.
     */
    private static Optional<Move> otherMoveForScore(SeatView view, Bot bot, Playouts.Line advised, Effort effort) {
        boolean playsForMatch = bot.goal() == Objective.WIN && Stakes.winScale(view.rules()) == Scale.MATCH;
        if (!view.rules().game.hasTable() || bot.type() != Bot.Type.EXPERT || playsForMatch) {
            return Optional.empty();
        }
        return StopScope.run(effort, () -> Bot.forGame(view.rules()).expert(view, Objective.SCORE))
                .filter(move -> !Candidates.isAlike(view, move, advised.move()));
    }

    /** The figures of the playouts' last line, if its score is clearly above that of the advised move. */
    private static Optional<Choice> ifClearlyBetter(Move move, Choice advised, Playouts playouts) {
        int line = playouts.lines() - 1;
        Playouts.Mean gain = playouts.scores.gain(line, 0);
        if (gain.value() <= CLEAR * Math.sqrt(gain.variance())) {
            return Optional.empty();
        }
        Figure score = shifted(advised.score, playouts.scores, line);
        return Optional.of(new Choice(move, score, shifted(advised.win, playouts.wins, line), score));
    }

    private static Figure shifted(Figure advised, Playouts.Results played, int line) {
        Playouts.Mean gain = played.gain(line, 0);
        return new Figure(
                played.stakes.bounded(advised.value() + gain.value()),
                Math.sqrt(played.of(line).variance()),
                Math.sqrt(gain.variance()));
    }

    /** The choice that a move counts as, if it was estimated. */
    public Optional<Choice> find(Move move) {
        return choices.stream()
                .filter(choice -> Candidates.isAlike(view, move, choice.move))
                .findFirst();
    }

    /** How much less a choice is worth than the advised move. */
    public double cost(Choice choice) {
        return choices.get(0).value.value() - choice.value.value();
    }

    /** Whether a choice is not the advised move, but is too close to it for this estimate to tell them apart. */
    public boolean isAboutEqual(Choice choice) {
        return !choice.equals(choices.get(0)) && cost(choice) <= choice.value.gapError();
    }
}
