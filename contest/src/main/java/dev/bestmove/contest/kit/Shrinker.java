package dev.bestmove.contest.kit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Generates smaller versions of a failing input. */
public final class Shrinker {
    private Shrinker() {}

    /**
     * Returns inputs made by removing part of a list: first each half, then each quarter, and so on down to single
     * items. At least {@code fewest} items always remain. {@code input} turns the remaining items into text.
     */
    public static <T> Iterator<String> without(List<T> items, int fewest, Function<List<T>, String> input) {
        List<int[]> spans = new ArrayList<>();
        for (int length = (items.size() + 1) / 2; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
            for (int from = 0; from < items.size() && items.size() - length >= fewest; from += length) {
                spans.add(new int[] {from, Math.min(items.size(), from + length)});
            }
        }
        return spans.stream()
                .map(span -> {
                    List<T> rest = new ArrayList<>(items);
                    rest.subList(span[0], span[1]).clear();
                    return input.apply(rest);
                })
                .iterator();
    }

    /** Concatenates two iterators. It is lazy, so it builds no input before the caller asks for it. */
    public static Iterator<String> then(Iterator<String> first, Iterator<String> second) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return first.hasNext() || second.hasNext();
            }

            @Override
            public String next() {
                return first.hasNext() ? first.next() : second.next();
            }
        };
    }
}
