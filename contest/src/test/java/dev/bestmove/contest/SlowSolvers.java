package dev.bestmove.contest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Slow reference solvers for the three tasks. Each can also make one of the common mistakes on purpose. */
final class SlowSolvers {
    enum Mistake {
        NONE,
        NO_JOKERS,
        GREEDY_JOKERS,
        NO_RANK_1,
        NO_RANK_13,
        INT_COUNT,
        NO_FLAT,
        MIRRORS,
        NO_CROSSING,
        ONE_PIECE,
        NEEDS_TWO_ROWS
    }

    private final Mistake mistake;

    SlowSolvers(Mistake mistake) {
        this.mistake = mistake;
    }

    String solve(String task, String input) {
        Scanner in = new Scanner(input);
        return switch (task) {
            case "skale" ->
                IntStream.range(0, in.nextInt()).mapToObj(i -> skale(in)).collect(Collectors.joining());
            case "puzzle" -> puzzle(in) + "\n";
            default -> tabla(in) + "\n";
        };
    }

    private String skale(Scanner in) {
        boolean[] held = new boolean[52];
        int jokers = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            String card = in.next();
            if (card.equals("J")) {
                jokers += mistake == Mistake.NO_JOKERS ? 0 : 1;
            } else {
                held[
                        13 * "KHTP".indexOf(card.charAt(card.length() - 1))
                                + Integer.parseInt(card.replaceAll("\\D", ""))
                                - 1] = true;
            }
        }
        boolean[] best = held;
        for (int step = mistake == Mistake.GREEDY_JOKERS ? 1 : jokers; jokers > 0; jokers -= step) {
            best = replace(best, step, 0);
        }
        List<String> runs = new ArrayList<>();
        return lay(best, runs) + (runs.isEmpty() ? "" : " " + String.join(" | ", runs)) + "\n";
    }

    /** Tries every card that the jokers can become, in order, and keeps the first best answer. */
    private boolean[] replace(boolean[] held, int jokers, int from) {
        boolean[] best = jokers == 0 ? held : null;
        for (int card = from; card < 52 && jokers > 0; card++) {
            if (!held[card]) {
                boolean[] more = held.clone();
                more[card] = true;
                more = replace(more, jokers - 1, card + 1);
                best = more != null && (best == null || lay(more, null) > lay(best, null)) ? more : best;
            }
        }
        return best;
    }

    private int lay(boolean[] held, List<String> runs) {
        int laid = 0;
        int top = mistake == Mistake.NO_RANK_13 ? 12 : 13;
        for (int suit = 0; suit < 4; suit++) {
            for (int rank = mistake == Mistake.NO_RANK_1 ? 2 : 1, length = 0; rank <= top + 1; rank++, length++) {
                if (rank > top || !held[13 * suit + rank - 1]) {
                    laid += length >= 4 ? length : 0;
                    char letter = "KHTP".charAt(suit);
                    if (length >= 4 && runs != null) {
                        runs.add(IntStream.range(rank - length, rank)
                                .mapToObj(r -> r + "" + letter)
                                .collect(Collectors.joining(" ")));
                    }
                    length = -1;
                }
            }
        }
        return laid;
    }

    private static boolean fit(String a, String b) {
        return IntStream.range(0, a.length()).allMatch(i -> a.charAt(i) + b.charAt(i) == a.charAt(0) + b.charAt(0));
    }

    private long puzzle(Scanner in) {
        Map<String, Long> before = new HashMap<>();
        long pairs = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            String piece = in.next();
            for (Map.Entry<String, Long> other : before.entrySet()) {
                boolean fits = fit(other.getKey(), piece)
                        || mistake == Mistake.MIRRORS
                                && fit(
                                        other.getKey(),
                                        new StringBuilder(piece).reverse().toString());
                pairs += fits && !(mistake == Mistake.NO_FLAT && fit(piece, piece)) ? other.getValue() : 0;
            }
            before.merge(piece, 1L, Long::sum);
        }
        return mistake == Mistake.INT_COUNT ? (int) pairs : pairs;
    }

    private int tabla(Scanner in) {
        int n = in.nextInt();
        int side = n + 2;
        int[] board = new int[side * side];
        IntStream.range(0, n * n).forEach(i -> board[(i / n + 1) * side + i % n + 1] = in.nextInt());
        int best = mistake == Mistake.NEEDS_TWO_ROWS ? -1 : 0;
        for (int a = 0; a < board.length; a++) {
            for (int b : new int[] {a + 1, a + side}) {
                if (board[a] != 0 && board[b] != 0) {
                    int[] after = board.clone();
                    after[a] = board[b];
                    after[b] = board[a];
                    int first = points(after, a, side);
                    int second = points(after, b, side);
                    best = Math.max(best, mistake == Mistake.ONE_PIECE ? Math.max(first, second) : first + second);
                }
            }
        }
        return best;
    }

    private int points(int[] board, int cell, int side) {
        int h = length(board, cell, 1) + length(board, cell, -1) - 1;
        int v = length(board, cell, side) + length(board, cell, -side) - 1;
        if (h >= 3 && v >= 3 && mistake != Mistake.NO_CROSSING) {
            return 5 + (h - 3) + (v - 3);
        }
        return (h >= 3 ? 1 + (h - 3) : 0) + (v >= 3 ? 1 + (v - 3) : 0);
    }

    private static int length(int[] board, int cell, int step) {
        return board[cell + step] == board[cell] ? 1 + length(board, cell + step, step) : 1;
    }
}
