package dev.bestmove.site.engine;

import dev.bestmove.core.InputException;
import dev.bestmove.vision.Point;
import dev.bestmove.vision.Scan;
import dev.bestmove.vision.SeenTile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.teavm.jso.JSBody;

/**
 * Carries a {@link Scan} from the {@link Camera} module to the engine, since the two share no objects. The text is a
 * list of words with spaces between them, in which each list is preceded by its length, and each fraction is written as
 * its bits. A refusal is {@code invalid} or {@code limit}, and then the message.
 */
public final class ScanText {
    private ScanText() {}

    static String of(Scan scan) {
        List<Object> words =
                new ArrayList<>(List.of(scan.width(), scan.height(), scan.rows().size()));
        for (List<SeenTile> row : scan.rows()) {
            words.add(row.size());
            for (SeenTile tile : row) {
                words.addAll(List.of(tile.name(), tile.runnerUp(), tile.cutOff(), bits(tile.confidence())));
                tile.corners().forEach(corner -> words.addAll(List.of(bits(corner.x()), bits(corner.y()))));
            }
        }
        scan.gaps().forEach(gap -> words.addAll(List.of(gap.left(), gap.right())));
        return String.join(" ", words.stream().map(Object::toString).toList());
    }

    private static long bits(double number) {
        return Double.doubleToLongBits(number);
    }

    /** Returns the scan of the request's image, which the worker made before it started this pass. */
    @Replaces("dev.bestmove.api.rummy.ScanOps")
    public static Scan scanned(String image) {
        String text = lastScan();
        String message = text.substring(text.indexOf(' ') + 1);
        if (!Character.isDigit(text.charAt(0))) {
            throw text.startsWith("limit") ? InputException.limit(message) : InputException.invalid(message);
        }
        Iterator<String> words = Arrays.asList(text.split(" ", -1)).iterator();
        int width = integer(words);
        int height = integer(words);
        List<List<SeenTile>> rows = new ArrayList<>();
        for (int rowsLeft = integer(words); rowsLeft > 0; rowsLeft--) {
            List<SeenTile> row = new ArrayList<>();
            for (int tilesLeft = integer(words); tilesLeft > 0; tilesLeft--) {
                row.add(tile(words));
            }
            rows.add(row);
        }
        List<Scan.Gap> gaps = new ArrayList<>();
        while (words.hasNext()) {
            gaps.add(new Scan.Gap(integer(words), integer(words)));
        }
        return new Scan(width, height, rows, gaps);
    }

    private static SeenTile tile(Iterator<String> words) {
        String name = words.next();
        String runnerUp = words.next();
        boolean cutOff = words.next().equals("true");
        double confidence = fraction(words);
        List<Point> corners = List.of(point(words), point(words), point(words), point(words));
        return new SeenTile(name, runnerUp, confidence, corners, cutOff);
    }

    private static Point point(Iterator<String> words) {
        return new Point(fraction(words), fraction(words));
    }

    private static int integer(Iterator<String> words) {
        return Integer.parseInt(words.next());
    }

    private static double fraction(Iterator<String> words) {
        return Double.longBitsToDouble(Long.parseLong(words.next()));
    }

    @JSBody(script = "return globalThis.lastScan;")
    private static native String lastScan();
}
