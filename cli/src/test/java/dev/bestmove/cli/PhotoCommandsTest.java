package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** Tests {@code rummy scan}, and photographs as the values of {@code --table} and {@code --hand}. */
class PhotoCommandsTest {
    private static final String TABLE = "../examples/photos/table.jpg";
    private static final String RACK = "../examples/photos/rack.jpg";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"solve", "advise"})
    void twoPhotographsGiveTheAnswerThatTheirTilesGive(String command) {
        String table = Run.of("", "rummy", "scan", TABLE).out().lines().toList().get(1);
        String hand = "r2 b7 k7 b10 o13 k11 o2 b4";
        Run typed = Run.of("", "rummy", command, "--rules", "rummikub", "--table", table, "--hand", hand);
        Run read = Run.of("", "rummy", command, "--rules", "rummikub", "--table", TABLE, "--hand", RACK);
        assertThat(typed.code()).as(typed.err()).isZero();
        assertThat(read.out()).isEqualTo(typed.out());
        assertThat(read.err()).contains("--table \"" + table + "\"", "--hand \"" + hand + "\"");
    }

    @Test
    void aScanWithSomethingToCheckExitsWithOne() throws IOException {
        byte[] rack = Files.readAllBytes(Path.of(RACK));
        assertThat(Run.of(rack, "rummy", "scan", "-", "--rack"))
                .isEqualTo(new Run(0, "Read 8 tiles in 3 rows.\nr2 b7 k7 b10 o13 k11 o2 b4\n", ""));
        Run asTable = Run.of(rack, "rummy", "scan", "-");
        assertThat(asTable.code()).isOne();
        assertThat(asTable.out()).contains("Check row 2 (o13 k11): ");
    }

    @Test
    void theReadingIsDrawnOverThePhotographWhichIsNeverReplaced() throws Exception {
        Path photo = Files.copy(Path.of(RACK), folder.resolve("rack"));
        Path svg = folder.resolve("rack.svg");
        assertThat(Run.of("", "rummy", "scan", photo, "--rack", "--svg", svg).code())
                .isZero();
        Document picture =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
        assertThat(picture.getElementsByTagName("polygon").getLength()).isEqualTo(8);
        assertThat(picture.getElementsByTagName("text").item(0).getTextContent())
                .isEqualTo("r2");
        assertThat(Run.of("", "rummy", "scan", photo, "--svg", photo, "--force").code())
                .isEqualTo(2);
        assertThat(photo).hasSameBinaryContentAs(Path.of(RACK));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scan @/notes.jpg                                    | notes.jpg: this is not a picture
            scan @/lost.jpg                                     | lost.jpg: no such file
            scan @/bare.png --rules gin                         | these rules use cards
            scan @/bare.png --svg @/drawn.png                   | writes an SVG picture
            solve --rules rummikub --hand @/LOST.HEIC           | LOST.HEIC: no such file
            solve --rules rummikub --hand r1 --table @/bare.png | bare.png: no tiles were found
            solve --rules gin --hand @/bare.png                 | these rules use cards
            """)
    void badInputIsRefusedByName(String command, String message) throws IOException {
        Files.writeString(folder.resolve("notes.jpg"), "r1 r2 r3");
        ImageIO.write(
                new BufferedImage(99, 99, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("bare.png").toFile());
        Run run = Run.of("", (Object[])
                ("rummy " + command).replace("@", folder.toString()).split(" "));
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
