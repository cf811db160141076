package dev.bestmove.vision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Groups tiles into rows by where they lie. What is printed on them plays no part. */
final class Rows {
    /** Tiles whose middles are further apart than this, in tile widths, are always in different rows. */
    private static final double MAX_PITCH = 1.5;
    /** In a tidy picture, such as a screenshot, a space that is this much wider than usual ends a row. */
    private static final double EXTRA_SPACE = 0.17;
    /** Tiles up to this far apart have room for one tile between them, but not for two. */
    private static final double MAX_GAP = 2.5;
    /** How far a neighbour may be out of line, in tile heights. */
    private static final double MAX_STAGGER = 0.42;
    /** The cosine of the largest angle between two neighbours. */
    private static final double MIN_ALIGNMENT = 0.82;

    private record Link(int first, int second, double pitch) {}

    private Rows() {}

    /**
     * Returns the rows as indexes into {@code tiles}. Each row runs from left to right for somebody who reads most of
     * its tiles the right way up. The rows are ordered like lines of text.
     */
    static List<List<Integer>> of(List<Frame> tiles) {
        // Each tile has two sides. Side 2i is the left of tile i, and side 2i + 1 is its right.
        int[] joined = new int[2 * tiles.size()];
        Arrays.fill(joined, -1);
        List<Link> links = links(tiles);
        double widest = widestPitch(links);
        for (Link link : links) {
            if (link.pitch < widest && joined[link.first] < 0 && joined[link.second] < 0) {
                joined[link.first] = link.second;
                joined[link.second] = link.first;
            }
        }
        List<List<Integer>> rows = new ArrayList<>();
        boolean[] used = new boolean[tiles.size()];
        for (int side = 0; side < joined.length; side++) {
            if (joined[side] < 0 && !used[side / 2]) {
                rows.add(follow(side, joined, used));
            }
        }
        // Only tiles that form a ring are left.
        for (int tile = 0; tile < used.length; tile++) {
            if (!used[tile]) {
                rows.add(follow(2 * tile, joined, used));
            }
        }
        return ordered(rows, tiles);
    }

    /** Returns the pairs of sides that are close enough to be neighbours, the closest first. */
    private static List<Link> links(List<Frame> tiles) {
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < tiles.size(); i++) {
            for (int j = 0; j < i; j++) {
                double pitch = pitch(tiles.get(i), tiles.get(j));
                if (pitch < MAX_PITCH) {
                    links.add(new Link(sideTowards(i, j, tiles), sideTowards(j, i, tiles), pitch));
                }
            }
        }
        links.sort(Comparator.comparingDouble(Link::pitch));
        return links;
    }

    /** Returns the widest pitch within a row. The more the spacing varies, the wider that is. */
    private static double widestPitch(List<Link> links) {
        if (links.size() < 8) {
            return MAX_PITCH;
        }
        double usual = links.get(links.size() / 2).pitch;
        double spread = links.get(links.size() * 3 / 4).pitch - links.get(links.size() / 4).pitch;
        return Math.max(usual, 1.05) + EXTRA_SPACE + 3 * spread;
    }

    private static int sideTowards(int tile, int other, List<Frame> tiles) {
        return 2 * tile + (tiles.get(tile).offsetOf(tiles.get(other).centre()).x() > 0 ? 1 : 0);
    }

    /** Returns how many tile widths apart two tiles are, or infinity if they are not in line. */
    private static double pitch(Frame a, Frame b) {
        Point there = a.offsetOf(b.centre());
        Point back = b.offsetOf(a.centre());
        double alignment = Math.abs(a.across().dot(b.across()))
                / a.across().length()
                / b.across().length();
        boolean inLine = alignment > MIN_ALIGNMENT
                && Math.abs(there.y()) + Math.abs(back.y()) < 2 * MAX_STAGGER
                && Math.max(a.size(), b.size()) < 1.5 * Math.min(a.size(), b.size());
        return inLine ? (Math.abs(there.x()) + Math.abs(back.x())) / 2 : Double.POSITIVE_INFINITY;
    }

    /** Tells whether there is room for just one tile between the end of one row and the start of another. */
    static boolean leaveGap(Frame last, Frame first) {
        double pitch = pitch(last, first);
        return pitch >= MAX_PITCH
                && pitch < MAX_GAP
                && last.offsetOf(first.centre()).x() > 0;
    }

    private static List<Integer> follow(int start, int[] joined, boolean[] used) {
        List<Integer> row = new ArrayList<>();
        int enteredFromRight = 0;
        for (int side = start; side >= 0 && !used[side / 2]; side = joined[side ^ 1]) {
            used[side / 2] = true;
            row.add(side / 2);
            enteredFromRight += side % 2;
        }
        if (2 * enteredFromRight > row.size()) {
            Collections.reverse(row);
        }
        return row;
    }

    /** Sorts the rows from top to bottom, and those that are level from left to right, as most tiles are read. */
    private static List<List<Integer>> ordered(List<List<Integer>> rows, List<Frame> tiles) {
        Point across = new Point(1e-9, 0);
        for (Frame tile : tiles) {
            across = across.plus(tile.across());
        }
        Point right = across.times(1 / across.length());
        List<List<Integer>> left = new ArrayList<>(rows);
        left.sort(Comparator.comparingDouble(
                row -> right.cross(tiles.get(row.get(0)).centre())));
        List<List<Integer>> sorted = new ArrayList<>();
        while (!left.isEmpty()) {
            Frame top = tiles.get(left.get(0).get(0));
            double bottom = right.cross(top.centre()) + top.down().length() * 0.4;
            List<List<Integer>> line = new ArrayList<>();
            while (!left.isEmpty() && right.cross(tiles.get(left.get(0).get(0)).centre()) <= bottom) {
                line.add(left.remove(0));
            }
            line.sort(Comparator.comparingDouble(
                    row -> right.dot(tiles.get(row.get(0)).centre())));
            sorted.addAll(line);
        }
        return sorted;
    }
}
