package dev.bestmove.bench;

import dev.bestmove.api.json.Json;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Counts packings on one thread, against a revision and the npm package dancing-links. */
record PackingRace(Build revision, int rounds) {
    void print() throws IOException {
        Figures.header(
                "count all packings", "tilings", "time", "times as fast as " + revision.name(), "as `dancing-links`");
        flat("pentominoes, 6 x 10", "6x10");
        flat("pentominoes, 5 x 12", "5x12");
        flat("pentominoes, 8 x 8 less its middle", "ring");
        flat("pentominoes and a 6 x 12 block, 11 x 12", "block");
        race("dominoes, 8 x 8", "packing:dominoes", 0, List.of());
        race("dominoes, 14 x 14", "count:14x14", 0, List.of());
        CoverMatrix soma = new CoverMatrix(Puzzle.of("soma", "3x3x3"));
        race("the Soma cube", "count:soma", soma.columns, soma.reduced());
        CoverMatrix box = new CoverMatrix(Puzzle.of("pentominoes", "3x4x5"));
        race(
                "pentominoes, 3 x 4 x 5, in " + BigCountJobs.BRANCHES + " branches",
                "count:branches",
                box.columns,
                box.within(box.branches(BigCountJobs.BRANCHES)));
        race("pentominoes, 3 x 4 x 5", "count:box", 0, List.of());
    }

    private void flat(String title, String name) throws IOException {
        CoverMatrix matrix = new CoverMatrix(PackingJobs.puzzle(name));
        race(title, "packing:" + name, matrix.columns, matrix.reduced());
    }

    /** The revision runs only the jobs that the first release can, and the peer only if it has rows. */
    private void race(String title, String job, int columns, List<CoverMatrix.Row> rows) throws IOException {
        List<Race.Side> sides = new ArrayList<>(List.of(new Race.Side(Build.WORKING, job)));
        if (job.startsWith("packing:")) {
            sides.add(new Race.Side(revision, job));
        }
        Path matrix =
                Files.write(Path.of("bench/target/cover.json"), Json.write(Map.of("columns", columns, "rows", rows)));
        double[][] times = new double[sides.size()][rounds];
        double[] peer = new double[rounds];
        String tilings = "";
        for (int round = 0; round < rounds; round++) {
            List<Race.Times> laps = Race.run(1, sides);
            tilings = laps.get(0).answers().get(0).split(" ", -1)[0];
            for (int side = 0; side < sides.size(); side++) {
                times[side][round] = laps.get(side).of(0);
            }
            if (!rows.isEmpty()) {
                String[] reply = Build.output(new ProcessBuilder("node", "bench/peers/pack.js", matrix.toString()))
                        .strip()
                        .split(" ", -1);
                Figures.agree(title, tilings, reply[0]);
                peer[round] = Double.parseDouble(reply[1]);
            }
        }
        Figures.row(
                title,
                Words.number(new BigInteger(tilings)),
                Figures.time(Figures.mean(times[0])),
                sides.size() > 1 ? Figures.ratio(times[1], times[0]) : "",
                rows.isEmpty() ? "" : Figures.ratio(peer, times[0]));
    }
}
