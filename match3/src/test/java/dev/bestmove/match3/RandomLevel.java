package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded random level that uses some of the mechanics, with the settings that {@link SlowGame} needs to play it. */
final class RandomLevel {
    enum Mechanic {
        SPAWNERS,
        OWN_SPAWNERS,
        DIAGONAL,
        BLOCKERS,
        ITEMS,
        OWN_EXITS,
        PORTALS,
        SQUARES
    }

    /** On both sides of the fast path's limit, and the largest in each direction. */
    private static final int[][] SIZES = {
        {5, 5}, {9, 9}, {10, 10}, {4, 7}, {9, 9}, {10, 10}, {10, 11}, {11, 6}, {64, 4}, {4, 64}
    };

    /** The engine goes different ways where the highest colour is 6, 7, or more. */
    private static final List<String> BAGS = List.of("12356", "12356", "12367", "12389");

    final Level level;
    final SlowFalls.Layout layout;
    private final Rules rules;
    private final SeededRandom random;
    private final List<String> bag;
    private final List<Cell> open = new ArrayList<>();

    /** In the order of the level's goals. */
    private final Map<Goal, SlowGoals.Wish> wishes = new LinkedHashMap<>();

    /** It tries again after portals that form a loop, or a board that has no deal. */
    static RandomLevel of(Rules base, Set<Mechanic> mechanics, SeededRandom random) {
        while (true) {
            try {
                RandomLevel made = new RandomLevel(base, mechanics, random);
                made.level.start(0);
                return made;
            } catch (InputException e) {
                if (!e.getMessage().matches(".*(form a loop|no way to deal).*")) {
                    throw e;
                }
            }
        }
    }

    private RandomLevel(Rules base, Set<Mechanic> has, SeededRandom random) {
        this.random = random;
        bag = List.of(BAGS.get(random.below(BAGS.size())).split("", 5));
        boolean spawners = has.contains(Mechanic.OWN_SPAWNERS) && base.refill();
        rules = base.toBuilder()
                .spawners(spawners || has.contains(Mechanic.SPAWNERS))
                .diagonalFalls(has.contains(Mechanic.DIAGONAL))
                .squares(has.contains(Mechanic.SQUARES))
                .build();
        int[] size = SIZES[random.below(SIZES.length)];
        boolean bare = has.isEmpty() && random.below(3) == 0;
        List<String> extras = bare ? List.of("#", "_") : extras(has);
        int rarity = random.between(has.isEmpty() ? 6 : 3, has.isEmpty() ? 30 : 10);
        String board = drawing(
                size[0], size[1], i -> random.below(rarity) == 0 ? extras.get(random.below(extras.size())) : "?");
        String[] cells = board.split("\\s", -1);
        IntStream.range(0, size[0] * size[1])
                .filter(i -> !"#_".contains(cells[i]))
                .forEach(i -> open.add(new Cell(i / size[1] + 1, i % size[1] + 1)));
        String jelly = drawing(size[0], size[1], i -> bare || "#_".contains(cells[i]) ? "." : "" + random.below(10));
        Level.Builder builder = Level.on(board)
                .rules(rules)
                .weights(IntStream.rangeClosed(1, 9)
                        .mapToObj(colour -> bag.contains("" + colour) ? 1 : 0)
                        .toList())
                .jelly(jelly);
        layout = new SlowFalls.Layout(
                spawners ? someCells(size[1]) : null,
                has.contains(Mechanic.OWN_EXITS) ? someCells(size[1]) : null,
                has.contains(Mechanic.PORTALS) ? portals() : Map.of());
        if (layout.spawners() != null) {
            builder.spawners(layout.spawners());
        }
        if (layout.exits() != null) {
            builder.exits(layout.exits());
        }
        layout.portals().forEach(builder::portal);
        wishes.put(Goal.score(1_000_000), new SlowGoals.Wish("0", 1_000_000));
        if (!bare) {
            chooseGoals(board);
        }
        wishes.keySet().forEach(builder::goal);
        level = builder.build();
    }

    static String drawing(int rows, int columns, IntFunction<String> cell) {
        return IntStream.range(0, rows * columns)
                .mapToObj(i -> cell.apply(i) + (i % columns == columns - 1 ? "\n" : " "))
                .collect(Collectors.joining());
    }

    private List<String> extras(Set<Mechanic> has) {
        List<String> extras = new ArrayList<>(List.of("#", "@", "@:3", random.below(2) == 0 ? "_" : "?"));
        extras.addAll(rules.specials() ? List.of("*", "1:h", "2:v", "3:b", bag.get(4) + ":b") : List.of());
        extras.addAll(rules.specials() && rules.squares() ? List.of("^", "^") : List.of());
        extras.addAll(has.contains(Mechanic.ITEMS) || has.contains(Mechanic.OWN_EXITS) ? List.of("$", "$") : List.of());
        int kinds = has.contains(Mechanic.BLOCKERS) ? random.between(1, (1 << SlowBlocker.values().length) - 1) : 0;
        for (SlowBlocker blocker : SlowBlocker.values()) {
            boolean covers = blocker.symbol.startsWith(":");
            for (String piece : List.of("?", "?", rules.specials() ? random.below(2) == 0 ? "*" : "2:h" : "3")) {
                extras.addAll(kinds % 2 == 1 ? List.of((covers ? piece : "") + blocker.symbol) : List.of());
            }
            kinds /= 2;
        }
        return extras;
    }

    private List<Cell> someCells(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> open.get(random.below(open.size())))
                .toList();
    }

    private Map<Cell, Cell> portals() {
        Map<Cell, Cell> portals = new HashMap<>();
        for (int n = random.between(1, 6); n > 0; n--) {
            List<Cell> ends = someCells(2);
            if (!portals.containsValue(ends.get(1))) {
                portals.put(ends.get(0), ends.get(1));
            }
        }
        return portals;
    }

    /** They come and go, so that flyers have every kind of target. */
    private void chooseGoals(String board) {
        int few = random.between(1, 12);
        wish(true, Goal.collect(1, 1_000_000), "1", 1_000_000);
        wish(true, Goal.collect(Integer.parseInt(bag.get(4)), 3 * few), bag.get(4), 3 * few);
        wish(true, Goal.JELLY, "jelly", 0);
        wish(board.contains("@"), Goal.CRATES, "@", 0);
        wish(board.contains("$"), Goal.ITEMS, "$", 0);
        wish(board.contains("$"), Goal.items(few), "$", few);
        wish(board.contains(":l"), Goal.locks(few), ":l", few);
        wish(board.contains("&"), Goal.moss(few), "&", few);
        wish(rules.specials(), Goal.specials(few), "specials", few);
        for (SlowBlocker blocker : SlowBlocker.values()) {
            wish(board.contains(blocker.symbol), blocker.all, blocker.symbol, 0);
        }
    }

    private void wish(boolean possible, Goal goal, String thing, int amount) {
        if (possible && random.below(2) == 0) {
            wishes.put(goal, new SlowGoals.Wish(thing, amount));
        }
    }

    /** The twin of a game that has just been dealt. Items and locks may have gone in the deal. */
    SlowGame twin(Game game) {
        SlowGame twin = new SlowGame(rules, game.board(), bag, layout, List.copyOf(wishes.values()));
        wishes.forEach((goal, wish) -> {
            if (wish.amount() > 0 && "$:l".contains(wish.thing())) {
                twin.goals.count(wish.thing(), wish.amount() - (int) goal.left(game));
            }
        });
        return twin;
    }

    /** What the twin has left of each goal, given its score. */
    List<Long> left(SlowGame twin, long score) {
        return wishes.values().stream()
                .map(wish -> wish.thing().equals("0") ? wish.amount() - score : twin.goals.left(wish))
                .toList();
    }
}
