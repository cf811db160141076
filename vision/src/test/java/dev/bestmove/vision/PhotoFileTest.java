package dev.bestmove.vision;

import static dev.bestmove.vision.Pictures.example;
import static dev.bestmove.vision.Pictures.file;
import static dev.bestmove.vision.Pictures.oriented;
import static dev.bestmove.vision.Pictures.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhotoFileTest {
    /** The stored picture is 32 by 16, with a white square in its top left corner. */
    @ParameterizedTest
    @CsvSource({
        "1, 32, 0, 0", "2, 32, 31, 0", "3, 32, 31, 15", "4, 32, 0, 15",
        "5, 16, 0, 0", "6, 16, 15, 0", "7, 16, 15, 31", "8, 16, 0, 31"
    })
    void aPhotographIsTurnedAsItsExifSays(int orientation, int width, int x, int y) throws IOException {
        BufferedImage stored = new BufferedImage(32, 16, BufferedImage.TYPE_3BYTE_BGR);
        stored.createGraphics().fillRect(0, 0, 8, 8);
        Picture picture = PhotoFile.decode(oriented(file(stored, "jpeg"), orientation));
        assertThat(picture.width).isEqualTo(width);
        assertThat(picture.pixels()[y * width + x] & 0xff).isGreaterThan(200);
    }

    @Test
    void fiftyMegapixelsOnTheirSideFitInAHeapOf256MiB() throws IOException {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256L << 20);
        byte[] sideways = oriented(file(Pictures.placed(example("table"), 6120, 8160, 6.8, -90), "jpeg"), 6);
        Scan scan = TileScanner.scan(PhotoFile.decode(sideways));
        assertThat(text(scan)).isEqualTo(Pictures.TABLE);
        assertThat(new int[] {scan.width(), scan.height()}).containsExactly(8160, 6120);
        assertThat(scan.rows().get(2).get(2).corners().get(1).x()).isBetween(6000.0, 8160.0);
    }

    @Test
    void aScreenshotIsReadWhateverItsKindOfPng() throws IOException {
        for (int type : new int[] {BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_BYTE_INDEXED}) {
            BufferedImage copy = new BufferedImage(1200, 640, type);
            copy.createGraphics().drawImage(example("rack"), 0, 0, null);
            assertThat(text(TileScanner.scan(PhotoFile.decode(file(copy, "png")))))
                    .isEqualTo(Pictures.RACK);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', not a picture",
        "r1 r2 r3, not a picture",
        "%PDF-1.7 and so on, not a picture",
        "GIF89a and so on, GIF format",
        "____ftypheic____mif1heic________, HEIC picture"
    })
    void anotherKindOfFileIsNamed(String start, String message) {
        byte[] file = start.replace('_', '\0').getBytes(ISO_8859_1);
        if (start.contains("ftyp")) {
            file[3] = 24;
        }
        assertThatThrownBy(() -> PhotoFile.decode(file)).hasMessageContaining(message);
    }

    @Test
    void aFileThatEndsEarlyIsRefusedAndNotHalfRead() throws IOException {
        for (String format : new String[] {"jpeg", "png"}) {
            byte[] whole = file(example("rack"), format);
            for (int length : new int[] {30, whole.length / 2, whole.length * 9 / 10}) {
                assertThatThrownBy(() -> PhotoFile.decode(Arrays.copyOf(whole, length)))
                        .hasMessageContaining("damaged or incomplete");
            }
        }
    }

    @Test
    void tooManyPixelsAreRefusedBeforeAnyIsDecoded() throws IOException {
        byte[] png = file(new BufferedImage(1, 1, BufferedImage.TYPE_3BYTE_BGR), "png");
        ByteBuffer.wrap(png).putInt(16, 20_000).putInt(20, 10_000);
        assertThatThrownBy(() -> PhotoFile.decode(png)).hasMessageContaining("200 megapixels, and the limit is 120");
        ByteBuffer.wrap(png).putInt(16, 100_000_000).putInt(20, 1);
        assertThatThrownBy(() -> PhotoFile.decode(png)).hasMessageContaining("a side of 100,000,000 pixels");
    }

    @Test
    void aDamagedFileGivesAPictureOrAnInputError() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 400; round++) {
            BufferedImage small = example("rack").getSubimage(300, 200, 40, 30);
            byte[] file = round % 2 == 0 ? oriented(file(small, "jpeg"), 6) : file(small, "png");
            file[random.nextInt(Math.min(file.length, 700))] = (byte) random.nextInt();
            try {
                assertThat(PhotoFile.decode(file).pixels()).isNotEmpty();
            } catch (InputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(20, 380);
    }
}
