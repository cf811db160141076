package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Searched;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Cell;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Move;
import dev.bestmove.match3.Plan;
import dev.bestmove.match3.Rules;
import dev.bestmove.match3.Swap;
import dev.bestmove.match3.Turn;
import dev.bestmove.match3.Wave;
import java.util.List;
import java.util.Optional;

/** The {@code match3.*} operations on a board. A cell is {@code [row, column]}. */
public final class Match3Ops {
    static final int USUAL_SAMPLES = 200;

    /** A reply lists every piece of every wave, and on a shared server must stay small. */
    private static final int MOST_SHARED_SCORE = 50_000;

    private Match3Ops() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                new Operation<>("match3.moves", "Ranks the legal swaps", Moves.class, MoveList.class, Match3Ops::moves),
                new Operation<>("match3.play", "Plays one swap", Swapping.class, Played.class, Match3Ops::play),
                new Operation<>(
                        "match3.plan", "Finds the best few moves", Planning.class, Planned.class, Match3Ops::plan),
                Operation.quick(
                        "match3.generate", "Makes a board", Generate.class, Generated.class, Match3Ops::generate));
    }

    /** The fields of a game. */
    public record Start(
            Match3Rules rules, String board, Optional<Boolean> settle, Optional<Boolean> refill, Optional<Long> seed)
            implements Inlined {
        private Game game() {
            Rules given = rules.rules();
            Rules chosen = given.withRefill(refill.orElse(given.refill()));
            Board first = Board.parse(board);
            return settle.orElse(false)
                    ? Game.settled(chosen, first, seed.orElse(1L))
                    : Game.of(chosen, first, seed.orElse(1L));
        }
    }

    public record Moves(Start start, Optional<Long> timeLimitMs, Optional<Integer> samples) {}

    /** With refill, {@code score} is for the request's seed, {@code sure} for any, and {@code mean} over many. */
    public record Scored(
            List<Integer> from,
            List<Integer> to,
            int score,
            Optional<Integer> sure,
            Optional<Double> mean,
            Optional<Double> error,
            Optional<Boolean> cutOff) {}

    /** {@code board} is the one that the moves are for, after any settling. */
    public record MoveList(
            List<Scored> moves, String board, Optional<Integer> samples, Optional<String> note, boolean optimal)
            implements Searched {}

    public record Swapping(Start start, List<Integer> from, List<Integer> to) {}

    public record Played(
            int score, String board, String swapped, List<Round> waves, List<Credit> credits, boolean shuffled) {}

    public record Round(
            int score,
            List<PieceAt> vanished,
            List<List<Integer>> crates,
            List<PieceAt> created,
            List<Drop> fell,
            List<PieceAt> entered,
            String board) {}

    public record PieceAt(List<Integer> cell, String piece) {}

    public record Drop(List<Integer> from, List<Integer> to) {}

    public record Credit(List<Integer> cell, int horizontal, int vertical, int points, List<List<Integer>> line) {}

    public record Planning(Start start, int depth, Optional<Integer> samples, Optional<Long> timeLimitMs) {}

    /** With refill, {@code score} is a mean and {@code ranking} has every first move that there was time for. */
    public record Planned(
            Number score,
            List<Scored> moves,
            List<Estimate> ranking,
            String board,
            Optional<String> note,
            boolean optimal)
            implements Searched {}

    public record Estimate(
            List<Integer> from, List<Integer> to, double mean, double error, int samples, Optional<Integer> cutOff) {}

    public record Generate(int rows, int columns, int colours, Optional<Long> seed) {}

    public record Generated(String board) {}

    public static MoveList moves(Moves request, Allowance allowance) {
        Effort effort = allowance.forSearch(request.timeLimitMs);
        return MoveRanking.of(request.start.game(), request.samples, effort);
    }

    public static Played play(Swapping request, Allowance allowance) {
        Game game = request.start.game();
        Swap swap = new Swap(cell("from", request.from), cell("to", request.to));
        int index = allowance.shared() ? game.moves().indexOf(swap) : -1;
        if (index >= 0 && game.copy().apply(index) > MOST_SHARED_SCORE) {
            throw InputException.limit("this move clears more than " + Words.number(MOST_SHARED_SCORE)
                    + " pieces, the limit for one reply over HTTP");
        }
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
                turn.waves().stream().map(Match3Ops::round).toList(),
                credits,
                turn.shuffled());
    }

    private static Round round(Wave wave) {
        return new Round(
                wave.vanished().size(),
                pieces(wave.vanished()),
                pairs(wave.crates()),
                pieces(wave.created()),
                wave.fell().stream()
                        .map(fall -> new Drop(pair(fall.from()), pair(fall.to())))
                        .toList(),
                pieces(wave.entered()),
                wave.board().toString());
    }

    public static Planned plan(Planning request, Allowance allowance) {
        Effort effort = allowance.forSearch(request.timeLimitMs);
        int samples = request.samples.orElse(USUAL_SAMPLES);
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
        Optional<String> note =
                game.rules().refill() ? note(plan.ranking(), game.moveCount(), samples) : Optional.empty();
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

    private static Cell cell(String field, List<Integer> pair) {
        if (pair.size() != 2) {
            throw InputException.invalid(
                            field + " has " + Words.count(pair.size(), "number") + "; expected a row and a column")
                    .in(field);
        }
        return new Cell(pair.get(0), pair.get(1));
    }

    private static List<Integer> pair(Cell cell) {
        return List.of(cell.row(), cell.column());
    }

    private static List<List<Integer>> pairs(List<Cell> cells) {
        return cells.stream().map(Match3Ops::pair).toList();
    }

    private static List<PieceAt> pieces(List<Wave.Placed> pieces) {
        return pieces.stream()
                .map(placed -> new PieceAt(pair(placed.cell()), placed.piece()))
                .toList();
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
