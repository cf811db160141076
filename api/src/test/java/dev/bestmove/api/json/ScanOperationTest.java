package dev.bestmove.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.ScanOps;
import dev.bestmove.rummy.Fault;
import dev.bestmove.vision.Point;
import dev.bestmove.vision.Scan;
import dev.bestmove.vision.SeenTile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code rummy.scan}. The faults are tested on made-up scans, so that they do not depend on the networks. */
class ScanOperationTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static JsonNode ask(Map<String, Object> request) throws IOException {
        return JSON.readTree(Reply.to("rummy.scan", JSON.writeValueAsBytes(request), Allowance.UNLIMITED)
                .json());
    }

    /** In {@code rows}, b6?b9 is a doubtful b6 that may be b9, b6! is at the edge, and _ is a gap between two rows. */
    private static ScanOps.PhotoReading reading(String rows, String rules, boolean rack) {
        List<Point> corners = Collections.nCopies(4, new Point(0, 0));
        List<List<SeenTile>> tiles = Stream.of(rows.split(" [|_] "))
                .filter(row -> !row.isEmpty())
                .map(row -> Stream.of(row.split(" "))
                        .map(word -> new SeenTile(
                                word.replaceAll("[?!].*", ""),
                                word.replaceAll("^[^?]*\\??", ""),
                                word.contains("?") ? 0.6 : 0.99,
                                corners,
                                word.endsWith("!")))
                        .toList())
                .toList();
        List<Scan.Gap> gaps = rows.contains("_") ? List.of(new Scan.Gap(0, 1)) : List.of();
        return ScanOps.reading(new Scan(9, 9, tiles, gaps), new RummyRules.Preset(rules), rack);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            r1 r2 r3 | k7 b7 J          ; rummikub ; false ;
            r1 r2 r3 _ r5 r6 r7         ; rummikub ; false ;
            g1 g2 g3 | k7 b7 r7         ; rummikub ; false ;
            r1 k5 | b2                  ; rummikub ; true  ;
            r1 k5 | b2                  ; okey     ; false ;
            r1 r2 r3 | k7 b7 r8         ; rummikub ; false ; meld 2 (k7 b7 r8)
            r1 r2 r3 _ r5               ; rummikub ; false ; meld 2 (r5): there is a gap between r1 r2 r3 and r5
            r1 _ r3 r4                  ; rummikub ; false ; meld 1 (r1): there is a gap between r1 and r3 r4
            b4 b5 b6?b9                 ; rummikub ; false ; 'b6 is doubtful; it may be b9'
            b4 J?                       ; rummikub ; true  ; 'J is doubtful; it may be no tile at all'
            b2! b3 b4                   ; rummikub ; false ; b2 is at the edge
            k7 k8 k9 | k7 b7 r7 | k5 k6 k7 ; rummikub ; false ; meld 3 (k5 k6 k7): k7 was read 3 times, but the game has only 2
            J J J                       ; okey     ; true  ; J was read 3 times
            ''                          ; rummikub ; false ; no tiles were found
            """)
    void faultsAreReportedAndTheReadingIsLeftAlone(String rows, String rules, boolean rack, String fault) {
        ScanOps.PhotoReading reading = reading(rows, rules, rack);
        assertThat(reading.table()).isEqualTo(rows.replaceAll("[?!]\\w*", "").replace('_', '|'));
        if (fault == null) {
            assertThat(reading.faults()).isEmpty();
        } else {
            assertThat(reading.faults()).map(Fault::toString).anyMatch(text -> text.contains(fault));
        }
    }

    @Test
    void aGapThatNoTileCouldMendIsNotBlamed() {
        assertThat(reading("r1 r2 _ k9 k10", "rummikub", false).faults())
                .hasSize(2)
                .noneMatch(fault -> fault.reason().contains("gap"));
    }

    @Test
    void aPhotographIsReadFromAnyUsualFormOfBase64() throws IOException {
        byte[] file = Files.readAllBytes(Path.of("../examples/photos/rack.jpg"));
        String plain = Base64.getEncoder().encodeToString(file);
        JsonNode reply = ask(Map.of("image", plain, "rack", true));
        assertThat(reply.get("table").asText()).isEqualTo("r2 b7 k7 b10 | o13 k11 | o2 b4");
        assertThat(reply.get("faults")).isEmpty();
        assertThat(reply.get("tiles").get(7).get("meld").asInt()).isEqualTo(3);
        assertThat(reply.get("tiles").get(7).get("corners")).hasSize(4);
        for (String form : List.of(Base64.getMimeEncoder().encodeToString(file), "data:image/jpeg;base64," + plain)) {
            assertThat(ask(Map.of("image", form, "rack", true))).isEqualTo(reply);
        }
        assertThat(ask(Map.of("image", plain)).get("faults")).hasSize(3);
    }

    @Test
    void anErrorNamesItsField() throws IOException {
        String text = Base64.getEncoder().encodeToString("no picture".getBytes(UTF_8));
        assertThat(ask(Map.of("image", "table.jpg")).toString()).contains("not Base64", "\"field\":\"image\"");
        assertThat(ask(Map.of("image", text)).toString()).contains("not a picture", "\"field\":\"image\"");
        assertThat(ask(Map.of("image", text, "rules", "gin")).toString()).contains("use cards", "\"field\":\"rules\"");
    }
}
