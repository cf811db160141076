package dev.bestmove.bench;

import com.google.ortools.Loader;
import dev.bestmove.bench.RummikubJobs.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Races Rummikub against a revision, and the score against the integer program and the plain dynamic program. */
final class RummikubRace {
    private static final int TURNS = 1000;
    /** The peers are slow, so they take one turn in so many. It shares no factor with the number of players. */
    private static final int STRIDE = 7;

    private final Build revision;
    private final int rounds;
    private final List<Runnable> peerRows = new ArrayList<>();

    RummikubRace(Build revision, int rounds) {
        this.revision = revision;
        this.rounds = rounds;
    }

    void print() throws IOException {
        for (String work : List.of("score", "steps")) {
            Race.spreadHeader(work.equals("score") ? "Rummikub, the score" : "Rummikub, with steps", revision);
            for (RummikubTurns group : RummikubTurns.values()) {
                race(group, work);
            }
        }
        Loader.loadNativeLibraries();
        Figures.header(
                "Rummikub, the score",
                "integer program: mean, median",
                "times as fast",
                "dynamic program: mean, median",
                "times as fast");
        peerRows.forEach(Runnable::run);
    }

    /** Makes a group's turns, and writes them where its jobs read them. */
    static List<Turn> prepare(RummikubTurns group) throws IOException {
        List<Turn> turns = group.make(TURNS);
        Files.write(
                RummikubJobs.file(group.name()), turns.stream().map(Turn::line).toList());
        return turns;
    }

    private void race(RummikubTurns group, String work) throws IOException {
        List<Turn> turns = prepare(group);
        List<Race.Times> times = Race.against(revision, rounds, "rummikub:" + group.name() + ":" + work);
        Race.spread(group.title, times);
        if (work.equals("score")) {
            peerRows.add(() -> againstPeers(group.title, turns, times.get(0)));
        }
    }

    private static void againstPeers(String title, List<Turn> turns, Race.Times ours) {
        int[] sample =
                IntStream.iterate(0, i -> i < turns.size(), i -> i + STRIDE).toArray();
        String backend = Stream.of("SCIP", "CBC", "SAT", "HIGHS")
                .map(candidate -> Map.entry(candidate, trial(candidate, turns)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        double[] own = IntStream.of(sample).mapToDouble(ours::of).toArray();
        double[] integer = IntStream.of(sample)
                .mapToDouble(i -> integer(backend, turns.get(i), ours.answers().get(i)))
                .toArray();
        IntStream.of(sample)
                .limit(30)
                .forEach(i -> dynamic(turns.get(i), ours.answers().get(i)));
        double[] dynamic = IntStream.of(sample)
                .mapToDouble(i -> dynamic(turns.get(i), ours.answers().get(i)))
                .toArray();
        Figures.row(
                title,
                times(integer) + " (" + backend + ")",
                ratios(integer, own),
                times(dynamic),
                ratios(dynamic, own));
    }

    /** A backend's mean on a few turns. */
    private static double trial(String backend, List<Turn> turns) {
        return IntStream.range(0, 25)
                .mapToObj(i -> turns.get(i * turns.size() / 25))
                .mapToDouble(turn -> new IntegerProgram(backend, turn, 200).nanos)
                .average()
                .orElseThrow();
    }

    /** A backend that cannot finish a turn in a second is charged that second, and another gives the score. */
    private static double integer(String backend, Turn turn, String answer) {
        IntegerProgram program = new IntegerProgram(backend, turn, 1000);
        long score = program.score;
        for (String other : List.of("SCIP", "SAT", "HIGHS")) {
            score = score == IntegerProgram.UNPROVEN ? new IntegerProgram(other, turn, 10_000).score : score;
        }
        Figures.agree(backend + " on " + turn.line(), answer, asAnswer(turn, score));
        return program.nanos;
    }

    private static double dynamic(Turn turn, String answer) {
        long start = System.nanoTime();
        int score = new DynamicProgram(new Tiles(turn)).best();
        double nanos = (double) (System.nanoTime() - start);
        Figures.agree("the dynamic program on " + turn.line(), answer, asAnswer(turn, score));
        return nanos;
    }

    private static String asAnswer(Turn turn, long score) {
        int points = turn.rack().stream()
                .mapToInt(card -> Tiles.points(Tiles.of(card)))
                .sum();
        return Long.toString(
                RummikubJobs.score((int) (score / Tiles.PER_TILE), points - (int) (score % Tiles.PER_TILE)));
    }

    private static String times(double[] nanos) {
        return Figures.time(Figures.mean(nanos)) + ", " + Figures.time(Figures.percentile(nanos, 0.5));
    }

    private static String ratios(double[] peer, double[] ours) {
        return Figures.ratio(Figures.mean(peer), Figures.mean(ours)) + ", "
                + Figures.ratio(Figures.percentile(peer, 0.5), Figures.percentile(ours, 0.5));
    }
}
