package dev.bestmove.bench;

import com.google.ortools.Loader;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Scorer;
import dev.bestmove.rummy.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times each Rummikub position on our solver and on the integer program, which must agree on every score. */
final class RummikubRace {
    private static final Rules RULES = Rules.RUMMIKUB;
    private static final int POSITIONS = 200;
    private static final int PASSES = 7;

    record Turn(Position position, boolean opened) {}

    private RummikubRace() {}

    static Map<String, List<Turn>> groups(long seed, int count) {
        Dice dice = new Dice(seed);
        Map<String, List<Turn>> groups = new LinkedHashMap<>();
        for (int table : new int[] {0, 30, 60, 80}) {
            groups.put(
                    "rack 14, table " + table,
                    Stream.generate(() -> deal(dice, 14, table, false))
                            .limit(count)
                            .toList());
        }
        groups.put(
                "self-played games",
                Stream.generate(() -> game(dice))
                        .limit(count / 40)
                        .flatMap(List::stream)
                        .toList());
        groups.put(
                "rack 30 with both jokers",
                Stream.generate(() -> deal(dice, 30, dice.below(65), true))
                        .limit(count)
                        .toList());
        return groups;
    }

    /** The table is what can be melded of ever more of the other tiles, once that is enough. */
    private static Turn deal(Dice dice, int rack, int table, boolean jokers) {
        List<Card> deck = RummyHeats.shuffled(RULES, dice);
        deck.sort(Comparator.comparing(card -> !(jokers && card.isJoker())));
        List<Meld> melds = List.of();
        for (int size = table, laid = 0; laid < table && rack + size <= deck.size(); size++) {
            Play play = Rummy.solve(Hand.of(RULES, deck.subList(rack, rack + size)), RULES.table(""));
            melds = play.melds();
            laid = play.laid();
        }
        return turn(deck.subList(0, rack), melds, true);
    }

    private static Turn turn(List<Card> rack, List<Meld> table, boolean opened) {
        return new Turn(
                Position.of(Hand.of(RULES, rack))
                        .table(Table.of(RULES, table))
                        .opened(opened)
                        .build(),
                opened);
    }

    /** Four players, each of whom lays all that can be laid, or draws. */
    private static List<Turn> game(Dice dice) {
        Deque<Card> pool = new ArrayDeque<>(RummyHeats.shuffled(RULES, dice));
        List<List<Card>> racks = new ArrayList<>(
                Stream.generate(() -> Stream.generate(pool::pop).limit(14).toList())
                        .limit(4)
                        .toList());
        boolean[] opened = new boolean[4];
        List<Meld> table = List.of();
        List<Turn> turns = new ArrayList<>();
        for (int player = 0; !pool.isEmpty() && !racks.contains(List.<Card>of()); player = (player + 1) % 4) {
            turns.add(turn(racks.get(player), table, opened[player]));
            Play play = Rummy.solve(turns.get(turns.size() - 1).position);
            table = play.melds();
            opened[player] |= play.laid() > 0;
            racks.set(
                    player,
                    play.laid() > 0
                            ? play.left()
                            : Stream.concat(play.left().stream(), Stream.of(pool.pop()))
                                    .toList());
        }
        return turns;
    }

    static void print() {
        Loader.loadNativeLibraries();
        Scorer scorer = new Scorer();
        groups(2, 3000).values().stream()
                .flatMap(List::stream)
                .forEach(turn -> Bench.agree(
                        "laid",
                        Rummy.solve(turn.position).laid(),
                        scorer.score(turn.position).laid()));
        Bench.header(
                "Rummikub",
                "fastest peer",
                "its median, 99th",
                "score alone",
                "ratios",
                "with steps",
                "ratios",
                "least ratio");
        groups(1, POSITIONS).forEach((name, turns) -> {
            String backend = Stream.of("SCIP", "CBC", "SAT", "HIGHS")
                    .map(candidate -> Map.entry(candidate, trial(candidate, turns)))
                    .min(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
            double[] peer = peer(backend, turns);
            double[] score = ours(turns, scorer::score);
            double[] steps = ours(turns, Rummy::solve);
            double least = IntStream.range(0, peer.length)
                    .mapToDouble(i -> peer[i] / Math.max(score[i], steps[i]))
                    .min()
                    .orElseThrow();
            Bench.row(
                    name,
                    backend,
                    times(peer),
                    times(score),
                    ratios(peer, score),
                    times(steps),
                    ratios(peer, steps),
                    Bench.ratio(least, 1));
        });
    }

    /** A backend's median on a sample. */
    private static double trial(String backend, List<Turn> turns) {
        return Bench.percentile(
                IntStream.range(0, 15)
                        .mapToObj(i -> turns.get(i * turns.size() / 15))
                        .mapToDouble(turn -> new IntegerProgram(backend, turn.position, turn.opened, 200).nanos)
                        .toArray(),
                0.5);
    }

    /** A backend that cannot finish a position in a second is charged that second, and another gives the score. */
    private static double[] peer(String backend, List<Turn> turns) {
        return turns.stream()
                .mapToDouble(turn -> {
                    IntegerProgram program = new IntegerProgram(backend, turn.position, turn.opened, 1000);
                    long score = program.score;
                    for (Iterator<String> others =
                                    List.of("SCIP", "SAT", "HIGHS").iterator();
                            score == IntegerProgram.UNPROVEN && others.hasNext(); ) {
                        score = new IntegerProgram(others.next(), turn.position, turn.opened, 10_000).score;
                    }
                    Play play = Rummy.solve(turn.position);
                    Bench.agree(
                            backend + " on " + turn.position.hand() + turn.position.table(),
                            IntegerProgram.score(turn.position, play.laid(), play.penalty()),
                            score);
                    return program.nanos;
                })
                .toArray();
    }

    /** Each position's median over several passes through them all, so that none is timed twice running. */
    static double[] ours(List<Turn> turns, Consumer<Position> solver) {
        double[][] times = new double[turns.size()][PASSES];
        for (int n = 0; n < PASSES * times.length; n++) {
            Position position = turns.get(n % times.length).position;
            times[n % times.length][n / times.length] = Bench.nanos(() -> solver.accept(position));
        }
        return Arrays.stream(times)
                .mapToDouble(passes -> Bench.percentile(passes, 0.5))
                .toArray();
    }

    static String times(double[] nanos) {
        return Bench.time(Bench.percentile(nanos, 0.5)) + ", " + Bench.time(Bench.percentile(nanos, 0.99));
    }

    private static String ratios(double[] peer, double[] ours) {
        return Stream.of(0.5, 0.99)
                .map(share -> Bench.ratio(Bench.percentile(peer, share), Bench.percentile(ours, share)))
                .collect(Collectors.joining(", "));
    }
}
