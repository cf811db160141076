package dev.bestmove.bench.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.core.InputException;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A photograph with the true names and outlines of its tiles. docs/photos.md gives the format of the labels. */
record LabelledPhoto(String request, List<Tile> labels) {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** Two outlines touch if they are closer than this share of a tile's size. */
    private static final double TOUCHING = 0.25;

    /** A labelled tile, or one that was read. {@code row} is -1 if the labels have no rows. */
    record Tile(String name, List<Point2D> outline, int row) {
        static List<Tile> allIn(JsonNode file, String outline, String row) {
            return file.path("tiles")
                    .valueStream()
                    .map(tile -> new Tile(
                            tile.path("tile").asText(),
                            tile.path(outline)
                                    .valueStream()
                                    .<Point2D>map(at -> new Point2D.Double(
                                            at.path(0).asDouble(), at.path(1).asDouble()))
                                    .toList(),
                            tile.path(row).asInt(-1)))
                    .toList();
        }

        Point2D middle() {
            var xs = outline.stream().mapToDouble(Point2D::getX).summaryStatistics();
            var ys = outline.stream().mapToDouble(Point2D::getY).summaryStatistics();
            return new Point2D.Double((xs.getMin() + xs.getMax()) / 2, (ys.getMin() + ys.getMax()) / 2);
        }

        /** Returns about the tile's width. */
        double size() {
            return outline.stream().mapToDouble(middle()::distance).max().orElseThrow() * 1.15;
        }

        boolean touches(Tile other) {
            for (int i = 0; i < outline.size(); i++) {
                Line2D edge = new Line2D.Double(outline.get(i), outline.get((i + 1) % outline.size()));
                if (other.outline.stream().anyMatch(corner -> edge.ptSegDist(corner) < TOUCHING * size())) {
                    return true;
                }
            }
            return false;
        }
    }

    static LabelledPhoto of(Path labels) throws IOException {
        Path image = labels.resolveSibling(labels.getFileName().toString().replaceAll("json$", "jpg"));
        return new LabelledPhoto(requestFor(image), Tile.allIn(JSON.readTree(labels.toFile()), "polygon", "row"));
    }

    static String requestFor(Path image) throws IOException {
        return JSON.writeValueAsString(
                Map.of("op", "rummy.scan", "image", Base64.getEncoder().encodeToString(Files.readAllBytes(image))));
    }

    /** Returns a name as the labels would write it. Some sets label only the numbers, as in {@code ?7}. */
    String comparable(Tile read) {
        boolean numbersOnly = labels.stream().anyMatch(label -> label.name.startsWith("?"));
        return numbersOnly && !read.name.equals("J") ? "?" + read.name.substring(1) : read.name;
    }

    /** Returns the label that is nearest to a tile that was read. There must be some labels. */
    Tile labelAt(Tile read) {
        return labels.stream()
                .min(Comparator.comparingDouble(label -> label.middle().distance(read.middle())))
                .orElseThrow();
    }

    /**
     * Returns the labelled rows of three tiles or more. If the labels have no rows, it returns the clusters of touching
     * tiles that are legal melds.
     */
    List<Set<Tile>> melds() {
        List<Set<Tile>> clusters = new ArrayList<>();
        for (Tile tile : labels) {
            Set<Tile> merged = new HashSet<>(Set.of(tile));
            for (Set<Tile> cluster : List.copyOf(clusters)) {
                if (cluster.stream()
                        .anyMatch(it -> tile.row >= 0 ? it.row == tile.row : it.touches(tile) || tile.touches(it))) {
                    merged.addAll(cluster);
                    clusters.remove(cluster);
                }
            }
            clusters.add(merged);
        }
        clusters.removeIf(cluster -> cluster.size() < 3 || (labels.get(0).row < 0 && !isLegal(cluster)));
        return clusters;
    }

    private static boolean isLegal(Set<Tile> tiles) {
        String text = tiles.stream().map(Tile::name).sorted().collect(Collectors.joining(" "));
        try {
            return Rummy.check(Rules.named("rummikub").table(text)).isEmpty();
        } catch (InputException noColours) {
            return false;
        }
    }
}
