package dev.bestmove.api.match3;

import static dev.bestmove.api.match3.AttemptOps.deal;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Attempt;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Level;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The operation {@code match3.games}, for reinforcement learning. It starts or steps many games of one level in a
 * single request, and returns their boards as numbers.
 */
public final class TrainingOps {
    private static final int RESTART = -1;
    private static final int WAIT = -2;
    /** The limit on the cells of all the games together, so that their state fits in the next request. */
    private static final int MAX_CELLS = 1 << 20;

    private TrainingOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(new Operation<>(
                "match3.games",
                "Starts or steps many games of a level at once, for training an agent",
                Games.class,
                Seen.class,
                TrainingOps::games));
    }

    /**
     * The request. To start games, give a {@code level} and one seed for each game. To step them, give the
     * {@code state} and one action for each game. The action -1 restarts a game, and each restart needs one seed.
     */
    public record Games(
            Optional<LevelFile> level,
            Optional<String> state,
            Optional<List<Integer>> actions,
            Optional<List<Long>> seeds,
            Optional<Boolean> draw) {}

    /**
     * The reply. Every list except {@code goals} has one entry for each game. {@code planes} and {@code mask} are
     * packed bytes in Base64.
     */
    public record Seen(
            String state,
            int rows,
            int columns,
            List<String> goals,
            String planes,
            String mask,
            List<List<Long>> left,
            List<Integer> movesLeft,
            List<Long> score,
            List<Integer> stars,
            List<Boolean> won,
            List<Boolean> over,
            List<Boolean> illegal,
            Optional<List<String>> boards,
            Optional<List<String>> jelly) {}

    static Seen games(Games request, Allowance allowance) {
        if (request.level.isPresent() == request.state.isPresent()
                || request.state.isPresent() != request.actions.isPresent()) {
            throw InputException.invalid("give a level and seeds to start games, or a state and actions to go on")
                    .in(request.state.isPresent() ? "actions" : "level");
        }
        Effort effort = allowance.forSearch(Optional.empty());
        return request.level.isPresent() ? start(request, effort) : step(request, effort);
    }

    private static Seen start(Games request, Effort effort) {
        Level level = request.level.orElseThrow().level();
        List<Long> seeds = request.seeds.orElse(List.of(1L));
        Bounds.check("seeds", seeds.size(), 1, Attempt.MAX_SAVED);
        List<Attempt> games = new ArrayList<>(List.of(deal(level, seeds.get(0))));
        checkRoom(games.get(0).game().board(), seeds.size());
        for (long seed : seeds.subList(1, seeds.size())) {
            checkTime(effort);
            games.add(deal(level, seed));
        }
        return seen(games, Collections.nCopies(games.size(), false), request.draw.orElse(false));
    }

    private static Seen step(Games request, Effort effort) {
        List<Attempt> games = new ArrayList<>(Attempt.resume(request.state.orElseThrow()));
        List<Integer> actions = request.actions.orElseThrow();
        List<Long> seeds = request.seeds.orElse(List.of());
        checkCount("actions", actions.size(), games.size(), "game");
        checkCount("seeds", seeds.size(), Collections.frequency(actions, RESTART), "restart");
        Iterator<Long> restarts = seeds.iterator();
        List<Boolean> illegal = new ArrayList<>();
        for (int i = 0; i < games.size(); i++) {
            checkTime(effort);
            int action = actions.get(i);
            if (action == RESTART) {
                games.set(i, deal(games.get(i).level(), restarts.next()));
            }
            illegal.add(action != RESTART && action != WAIT && !act(games.get(i), i, action));
        }
        return seen(games, illegal, request.draw.orElse(false));
    }

    private static boolean act(Attempt game, int index, int action) {
        try {
            return game.act(action);
        } catch (InputException e) {
            throw InputException.invalid(e.getMessage()).in("actions[" + index + "]");
        }
    }

    private static void checkCount(String field, int found, long wanted, String noun) {
        if (found != wanted) {
            throw InputException.invalid(
                            field + " has " + Words.count(found, "number") + " for " + Words.count(wanted, noun))
                    .in(field);
        }
    }

    private static void checkRoom(Board board, int games) {
        if (games * board.rows() * board.columns() > MAX_CELLS) {
            throw InputException.limit("the games have more than " + Words.number(MAX_CELLS) + " cells in all")
                    .in("seeds");
        }
    }

    private static void checkTime(Effort effort) {
        if (effort.deadline().passed() || effort.isCancelled()) {
            throw InputException.limit("the time ran out; send fewer games at once");
        }
    }

    private static Seen seen(List<Attempt> games, List<Boolean> illegal, boolean draw) {
        Board first = games.get(0).game().board();
        int cells = first.rows() * first.columns();
        List<Goal> goals = games.get(0).level().goals();
        Optional<List<Board>> boards =
                Optional.ofNullable(draw ? each(games, game -> game.game().board()) : null);
        return new Seen(
                Attempt.save(games),
                first.rows(),
                first.columns(),
                each(goals, Goal::toString),
                Base64.getEncoder().encodeToString(planes(games, cells)),
                Base64.getEncoder().encodeToString(mask(games, 2 * cells)),
                each(games, game -> each(goals, game::left)),
                each(games, Attempt::movesLeft),
                each(games, Attempt::score),
                each(games, Attempt::stars),
                each(games, Attempt::isWon),
                each(games, Attempt::isOver),
                illegal,
                boards.map(all -> each(all, Board::toString)),
                boards.map(all -> each(all, Board::jellyDrawing)));
    }

    /**
     * Packs the planes of all the games. Each pair of planes shares a byte, with the first plane in the low four bits.
     */
    private static byte[] planes(List<Attempt> games, int cells) {
        int pairs = (Attempt.PLANES.size() + 1) / 2;
        byte[] seen = new byte[2 * pairs * cells];
        byte[] packed = new byte[games.size() * pairs * cells];
        int at = 0;
        for (Attempt game : games) {
            game.observe(seen, 0);
            for (int low = 0; low < seen.length; low += 2 * cells) {
                for (int i = low; i < low + cells; i++) {
                    packed[at++] = (byte) (seen[i] | seen[i + cells] << 4);
                }
            }
        }
        return packed;
    }

    /** Packs the legal actions as one bit each, lowest bit first. Each game begins at a new byte. */
    private static byte[] mask(List<Attempt> games, int actions) {
        int bytes = (actions + 7) / 8;
        byte[] legal = new byte[actions];
        byte[] packed = new byte[games.size() * bytes];
        for (int game = 0; game < games.size(); game++) {
            games.get(game).markLegal(legal, 0);
            for (int i = 0; i < actions; i++) {
                packed[game * bytes + (i >> 3)] |= (byte) (legal[i] << (i & 7));
            }
        }
        return packed;
    }

    private static <T, R> List<R> each(List<T> items, Function<T, R> field) {
        return items.stream().map(field).toList();
    }
}
