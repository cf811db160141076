package dev.bestmove.bench.baseline;

import dev.bestmove.pieces.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lists the placements of a piece on triangles, hexagons or balls, by rotating the centres of its cells in space. For
 * balls, the piece must be drawn flat.
 */
final class GridPlacements {
    private GridPlacements() {}

    /** Returns each placement as the indexes of its cells on the board. A cell is a layer, a row and a column. */
    static Set<List<Integer>> of(Grid grid, List<List<Integer>> piece, List<List<Integer>> board) {
        Map<List<Long>, Integer> indexes = new HashMap<>();
        board.forEach(cell -> indexes.put(rounded(centre(grid, cell)), indexes.size()));
        Set<List<Integer>> placements = new LinkedHashSet<>();
        for (List<double[]> pose :
                poses(grid, piece.stream().map(cell -> centre(grid, cell)).toList())) {
            for (List<Integer> cell : board) {
                double[] to = centre(grid, cell);
                double[] from = pose.get(0);
                List<Integer> covered = pose.stream()
                        .map(at -> rounded(at[0] - from[0] + to[0], at[1] - from[1] + to[1], at[2] - from[2] + to[2]))
                        .map(at -> indexes.getOrDefault(at, -1))
                        .sorted()
                        .toList();
                if (covered.get(0) >= 0) {
                    placements.add(covered);
                }
            }
        }
        return placements;
    }

    private static double[] centre(Grid grid, List<Integer> cell) {
        return grid.centre(cell.get(0), cell.get(1), cell.get(2));
    }

    private static List<Long> rounded(double... point) {
        return List.of(Math.round(point[0] * 12), Math.round(point[1] * 12 + 1e-3), Math.round(point[2] * 12));
    }

    /** Turns a piece, tips it and turns it again, in every way that the grid allows. Many of the poses are the same. */
    private static List<List<double[]>> poses(Grid grid, List<double[]> centres) {
        List<List<double[]>> poses = new ArrayList<>();
        int turns = grid == Grid.BALL ? 4 : 6;
        for (int before = 0; before < turns; before++) {
            for (int tips = 0; tips < 4; tips += grid == Grid.BALL ? 1 : 2) {
                for (int after = 0; after < turns; after++) {
                    // Balls are tipped about a diagonal of their layer, so that diagonal is first turned to the right.
                    double slant = grid == Grid.BALL ? Math.PI / 4 : 0;
                    List<double[]> pose = rotated(centres, 0, 1, 2 * Math.PI * before / turns + slant);
                    pose = rotated(pose, 1, 2, Math.PI / 2 * tips);
                    poses.add(rotated(pose, 0, 1, 2 * Math.PI * after / turns - slant));
                }
            }
        }
        return poses;
    }

    private static List<double[]> rotated(List<double[]> points, int one, int other, double angle) {
        List<double[]> images = new ArrayList<>();
        for (double[] point : points) {
            double[] image = point.clone();
            image[one] = point[one] * Math.cos(angle) - point[other] * Math.sin(angle);
            image[other] = point[one] * Math.sin(angle) + point[other] * Math.cos(angle);
            images.add(image);
        }
        return images;
    }
}
