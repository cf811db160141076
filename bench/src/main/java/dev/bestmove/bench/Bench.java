package dev.bestmove.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Prints the tables of docs/performance.md. It runs from the project's root, through {@code bench/run}. */
public final class Bench {
    private Bench() {}

    /** Takes a revision's name, the tree in which it is built, the number of rounds, and the parts to run. */
    public static void main(String[] args) throws IOException {
        Build revision = new Build(args[0], Path.of(args[1]));
        int rounds = Integer.parseInt(args[2]);
        System.out.println("Java " + Runtime.version() + ", "
                + Runtime.getRuntime().availableProcessors() + " cores, rounds: " + rounds);
        for (String part : List.of(args).subList(3, args.length)) {
            switch (part) {
                case "engines" -> new EngineRace(revision, rounds).printEngines();
                case "hands" -> new EngineRace(revision, rounds).printHands();
                case "rummikub" -> new RummikubRace(revision, rounds).print();
                case "games" -> new GameRace(revision, rounds).printSpeed();
                case "strength" -> new GameRace(revision, rounds).printStrength();
                case "levels" -> new LevelRace(revision, rounds).print();
                case "training" -> {
                    ProcessBuilder python = new ProcessBuilder("python3", "bench/training.py", "" + rounds);
                    python.environment().put("PYTHONPATH", "python/src");
                    System.out.print(Build.output(python));
                }
                case "packing" -> new PackingRace(revision, rounds).print();
                case "processes" -> new Processes(revision, rounds).print();
                case "site" -> new SiteRace(rounds).print();
                case "load" -> Load.print();
                default -> throw new IllegalArgumentException("there is no part " + part);
            }
        }
    }
}
