package dev.bestmove.api.pieces;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.LaidPiece;
import dev.bestmove.pieces.Packing;
import dev.bestmove.pieces.Slide;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Writes the instructions for building a solid. Not thread-safe. */
public final class BuildSteps {
    private static final List<Integer> NOWHERE = List.of(0, 0, 0);
    private static final List<String> UNITS = List.of("layer", "row", "column");
    private static final List<String> MORE = List.of("higher", "further to the front", "further right");
    private static final List<String> LESS = List.of("lower", "further to the back", "further left");

    private final List<ApartOps.Step> steps = new ArrayList<>();

    /** How far each piece is from its final place, in layers, rows and columns. */
    private final Map<String, int[]> shifts = new HashMap<>();

    /** For each piece that is in use, the piece that its assembly was started with. */
    private final Map<String, String> roots = new HashMap<>();

    /** The pieces that the main assembly starts with. */
    private List<String> base;

    private BuildSteps(List<String> all) {
        base = all;
        all.forEach(label -> shifts.put(label, new int[UNITS.size()]));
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
        BuildSteps writer = new BuildSteps(ApartOps.labels(end.laid()));
        Deque<List<String>> targets = writer.rewind(moves);
        writer.base.forEach(label -> writer.roots.put(label, writer.base.get(0)));
        if (!begun && !writer.base.isEmpty()) {
            writer.start("Start with ", writer.base);
        }
        for (Slide move : moves) {
            List<String> pieces = ApartOps.labels(move.pieces());
            writer.shift(move, 1);
            if (move.outside()) {
                writer.join(move, pieces, targets.pop());
            } else {
                String text = "Slide " + listed(pieces) + " " + move.distance() + " " + way(move) + ".";
                writer.steps.add(new ApartOps.Step(text, pieces, by(move), Optional.empty()));
            }
        }
        return writer.steps;
    }

    /** Goes back from the finished solid to the start. Returns the pieces that each move from outside is added to. */
    private Deque<List<String>> rewind(List<Slide> moves) {
        Map<String, List<String>> assemblies = new HashMap<>();
        base.forEach(label -> assemblies.put(label, base));
        Deque<List<String>> targets = new ArrayDeque<>();
        for (int i = moves.size() - 1; i >= 0; i--) {
            shift(moves.get(i), -1);
            if (moves.get(i).outside()) {
                List<String> freed = ApartOps.labels(moves.get(i).pieces());
                List<String> whole = Objects.requireNonNull(assemblies.get(freed.get(0)));
                Set<String> leaving = new HashSet<>(freed);
                List<String> rest =
                        whole.stream().filter(label -> !leaving.contains(label)).toList();
                base = base.contains(freed.get(0)) ? rest : base;
                freed.forEach(label -> assemblies.put(label, freed));
                rest.forEach(label -> assemblies.put(label, rest));
                targets.push(rest);
            }
        }
        return targets;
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

    private void start(String words, List<String> pieces) {
        pieces.forEach(label -> roots.put(label, pieces.get(0)));
        steps.add(new ApartOps.Step(words + listed(pieces) + ".", pieces, NOWHERE, Optional.empty()));
    }

    private void join(Slide move, List<String> pieces, List<String> target) {
        if (!roots.containsKey(target.get(0))) {
            start("Beside the others, start again with ", target);
        }
        String root = Objects.requireNonNull(roots.get(target.get(0)));
        String own = roots.getOrDefault(pieces.get(0), pieces.get(0));
        pieces.forEach(label -> roots.put(label, root));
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
            text += root.equals(base.get(0)) ? " into place." : " onto " + root + ".";
        } else {
            text += ", until " + (pieces.size() > 1 ? own : "it") + " is " + listed(offsets) + " than its final place"
                    + " relative to " + root + ".";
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
