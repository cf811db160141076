package dev.bestmove.api.match3;

import static dev.bestmove.api.match3.Cells.pair;
import static dev.bestmove.api.match3.Cells.pairs;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Move;
import dev.bestmove.match3.Plan;
import dev.bestmove.match3.Rules;
import dev.bestmove.match3.Swap;
import dev.bestmove.match3.Turn;
import java.util.List;
import java.util.Optional;

/**
 * The operations on a single board: {@code match3.moves}, {@code match3.play}, {@code match3.plan},
 * {@code match3.generate} and {@code match3.read}. A cell is written as {@code [row, column]}.
 */
public final class Match3Ops {
    static final int DEFAULT_SAMPLES = 200;

    private Match3Ops() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                new Operation<>(
                        "match3.moves",
                        "Lists the legal swaps with their scores, best first",
                        Moves.class,
                        MoveList.class,
                        Match3Ops::moves),
                new Operation<>(
                        "match3.play",
                        "Makes one swap, and returns each wave of its cascade",
                        Swapping.class,
                        Played.class,
                        Match3Ops::play),
                new Operation<>(
                        "match3.plan",
                        "Finds the best sequence of moves or, with refill, the best first move",
                        Planning.class,
                        Planned.class,
                        Match3Ops::plan),
                Operation.quick(
                        "match3.generate",
                        "Makes a random board with at least one move and no line",
                        Generate.class,
                        Generated.class,
                        Match3Ops::generate),
                Operation.quick(
                        "match3.read",
                        "Reads a board in any accepted form, and returns it in the standard notation",
                        Drawn.class,
                        Drawn.class,
                        typed -> new Drawn(Board.parse(typed.board).toString())));
    }

    /** The request fields that set up a game, which several operations share. */
    public record Start(
            Match3Rules rules, String board, Optional<Boolean> settle, Optional<Boolean> refill, Optional<Long> seed)
            implements Inlined {
        private Game game() {
            Rules given = rules.rules();
            Rules chosen =
                    given.toBuilder().refill(refill.orElse(given.refill())).build();
            Board first = Board.parse(board);
            return settle.orElse(false)
                    ? Game.settled(chosen, first, seed.orElse(1L))
                    : Game.of(chosen, first, seed.orElse(1L));
        }

        /** The first notes of a reply, one for each request field that has no effect on this game. */
        private Notes notes(Game game, Optional<Integer> samples) {
            boolean noRefill = !game.rules().refill();
            return new Notes()
                    .when(noRefill && samples.orElse(0) > 0, () -> "There is no refill, so no samples were taken.")
                    .when(noRefill && rules.setsSpawners(true), () -> Match3Rules.IDLE_SPAWNERS);
        }
    }

    public record Moves(Start start, Optional<Long> timeLimitMs, Optional<Integer> samples) {}

    /**
     * A swap and its score. With refill, {@code score} assumes the new pieces that the request's seed gives, and
     * {@code sure} is a lower bound for any refill. {@code mean} is the mean score over sampled refills, and
     * {@code error} is its standard error.
     */
    public record Scored(
            List<Integer> from,
            List<Integer> to,
            int score,
            Optional<Integer> sure,
            Optional<Double> mean,
            Optional<Double> error,
            Optional<Boolean> cutOff) {}

    /** The reply to {@code match3.moves}. {@code board} is the board that the moves apply to, after any settling. */
    public record MoveList(
            List<Scored> moves, String board, Optional<Integer> samples, Optional<String> note, boolean optimal)
            implements SearchReply {}

    public record Swapping(Start start, List<Integer> from, List<Integer> to) {}

    public record Played(
            int score,
            String board,
            String swapped,
            List<Round> waves,
            List<Credit> credits,
            boolean shuffled,
            List<List<Integer>> grown) {}

    /** One wave of a cascade. {@link dev.bestmove.match3.Wave} explains the components. */
    public record Round(
            int score,
            List<PieceAt> vanished,
            List<List<Integer>> crates,
            List<PieceAt> created,
            List<Drop> fell,
            List<PieceAt> entered,
            String board,
            List<List<Integer>> jelly,
            List<Broken> broken,
            List<Step> steps) {}

    public record Broken(List<Integer> cell, String blocker) {}

    /** One straight segment of a piece's path. {@code kind} is fly, fall, slide, jump, enter or exit. */
    public record Step(String kind, List<Integer> from, List<Integer> to, String piece) {}

    public record PieceAt(List<Integer> cell, String piece) {}

    public record Drop(List<Integer> from, List<Integer> to) {}

    public record Credit(List<Integer> cell, int horizontal, int vertical, int points, List<List<Integer>> line) {}

    public record Planning(Start start, int depth, Optional<Integer> samples, Optional<Long> timeLimitMs) {}

    /**
     * The reply to {@code match3.plan}. With refill, {@code score} is the mean total over sampled refills, and
     * {@code ranking} lists the first moves that there was time to sample.
     */
    public record Planned(
            Number score,
            List<Scored> moves,
            List<Estimate> ranking,
            String board,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    public record Estimate(
            List<Integer> from, List<Integer> to, double mean, double error, int samples, Optional<Integer> cutOff) {}

    public record Generate(int rows, int columns, int colours, Optional<Long> seed) {}

    public record Generated(String board) {}

    public record Drawn(String board) {}

    public static MoveList moves(Moves request, Allowance allowance) {
        Effort effort = allowance.forSearch(request.timeLimitMs);
        Game game = request.start.game();
        return MoveRanking.of(game, request.samples, effort, request.start.notes(game, request.samples));
    }

    public static Played play(Swapping request, Allowance allowance) {
        Game game = request.start.game();
        Swap swap = Cells.swap(request.from, request.to);
        Waves.refuseTooMany(game, swap, allowance);
        Turn turn = game.play(swap);
        List<Credit> credits = turn.credits().stream()
                .map(credit -> new Credit(
                        pair(credit.cell()),
                        credit.horizontal(),
                        credit.vertical(),
                        credit.points(),
                        pairs(credit.line())))
                .toList();
        return new Played(
                turn.score(),
                turn.board().toString(),
                turn.swapped().toString(),
                Waves.of(turn),
                credits,
                turn.shuffled(),
                pairs(turn.grown()));
    }

    public static Planned plan(Planning request, Allowance allowance) {
        Effort effort = allowance.forSearch(request.timeLimitMs);
        int samples = request.samples.orElse(DEFAULT_SAMPLES);
        Game game = request.start.game();
        Plan plan = Match3.plan(game, request.depth, samples, request.start.seed.orElse(1L), effort);
        List<Estimate> ranking = plan.ranking().stream()
                .map(move -> new Estimate(
                        pair(move.swap().from()),
                        pair(move.swap().to()),
                        move.mean(),
                        move.error(),
                        move.samples(),
                        Optional.of(move.cutOff()).filter(n -> n > 0)))
                .toList();
        Number score = ranking.isEmpty() ? (Number) (long) plan.score() : (Number) plan.score();
        List<Scored> moves = plan.moves().stream()
                .map(move -> scored(move, Optional.empty(), Optional.empty()))
                .toList();
        Optional<String> note = game.rules().refill()
                ? note(plan.ranking(), game.moveCount(), samples)
                : request.start.notes(game, request.samples).text();
        return new Planned(score, moves, ranking, game.board().toString(), note, plan.optimal());
    }

    private static Optional<String> note(List<Plan.Estimate> ranking, int moves, int samples) {
        long cutOff = ranking.stream().mapToLong(Plan.Estimate::cutOff).sum();
        return new Notes()
                .when(
                        ranking.isEmpty() && moves > 0,
                        () ->
                                "The time ran out before any move was played to the full depth, so this is one move, with its sure points.")
                .when(
                        !ranking.isEmpty() && ranking.size() < moves,
                        () -> "The time ran out, so only " + Words.number(ranking.size()) + " of "
                                + Words.count(moves, "first move") + " were tried, the most promising first.")
                .when(
                        !ranking.isEmpty()
                                && ranking.size() == moves
                                && ranking.get(0).samples() < samples,
                        () -> Notes.FEWER_SAMPLES)
                .when(cutOff > 0, () -> Notes.cutOff(cutOff, "sample") + " A mean that has one is a lower bound.")
                .text();
    }

    public static Generated generate(Generate request) {
        return new Generated(Match3.generate(request.rows, request.columns, request.colours, request.seed.orElse(1L))
                .toString());
    }

    static Scored scored(Move move, Optional<Integer> sure, Optional<Plan.Estimate> estimate) {
        boolean cutOff = move.cutOff() || estimate.isPresent() && estimate.get().cutOff() > 0;
        return new Scored(
                pair(move.swap().from()),
                pair(move.swap().to()),
                move.score(),
                sure,
                estimate.map(Plan.Estimate::mean),
                estimate.map(Plan.Estimate::error),
                cutOff ? Optional.of(true) : Optional.empty());
    }
}
