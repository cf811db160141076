package dev.bestmove.match3;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Tracks the goals of a {@link SlowGame}: what has been cleared, what is still needed, and where a flyer should aim.
 */
final class SlowGoals {
    /**
     * A goal to clear {@code amount} of something, where 0 means all of it. {@code thing} is a colour's digit, a board
     * symbol, "jelly" or "specials".
     */
    record Wish(String thing, int amount) {}

    private final SlowBoard board;
    private final List<Wish> wishes;
    private final Map<String, Integer> done = new HashMap<>();

    SlowGoals(SlowBoard board, List<Wish> wishes) {
        this.board = board;
        this.wishes = wishes;
    }

    void count(String thing, int number) {
        done.merge(thing, number, Integer::sum);
    }

    private ToIntFunction<Cell> units(String thing) {
        return switch (thing) {
            case "jelly" -> board.jelly::get;
            case "@" -> board::crate;
            case "specials" -> c -> board.kind(c) == ' ' ? 0 : 1;
            default ->
                Character.isDigit(thing.charAt(0))
                        ? c -> board.colour(c) == thing.charAt(0) ? 1 : 0
                        : c -> board.at(c).endsWith(thing) ? 1 : 0;
        };
    }

    long left(Wish wish) {
        return wish.amount == 0
                ? board.all.stream().mapToInt(units(wish.thing)).sum()
                : Math.max(0, wish.amount - done.getOrDefault(wish.thing, 0));
    }

    /** Where a flyer goes, of the cells that have not been hit; null if there is none. */
    Cell target(Predicate<Cell> hit) {
        List<String> urgency = new ArrayList<>(List.of("@ jelly $ 9 8 7 6 5 4 3 2 1 specials".split(" ", -1)));
        for (SlowBlocker blocker : SlowBlocker.values()) {
            urgency.add(0, blocker.symbol);
        }
        for (String thing : urgency) {
            boolean unmet = wishes.stream().anyMatch(wish -> wish.thing.equals(thing) && left(wish) > 0);
            for (Cell c : unmet ? board.all : List.<Cell>of()) {
                boolean breakable = (board.piece(c) && !board.is(c, "$")) || board.held(c) || board.crate(c) > 0;
                Cell needed = thing.equals("$") ? SlowBoard.step(c, -1, 0) : c;
                if (breakable && !hit.test(c) && units(thing).applyAsInt(needed) > 0) {
                    return c;
                }
            }
        }
        return board.all.stream()
                .filter(c -> board.plain(c) && !hit.test(c))
                .findFirst()
                .orElse(null);
    }
}
