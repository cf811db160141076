package dev.bestmove.match3;

import dev.bestmove.core.internal.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The slow twin: a board of strings, played as the manual words it. Rows and columns count from 0 here. */
final class SlowGame {
    final String[][] cells;
    final int[][] jelly;

    /** By colour, the pieces that have vanished; at 0, the colour bombs. */
    final int[] collected = new int[10];

    private final Rules rules;
    private final List<String> bag;
    private final Dice dice;

    SlowGame(Rules rules, Board board, List<String> bag, Dice dice) {
        this.rules = rules;
        this.bag = bag;
        this.dice = dice;
        cells = new String[board.rows()][board.columns()];
        jelly = new int[board.rows()][board.columns()];
        for (Cell c : all()) {
            cells[c.row()][c.column()] = board.at(shown(c));
            jelly[c.row()][c.column()] = board.jelly(shown(c));
        }
    }

    static Cell shown(Cell c) {
        return new Cell(c.row() + 1, c.column() + 1);
    }

    /** Column by column from the left, each from the bottom. */
    List<Cell> all() {
        List<Cell> all = new ArrayList<>();
        for (int column = 0; column < cells[0].length; column++) {
            for (int row = cells.length - 1; row >= 0; row--) {
                all.add(new Cell(row, column));
            }
        }
        return all;
    }

    private static Cell step(Cell c, int down, int right) {
        return new Cell(c.row() + down, c.column() + right);
    }

    private String at(Cell c) {
        boolean inside = c.row() >= 0 && c.row() < cells.length && c.column() >= 0 && c.column() < cells[0].length;
        return inside ? cells[c.row()][c.column()] : "#";
    }

    private void put(Cell c, String what) {
        cells[c.row()][c.column()] = what;
    }

    private char colour(Cell c) {
        return Character.isDigit(at(c).charAt(0)) ? at(c).charAt(0) : 0;
    }

    private boolean piece(Cell c) {
        return colour(c) != 0 || at(c).equals("*");
    }

    private char kind(Cell c) {
        return at(c).equals("*") ? '*' : piece(c) && at(c).length() > 1 ? at(c).charAt(2) : ' ';
    }

    /** The line of three or more through a cell, or nothing. */
    private List<Cell> line(Cell c, int down, int right) {
        List<Cell> line = new ArrayList<>(List.of(c));
        for (int sign : new int[] {1, -1}) {
            for (Cell n = step(c, sign * down, sign * right);
                    colour(c) != 0 && colour(n) == colour(c);
                    n = step(n, sign * down, sign * right)) {
                line.add(n);
            }
        }
        return line.size() >= 3 ? line : List.of();
    }

    private boolean inLine(Cell c) {
        return !line(c, 0, 1).isEmpty() || !line(c, 1, 0).isEmpty();
    }

    private void exchange(Cell a, Cell b) {
        String held = at(a);
        put(a, at(b));
        put(b, held);
    }

    private boolean combination(Cell a, Cell b) {
        return kind(a) == '*' || kind(b) == '*' || kind(a) != ' ' && kind(b) != ' ';
    }

    List<Swap> moves() {
        List<Swap> moves = new ArrayList<>();
        for (Cell a : all()) {
            for (Cell b : List.of(step(a, 0, 1), step(a, 1, 0))) {
                if (piece(a) && piece(b)) {
                    exchange(a, b);
                    if (inLine(a) || inLine(b) || combination(a, b)) {
                        moves.add(new Swap(shown(a), shown(b)));
                    }
                    exchange(a, b);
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
        Cell a = step(swap.from(), -1, -1);
        Cell b = step(swap.to(), -1, -1);
        exchange(a, b);
        if (!rules.cascades()) {
            return tablaPoints(a) + tablaPoints(b);
        }
        int score = 0;
        for (int gone = wave(List.of(a, b)); gone > 0; gone = wave(List.of())) {
            score += gone;
        }
        return score;
    }

    private int wave(List<Cell> swapped) {
        List<Cell> lined = all().stream().filter(this::inLine).toList();
        Map<Cell, String> created = rules.specials() ? rewards(lined, swapped) : Map.of();
        Set<Cell> blasted = new HashSet<>();
        Set<Cell> spent = new HashSet<>();
        if (!swapped.isEmpty() && combination(swapped.get(0), swapped.get(1))) {
            combine(swapped.get(0), swapped.get(1), blasted, spent);
        }
        for (boolean more = true; more; ) {
            more = false;
            for (Cell c : all()) {
                if (kind(c) != ' ' && (lined.contains(c) || blasted.contains(c)) && spent.add(c)) {
                    blasted.addAll(blast(c, kind(c)));
                    more = true;
                }
            }
        }
        int gone = 0;
        for (Cell c : all()) {
            boolean beside = Stream.of(step(c, 1, 0), step(c, -1, 0), step(c, 0, 1), step(c, 0, -1))
                    .anyMatch(lined::contains);
            if (piece(c) && (lined.contains(c) || blasted.contains(c))) {
                gone++;
                collected[Math.max(0, colour(c) - '0')]++;
                put(c, created.getOrDefault(c, "."));
                jelly[c.row()][c.column()] = Math.max(0, jelly[c.row()][c.column()] - 1);
            } else if (at(c).startsWith("@") && (beside || blasted.contains(c))) {
                put(c, at(c).equals("@") ? "." : at(c).equals("@:2") ? "@" : "@:" + (at(c).charAt(2) - '1'));
            }
        }
        fall();
        return gone;
    }

    private Map<Cell, String> rewards(List<Cell> lined, List<Cell> swapped) {
        Map<Cell, String> created = new HashMap<>();
        Set<Cell> seen = new HashSet<>();
        for (Cell first : lined) {
            if (seen.contains(first)) {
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
            Optional<Cell> crossing = lined.stream()
                    .filter(c -> group.contains(c)
                            && !line(c, 0, 1).isEmpty()
                            && !line(c, 1, 0).isEmpty())
                    .findFirst();
            String stripe = line(first, 0, 1).isEmpty() ? ":h" : ":v";
            if (group.size() > 3) {
                created.put(
                        swapped.stream().filter(group::contains).findFirst().orElse(crossing.orElse(first)),
                        longest >= 5 ? "*" : colour(first) + (crossing.isPresent() ? ":b" : stripe));
            }
        }
        return created;
    }

    private void combine(Cell a, Cell b, Set<Cell> blasted, Set<Cell> spent) {
        blasted.addAll(List.of(a, b));
        spent.addAll(List.of(a, b));
        long bombs = Stream.of(a, b).filter(c -> kind(c) == 'b').count();
        if (kind(a) == '*' && kind(b) == '*') {
            blasted.addAll(all());
        } else if (kind(a) == '*' || kind(b) == '*') {
            Cell other = kind(a) == '*' ? b : a;
            spent.remove(other);
            for (Cell c : ofColour(colour(other))) {
                blasted.addAll(kind(c) == ' ' ? blast(c, kind(other)) : List.of(c));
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
        return all().stream().filter(c -> colour(c) == colour).toList();
    }

    private List<Cell> around(Cell centre, int rows, int columns) {
        return all().stream()
                .filter(c ->
                        Math.abs(c.row() - centre.row()) <= rows && Math.abs(c.column() - centre.column()) <= columns)
                .toList();
    }

    private void fall() {
        for (Cell c : all()) {
            Cell above = step(c, -1, 0);
            while (at(above).equals(".") || at(above).equals("_")) {
                above = step(above, -1, 0);
            }
            if (at(c).equals(".") && piece(above)) {
                exchange(c, above);
            }
        }
        for (Cell c : all()) {
            if (rules.refill() && at(c).equals(".")) {
                put(c, bag.get(dice.below(bag.size())));
            }
        }
    }

    @Override
    public String toString() {
        return Arrays.stream(cells).map(row -> String.join(" ", row)).collect(Collectors.joining("\n"));
    }
}
