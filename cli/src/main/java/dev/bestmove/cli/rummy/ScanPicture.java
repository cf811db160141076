package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.ScanOps.PhotoReading;
import dev.bestmove.api.rummy.ScanOps.PhotoTile;
import dev.bestmove.vision.PhotoFile;
import dev.bestmove.vision.Picture;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Draws a reading over its photograph, as an SVG picture that needs no other file. */
final class ScanPicture {

    private ScanPicture() {}

    static String of(Picture picture, PhotoReading reading) {
        StringBuilder outlines = new StringBuilder();
        StringBuilder labels = new StringBuilder();
        List<String> doubts =
                reading.tiles().stream().flatMap(tile -> tile.doubt().stream()).toList();
        int previousRow = 0;
        for (PhotoTile tile : reading.tiles()) {
            // A fault that is not a doubt about one tile concerns its whole row.
            boolean faulty = reading.faults().stream()
                    .anyMatch(fault -> fault.meld() == tile.meld() && !doubts.contains(fault.reason()));
            String points = tile.corners().stream()
                    .map(corner -> corner.get(0) + "," + corner.get(1))
                    .collect(Collectors.joining(" "));
            outlines.append(String.format(Locale.ROOT, """
            <polygon points="%s" fill="none" stroke="%s" stroke-width="%.1f"/>
            """, points, faulty ? "#ff3b30" : "#19c37d", unit(tile) / 2));
            boolean doubtful = tile.doubt().isPresent();
            labels.append(
                    label(reading, tile, 0.5, doubtful ? "#f2b632" : "#fff", tile.tile() + (doubtful ? "?" : "")));
            if (tile.meld() != previousRow) {
                labels.append(label(reading, tile, -0.5, "#d3e6e0", "#" + tile.meld()));
            }
            previousRow = tile.meld();
        }
        String jpeg = Base64.getEncoder().encodeToString(PhotoFile.encode(picture));
        return String.format(
                Locale.ROOT, """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$d %2$d" font-family="sans-serif" \
            font-weight="bold" text-anchor="middle" role="img">
            <title>%3$s</title>
            <image width="%1$d" height="%2$d" preserveAspectRatio="none" href="data:image/jpeg;base64,%4$s"/>
            %5$s</svg>
            """, reading.width(), reading.height(), reading.table(), jpeg, outlines.append(labels));
    }

    /** Returns a tenth of a tile's width, which is the unit of its outline and its label. */
    private static double unit(PhotoTile tile) {
        return Math.hypot(side(tile, 1, 0), side(tile, 1, 1)) / 10;
    }

    private static double within(int side, double place, PhotoTile tile) {
        return Math.max(4.5 * unit(tile), Math.min(side - 4.5 * unit(tile), place));
    }

    /** Returns x or y of the vector from a tile's first corner to another. */
    private static int side(PhotoTile tile, int corner, int axis) {
        return tile.corners().get(corner).get(axis) - tile.corners().get(0).get(axis);
    }

    /** Returns a label at the height of a tile's foot, so many tile widths from its left edge, and within the picture. */
    private static String label(PhotoReading reading, PhotoTile tile, double across, String fill, String text) {
        List<Integer> origin = tile.corners().get(0);
        double x = within(reading.width(), origin.get(0) + across * side(tile, 1, 0) + 0.82 * side(tile, 3, 0), tile);
        double y = within(reading.height(), origin.get(1) + across * side(tile, 1, 1) + 0.82 * side(tile, 3, 1), tile);
        String ink = switch (text.charAt(0)) {
            case 'r' -> "#bb1f18";
            case 'b' -> "#1559c4";
            case 'o' -> "#9c4e00";
            case 'g' -> "#17702f";
            default -> "#1b1b1b";
        };
        return String.format(Locale.ROOT, """
            <g transform="translate(%.0f %.0f) scale(%.2f)"><rect x="-4.5" y="-2.3" width="9" height="4.6" rx="1" \
            fill="%s"/><text y="1.3" font-size="3.6" fill="%s">%s</text></g>
            """, x, y, unit(tile), fill, ink, text);
    }
}
