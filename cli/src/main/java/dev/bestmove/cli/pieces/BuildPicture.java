package dev.bestmove.cli.pieces;

import dev.bestmove.api.pieces.ApartOps;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws a solid as SVG: a 3D view after each step of building it, and then each layer seen from above. */
final class BuildPicture {
    /** The maximum number of views. If there are more steps, each view shows several. */
    private static final int MAX_VIEWS = 150;

    /** The views together may show this many cells, which keeps the file to a few megabytes. */
    private static final int MAX_CELLS = 1 << 16;

    private static final int WIDTH = 940;
    private static final int MIN_PER_LINE = 4;
    private static final int GAP = 28;
    private static final int CAPTION = 24;

    private final PackingGrid packing;
    private final List<SolidPicture> views = new ArrayList<>();
    private final List<String> captions = new ArrayList<>();
    private final StringBuilder panels = new StringBuilder();

    /** The left edge of the next panel. {@code y} is its top, and {@code right} is the furthest right edge so far. */
    private int x;

    private int y;
    private int right;

    private BuildPicture(PackingGrid packing) {
        this.packing = packing;
    }

    /**
     * Draws the steps. Pieces that no step brings in are there from the start. With no steps, there is one view of all
     * the pieces.
     */
    static String of(PackingGrid packing, List<ApartOps.Step> steps) {
        BuildPicture picture = new BuildPicture(packing);
        picture.replay(steps);
        return picture.draw();
    }

    private void replay(List<ApartOps.Step> steps) {
        Map<String, int[]> shifts = new HashMap<>();
        packing.labels.forEach(label -> shifts.put(label, new int[3]));
        if (steps.isEmpty()) {
            views.add(new SolidPicture(packing, shifts, shifts.keySet()));
            captions.add("");
        }
        // The pieces that are together share a number. Those that are there from the start have 0.
        Map<String, Integer> assemblies = new HashMap<>();
        steps.forEach(step -> shift(step, -1, shifts));
        steps.stream()
                .filter(step -> step.onto().isPresent() || isStart(step))
                .forEach(step -> step.pieces().forEach(label -> assemblies.put(label, -1)));
        int most = Math.min(MAX_VIEWS, Math.max(12, MAX_CELLS / packing.cells.size()));
        int each = (steps.size() + most - 1) / most;
        Set<String> moved = new HashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            ApartOps.Step step = steps.get(i);
            shift(step, 1, shifts);
            int assembly = isStart(step) && step.onto().isEmpty()
                    ? i + 1
                    : assemblies.getOrDefault(step.onto().orElse(step.pieces().get(0)), 0);
            step.pieces().forEach(label -> assemblies.put(label, assembly));
            moved.addAll(step.pieces());
            if ((i + 1) % each == 0 || i + 1 == steps.size()) {
                Map<String, int[]> shown = new HashMap<>(shifts);
                shown.keySet().removeIf(label -> assemblies.getOrDefault(label, 0) != assembly);
                views.add(new SolidPicture(packing, shown, moved));
                captions.add(each > 1 ? "after step " + (i + 1) : (i + 1) + ". " + caption(step));
                moved.clear();
            }
        }
    }

    private static boolean isStart(ApartOps.Step step) {
        return step.by().stream().allMatch(distance -> distance == 0);
    }

    /** Makes or undoes a step. The way in from outside is left out, so that every assembly is drawn near its place. */
    private static void shift(ApartOps.Step step, int times, Map<String, int[]> shifts) {
        for (String label : step.onto().isPresent() ? List.<String>of() : step.pieces()) {
            int[] shift = shifts.getOrDefault(label, new int[3]);
            for (int axis = 0; axis < shift.length; axis++) {
                shift[axis] += times * step.by().get(axis);
            }
        }
    }

    private static String caption(ApartOps.Step step) {
        List<Integer> by = step.by();
        String pieces = step.pieces().size() > 4 ? step.pieces().size() + " pieces" : String.join(", ", step.pieces());
        return pieces + (isStart(step) ? "" : " " + Words.name(Direction.of(by.get(0), by.get(1), by.get(2))));
    }

    private String draw() {
        Svg.Bounds bounds = new Svg.Bounds();
        views.forEach(view -> view.extend(bounds));
        for (int i = 0; i < views.size(); i++) {
            add(captions.get(i), views.get(i).draw(bounds), bounds.width(), bounds.height());
        }
        newLine(bounds.height());
        FlatPicture flat = new FlatPicture(packing);
        for (int layer = 0; layer < packing.layers; layer++) {
            add(
                    packing.layerName(layer),
                    Svg.frame(flat.width, flat.height) + flat.layer(layer),
                    flat.width,
                    flat.height);
        }
        newLine(flat.height);
        String paper = Svg.path("M-4 -4H" + (right + Svg.MARGIN) + "V" + (y - GAP + Svg.MARGIN) + "H-4z", "#fff");
        return Svg.document(right, y - GAP, paper + "\n" + panels);
    }

    private void add(String caption, String content, int width, int height) {
        int room = Math.max(width, 90);
        if (x + room > Math.max(WIDTH, MIN_PER_LINE * (room + GAP))) {
            newLine(height);
        }
        panels.append(Svg.text(x + room / 2, y + CAPTION / 2 - 2, room + GAP, caption))
                .append(Svg.moved(x + (room - width) / 2, y + CAPTION, content));
        right = Math.max(right, x + room);
        x += room + GAP;
    }

    private void newLine(int height) {
        y += x == 0 ? 0 : CAPTION + height + GAP;
        x = 0;
    }
}
