package dev.bestmove.api.pieces;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.LaidPiece;
import dev.bestmove.pieces.Packing;
import dev.bestmove.pieces.Slide;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Writes the instructions for building a solid. Not thread-safe. */
public final class BuildSteps {
    private static final List<Integer> NOWHERE = List.of(0, 0, 0);
    private static final List<String> UNITS = List.of("layer", "row", "column");
    private static final List<String> MORE = List.of("higher", "further to the front", "further right");
    private static final List<String> LESS = List.of("lower", "further to the back", "further left");

    private final List<ApartOps.Step> steps = new ArrayList<>();

    /** How far each piece is from its final place, in layers, rows and columns. */
    private final Map<String, int[]> shifts = new HashMap<>();

    /** The pieces that each assembly starts with, by its number. The main assembly is number 0. */
    private final List<List<String>> starts = new ArrayList<>();

    /** For each move from outside, in order, the numbers of the assembly that moves and of the one that it joins. */
    private final Deque<int[]> joins = new ArrayDeque<>();

    private final BitSet begun = new BitSet();

    /** Goes back from the finished solid to the start, to find where the pieces are then and which belong together. */
    private BuildSteps(List<String> all, List<Slide> moves) {
        Map<String, Integer> assemblies = new HashMap<>();
        all.forEach(label -> shifts.put(label, new int[UNITS.size()]));
        starts.add(new ArrayList<>());
        for (int i = moves.size() - 1; i >= 0; i--) {
            shift(moves.get(i), -1);
            if (moves.get(i).outside()) {
                List<String> freed = ApartOps.labels(moves.get(i).pieces());
                joins.push(new int[] {starts.size(), assemblies.getOrDefault(freed.get(0), 0)});
                freed.forEach(label -> assemblies.put(label, starts.size()));
                starts.add(new ArrayList<>());
            }
        }
        all.forEach(label -> starts.get(assemblies.getOrDefault(label, 0)).add(label));
    }

    /** Returns the steps that stack a pile of balls. */
    static List<ApartOps.Step> stacking(Packing pile) {
        List<ApartOps.Step> steps = new ArrayList<>();
        for (List<LaidPiece> pieces : pile.stackingOrder()) {
            List<String> labels = ApartOps.labels(pieces);
            String text = (steps.isEmpty() ? "Start with " : "Add ")
                    + listed(labels)
                    + (labels.size() > 1 ? " together, since they rest on each other." : ".");
            steps.add(new ApartOps.Step(
                    text,
                    labels,
                    NOWHERE,
                    steps.stream().findFirst().map(first -> first.pieces().get(0))));
        }
        return steps;
    }

    /** Returns a step that warns if a hinted piece and others of a pile of balls rest on each other, or else none. */
    static List<ApartOps.Step> leaning(LaidPiece next, Packing pile) {
        boolean alone = pile.stackingOrder().stream()
                .anyMatch(step -> step.size() == 1 && step.get(0).cells().equals(next.cells()));
        String text = "Add " + next.label()
                + ". It and other pieces hold each other up, so you may have to lift or tilt some of them.";
        return alone ? List.of() : List.of(new ApartOps.Step(text, List.of(next.label()), NOWHERE, Optional.empty()));
    }

    /** Returns the steps that undo the moves in which a solid comes apart. */
    static List<ApartOps.Step> undoing(List<Slide> moves, Packing solid) {
        List<Slide> reversed = new ArrayList<>();
        for (int i = moves.size() - 1; i >= 0; i--) {
            Slide move = moves.get(i);
            reversed.add(new Slide(
                    move.pieces(), move.distance(), -move.layers(), -move.rows(), -move.columns(), move.outside()));
        }
        return making(reversed, solid, false);
    }

    /** Returns the steps for moves that end with these pieces in place. If {@code begun}, some are there already. */
    static List<ApartOps.Step> making(List<Slide> moves, Packing end, boolean begun) {
        BuildSteps writer = new BuildSteps(ApartOps.labels(end.laid()), moves);
        writer.begun.set(0, begun || end.laid().isEmpty());
        writer.start(0);
        for (Slide move : moves) {
            List<String> pieces = ApartOps.labels(move.pieces());
            writer.shift(move, 1);
            if (move.outside()) {
                writer.join(move, pieces);
            } else {
                String text = "Slide " + listed(pieces) + " " + way(move) + " by " + move.distance() + ".";
                writer.steps.add(new ApartOps.Step(text, pieces, by(move), Optional.empty()));
            }
        }
        return writer.steps;
    }

    private void shift(Slide move, int times) {
        for (String label : ApartOps.labels(move.pieces())) {
            for (int axis = 0; axis < UNITS.size(); axis++) {
                shiftOf(label)[axis] += times * by(move).get(axis);
            }
        }
    }

    private int[] shiftOf(String label) {
        return Objects.requireNonNull(shifts.get(label));
    }

    /** Adds the step that starts an assembly, unless it is begun. */
    private void start(int assembly) {
        if (!begun.get(assembly)) {
            begun.set(assembly);
            String words = assembly == 0 ? "Start with " : "Beside the others, start again with ";
            steps.add(new ApartOps.Step(
                    words + listed(starts.get(assembly)) + ".", starts.get(assembly), NOWHERE, Optional.empty()));
        }
    }

    private void join(Slide move, List<String> pieces) {
        int[] join = joins.pop();
        start(join[1]);
        String own = starts.get(join[0]).get(0);
        String root = starts.get(join[1]).get(0);
        List<String> offsets = new ArrayList<>();
        for (int axis = 0; axis < UNITS.size(); axis++) {
            int offset = shiftOf(own)[axis] - shiftOf(root)[axis];
            if (offset != 0) {
                offsets.add(
                        Words.count(Math.abs(offset), UNITS.get(axis)) + " " + (offset > 0 ? MORE : LESS).get(axis));
            }
        }
        String text = "Slide " + listed(pieces) + (pieces.size() > 1 ? " together " : " ") + way(move);
        if (offsets.isEmpty()) {
            text += join[1] == 0 ? " into place." : " onto " + root + ".";
        } else {
            text += ", so that " + (pieces.size() > 1 ? own : "it") + " ends up " + listed(offsets)
                    + " than its final place" + " relative to " + root + ".";
        }
        steps.add(new ApartOps.Step(text, pieces, by(move), Optional.of(root)));
    }

    private static List<Integer> by(Slide move) {
        return List.of(move.layers(), move.rows(), move.columns());
    }

    private static String way(Slide move) {
        return (move.layers() == 0 ? "to the " : "")
                + Words.name(move.direction()).replace('-', ' ');
    }

    /** Joins words as in "A, B and C". */
    public static String listed(List<String> words) {
        int last = words.size() - 1;
        return (last == 0 ? "" : String.join(", ", words.subList(0, last)) + " and ") + words.get(last);
    }
}
