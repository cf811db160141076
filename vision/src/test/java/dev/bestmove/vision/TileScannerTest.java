package dev.bestmove.vision;

import static dev.bestmove.vision.Pictures.RACK;
import static dev.bestmove.vision.Pictures.TABLE;
import static dev.bestmove.vision.Pictures.example;
import static dev.bestmove.vision.Pictures.placed;
import static dev.bestmove.vision.Pictures.scan;
import static dev.bestmove.vision.Pictures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the rendered examples, whose numerals are in typefaces that the networks were not trained on. */
class TileScannerTest {
    @ParameterizedTest
    @CsvSource({"1, 0", "1, 90", "1, 180", "1, 270", "1, 37", "0.6, 205", "0.45, 0", "1.15, 180"})
    void aTableIsReadAtAnySizeAndAngle(double scale, double degrees) throws IOException {
        Scan scan = scan(placed(example("table"), 1300, 1300, scale, degrees));
        assertThat(text(scan).split(" \\| ")).containsExactlyInAnyOrder(TABLE.split(" \\| "));
    }

    @Test
    void rowsComeInReadingOrderWhicheverWayUpTheyAre() throws IOException {
        assertThat(text(scan(example("rack")))).isEqualTo(RACK);
        assertThat(text(scan(placed(example("rack"), 1200, 640, 1, 180)))).isEqualTo(RACK);
        assertThat(text(scan(example("okey")))).isEqualTo("k6 J k7 k8 | r12 r13 o2 | b1 b2 b3 b5 | o9 b9 r9 k11");
    }

    @Test
    void theCornersOfATileAreEnoughToPhotographItAlone() throws IOException {
        BufferedImage rack = example("rack");
        List<Point> corners = scan(rack).rows().get(0).get(1).corners();
        Point low = corners.get(0);
        Point high = corners.get(2);
        BufferedImage alone = rack.getSubimage(
                (int) low.x() - 12,
                (int) low.y() - 12,
                (int) (high.x() - low.x()) + 24,
                (int) (high.y() - low.y()) + 24);
        Scan scan = scan(alone);
        assertThat(text(scan)).isEqualTo("b7");
        assertThat(scan.rows().get(0).get(0).corners().get(0).x()).isCloseTo(12, within(8.0));
    }

    @Test
    void aNumeralAtTheEdgeIsNeverReportedAsCertain() throws IOException {
        BufferedImage rack = example("rack");
        List<Point> thirteen = scan(rack).rows().get(1).get(0).corners();
        for (double share : new double[] {0.2, 0.35, 0.5}) {
            int left =
                    (int) (thirteen.get(0).x() * (1 - share) + thirteen.get(1).x() * share);
            Scan scan = scan(rack.getSubimage(left, 0, rack.getWidth() - left, rack.getHeight()));
            assertThat(scan.rows().stream()
                            .flatMap(List::stream)
                            .filter(tile -> !tile.cutOff())
                            .map(SeenTile::name))
                    .contains("k11", "b4")
                    .doesNotContain("o3", "o13");
        }
    }

    @ParameterizedTest
    @CsvSource({"25, 25", "45, 1", "1, 45"})
    void aBlurredOrShakenPhotographIsRefused(int across, int down) throws IOException {
        float[] box = new float[across * down];
        Arrays.fill(box, 1f / box.length);
        BufferedImage table = placed(example("table"), 1200, 900, 1, 0);
        BufferedImage blurred = new ConvolveOp(new Kernel(across, down, box)).filter(table, null);
        assertThatThrownBy(() -> scan(blurred.getSubimage(25, 25, 1150, 850))).hasMessageContaining("too blurred");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 5000", "5000, 2", "640, 480"})
    void aPlainOrNoisyPictureOfAnyShapeHasNoTiles(int width, int height) {
        int[] noise = new Random(1).ints((long) width * height).toArray();
        assertThat(TileScanner.scan(new Picture(width, height, noise, 1)).rows())
                .isEmpty();
        assertThat(TileScanner.scan(new Picture(width, height, new int[width * height], 1))
                        .rows())
                .isEmpty();
    }
}
