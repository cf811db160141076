package dev.bestmove.contest.kit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Ways to make a failing input smaller. */
public final class Shrinker {
    private Shrinker() {}

    /** Lists without each half of the items, then each quarter, and so on down to one, as long as {@code fewest} stay. */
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

    /** One series of cuts and then another. Nothing is built before it is asked for. */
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
