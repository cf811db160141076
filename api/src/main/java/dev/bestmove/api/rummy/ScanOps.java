package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.core.InputException;
import dev.bestmove.rummy.Fault;
import dev.bestmove.rummy.Notation;
import dev.bestmove.rummy.Rules;
import dev.bestmove.vision.PhotoFile;
import dev.bestmove.vision.Point;
import dev.bestmove.vision.Scan;
import dev.bestmove.vision.SeenTile;
import dev.bestmove.vision.TileScanner;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** The operation {@code rummy.scan}, which reads tiles from a photograph. */
public final class ScanOps {
    private ScanOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(Operation.quick(
                "rummy.scan", "Reads the tiles in a photograph", Photo.class, PhotoReading.class, ScanOps::scan));
    }

    /**
     * The request of {@code rummy.scan}. {@code image} is a JPEG or PNG file in Base64. The rules are Rummikub's unless
     * they are given. The rows on a {@code rack} need not be melds.
     */
    public record Photo(String image, Optional<RummyRules> rules, Optional<Boolean> rack) {}

    /** The reply of {@code rummy.scan}. The tiles are in the order of {@code table}. */
    public record PhotoReading(int width, int height, List<PhotoTile> tiles, String table, List<Fault> faults) {}

    /**
     * One tile in a photograph.
     *
     * @param corners four pairs of x and y in pixels, clockwise from the tile's own top left
     * @param confidence an estimate of the chance that the reading is right
     * @param meld the number of the tile's row, from 1
     * @param doubt why a person should check this tile, if they should
     * @param instead for a doubtful tile, the next likeliest reading
     */
    public record PhotoTile(
            String tile,
            List<List<Integer>> corners,
            double confidence,
            int meld,
            Optional<String> doubt,
            Optional<String> instead) {}

    private static PhotoReading scan(Photo request) {
        RummyRules rules = request.rules.orElse(new RummyRules.Preset("rummikub"));
        requireTiles(rules);
        return reading(FieldPath.within("image", () -> scanned(request.image)), rules, request.rack.orElse(false));
    }

    /** Reads a file in Base64. The static site replaces this method, because the browser decodes its pictures. */
    private static Scan scanned(String image) {
        return TileScanner.scan(PhotoFile.decode(bytes(image)));
    }

    /** Decodes Base64, which may be broken into lines, or be a data URL as a browser writes it. */
    private static byte[] bytes(String image) {
        try {
            return Base64.getDecoder().decode(image.replaceAll("^data:[^,]*,|\\s", ""));
        } catch (IllegalArgumentException e) {
            throw InputException.invalid("this is not Base64; expected the bytes of a JPEG or PNG file, not its name");
        }
    }

    /** Throws unless the game is played with numbered tiles, which are all that can be read. */
    public static void requireTiles(RummyRules rules) {
        if (rules.rules().deckRules().notation() != Notation.TILES) {
            throw InputException.invalid("only numbered tiles can be read from a photograph, as in rummikub and okey;"
                            + " these rules use cards")
                    .in("rules");
        }
    }

    /** Writes a scan as a reply, with everything that a person should check before relying on it. */
    public static PhotoReading reading(Scan scan, RummyRules game, boolean rack) {
        String table =
                String.join(" | ", scan.rows().stream().map(ScanFaults::text).toList());
        Rules rules = game.colouredBy(List.of(Optional.of(table)));
        ScanFaults faults = new ScanFaults(scan, rules);
        List<PhotoTile> tiles = new ArrayList<>();
        for (int row = 0; row < scan.rows().size(); row++) {
            for (SeenTile tile : scan.rows().get(row)) {
                tiles.add(new PhotoTile(
                        tile.name(),
                        tile.corners().stream().map(ScanOps::rounded).toList(),
                        Math.floor(tile.confidence() * 100) / 100,
                        row + 1,
                        faults.doubt(tile),
                        Optional.of(tile.runnerUp()).filter(name -> tile.unsure() && !name.isEmpty())));
            }
        }
        boolean melds = !rack && rules.tableRules().tableUse() != Rules.TableUse.NONE;
        return new PhotoReading(scan.width(), scan.height(), tiles, table, faults.all(melds));
    }

    private static List<Integer> rounded(Point corner) {
        return List.of((int) Math.round(corner.x()), (int) Math.round(corner.y()));
    }
}
