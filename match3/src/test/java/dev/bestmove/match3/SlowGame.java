package dev.bestmove.match3;

import static dev.bestmove.match3.SlowBoard.step;

import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A slow reference implementation of the game. It stores cells as strings, and follows the manual literally. */
final class SlowGame {
    final SlowBoard board;
    final SlowFalls falls;
    final SlowGoals goals;

    private final Rules rules;
    private final List<String> bag;
    private final Set<SlowBlocker> broken = EnumSet.noneOf(SlowBlocker.class);
    private final SeededRandom refills = new SeededRandom(0);
    private final SeededRandom chance = new SeededRandom(0);

    SlowGame(Rules rules, Board start) {
        this(rules, start, List.of(), SlowFalls.Layout.DEFAULT, List.of());
    }

    SlowGame(Rules rules, Board start, List<String> bag, SlowFalls.Layout layout, List<SlowGoals.Wish> wishes) {
        this.rules = rules;
        this.bag = bag;
        board = new SlowBoard(start);
        falls = new SlowFalls(board, rules, layout);
        goals = new SlowGoals(board, wishes);
    }

    void reseed(long seed) {
        refills.reseed(SeededRandom.stream(seed, 0));
        chance.reseed(SeededRandom.stream(seed, 1));
    }

    /** The line of three or more through a cell, or nothing. */
    private List<Cell> line(Cell c, int down, int right) {
        List<Cell> line = new ArrayList<>(List.of(c));
        for (int sign : new int[] {1, -1}) {
            for (Cell n = step(c, sign * down, sign * right);
                    board.colour(c) != 0 && board.colour(n) == board.colour(c);
                    n = step(n, sign * down, sign * right)) {
                line.add(n);
            }
        }
        return line.size() >= 3 ? line : List.of();
    }

    /** The square with this lower left cell, or nothing. */
    private List<Cell> square(Cell c) {
        List<Cell> square = List.of(c, step(c, -1, 0), step(c, 0, 1), step(c, -1, 1));
        return board.colour(c) != 0 && square.stream().allMatch(n -> board.colour(n) == board.colour(c))
                ? square
                : List.of();
    }

    private boolean inLine(Cell c) {
        return !line(c, 0, 1).isEmpty() || !line(c, 1, 0).isEmpty();
    }

    private boolean matched(Cell c) {
        return inLine(c)
                || (rules.squares()
                        && Stream.of(c, step(c, 1, 0), step(c, 0, -1), step(c, 1, -1))
                                .anyMatch(corner -> !square(corner).isEmpty()));
    }

    private boolean combination(Cell a, Cell b) {
        String kinds = "" + board.kind(a) + board.kind(b);
        return !board.is(a, "$")
                && !board.is(b, "$")
                && (kinds.contains("*") || kinds.contains("^") || !kinds.contains(" "));
    }

    List<Swap> moves() {
        List<Swap> moves = new ArrayList<>();
        for (Cell a : board.all) {
            for (Cell b : List.of(step(a, 0, 1), step(a, 1, 0))) {
                if (board.loose(a) && board.loose(b)) {
                    board.exchange(a, b);
                    if (matched(a) || matched(b) || combination(a, b)) {
                        moves.add(new Swap(a, b));
                    }
                    board.exchange(a, b);
                }
            }
        }
        return moves;
    }

    private int tablaPoints(Cell c) {
        int h = line(c, 0, 1).size();
        int v = line(c, 1, 0).size();
        return h > 0 && v > 0 ? 5 + (h - 3) + (v - 3) : h + v > 0 ? 1 + (h + v - 3) : 0;
    }

    int play(Swap swap) {
        board.exchange(swap.from(), swap.to());
        if (!rules.cascades()) {
            return tablaPoints(swap.from()) + tablaPoints(swap.to());
        }
        broken.clear();
        int score = wave(List.of(swap.from(), swap.to())) + cascade();
        for (SlowBlocker blocker : SlowBlocker.values()) {
            if (!broken.contains(blocker)) {
                blocker.afterAMoveThatBrokeNone(board, chance);
            }
        }
        return score;
    }

    /** Brings any board to rest, and returns the points. */
    int cascade() {
        int score = 0;
        for (fall(); board.all.stream().anyMatch(this::matched); fall()) {
            score += wave(List.of());
        }
        return score;
    }

    private void fall() {
        goals.count("$", falls.settle(() -> bag.get(refills.below(bag.size()))));
    }

    private int wave(List<Cell> swapped) {
        List<Cell> lined = board.all.stream().filter(this::matched).toList();
        Map<Cell, String> created = rules.specials() ? rewards(swapped) : Map.of();
        Set<Cell> blasted = blasts(lined, swapped);
        int gone = 0;
        for (Cell c : board.all) {
            boolean beside = SlowBoard.beside(c).anyMatch(lined::contains);
            SlowBlocker blocker = SlowBlocker.on(board.at(c));
            if (blocker != null) {
                if (blocker.breaks(lined.contains(c), beside, blasted.contains(c))) {
                    board.put(c, blocker.without(board.at(c)));
                    goals.count(blocker.symbol, 1);
                    broken.add(blocker);
                }
            } else if (board.piece(c) && !board.is(c, "$") && (lined.contains(c) || blasted.contains(c))) {
                gone++;
                goals.count("" + board.colour(c), 1);
                goals.count("specials", board.kind(c) == ' ' ? 0 : 1);
                board.put(c, created.getOrDefault(c, "."));
                board.jelly.put(c, Math.max(0, board.jelly.get(c) - 1));
            } else if (board.crate(c) > 0 && (beside || blasted.contains(c))) {
                board.peelCrate(c);
            }
        }
        return gone;
    }

    private Map<Cell, String> rewards(List<Cell> swapped) {
        Map<Cell, String> created = new HashMap<>();
        Set<Cell> seen = new HashSet<>();
        Set<Cell> paid = new HashSet<>();
        for (Cell first : board.all) {
            if (!inLine(first) || seen.contains(first)) {
                continue;
            }
            Set<Cell> group = new HashSet<>(Set.of(first));
            int longest = 0;
            for (int size = 0; size != group.size(); ) {
                size = group.size();
                for (Cell c : List.copyOf(group)) {
                    group.addAll(line(c, 0, 1));
                    group.addAll(line(c, 1, 0));
                    longest = Math.max(
                            longest,
                            Math.max(line(c, 0, 1).size(), line(c, 1, 0).size()));
                }
            }
            seen.addAll(group);
            Optional<Cell> crossing = board.all.stream()
                    .filter(c -> group.contains(c)
                            && !line(c, 0, 1).isEmpty()
                            && !line(c, 1, 0).isEmpty())
                    .findFirst();
            String stripe = line(first, 0, 1).isEmpty() ? ":h" : ":v";
            if (group.size() > 3) {
                String special = longest >= 5 ? "*" : board.colour(first) + (crossing.isPresent() ? ":b" : stripe);
                paid.addAll(group);
                place(group, swapped, crossing.orElse(first)).ifPresent(c -> created.put(c, special));
            }
        }
        for (Cell corner : rules.squares() ? board.all : List.<Cell>of()) {
            if (!square(corner).isEmpty() && square(corner).stream().noneMatch(paid::contains)) {
                paid.addAll(square(corner));
                place(Set.copyOf(square(corner)), swapped, corner).ifPresent(c -> created.put(c, "^"));
            }
        }
        return created;
    }

    private Optional<Cell> place(Set<Cell> group, List<Cell> swapped, Cell otherwise) {
        Cell due = swapped.stream().filter(group::contains).findFirst().orElse(otherwise);
        return Stream.concat(Stream.of(due), board.all.stream().filter(group::contains))
                .filter(board::loose)
                .findFirst();
    }

    private Set<Cell> blasts(List<Cell> lined, List<Cell> swapped) {
        Set<Cell> blasted = new HashSet<>();
        Set<Cell> spent = new HashSet<>();
        if (!swapped.isEmpty() && combination(swapped.get(0), swapped.get(1))) {
            combine(swapped.get(0), swapped.get(1), blasted, spent);
        }
        while (true) {
            Optional<Cell> next = board.all.stream()
                    .filter(c -> board.kind(c) != ' ' && board.loose(c) && !spent.contains(c))
                    .filter(c -> lined.contains(c) || blasted.contains(c))
                    .min(Comparator.comparing(c -> board.is(c, "^")));
            if (next.isEmpty()) {
                return blasted;
            }
            Cell c = next.get();
            spent.add(c);
            if (board.is(c, "^")) {
                Optional.ofNullable(goals.target(n -> lined.contains(n) || blasted.contains(n)))
                        .ifPresent(blasted::add);
            } else {
                blasted.addAll(blast(c, board.kind(c)));
            }
        }
    }

    private void combine(Cell a, Cell b, Set<Cell> blasted, Set<Cell> spent) {
        if (board.is(a, "^") || board.is(b, "^")) {
            Stream.of(a, b).filter(c -> board.kind(c) != ' ').forEach(blasted::add);
            return;
        }
        blasted.addAll(List.of(a, b));
        spent.addAll(List.of(a, b));
        long bombs = Stream.of(a, b).filter(c -> board.kind(c) == 'b').count();
        if (board.is(a, "*") && board.is(b, "*")) {
            blasted.addAll(board.all);
        } else if (board.is(a, "*") || board.is(b, "*")) {
            Cell other = board.is(a, "*") ? b : a;
            spent.remove(other);
            for (Cell c : ofColour(board.colour(other))) {
                blasted.addAll(board.plain(c) ? blast(c, board.kind(other)) : List.of(c));
            }
        } else if (bombs == 2) {
            blasted.addAll(around(b, 2, 2));
        } else {
            blasted.addAll(around(b, (int) bombs, 99));
            blasted.addAll(around(b, 99, (int) bombs));
        }
    }

    private List<Cell> blast(Cell c, char kind) {
        return switch (kind) {
            case 'h' -> around(c, 0, 99);
            case 'v' -> around(c, 99, 0);
            case 'b' -> around(c, 1, 1);
            case '*' ->
                "123456789"
                        .chars()
                        .mapToObj(k -> ofColour((char) k))
                        .max(Comparator.comparingInt(List::size))
                        .orElseThrow();
            default -> List.of(c);
        };
    }

    private List<Cell> ofColour(char colour) {
        return board.all.stream().filter(c -> board.colour(c) == colour).toList();
    }

    private List<Cell> around(Cell centre, int rows, int columns) {
        return board.all.stream()
                .filter(c ->
                        Math.abs(c.row() - centre.row()) <= rows && Math.abs(c.column() - centre.column()) <= columns)
                .toList();
    }

    @Override
    public String toString() {
        return board.toString();
    }
}
