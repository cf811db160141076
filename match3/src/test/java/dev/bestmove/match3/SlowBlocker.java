package dev.bestmove.match3;

import dev.bestmove.core.internal.SeededRandom;
import java.util.List;

/**
 * A slow reference implementation of each blocker, in the engine's order. {@link RandomLevel} takes its blockers from
 * this list.
 */
enum SlowBlocker {
    LOCK(":l", Goal.LOCKS) {
        @Override
        boolean breaks(boolean lined, boolean beside, boolean blasted) {
            return lined || blasted;
        }
    },
    MOSS("&", Goal.MOSS) {
        @Override
        boolean breaks(boolean lined, boolean beside, boolean blasted) {
            return beside || blasted;
        }

        @Override
        void afterAMoveThatBrokeNone(SlowBoard board, SeededRandom random) {
            List<Cell> prey = board.all.stream()
                    .filter(c -> board.plain(c) && SlowBoard.beside(c).anyMatch(n -> board.is(n, symbol)))
                    .toList();
            if (!prey.isEmpty()) {
                board.put(prey.get(random.below(prey.size())), symbol);
            }
        }
    };

    private static final List<SlowBlocker> ALL = List.of(values());

    final String symbol;

    @SuppressWarnings("ImmutableEnumChecker") // A goal is immutable.
    final Goal all;

    SlowBlocker(String symbol, Goal all) {
        this.symbol = symbol;
        this.all = all;
    }

    abstract boolean breaks(boolean lined, boolean beside, boolean blasted);

    void afterAMoveThatBrokeNone(SlowBoard board, SeededRandom random) {}

    /** What is left of a cell once it is broken. */
    String without(String cell) {
        return cell.equals(symbol) ? "." : cell.substring(0, cell.length() - symbol.length());
    }

    /** The blocker in a cell's text, or null. */
    static SlowBlocker on(String cell) {
        for (SlowBlocker blocker : ALL) {
            if (cell.endsWith(blocker.symbol)) {
                return blocker;
            }
        }
        return null;
    }
}
