package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.cli.console.Console;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests opening BurrTools files on the command line. */
class BurrToolsTest {
    private static final String BOXES = "../examples/puzzles/boxes.xmpuzzle";

    @TempDir
    Path folder;

    /** Writes a file whose first shape is the result. A shape is its x, y and z, and then its cells. */
    private static String xml(int grid, String shapes, String parts, String pairs) {
        StringBuilder text =
                new StringBuilder("<?xml version='1.0'?><puzzle version='2'><gridType type='" + grid + "'/><shapes>");
        for (String shape : shapes.split(" ", -1)) {
            text.append("<voxel x='%c' y='%c' z='%c' type='0'>%s</voxel>"
                    .formatted(shape.charAt(0), shape.charAt(1), shape.charAt(2), shape.substring(3)));
        }
        return text + "</shapes><problems><problem><shapes>" + parts + "</shapes><result id='0'/><bitmap>"
                + (pairs == null ? "" : pairs) + "</bitmap></problem></problems><comment>Götz</comment></puzzle>";
    }

    private Path file(String xml, boolean packed) throws IOException {
        Path file = folder.resolve("a.xmpuzzle");
        try (OutputStream plain = Files.newOutputStream(file);
                OutputStream out = packed ? new GZIPOutputStream(plain) : plain) {
            out.write(xml.getBytes(ISO_8859_1));
        }
        return file;
    }

    private static Run pack(Object file, String... options) {
        return Run.of(
                "",
                Stream.concat(Stream.of("pieces", "pack", file), Arrays.stream(options))
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 | 311##+ 211## 111#           | <shape id='1' min='0' max='1'/><shape id='2' min='0' max='1'/> | | 3 tilings, 3 distinct
            0 | 211#1#2 111#1 111#2         | <shape id='1'/><shape id='2'/> | <pair piece='0' result='0'/><pair piece='1' result='1'/> | 1 tiling,
            0 | 211#1#2 111#1 111#2         | <shape id='1'/><shape id='2'/> | <pair piece='0' result='0'/> | No solution
            0 | 211#1# 111#1 111#2          | <shape id='1'/><shape id='2'/> | <pair piece='0' result='0'/><pair piece='1' result='0'/> | 2 tilings
            1 | 421_###_### 211##           | <shape id='1' count='3'/> | | 2 tilings, 1 distinct
            1 | 321###### 211##             | <shape id='1' count='3'/> | | No solution
            2 | 432__#__#_#__#_______#_____ 221#__# 111# | <shape id='1' count='2'/><shape id='2'/> | | 10 tilings, 2 distinct
            """)
    void eachFeatureOfTheFormatHasItsEffect(int grid, String shapes, String parts, String pairs, String answer)
            throws IOException {
        for (boolean packed : new boolean[] {false, true}) {
            Run run = pack(file(xml(grid, shapes, parts, pairs), packed), "--count");
            assertThat(run.out()).as(run.err()).contains(answer);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <shape id='1'/><shape id='2' count='2'/>                                               | 0 come
            <shape id='1' group='1'/><shape id='2' count='2' group='2'/>                           | 0 come
            <shape id='1' group='1'/><shape id='2' count='2' group='1'/>                           | 1 comes
            <shape id='1' group='1'/><shape id='2' count='2'><group group='1' count='1'/></shape> | 1 comes
            """)
    void aGroupNeedNotComeApart(String parts, String apart) throws IOException {
        String shapes = "334" + "#".repeat(28) + "________ 333" + "#".repeat(13) + "_" + "#".repeat(13) + " 111#";
        assertThat(pack(file(xml(0, shapes, parts, ""), true), "--apart").out())
                .contains("of which " + apart + " apart");
    }

    @Test
    void aProblemIsChosenByItsNumber() {
        assertThat(pack(BOXES).err()).contains("the first of the file's 2 problems");
        assertThat(pack(BOXES, "--problem", "1").out()).contains("It comes apart");
        assertThat(pack(BOXES, "--problem", "2").out()).contains("no solution comes apart");
        assertThat(pack(BOXES, "--problem", "3").err()).contains("this file has 2 problems");
        assertThat(pack("../examples/puzzles/soma.json", "--problem", "1").err())
                .contains(".xmpuzzle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3 | 111#      | <shape id='0'/>           | rhombic grid
            4 | 111#      | <shape id='0'/>           | tetrahedra-octahedra grid
            0 | 211#      | <shape id='0'/>           | shape S1 lists 1 cell, but its size is 2 by 1 by 1
            0 | 111#      | <shape id='5'/>           | uses shape S6
            0 | 111#      | <shape id='0' count='x'/> | count is "x"
            0 | 111# 111+ | <shape id='1'/>           | S2 has variable cells
            0 | 111# 111_ | <shape id='1'/>           | S2 is empty
            0 | 111#      | <shape id='0'>            | not the XML of a BurrTools file
            """)
    void aFaultIsNamed(int grid, String shapes, String parts, String message) throws IOException {
        Run run = pack(file(xml(grid, shapes, parts, ""), true));
        assertThat(run.code()).isEqualTo(Console.BAD_INPUT);
        assertThat(run.err()).contains("a.xmpuzzle").contains(message);
    }

    @Test
    void entitiesHugeFilesAndDamagedFilesAreRefused() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "#");
        String declared = "<!DOCTYPE puzzle [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><puzzle";
        assertThat(pack(file(xml(0, "111&e;", "<shape id='0'/>", "").replace("<puzzle", declared), false))
                        .err())
                .contains("DOCTYPE");
        Path huge = file("<puzzle>" + " ".repeat(65 << 20), true);
        assertThat(pack(huge).err()).contains("64 MiB");
        Files.write(huge, Arrays.copyOf(Files.readAllBytes(huge), 100));
        assertThat(pack(huge).err()).contains("cut short");
    }
}
