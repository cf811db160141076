package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Measure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A slow reference solver. It tries every way to split the cards into melds, and scores each split directly from the
 * rules.
 */
public final class SlowRummy {
    public record Score(int laid, int penalty) {}

    private final Position position;
    private final Rules rules;
    /** The hand, and then the table. */
    private final List<Card> cards = new ArrayList<>();

    private final List<Integer> tableMelds = new ArrayList<>();
    private final List<Integer> together;
    private final int hand;
    private final Map<Integer, List<int[]>> readings = new HashMap<>();
    /** The cell that each card plays in, or {@link Cell#JOKER} while it is free. */
    private final int[] faces;
    /** Subsets that must each lie within one meld, for the sake of the table's jokers. */
    private final List<Integer> bound = new ArrayList<>();
    /** The cards of the hand that replace jokers. */
    private int replacing;

    private final Map<Integer, Integer> worths = new HashMap<>();
    private Score best;

    public SlowRummy(Position position) {
        this(position, List.of());
    }

    /** Only plays in which each of the table melds with these indexes lies within one meld. */
    SlowRummy(Position position, List<Integer> together) {
        this.position = position;
        this.together = together;
        rules = position.rules;
        cards.addAll(position.hand());
        hand = (1 << cards.size()) - 1;
        for (Meld meld : position.table()) {
            tableMelds.add((1 << meld.places().size()) - 1 << cards.size());
            cards.addAll(meld.cards());
        }
        faces = cards.stream()
                .mapToInt(card -> PositionInternals.face(position, card))
                .toArray();
        score(0, 0);
        if (rules.tableRules().tableJokers() == Rules.TableJokers.FREE) {
            split((1 << cards.size()) - 1, new ArrayList<>());
        } else {
            decide(position.hand().size(), new ArrayList<>());
        }
    }

    /** A table joker stands for {@code face}, until the card {@code by} takes its place; -1 if none does. */
    private record Decision(int joker, int meld, int face, int by, boolean fromRack) {}

    /** Tries every card that each joker may stand for, and every card that may replace it. */
    private void decide(int card, List<Decision> made) {
        if (card == cards.size()) {
            splitUnder(made);
            return;
        }
        if (!position.isWild(cards.get(card))) {
            decide(card + 1, made);
            return;
        }
        int meld = IntStream.range(0, tableMelds.size())
                .filter(t -> (tableMelds.get(t) >> card & 1) != 0)
                .findFirst()
                .orElseThrow();
        Meld lying = position.table().get(meld);
        int typed = lying.places()
                .get(card - Integer.numberOfTrailingZeros(tableMelds.get(meld)))
                .as()
                .cell;
        for (int suit = 0; suit < rules.deckRules().suits(); suit++) {
            int face = typed & ~7 | suit;
            boolean allowed = lying.kind() == Meld.Kind.RUN
                    ? face == typed
                    : lying.cards().stream().noneMatch(other -> PositionInternals.face(position, other) == face)
                            && made.stream().noneMatch(other -> other.meld == meld && other.face == face);
            for (int by = -1; allowed && by < cards.size(); by++) {
                for (boolean fromRack :
                        by >= 0 && by < position.hand().size() ? List.of(true, false) : List.of(false)) {
                    Decision next = new Decision(card, meld, face, by, fromRack);
                    if (by < 0 || PositionInternals.face(position, cards.get(by)) == face && isUnused(next, made)) {
                        decide(
                                card + 1,
                                Stream.concat(made.stream(), Stream.of(next)).toList());
                    }
                }
            }
        }
    }

    private static boolean isUnused(Decision next, List<Decision> made) {
        return made.stream().noneMatch(other -> other.by == next.by && other.fromRack == next.fromRack);
    }

    private void splitUnder(List<Decision> made) {
        bound.clear();
        readings.clear();
        replacing = 0;
        for (Decision one : made) {
            faces[one.joker] = one.by < 0 ? one.face : Cell.JOKER;
            replacing |= one.fromRack ? 1 << one.by : 0;
        }
        for (int t = 0; t < tableMelds.size(); t++) {
            int subset = tableMelds.get(t);
            boolean stays = false;
            for (Decision one : made) {
                if (one.meld == t) {
                    stays |= one.by < 0 ? rules.tableRules().tableJokers() == Rules.TableJokers.LOCKED : !one.fromRack;
                    subset = one.by < 0 ? subset : subset & ~(1 << one.joker) | 1 << one.by;
                }
            }
            int whole = subset;
            if (stays
                    && (Integer.bitCount(whole) < Integer.bitCount(tableMelds.get(t))
                            || bound.stream().anyMatch(other -> (other & whole) != 0))) {
                return;
            }
            if (stays) {
                bound.add(whole);
            }
        }
        split((1 << cards.size()) - 1, new ArrayList<>());
    }

    public Score best() {
        return best;
    }

    private IntStream each(int subset) {
        return IntStream.range(0, cards.size()).filter(i -> (subset >> i & 1) != 0);
    }

    /** Whether the cards that are not wild share a suit or a rank. */
    private boolean alike(int subset) {
        int all = -1;
        int any = 0;
        for (int i = 0; i < cards.size(); i++) {
            if ((subset >> i & 1) != 0 && faces[i] != Cell.JOKER) {
                all &= faces[i];
                any |= faces[i];
            }
        }
        return (any & ~all & 7) == 0 || (any & ~all & ~7) == 0;
    }

    /** Every run or set, as its cells, that these cards could be. */
    private List<int[]> readings(int subset) {
        return readings.computeIfAbsent(subset, key -> {
            int size = Integer.bitCount(subset);
            int[] reals =
                    each(subset).map(i -> faces[i]).filter(c -> c != Cell.JOKER).toArray();
            List<int[]> melds = new ArrayList<>();

            for (int first = 0;
                    size >= rules.meldRules().shortestRun() && first / 8 + size <= rules.compiled.columns();
                    first++) {
                int start = first;
                if (first % 8 < rules.deckRules().suits()) {
                    melds.add(IntStream.range(0, size)
                            .map(i -> rules.compiled.wrap(start + 8 * i))
                            .toArray());
                }
            }
            for (int suits = 0;
                    rules.meldRules().smallestSet() > 0
                            && size >= rules.meldRules().smallestSet()
                            && suits < 1 << rules.deckRules().suits();
                    suits++) {
                for (int column = 0;
                        Integer.bitCount(suits) == size
                                && column < rules.deckRules().ranks();
                        column++) {
                    int base = 8 * column;
                    melds.add(BitSet.valueOf(new long[] {suits}).stream()
                            .map(suit -> base + suit)
                            .toArray());
                }
            }
            boolean large = rules.meldRules().smallestSet() > 0
                    && rules.meldRules().standIns() == Rules.StandIns.ANY
                    && size > rules.deckRules().suits()
                    && (rules.meldRules().largestSet() == 0
                            || size <= rules.meldRules().largestSet());
            for (int column = 0; large && column < rules.deckRules().ranks(); column++) {
                int base = 8 * column;
                // No deck here has an eighth suit, so only a wild card fits those places.
                melds.add(IntStream.range(0, size)
                        .map(i -> base + (i < rules.deckRules().suits() ? i : 7))
                        .toArray());
            }
            melds.removeIf(meld -> !holdsAll(meld, reals));
            return melds;
        });
    }

    /** Whether each of the cells has a place of its own in the meld. */
    private static boolean holdsAll(int[] meld, int[] cells) {
        int taken = 0;
        for (int cell : cells) {
            int place = 0;
            while (place < meld.length && (meld[place] != cell || (taken >> place & 1) != 0)) {
                place++;
            }
            if (place == meld.length) {
                return false;
            }
            taken |= 1 << place;
        }
        return true;
    }

    private List<Integer> standIns(int[] meld, int subset) {
        List<Integer> rest = new ArrayList<>(IntStream.of(meld).boxed().toList());
        each(subset).forEach(i -> rest.remove((Integer) faces[i]));
        return rest;
    }

    private static boolean isRun(int[] meld) {
        return meld[0] % 8 == meld[1] % 8;
    }

    private void split(int rest, List<Integer> melds) {
        if (rest == 0) {
            judge(melds);
            return;
        }
        int first = Integer.highestOneBit(rest);
        if ((first & hand) != 0) {
            split(rest ^ first, melds);
        }
        for (int others = rest ^ first; others != 0; others = others - 1 & (rest ^ first)) {
            if (alike(first | others) && !readings(first | others).isEmpty()) {
                melds.add(first | others);
                split(rest ^ first ^ others, melds);
                melds.remove(melds.size() - 1);
            }
        }
    }

    private void judge(List<Integer> melds) {
        int played = melds.stream().mapToInt(m -> m & hand).sum();
        List<Integer> own = melds.stream().filter(m -> (m & ~hand) == 0).toList();
        boolean legal = (played & replacing) == replacing
                && Stream.concat(together.stream().map(tableMelds::get), bound.stream())
                        .allMatch(t -> melds.stream().anyMatch(m -> (m & t) == t));
        if (!position.problem.options().opened() && rules.tableRules().openingUsesTable()) {
            legal &= bestWorth(played) >= Math.max(1, rules.tableRules().opening());
        } else if (!position.problem.options().opened()) {
            legal &= melds.containsAll(tableMelds);
        } else if (rules.tableRules().tableUse() == Rules.TableUse.EXTENDED) {
            boolean gin = rules.knockRules().knock() > 0
                    && rules.handRules().handSize() > 0
                    && cards.size() - position.hand().size()
                            >= rules.handRules().handSize();
            legal &= gin
                    ? melds.containsAll(tableMelds)
                    : IntStream.range(0, tableMelds.size())
                            .allMatch(t -> melds.stream().anyMatch(m -> extendsMeld(m, t)));
        }
        if (legal
                && read(
                        own,
                        new ArrayList<>(),
                        melds.stream().mapToInt(m -> m & hand).sum()
                                == own.stream().mapToInt(m -> m).sum())) {
            score(played, 0);
        }
    }

    private boolean extendsMeld(int subset, int index) {
        List<Integer> lying = position.table().get(index).places().stream()
                .map(place -> place.as().cell)
                .toList();
        return (subset & ~hand) == tableMelds.get(index)
                && readings(subset).stream().anyMatch(meld -> {
                    if (position.table().get(index).kind() == Meld.Kind.SET) {
                        return !isRun(meld) && meld[0] / 8 == lying.get(0) / 8;
                    }
                    List<Integer> cells =
                            new ArrayList<>(IntStream.of(meld).boxed().toList());
                    boolean holds = isRun(meld) && Collections.indexOfSubList(cells, lying) >= 0;
                    lying.forEach(cells::remove);
                    return holds
                            && each(subset & hand)
                                    .map(i -> PositionInternals.face(position, cards.get(i)))
                                    .allMatch(c -> c == Cell.JOKER || cells.remove((Integer) c));
                });
    }

    private int worth(int[] meld) {
        return IntStream.of(meld).map(cell -> rules.cost(cell / 8 + 1)).sum();
    }

    private int bestWorth(int subset) {
        if (worths.containsKey(subset)) {
            return worths.get(subset);
        }
        int first = Integer.highestOneBit(subset);
        int most = subset == 0 ? 0 : bestWorth(subset ^ first);
        for (int others = subset ^ first; others != 0; others = others - 1 & (subset ^ first)) {
            for (int[] meld : readings(first | others)) {
                most = Math.max(most, worth(meld) + bestWorth(subset ^ first ^ others));
            }
        }
        worths.put(subset, most);
        return most;
    }

    /** Whether some reading of the player's own melds meets the opening, the required runs and the stand-in rule. */
    private boolean read(List<Integer> own, List<int[]> chosen, boolean noLayOffs) {
        if (chosen.size() < own.size()) {
            return readings(own.get(chosen.size())).stream()
                    .anyMatch(meld -> read(
                            own, Stream.concat(chosen.stream(), Stream.of(meld)).toList(), noLayOffs));
        }
        List<Integer> standIns = new ArrayList<>();
        int pure = 0;
        for (int i = 0; i < own.size(); i++) {
            standIns.addAll(standIns(chosen.get(i), own.get(i)));
            int[] faces = each(own.get(i))
                    .mapToObj(cards::get)
                    .mapToInt(c -> position.isWild(c) ? c.cell : PositionInternals.face(position, c))
                    .sorted()
                    .toArray();
            pure += isRun(chosen.get(i))
                            && Arrays.equals(
                                    faces, IntStream.of(chosen.get(i)).sorted().toArray())
                    ? 1
                    : 0;
        }
        long runs = chosen.stream().filter(SlowRummy::isRun).count();
        boolean opens = position.problem.options().opened()
                || rules.tableRules().openingUsesTable()
                || chosen.stream().mapToInt(this::worth).sum()
                        >= rules.tableRules().opening();
        boolean missing = standIns.stream().distinct().count() == standIns.size()
                && cards.stream().noneMatch(c -> standIns.contains(c.cell));
        return opens
                && pure >= rules.meldRules().pureRuns()
                && (!rules.meldRules().furtherRun()
                        || runs > rules.meldRules().pureRuns()
                        || own.size() == rules.meldRules().pureRuns() && noLayOffs)
                && (missing || rules.meldRules().standIns() == Rules.StandIns.ANY);
    }

    private boolean allPairs(int subset) {
        int first = Integer.numberOfTrailingZeros(subset);
        return subset == 0
                || each(subset & subset - 1)
                        .anyMatch(i -> (position.isWild(cards.get(first))
                                        || position.isWild(cards.get(i))
                                        || PositionInternals.face(position, cards.get(first))
                                                == PositionInternals.face(position, cards.get(i)))
                                && allPairs(subset ^ 1 << first ^ 1 << i));
    }

    private void score(int played, int discard) {
        int left = hand & ~played & ~discard;
        if (position.problem.discards()
                && discard == 0
                && !(left == 0 && rules.handRules().meldAll())) {
            each(left).forEach(i -> score(played, 1 << i));
            return;
        }
        if (played == 0 && rules.meldRules().pairs() && allPairs(left)) {
            score(left, discard);
        }
        boolean allWild = position.hand().stream().allMatch(position::isWild);
        if (position.problem.options().keepWilds()
                && left != 0
                && each(played | (allWild ? 0 : discard)).anyMatch(i -> position.isWild(cards.get(i)))) {
            return;
        }
        int penalty = each(left)
                .map(i -> PositionInternals.cost(position, cards.get(i)))
                .sum();
        Score score = new Score(
                Integer.bitCount(played),
                rules.penaltyRules().cap() > 0 ? Math.min(rules.penaltyRules().cap(), penalty) : penalty);
        Comparator<Score> byCards = Comparator.comparingInt(s -> -s.laid);
        Comparator<Score> byPoints = Comparator.comparingInt(Score::penalty);
        Comparator<Score> order = position.problem.goal() == Measure.CARDS
                ? byCards.thenComparing(byPoints)
                : byPoints.thenComparing(byCards);
        best = best == null || order.compare(score, best) < 0 ? score : best;
    }
}
